## Help

help-hover = Hover a state or an entry to light it up everywhere, and click it to inspect it.
help-pan = Drag a graph to pan it and scroll to zoom; double-click to fit it again.
help-seek = Click a chart or the scrubber to go to that point of the run.
help-ply = Ply: one move by one side. A state's distance is the plies left in perfect play.
help-counter = Counter: how many of a state's moves are not yet known to lose.
help-mex = Mex: the least whole number missing from a set.
help-xor = ⊕: xor, which is binary addition with no carries.
help-close = Close
help-rules = Rules of the { $game } game
help-editing = Editing
help-looking = Looking
help-words = Words
help-keys = Keys
