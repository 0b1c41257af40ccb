### A review's sentences. $played and $better are the names of two choices; $reason is a sentence.

mistake = Played: { $played }. Stronger: { $better }. { $reason }
praise = Well played: { $played }. { $reason }
