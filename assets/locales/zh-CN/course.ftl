## Lesson 1

lesson-1 = 1. 取石子：必胜态与必败态
take-rules = 七颗石子
take-rules-note = 两人轮流取石子，每次取一颗或两颗。取走最后一颗的人获胜。
take-rules-question = 你愿意先走还是后走？
take-rules-answer = [[answer]]。学完这一课，你一眼就能看出原因。
take-graph = 局面与着法
take-graph-note = 每种石子数画一个圆圈，每种着法画一个箭头。黑点是对局的起点，下方的数字是各结点的走法数。
take-graph-question = 哪个局面不用思考就知道结果？
take-graph-answer = 是 0。轮到走的一方已无石子可取，说明对方刚刚获胜。
take-end = 从终点想起
take-end-note = 对轮到走的一方来说，局面不是必败态（标作“败”）就是必胜态（标作“胜”）。只要有一步能走到必败态，就是必胜态。
take-end-question = 于是 1 和 2 都是必胜态。3 呢？
take-end-answer = 它是 [[3]]：两种走法都把必胜态交给了对手。
take-all = 两条规则决定一切
take-all-note = 必胜态：存在一步走到必败态。必败态：每一步都走到必胜态。
take-all-question = 哪些局面是必败态？
take-all-answer = 3 的倍数。无论对方取几颗，你都能凑成一共取三颗。
take-strategy = 策略是一棵树
take-strategy-note = 赢家每次只需要一步好棋，但必须能应对输家的每一种走法。
take-twenty = 轮到你了
take-twenty-note = 同样的规则，二十颗石子。
take-twenty-question = 谁会获胜？第一步该怎么走？
take-twenty-answer = [[answer]]：取两颗，留下 18 颗。

## Lesson 2

lesson-2 = 2. 图上的逆向归纳
induction-graph = 任何游戏都是一张图
induction-graph-note = 忘掉石子。一枚棋子放在 a 上，两人轮流沿箭头移动它，无法移动的人输。
induction-graph-question = 这里没有规律可猜。推理该从哪里开始？
induction-graph-answer = 从 h 开始，它是唯一无路可走的结点。我们从那里倒着推。
induction-won = 一步好棋就够了
induction-won-note = 已确定的结点进入队列等待。轮到它时，我们逐条查看指向它的箭头。
induction-counter = 数一数还剩几种走法
induction-counter-note = 希望全部破灭，才算必败。剩余出度记录着还有几种走法尚未被证明是坏棋。
induction-counter-question = d 的剩余出度已降到 1，队列里下一个是 g。d 会怎样？
induction-counter-answer = 它的最后一种走法也行不通，所以 d 是 [[d]]。
induction-code = 完整的算法
induction-code-note = 每个结点出队一次，每条边处理一次，所以工作量是结点数加边数。
induction-play = 读出策略
induction-play-note = 在必胜态，沿绿色箭头走到必败态即可。
induction-play-question = 第一步走哪里能赢？
induction-play-answer = 走到 c，它是 [[c]]。而 b 是 [[b]]，走到那里就输了。

## Lesson 3

lesson-3 = 3. 环、剩余出度与平局
cycles-trouble = 当对局可以绕圈
cycles-trouble-note = 棋子可以在 c 和 e 之间永远来回。
cycles-trouble-question = 求 c 要先知道 e，求 e 又要先知道 c。逆向搜索也会卡住吗？
cycles-trouble-answer = 不会。它从不去查询未知的值，只传播已经知道的结果。
cycles-run = 同一个搜索，不必修改
cycles-run-note = 注意 e 的剩余出度。
cycles-run-question = 队列空了，c 和 e 仍然未知。它们是什么？
cycles-run-answer = 是平局。它们都走不到必败态，又都有一步不会输的棋。
cycles-proof = 平局的证明是一个环
cycles-proof-note = 离开这个环走到 d 就是把胜利送给对手，所以双方都留在环里。
cycles-exit = 有环未必是平局
cycles-exit-note = 只添一条从 e 到 f 的边，环依然存在。
cycles-exit-question = 现在 c 和 e 是什么？
cycles-exit-answer = e 是 [[e]]，于是 c 是 [[c]]。能赢的人不会再去绕圈。
cycles-dfs = 一个诱人的错误
cycles-dfs-note = 正向搜索并记忆化，再次遇到某个结点就当作平局。注意 c。
cycles-dfs-question = 错在哪里？
cycles-dfs-answer = 求 c 时 b 还没有结果。对 b 的猜测是错的，c 却把它记了下来。

## Lesson 4

lesson-4 = 4. 为什么队列能给出正确的步数
distances-layers = 搜索一层一层推进
distances-layers-note = “胜”“败”后面的数字是剩余步数。步数为 d 的状态出队，只会让步数为 d + 1 的入队，所以队列始终有序。
distances-winner = 赢家求快
distances-winner-note = a 有两种走法都能赢，一快一慢。
distances-winner-question = 为什么可以不理会第二种走法？
distances-winner-answer = 最先传到 a 的必败态步数最少，所以 a 确实是 [[a]]。
distances-loser = 输家求慢
distances-loser-note = a 的两种走法都会输，一早一晚。
distances-loser-question = a 的步数由哪种走法决定？
distances-loser-answer = 由使剩余出度归零的那种走法决定。它最后出现，所以最长：a 是 [[a]]。
distances-stack = 如果换成栈
distances-stack-note = 每次取最新的而不是最早的结点，其余一概不变。
distances-stack-question = 什么仍然正确，什么出了错？
distances-stack-answer = 胜负仍然正确。但慢的那条路先到达 a，步数就偏大了。

## Lesson 5

lesson-5 = 5. 过河卒：状态编码与奇偶性
pawn-rules = 过河卒
pawn-rules-note = 红方把两个红子之一移动一格。黑卒向上或向左右走，到达第一行即获胜。吃掉对方棋子获胜，无棋可走则输。
pawn-rules-question = 红方先走。这个局面谁会赢？
pawn-rules-answer = [[answer]]。要确认这一点，需要这个游戏的状态图。
pawn-encoding = 状态就是三个格子
pawn-encoding-note = 给非障碍格编号。黑卒的格子加上两个红子的格子就能编成一个整数，直接用作数组下标。
pawn-encoding-question = 两个红子没有区别，顺序无关紧要。这个棋盘有多少个状态？
pawn-encoding-answer = 黑卒 9 种位置，乘以红子的 36 种组合，共 324 个。
pawn-parity = 轮到谁走？
pawn-parity-note = 想象棋盘像国际象棋那样黑白相间。每走一步，恰好有一个棋子换了颜色。
pawn-parity-question = 状态里还需要记录轮到谁走吗？
pawn-parity-answer = 不需要。六个坐标之和的奇偶性每步都改变，由它就能知道轮到谁。状态数因此减半。
pawn-search = 棋盘上的同一个搜索
pawn-search-note = 在这个小棋盘上，所有可达的状态都能放进一屏。
pawn-search-question = 起点已经确定。右边那些状态呢？
pawn-search-answer = 它们是平局，但完美对弈不会走进去：[[answer]]。
pawn-large = 近五十万个状态
pawn-large-note = 空的 10×10 棋盘有 495,000 个状态。现在每按一次推进一整层。

## Lesson 6

lesson-6 = 6. Nim 游戏与异或
nim-two = Nim 游戏
nim-two-note = 有若干堆石子。每步从某一堆里取走任意多颗，取走最后一颗的人获胜。
nim-two-question = 两堆一样多，谁会赢？
nim-two-answer = [[answer]]。后手只要在另一堆里照着走。
nim-graph = 搜索可行，但撑不了多久
nim-graph-note = 三小堆的状态图还画得下。若是十堆、每堆一百颗，任何计算机都存不下。（G 留到下一课再讲。）
nim-graph-question = 必败态是 (1,1)、(2,2)、(1,2,3) 和空局面。它们有什么共同点？
nim-graph-answer = 把各堆写成二进制，每一列都有偶数个 1。
nim-xor = 不进位的加法
nim-xor-note = 把各堆写成二进制，每一列按模 2 相加，这就是异或。异或和为 0 时，先手必败。
nim-xor-question = 异或和不为 0。哪一步能把它变成 0？
nim-xor-answer = 在 1 的个数为奇数的最高位上，只有 3 这一堆是 1。从中取两颗，留下 1、4、5。
nim-why = 异或为什么正确
nim-why-note = 异或和为 0 时，任何一步都会改变某一堆，从而破坏某一列；异或和不为 0 时，总有一步能把它恢复为 0。这正是那两条规则。
nim-try = 轮到你了
nim-try-note = 三堆分别有 7、9、12 颗。
nim-try-question = 谁会赢？怎么走？
nim-try-answer = [[answer]]：异或和是 2，把 7 取成 5，异或和就变为 0。

## Lesson 7

lesson-7 = 7. mex：SG 值 2 为何不同于 1
mex-equal = 同时下两盘棋
mex-equal-note = 从任意一堆里取一颗或两颗。单独一堆 4 颗是必胜态，单独一堆 5 颗也是。
mex-equal-question = 4 和 4 放在一起，谁赢？
mex-equal-answer = [[answer]]，因为后手可以照着走。
mex-unequal = 必胜加必胜，结果不一定
mex-unequal-note = 仍然是两堆，各自都是必胜态。
mex-unequal-question = 4 和 5 放在一起，谁赢？
mex-unequal-answer = [[answer]]：把两堆取成一样多即可。可见“必胜”太粗糙，这两堆还有更细的区别。
mex-rule = 最小的未出现的数
mex-rule-note = 局面的 SG 值是其后继 SG 值的 mex，即这些值中没有出现的最小非负整数。
mex-rule-question = 4 和 5 的 SG 值是多少？
mex-rule-answer = 分别是 [[4]] 和 [[5]]。都不是 0，所以都必胜，但两者并不相同。
mex-meaning = SG 值就是伪装的 Nim 堆
mex-meaning-note = 从 SG 值 2 可以走到 1 或 0，和两颗的 Nim 堆一样。而从 SG 值 1 走不到另一个 1。
mex-meaning-question = 结点 4 还能走到更大的值 2。这会破坏伪装吗？
mex-meaning-answer = 不会。根据 mex 的定义，对手总能立刻走回原来的值。
mex-sum = SG 定理
mex-sum-note = 把每个游戏换成对应的 Nim 堆，再求异或。规则可以各不相同：这里是取 1 或 2、Nim、取 1、3 或 4。

## Lesson 8

lesson-8 = 8. 纸带游戏：空段之和
strip-rules = 纸带上的 X 和 O
strip-rules-note = 双方都可以在空格里写 X 或 O，但相同的标记不能相邻。无法落子的人输。
strip-rules-question = 写在第 1 格的标记，会影响第 4 格能写什么吗？
strip-rules-answer = 不会，第 3 格的 X 把它们隔开了。每个连续的空段都是一个独立的游戏。
strip-entry = 一步棋把空段分成两段
strip-entry-note = 空段由长度和两端决定。一步棋的值，是它留下的两个空段的 SG 值的异或。
strip-table = 先打表，再观察
strip-table-note = 每一列是一种长度，每一行是一种两端的组合。竖线表示纸带的边界。
strip-table-question = 你能猜出每一行的规律吗？
strip-table-answer = 两端相同为 1，两端不同为 0；一端是边界时等于长度；两端都是边界时等于长度模 2。
strip-sum = 把空段加起来
strip-sum-note = 查出每个空段的值，再求异或。Alice 先走，所以由标记的个数就知道轮到谁。
strip-sum-question = 异或和不为 0。制胜的一步在哪里？
strip-sum-answer = 要改变某个空段，使异或和变为 0。这里是把第一个空段的值从 2 变成 0。
strip-moves = 制胜的着法
strip-moves-note = 猜出的规律可以用归纳法证明：验证它满足 mex 的定义即可。此后连表都不需要了。

## Lesson 9

lesson-9 = 9. 有环图上的 SG 函数
loops-finite = mex 需要一个起点
loops-finite-note = 有环时，某些后继还没有值。只要走到这些后继之后对手都能走回 m，结点仍可取其余后继的 mex 值 m。
loops-finite-question = 从 b 出发的两种走法都走到 SG 值 0。它们一样好吗？
loops-finite-answer = 不一样。总走到 a 虽不会输，却也永远赢不了。应当选更早得到值的结点。
loops-infinite = 有些局面不等价于任何 Nim 堆
loops-infinite-note = b 可以永远原地不动。这样的结点记为 ∞，并附上它能走到的有限值。
loops-infinite-question = b 是 [[b]]。只有一枚棋子在 b 上时，是必胜、必败还是平局？
loops-infinite-answer = 平局。它走不到 0，但也永远不必离开。
loops-sum = 含一个 ∞ 的和
loops-sum-note = 先对有限值求异或。如果 ∞ 上的棋子恰好能走到这个值，先手必胜，否则是平局。
loops-draw = 轮到你了
loops-draw-note = 现在棋子在 b 和 e 上。
loops-draw-question = 谁会赢？
loops-draw-answer = [[answer]]。e 的值是 [[e]]，而 b 走不到这个值。若两枚棋子都在 ∞ 上，则必为平局。
