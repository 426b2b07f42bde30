<?xml version="1.0" encoding="utf-8"?>
<resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">
    <!-- Haben Sie Fragen? -->
    <string name="check">Prüfen
        Sie <b>Ihre</b> \"Bestellung\", <xliff:g id="name">%1$s</xliff:g>.</string>
    <string name="brand" translatable="false">Ihr Laden</string>
    <plurals name="parcels">
        <item quantity="one">Sie haben %d Paket.</item>
        <item quantity="other">Sie haben %d Pakete.</item>
    </plurals>
    <string-array name="tips">
        <item>@string/check</item>
        <item>"Ihr Korb "</item>
    </string-array>
</resources>
