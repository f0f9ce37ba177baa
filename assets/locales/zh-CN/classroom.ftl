## Predict mode

quiz-won = 必胜
quiz-lost = 必败
quiz-draw = 平局
quiz-unknown = 仍未知
quiz-which-move = 哪一步能获胜？
quiz-terminal = 在圈出的状态中，{ $why }。对{ $mover }来说是必胜还是必败？
quiz-counter = 接下来处理走向 s 的着法 { $step }。圈出状态的剩余出度变成多少？
quiz-edge = 接下来处理走向 s 的着法 { $step }。之后圈出的状态是必胜还是必败？
quiz-mex = mex 是多少？它就是{ $part }的 SG 值。
quiz-grundy = 圈出状态的 SG 值是多少？
quiz-sum = 对先手来说，这个局面是必胜还是必败？

## Exercises

measure-rows = 行数
measure-columns = 列数
measure-cells = 格数
measure-heaps = 堆数
measure-largest = 每堆至多
measure-nodes = 结点数
