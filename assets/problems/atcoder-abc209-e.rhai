// Shiritori (AtCoder ABC209 E)
// Say a word that begins with the last three letters said. Whoever cannot loses.
//
// Input: a count from 1 to 200,000, and that many words of 3 to 8 letters. Case matters, and a word
// may be said any number of times.
//
// Output: for each word, who wins if Takahashi opens with it: Takahashi, Aoki, or Draw if play
// never ends.

const TIME_LIMIT = 2;
const MAX_OPERATIONS = 1_000_000_000;
const WORDS = parameter("words", "catnap napkin kingpin pincer pintop topcat catfish");

fn ending(word) { word.sub_string(-3) }

// Words are filed under a number made of their first three letters, so that `moves` reads only a few.
fn slot(word, count) {
    ((word[0].to_int() * 61 + word[1].to_int()) * 61 + word[2].to_int()) % count
}

let words = WORDS.split();
let filed = [];
filed.pad(words.len(), []);
for word in words { filed[slot(word, words.len())].push(word); }
const SLOTS = filed.len();

// A position is the last three letters that were said.
fn start() { words[0].sub_string(0, 3) }

fn moves(letters) {
    let next = [];
    for word in filed[slot(letters, SLOTS)] {
        if word.starts_with(letters) { next.push(ending(word)); }
    }
    next
}

fn move_name(from, to) {
    `say ${filed[slot(from, SLOTS)].find(|word| word.starts_with(from) && word.ends_with(to))}`
}

fn judge(input) {
    next_case();
    let endings = [];
    let all = "";
    for i in 0..input.int() {
        let word = input.word();
        endings.push(ending(word));
        all += word + " ";
    }
    all.trim();
    let rules = #{words: all};
    let text = "";
    for letters in endings {
        // Aoki is to move.
        text += switch solve(letters, rules).outcome {
            "win" => "Aoki\n",
            "loss" => "Takahashi\n",
            _ => "Draw\n",
        };
    }
    text
}

fn generate(size) {
    let letters = "abAcBdefghijklmnopqrstuvwxyzCDEFGHIJKLMNOPQRSTUVWXYZ";
    let count = random(1, if size == 100 { 200_000 } else { 1 + size * size });
    // With few letters, few words are enough to follow one another.
    let last = random(1, 1 + size / 2);
    let text = `${count}` + "\n";
    for i in 0..count {
        for j in 0..random(3, min(8, 3 + size)) { text += letters[random(0, last)]; }
        text += "\n";
    }
    text
}
