tank-level = { $litres } of { $holds } litres
tank-spilled = Splash!
tip-pump = Each litre scores, but a spill loses them all.
