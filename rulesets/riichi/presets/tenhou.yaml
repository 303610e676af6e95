title: Riichi, Tenhou
about: The four-player rules of the Tenhou server, checked against its game records.
