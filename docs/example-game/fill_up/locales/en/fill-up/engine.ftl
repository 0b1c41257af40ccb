name = Fill Up
tagline = Pump as much as you dare.
most = Biggest tank
most-help = In litres.

how-much = How much?
is-pumping = is pumping
litres = { $litres ->
        [one] 1 litre
       *[other] { $litres } litres
    }

tank-fitted = Nobody knows how much this tank holds.
pumped = { $name } pumps { litres }.
spilled = { $name } spills it!
