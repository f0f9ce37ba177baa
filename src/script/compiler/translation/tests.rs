//! What a translation gives, where Rhai is right by itself and where it is not.

use std::{collections::BTreeMap, sync::Arc};

use rhai::{Dynamic, Engine};

use crate::{
    script::{
        meter::Meter,
        worker::{CompiledScript, Script},
    },
    text::Argument,
};

/// What `f()` returns when it is interpreted, or the refusal.
fn interpreted(top_level: &str, body: &str) -> Result<String, String> {
    let source =
        format!("{top_level}\nfn f() {{ {body} }}\nfn start() {{ 0 }} fn moves(n) {{ [] }}");
    let source = Script { source, parameters: BTreeMap::new() };
    CompiledScript::compile(&source, &Arc::new(Meter::new()))
        .and_then(|script| script.ask("f", "", (), |value| Ok(format!("{value:?}"))))
        .map_err(|halt| halt.into_message().to_string())
}

#[test]
fn every_form_of_the_language_keeps_the_value_that_rhai_gives_it() {
    let functions = "fn twice(x) { 2 * x } fn int.bump() { this += 1; } private fn peek() { seen }
                     fn nothing() { } fn early(x) { if x { return; } 1; }";
    let mut rhai = Engine::new();
    rhai.set_max_expr_depths(0, 0);
    for body in [
        r##"["a\"\\\n`${é♟", '\'', '♟', `x${1 + 1}${"`"}${`in${2}`}`, ``, #"raw\"#]"##,
        "[1e21, 1.5e-7, -0.5, 2.0, -9223372036854775808, 0xff, -(-3), +4, (), true, -2 ** 2]",
        "let m = #{ a: 1, \"b c\": #{ d: [2] } }; [m[\"b c\"].d[0], m.z?.y, m.z?[0], m?.a, m.z?.len()]",
        "let a = [[1, 0], [2]]; [a[a[0][0]][0], a[a[0][1]].len(), (a[0])[1], a.extract(1)[0][0]]",
        "[1 in [1], 2 !in 0..2, !true || true && false, () ?? () ?? 3, 7 - 2 - 1, 2 ** 3 ** 2]",
        "let s = \"abcd\"; s[1..3] = \"-\"; [s, s[1..], s[..2], s[0..=1], 6[1], 6[1..=1], 6[0..2]]",
        "[0, 1, 5, 30, 'a', \"b\", [1], -1, 2.5, ()].map(|x| switch x {
             0 | -1 => 1, 1 if x > 1 => 2, 'a' | \"b\" => 3, [1] => 4, () => 5, 2.5 => 6,
             1..=20 if x < 3 => 7, 0..100 => { 8 }, _ => 9 })",
        "let t = 0; for x in 0..5 { switch x { 1 => continue, 3 => break, _ => t += x } } t",
        "let n = 1; let add = |x| n += x; add.call(2); call(add, 3); let f = || || n; f.call().call()",
        "let f = twice; [f.call(1), Fn(\"twice\").curry(2).call(), [3].map(twice), [4].map(\"twice\")]",
        "let x = 1; x.bump(); let seen = 5; [x, peek!(), nothing(), early(true), early(false)]",
        "let o = #{ n: 1, add: |x| this.n += x }; o.add(2); let a = [1]; a.for_each(|| this *= 4); [o.n, a]",
        "let a = [4, 1, 6, 3]; let even = |x| if x % 2 == 0 { true }; let b = a; let c = a;
         [a.filter(even), a.filter(|x, i| i > 1), a.some(|| this > 5), a.all(even), [].all(even),
          a.find(even, 1), a.find(|x| x > 9), a.index_of(even, -3), a.index_of(|x| x == 1),
          b.drain(even), b, c.retain(|x, i| i > 0), c, a.filter(\"is_odd\"), a.index_of(\"x\")]",
        "let t = []; try { throw 4; } catch (e) { t.push(e); } try { [][0] } catch { t.push(5) } t",
        "let i = 0; [loop { i += 1; if i > 2 { break i; } }, while i < 9 { i *= 2; }, do { break 7; } while true]",
        "let x = if false { 1 } else if true { 2 } else { 3 }; let x = x + 1; { let x = 0; } let y; [x, y]",
        "let b = blob(2); b[-1] = 7; let n = 0; let i = -1; n[i] = 1 > 0; [b, n, 5 << 2, -9 >> 1, 4 << -1, 5 >> 64]",
    ] {
        let expected = rhai.eval::<Dynamic>(&format!("{functions} {body}")).expect(body);
        assert_eq!(interpreted(functions, body), Ok(format!("{expected:?}")), "{body}");
    }
}

#[test]
fn what_rhai_gets_wrong_has_the_value_that_the_manual_gives() {
    for (body, expected) in [
        ("let s = \"abcd\"; s[-1] = 'x'; s[-4] = 'y'; s", r#""ybcx""#),
        ("let t = [#{ s: \"abc\" }]; let i = -1; t[i].s[i] = 'x'; t[0].s", r#""abx""#),
        ("let s = \"abcd\"; s[-1].make_upper(); s[-2].to_string(); s", r#""abcD""#),
        ("let s = \"abc\"; [s[1..=1], s[-1..=-1], s[-3..=-3]]", r#"["b", "c", "a"]"#),
        ("let i = 0; do { i += 1; if i < 9 { continue; } } while i < 3; i", "3"),
        ("let i = 0; do { i += 1; if i < 9 { continue; } } until i == 2; i", "2"),
        ("const i = 7; let t = 0; for i in 0..3 { t += i; } t", "3"),
        ("let t = [[], #{ a: [] }]; push(t[0], 1); push(t[1].a, 2); t", r#"[[1], #{"a": [2]}]"#),
        ("let a = []; let size = || a.len(); push(a, 1); size.call()", "1"),
        (
            "const A = [1, 2]; A.sort(); [A.get(0), A.extract(1), A.order_desc()]",
            "[1, [2], [2, 1]]",
        ),
        ("const R = 0..3; [R.contains(1), R.is_empty(), R.start]", "[true, false, 0]"),
        ("let a = [1, 2]; a.set(-5, 9); [a.get(-5), a]", "[(), [1, 2]]"),
        (
            "let a = [\"f\", \"len\", \"moves\"]; [a.index_of(\"moves\"), a.index_of(\"len\")]",
            "[2, 1]",
        ),
        ("[1 << 62, -1 << 63, 0 << 64]", "[4611686018427387904, -9223372036854775808, 0]"),
    ] {
        assert_eq!(interpreted("", body).as_deref(), Ok(expected), "{body}");
    }
}

#[test]
fn a_fault_is_placed_where_the_script_has_it() {
    // `@` marks the column.
    for (marked, cause) in [
        ("1 @<< 64", "Shift overflow: 1 << 64"),
        ("1 @<< 63", "Shift overflow"),
        ("let x = 3; x @<<= 62;", "Shift overflow"),
        ("let x = [1]; x[0] @>>= -64;", "Shift overflow"),
        ("1 << @\"a\"", "string (expecting i64)"),
        ("let s = \"ab\"; s[@-3] = 'x';", "out of bounds"),
        ("const A = [2, 1]; @A.sort();", "`A` cannot be changed"),
        ("const A = []; push(@A, 1);", "`A` cannot be changed"),
        ("const S = \"ab\"; @S[0] = 'x';", "`S` cannot be changed"),
        ("const M = #{}; @M.key = 1;", "`M` cannot be changed"),
        ("[1].map(|x| x @/ 0)", "Division by zero"),
        ("[1].@filter(|x| x % 2)", "a test must return true or false, but returned 1"),
        ("[[1], [\"a\"]].@sort()", "cannot be put in order"),
    ] {
        let long_start = "let text = \"..........\"; ".repeat(40);
        let body = format!("{long_start}\n{}", marked.replace('@', ""));
        let refusal = interpreted("", &body).unwrap_err();
        let place = format!("line 3, column {}: ", marked.find('@').unwrap() + 1);
        assert!(refusal.starts_with(&place) && refusal.contains(cause), "{marked}: {refusal}");
    }
}

#[test]
fn the_top_level_can_write_to_its_values_in_every_way() {
    for (top_level, expected) in [
        ("push(t, 3);", "[2, 1, 3]"),
        ("fn add(x) { t.push(x); push(t, x); t += x; t[0] = x; } add(5);", "[5, 1, 5, 5, 5]"),
        ("fn reset() { t = [0]; } reset(); t.push(1);", "[0, 1]"),
        ("fn push(x) { push(t, x); } push(4);", "[2, 1, 4]"),
        ("let add = |x| push(t, x); add.call(3); call(add, 4);", "[2, 1, 3, 4]"),
        ("fn add(x) { [x].for_each(|| t.push(this)); } add(3);", "[2, 1, 3]"),
        (
            "fn grow() { push(this, 0); } fn outer() { t.grow(); } outer(); t.grow();",
            "[2, 1, 0, 0]",
        ),
        ("fn size() { t.len() } t = t.map(|x| x + size());", "[4, 3]"),
        ("fn size() { t.len() } t.sort(|a, b| (a - b) * size());", "[1, 2]"),
        ("t = [t, [0]]; t[1] = t[0].map(|x| t[x - 1].len());", "[[2, 1], [1, 2]]"),
        ("t.filter(|x| { t.push(x); true });", "[2, 1, 2, 1]"),
        (
            "let fill; fill = |n| if n > 0 { t.push(n); fill.call(n - 1) }; fill.call(2);",
            "[2, 1, 2, 1]",
        ),
        ("fn spoil(a) { a.push(9); } spoil(t); call(|a| a.push(9), t);", "[2, 1]"),
    ] {
        let top_level = format!("let t = [2, 1]; {top_level}");
        assert_eq!(interpreted(&top_level, "t").as_deref(), Ok(expected), "{top_level}");
    }
}

#[test]
fn a_write_that_the_top_level_cannot_make_is_refused_with_its_line() {
    for (top_level, cause) in [
        ("const T = []; fn add() { push(T, 1); } add();", "`T` cannot be changed"),
        ("let t = [2, 1]; t.sort(|a, b| { t.push(0); a - b });", "changed both"),
        ("let t = [1]; fn size() { t.len() } t.size();", "`t` cannot be used here"),
    ] {
        let refusal = interpreted(top_level, "0").unwrap_err();
        assert!(refusal.starts_with("line 1, ") && refusal.contains(cause), "{refusal}");
    }
}
