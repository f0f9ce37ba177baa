## Lesson 1

lesson-1 = 1. Take-away: winning and losing positions
take-rules = A heap of seven
take-rules-note = Two players take turns to remove one or two counters. Whoever takes the last counter wins.
take-rules-question = Would you rather move first or second?
take-rules-answer = [[answer]]. By the end of this lesson you will see why at a glance.
take-graph = Positions and moves
take-graph-note = Draw a circle for each size of heap, and an arrow for each move. The dot marks where play begins, and the numbers count each node’s moves.
take-graph-question = For which position do we know the result with no thought at all?
take-graph-answer = For 0. The side to move finds no counter, so the other side has just won.
take-end = Begin at the end
take-end-note = A position is lost (L) or won (W) for whoever must move. One move to a lost position is enough to win.
take-end-question = So 1 and 2 are won. What about 3?
take-end-answer = It is [[3]]: both of its moves hand the opponent a won position.
take-all = Two rules settle everything
take-all-note = Won: some move leads to a lost position. Lost: every move leads to a won one.
take-all-question = Which heaps are lost?
take-all-answer = The multiples of 3. Whatever is taken from one, the reply can make it three in all.
take-strategy = A strategy is a tree
take-strategy-note = The winner needs only one move each time, but must have an answer to every move of the loser.
take-twenty = Your turn
take-twenty-note = The same game with twenty counters.
take-twenty-question = Who wins, and with which first move?
take-twenty-answer = [[answer]], by taking two and leaving 18.

## Lesson 2

lesson-2 = 2. Backward induction on a graph
induction-graph = Every game is a graph
induction-graph-note = Forget the counters. A token stands on a, the players take turns to slide it along an arrow, and whoever cannot move loses.
induction-graph-question = There is no pattern to guess here. Where does the reasoning begin?
induction-graph-answer = At h, the only node with no move. We work backward from there.
induction-won = One good move is enough
induction-won-note = A decided node waits in a queue. When its turn comes, we look at each arrow into it.
induction-counter = Counting the moves that are left
induction-counter-note = To be lost, a node must run out of hope. Its counter says how many of its moves are not yet known to be bad.
induction-counter-question = The counter of d is down to 1, and g is next in the queue. What happens to d?
induction-counter-answer = Its last move fails too, so d is [[d]].
induction-code = The whole algorithm
induction-code-note = Each node is popped once and each arrow is handled once, so the work is nodes plus moves.
induction-play = Reading off the strategy
induction-play-note = From a won node, follow a green arrow to a lost one.
induction-play-question = Which first move wins?
induction-play-answer = The move to c, which is [[c]]. Node b is [[b]], so moving there loses.

## Lesson 3

lesson-3 = 3. Cycles, counters and draws
cycles-trouble = When play can go round
cycles-trouble-note = Between c and e the token can go back and forth for ever.
cycles-trouble-question = To value c we need e, and to value e we need c. Is the backward search stuck too?
cycles-trouble-answer = No. It never asks for a value; it only passes on what is already known.
cycles-run = The same search, unchanged
cycles-run-note = Watch the counter of e.
cycles-run-question = The queue is empty, and c and e are still unknown. What are they?
cycles-run-answer = Draws. Neither has a move to a lost node, and each has a move that does not lose.
cycles-proof = The proof of a draw is a cycle
cycles-proof-note = Leaving the cycle for d would hand over a win, so both sides stay in it.
cycles-exit = A cycle need not be a draw
cycles-exit-note = One new arrow, from e to f. The cycle is still there.
cycles-exit-question = What are c and e now?
cycles-exit-answer = Node e is [[e]], and so c is [[c]]. Nobody who can win goes round again.
cycles-dfs = A tempting mistake
cycles-dfs-note = Search forward, remember each value, and call a node a draw on meeting it again. Watch c.
cycles-dfs-question = What went wrong?
cycles-dfs-answer = Node c was valued while b was still open. The guess about b was false, but c remembered it.

## Lesson 4

lesson-4 = 4. Why a queue gives the right distances
distances-layers = The search moves in layers
distances-layers-note = The number after W or L counts the plies left. Popping distance d can only push distance d + 1, so the queue stays sorted.
distances-winner = The winner hurries
distances-winner-note = Node a has two winning moves, a quick one and a slow one.
distances-winner-question = Why is it safe to ignore the second one?
distances-winner-answer = The first lost node to reach a is the nearest, so a is rightly [[a]].
distances-loser = The loser delays
distances-loser-note = Both moves from a lose, one sooner and one later.
distances-loser-question = Which move sets the distance of a?
distances-loser-answer = The one that brings the counter to 0. It comes last, so it is the longest: a is [[a]].
distances-stack = With a stack instead
distances-stack-note = Take the newest node each time instead of the oldest, and nothing else changes.
distances-stack-question = What survives, and what breaks?
distances-stack-answer = Who wins is still right. But the slow line reached a first, so its distance is too long.

## Lesson 5

lesson-5 = 5. The pawn game, its encoding and parity
pawn-rules = Crossing the river
pawn-rules-note = Red moves one of its two rings a step. Black steps up or sideways, and wins on the top row. Landing on an enemy wins, and having no move loses.
pawn-rules-question = Red moves first. Who wins here?
pawn-rules-answer = [[answer]]. To be sure of that, we need the graph of the game.
pawn-encoding = A state is three cells
pawn-encoding-note = Number the free cells. Black's cell and the pair of red cells then make one integer, an index into plain arrays.
pawn-encoding-question = The reds are alike, so their order does not matter. How many states has this board?
pawn-encoding-answer = 9 cells for Black times 36 pairs for the reds: 324.
pawn-parity = Whose turn is it?
pawn-parity-note = Imagine the board coloured like a chessboard. Every move takes exactly one piece to the other colour.
pawn-parity-question = Must a state also record the side to move?
pawn-parity-answer = No. The sum of all six coordinates changes parity with each move, so it tells the turn. That halves the states.
pawn-search = The same search on boards
pawn-search-note = On this tiny board, every state that play can reach fits on the screen.
pawn-search-question = The start is decided. What about the states on the right?
pawn-search-answer = They are draws, which perfect play never enters: [[answer]].
pawn-large = Half a million states
pawn-large-note = An open 10×10 board has 495,000 states. Each press is now a whole layer.

## Lesson 6

lesson-6 = 6. Nim and xor
nim-two = Nim
nim-two-note = There are several heaps. A move takes any number of counters from one of them, and the last counter wins.
nim-two-question = Two equal heaps: who wins?
nim-two-answer = [[answer]]. The other side copies each move in the other heap.
nim-graph = Searching works, but not for long
nim-graph-note = With three small heaps the graph still fits. With ten heaps of a hundred, no computer could hold it. (G comes in the next lesson.)
nim-graph-question = The lost positions are (1,1), (2,2), (1,2,3) and the empty one. What do they share?
nim-graph-answer = Written in binary, the heaps have an even number of ones in every column.
nim-xor = Adding without carries
nim-xor-note = Write the heaps in binary, and add each column modulo 2. That is xor. The mover loses exactly when it is 0.
nim-xor-question = The xor is not 0. Which move makes it 0?
nim-xor-answer = Only the heap of 3 has a one in the leftmost odd column. Take two from it, leaving 1, 4 and 5.
nim-why = Why xor is right
nim-why-note = From xor 0, any move changes one heap and so spoils some column. From any other xor, some move restores 0. Those are our two rules.
nim-try = Your turn
nim-try-note = Heaps of 7, 9 and 12.
nim-try-question = Who wins, and how?
nim-try-answer = [[answer]]: the xor is 2, and taking the 7 down to 5 makes it 0.

## Lesson 7

lesson-7 = 7. The mex, and why 2 is not 1
mex-equal = Two games at once
mex-equal-note = Take one or two counters, from either heap. A heap of 4 alone is won, and so is a heap of 5.
mex-equal-question = Who wins 4 beside 4?
mex-equal-answer = [[answer]], because the other side copies.
mex-unequal = Won plus won can be anything
mex-unequal-note = Again two heaps that are each won.
mex-unequal-question = Who wins 4 beside 5?
mex-unequal-answer = [[answer]], by making them equal. So "won" is too coarse: the two heaps differ in some finer way.
mex-rule = The least missing number
mex-rule-note = A position's Grundy value is the mex of its moves' values: the least whole number that none of them has.
mex-rule-question = What are the values of 4 and 5?
mex-rule-answer = They are [[4]] and [[5]]. Both are won, since neither is 0, but they are not the same.
mex-meaning = A value is a Nim heap in disguise
mex-meaning-note = From a value of 2 you can move to 1 or to 0, just as from a Nim heap of 2. From a value of 1 you cannot move to another 1.
mex-meaning-question = Node 4 can also move up, to a value of 2. Does that spoil the disguise?
mex-meaning-answer = No. By the mex rule, the opponent can always move straight back down to the old value.
mex-sum = The Sprague-Grundy theorem
mex-sum-note = Replace each game by its Nim heap, and xor. The rules may differ: here, take 1 or 2; Nim; take 1, 3 or 4.

## Lesson 8

lesson-8 = 8. The strip as a sum of gaps
strip-rules = X and O on a strip
strip-rules-note = Either player may write X or O in an empty cell, but equal marks may not touch. Whoever cannot move loses.
strip-rules-question = Can a mark in cell 1 ever change what is allowed in cell 4?
strip-rules-answer = Never: the X in cell 3 shields them. Each run of empty cells, or gap, is a game of its own.
strip-entry = A move splits a gap in two
strip-entry-note = A gap is described by its length and its two ends. A move is worth the xor of the two gaps that it leaves.
strip-table = Fill the table, then look
strip-table-note = Each column is one length, and each row one pair of ends. A bar stands for the edge of the strip.
strip-table-question = Can you guess the rule for each row?
strip-table-answer = Equal ends: 1. Different ends: 0. One end at the edge: the length. Both at the edge: the length modulo 2.
strip-sum = Adding the gaps
strip-sum-note = Look up each gap, and xor. Alice began, so the number of marks says whose turn it is.
strip-sum-question = The total is not 0. Where is a winning move?
strip-sum-answer = One that changes a gap so that the total becomes 0. Here that is the first gap, from 2 down to 0.
strip-moves = The winning moves
strip-moves-note = A guessed pattern is proved by induction: check that the mex rule holds for it. Then no table is needed at all.

## Lesson 9

lesson-9 = 9. Grundy values with cycles
loops-finite = The mex needs a place to start
loops-finite-note = With a cycle, some moves have no value yet. A node may still take the mex m of the rest, if each such move can be answered by a move to m.
loops-finite-question = From b, both moves lead to a value of 0. Are they equally good?
loops-finite-answer = No. Always moving to a never loses, but never wins either. Prefer the node that got its value earlier.
loops-infinite = Some positions match no Nim heap
loops-infinite-note = Node b can stay where it is for ever. Such a node is marked ∞, with the finite values that it can move to.
loops-infinite-question = Node b is [[b]]. Is a lone token there won, lost or drawn?
loops-infinite-answer = Drawn. It cannot move to a 0, but it need never leave.
loops-sum = A sum with one infinite token
loops-sum-note = Xor the finite tokens. The mover wins if the infinite one can move to exactly that value, and otherwise it is a draw.
loops-draw = Your turn
loops-draw-note = Now the tokens stand on b and e.
loops-draw-question = Who wins?
loops-draw-answer = [[answer]]. Node e is worth [[e]], and b cannot move to that. With two tokens on ∞ it is always a draw.
