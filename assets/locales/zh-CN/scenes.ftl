## Help

help-hover = 悬停在状态或表项上，可在各处高亮它；单击可查看详情。
help-pan = 拖动图可平移，滚动可缩放；双击可恢复到合适的大小。
help-seek = 单击图表或进度条，可跳到运行的相应位置。
help-ply = 步：一方走一次。状态的距离是双方都走最优时剩下的步数。
help-counter = 剩余出度：一个状态的着法中，还有多少种未被证明会输。
help-mex = mex：不在集合中的最小自然数。
help-xor = ⊕：异或，即二进制的不进位加法。
help-close = 关闭
help-rules = { $game }游戏的规则
help-editing = 编辑
help-looking = 查看
help-words = 术语
help-keys = 快捷键
