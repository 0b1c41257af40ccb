# A guest's own page.

quiet-hours = Quiet hours: keep alerts for later
quiet-from = From
quiet-until = Until
alerts-none = No alerts on any device
device-this = This device
device-used = Last used { $date }
device-unknown = A browser or program
device-sign-out = Sign out
sign-out-question = Sign this device out?
sign-out-warning = { $isLastWay ->
        [yes] You have no key and no other device, so you would lose your seats. Make a key first.
       *[no] Your key, or a link from another device, lets it back in.
    }
forget-question = Forget you?
forget-warning = You leave every table and club, and your name comes off your seats and results. Your key, devices and alerts stop working. What you said and did stays in each table’s log until that table is deleted. This cannot be undone.
forget-confirm = Forget me
me-cancel = Cancel
