mistake = Coup joué : { $played }. Plus fort : { $better }. { $reason }
praise = Bien joué : { $played }. { $reason }
