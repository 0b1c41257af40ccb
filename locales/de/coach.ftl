mistake = Gespielt: { $played }. Stärker: { $better }. { $reason }
praise = Gut gespielt: { $played }. { $reason }
