## Predict mode

quiz-won = Won
quiz-lost = Lost
quiz-draw = A draw
quiz-unknown = Still unknown
quiz-which-move = Which move wins?
quiz-terminal = In the ringed state, { $why }. Is it won or lost for { $mover }?
quiz-counter = Next comes the move { $step }, into s. What does the ringed state's counter become?
quiz-edge = Next comes the move { $step }, into s. Is the ringed state then won or lost?
quiz-mex = What is the mex, and so the value of { $part }?
quiz-grundy = What is the ringed state's Grundy value?
quiz-sum = Is the position won or lost for the side to move?

## Exercises

measure-rows = Rows
measure-columns = Columns
measure-cells = Cells
measure-heaps = Heaps
measure-largest = Largest heap
measure-nodes = Nodes
