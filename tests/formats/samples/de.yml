# Haben Sie Fragen?
de:
  cart: &cart
    check: "Prüfen Sie Ihre \"Bestellung\", %{name}."  # Fragen Sie uns.
    parcels:
      one: 'Sie haben ''ein'' Paket.'
      other: Sie haben %{count} Pakete.
    help: >
      Wenn Sie Hilfe
      brauchen, sind wir da.
  basket: *cart
  tips: [Schließen, Ihr Korb]
  size: 3
