name: La bureaucratie de la ville - The City Bureaucracy
type: faction
img: assets/emblems/quiet-revolution/bureaucracy.svg
added:
  - agendas
system:
  belief: Those who bend do not break
  mandate: To fearlessly advise and faithfully obey
  face: actors/faces/gabrielle-toulouse-lautrec
  agendas:
    - Clear a homeless camp in January on the council's orders, after advising in writing against it
    - Publish an audit of the road contracts that names four sitting councillors
    - Condemn a mouldy high-rise, giving three hundred tenants ten days to leave
  description: |
    Someone has to open the libraries, fill the potholes and enforce the bylaws. The city's civil servants
    signed on to help their neighbours and earn a steady wage, and many are very good at it. They tell the
    politicians what will work, the politicians choose something else, and they carry it out, in a memo
    thick with acronyms. They are worn out, and would dearly love to mend the system. An officer who is
    polite to the records room on the third floor can see a copy of almost anything.
