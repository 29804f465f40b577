- domain: rowing_club
  system: "You help the captain of a rowing club."
  tools:
    crew_of:
      description: "Find the crew a rower belongs to."
      parameters: {rower: {type: string}}
    crew_boat:
      description: "The boat a crew rows."
      parameters: {crew: {type: string}}
    boat_card:
      description: "A boat's rack and weight."
      parameters: {boat: {type: string}}
    free_trailer:
      description: "Find a trailer that is not in use."
    load_boat:
      description: "Put a boat on a trailer's loading list."
      parameters: {boat: {type: string}, trailer: {type: string}}
  episodes:
    - - user: "what do the Novice Women row these days"
      - think: "Wanted: the Novice Women's boat. crew_boat gives that."
        calls: [{name: crew_boat, arguments: {crew: "Novice Women"}, result: "boat=Kingfisher seats=8"}]
      - think: "The boat is Kingfisher. That is all that was asked."
        say: "The Novice Women row Kingfisher."
    - - user: "The Masters Four are grumbling about carrying their boat. How heavy is it?"
      - think: "Wanted: the weight of a crew's boat. boat_card needs a boat, so crew_boat first."
        calls: [{name: crew_boat, arguments: {crew: "Masters Four"}, result: "boat=Old Faithful seats=4"}]
      - think: "They row Old Faithful. Still needed: its weight, from boat_card."
        calls: [{name: boat_card, arguments: {boat: "Old Faithful"}, result: '{"rack": "C2", "weight_kg": 58}'}]
      - think: "It weighs 58 kg. That is all that was asked."
        say: "Their boat, Old Faithful, weighs 58 kg."
    - - user: "Heron is going to the regatta, stick her on whichever trailer's spare."
      - think: "Wanted: Heron listed on a spare trailer. load_boat needs a trailer, so free_trailer first."
        calls: [{name: free_trailer, arguments: {}, result: "Trailer T3 is free, parked in bay 1."}]
      - think: "T3 is free. Still needed: the listing, by load_boat."
        calls: [{name: load_boat, arguments: {boat: "Heron", trailer: "T3"}, result: "listed, top tier"}]
      - think: "Listed for the top tier. That is all that was asked."
        say: "Heron is on the loading list for trailer T3, top tier."
    - - user: "Imogen left her cap in the boat she rows. Where's it stored?"
      - think: "Wanted: the rack of Imogen's boat. boat_card needs a boat, crew_boat needs a crew, so crew_of first."
        calls: [{name: crew_of, arguments: {rower: "Imogen"}, result: '{"seat": "bow", "crew": "Junior Quad"}'}]
      - think: "She is in the Junior Quad. Still needed: their boat, from crew_boat."
        calls: [{name: crew_boat, arguments: {crew: "Junior Quad"}, result: "boat=Dabchick seats=4"}]
      - think: "They row Dabchick. Still needed: its rack, from boat_card."
        calls: [{name: boat_card, arguments: {boat: "Dabchick"}, result: '{"rack": "A5", "weight_kg": 52}'}]
      - think: "Rack A5. That is all that was asked."
        say: "Imogen's boat, Dabchick, is on rack A5."
    - - user: "Could you get the Senior Pair's boat onto an unused trailer for Saturday?"
      - think: "Wanted: a crew's boat on a trailer. load_boat needs a boat from crew_boat and a trailer from free_trailer, so crew_boat first."
        calls: [{name: crew_boat, arguments: {crew: "Senior Pair"}, result: "boat=Swift seats=2"}]
      - think: "They row Swift. Still needed: a trailer, from free_trailer."
        calls: [{name: free_trailer, arguments: {}, result: "Trailer T1 is free, parked in bay 4."}]
      - think: "T1 is free. Still needed: the listing, by load_boat."
        calls: [{name: load_boat, arguments: {boat: "Swift", trailer: "T1"}, result: "listed, middle tier"}]
      - think: "Listed for the middle tier. That is all that was asked."
        say: "The Senior Pair's boat, Swift, is on the loading list for trailer T1."
    - - user: "Which is lighter, Teal or Moorhen?"
      - think: "Wanted: the lighter of two boats. boat_card gives that, one boat at a time. Two calls."
        calls:
          - {name: boat_card, arguments: {boat: "Teal"}, result: '{"rack": "B1", "weight_kg": 31}'}
          - {name: boat_card, arguments: {boat: "Moorhen"}, result: '{"rack": "B4", "weight_kg": 27}'}
      - think: "27 is less than 31. That is all that was asked."
        say: "Moorhen is lighter, at 27 kg against Teal's 31 kg."
    - - user: "which boat is Barnaby in"
      - think: "Wanted: Barnaby's boat. crew_boat needs a crew, so crew_of first."
        calls: [{name: crew_of, arguments: {rower: "Barnaby"}, result: "Error: no rower called Barnaby."}]
      - think: "There is no such rower. I must say so."
        say: "The club has no rower called Barnaby listed, so I can't tell which boat he is in."
    - - user: "A parent asked me what the cox actually does. One line?"
      - think: "Wanted: the job of a cox. No tool is needed, it is general knowledge."
        say: "The cox steers the boat and calls the rhythm and tactics to the crew."
- domain: tennis_club
  tools:
    getMatch:
      description: "Look up a club match's court and start."
      parameters: {match: {type: integer}}
    getCourt:
      description: "A court's surface and lighting."
      parameters: {court: {type: integer}}
    dryingTime:
      description: "How long a surface takes to dry after rain."
      parameters: {surface: {type: string}}
    openCourts:
      description: "List the courts that are free, with prices."
    reserveCourt:
      description: "Hold a court for a member."
      parameters: {court: {type: integer}, member: {type: string}}
    textPlayers:
      description: "Send a message to everyone on a court."
      parameters: {court: {type: integer}, text: {type: string}}
  episodes:
    - - user: "How long before clay is playable after a shower?"
      - think: "Wanted: the drying time of clay. dryingTime gives that."
        calls: [{name: dryingTime, arguments: {surface: "clay"}, result: "50 minutes, then drag the surface"}]
      - think: "50 minutes. That is all that was asked."
        say: "Clay takes 50 minutes to dry."
    - - user: "Match 31 may run late. Will they have lights?"
      - think: "Wanted: the lighting for match 31. getCourt needs a court, so getMatch first."
        calls: [{name: getMatch, arguments: {match: 31}, result: '{"court": 6, "start": "18:30"}'}]
      - think: "It is on court 6. Still needed: its lighting, from getCourt."
        calls: [{name: getCourt, arguments: {court: 6}, result: "surface=acrylic floodlit=no"}]
      - think: "Not floodlit. That is all that was asked."
        say: "No, match 31 is on court 6, which has no floodlights."
    - - user: "tell the people playing match 12 'New balls at the desk'"
      - think: "Wanted: a message to match 12's players. textPlayers needs a court, so getMatch first."
        calls: [{name: getMatch, arguments: {match: 12}, result: '{"court": 3, "start": "10:00"}'}]
      - think: "They are on court 3. Still needed: the message, by textPlayers."
        calls: [{name: textPlayers, arguments: {court: 3, text: "New balls at the desk"}, result: "sent to 4 players"}]
      - think: "Sent to 4. That is all that was asked."
        say: "Your message went to the 4 players on court 3."
    - - user: "Rain's just stopped. How long must match 47 wait for the ground?"
      - think: "Wanted: the drying wait for match 47. dryingTime needs a surface, getCourt needs a court, so getMatch first."
        calls: [{name: getMatch, arguments: {match: 47}, result: '{"court": 1, "start": "14:15"}'}]
      - think: "It is on court 1. Still needed: its surface, from getCourt."
        calls: [{name: getCourt, arguments: {court: 1}, result: "surface=grass floodlit=no"}]
      - think: "It is grass. Still needed: the drying time, from dryingTime."
        calls: [{name: dryingTime, arguments: {surface: "grass"}, result: "120 minutes, keep off until then"}]
      - think: "120 minutes. That is all that was asked."
        say: "Match 47 is on grass, which needs 120 minutes to dry."
    - - user: "Give Yusuf the free court, as long as it's got lights."
      - think: "Wanted: the free court for Yusuf if lit. reserveCourt needs a court, getCourt must check it, so openCourts first."
        calls: [{name: openCourts, arguments: {}, result: "court 9: 14 EUR"}]
      - think: "Court 9 is free. Still needed: its lighting, from getCourt."
        calls: [{name: getCourt, arguments: {court: 9}, result: "surface=carpet floodlit=yes"}]
      - think: "It is floodlit. Still needed: the reservation, by reserveCourt."
        calls: [{name: reserveCourt, arguments: {court: 9, member: "Yusuf"}, result: '{"held": true, "ref": "R-518"}'}]
      - think: "Held as R-518. That is all that was asked."
        say: "Court 9 has floodlights and is now held for Yusuf, reference R-518."
    - - user: "Petra's a student, so grab her the cheapest court going."
      - think: "Wanted: the cheapest free court for Petra. reserveCourt needs a court, so openCourts first."
        calls: [{name: openCourts, arguments: {}, result: "court 2: 16 EUR\ncourt 7: 9 EUR\ncourt 8: 12 EUR"}]
      - think: "Court 7 is cheapest at 9 EUR. Still needed: the reservation, by reserveCourt."
        calls: [{name: reserveCourt, arguments: {court: 7, member: "Petra"}, result: '{"held": true, "ref": "R-602"}'}]
      - think: "Held as R-602. That is all that was asked."
        say: "Petra has court 7 at 9 EUR, reference R-602."
    - - user: "Hold court four please."
      - think: "Wanted: court 4 held. reserveCourt needs a member, which is not given, and no tool finds it. I must ask."
        say: "Which member is court 4 for?"
      - user: "Anselm"
      - think: "Wanted: court 4 held for Anselm. reserveCourt does that."
        calls: [{name: reserveCourt, arguments: {court: 4, member: "Anselm"}, result: '{"held": true, "ref": "R-377"}'}]
      - think: "Held as R-377. That is all that was asked."
        say: "Court 4 is held for Anselm, reference R-377."
    - - user: "what's court 11 made of"
      - think: "Wanted: the surface of court 11. getCourt gives that."
        calls: [{name: getCourt, arguments: {court: 11}, result: "surface=tarmac floodlit=yes"}]
      - think: "It is tarmac. That is all that was asked."
        say: "Court 11 is tarmac."
      - user: "and how fast does that dry?"
      - think: "Wanted: the drying time of tarmac. dryingTime gives that."
        calls: [{name: dryingTime, arguments: {surface: "tarmac"}, result: "25 minutes, sweep puddles first"}]
      - think: "25 minutes. That is all that was asked."
        say: "Tarmac dries in 25 minutes."
- domain: youth_football
  tools:
    player_team:
      description: "Which team a child plays for."
      parameters: {player: {type: string}}
    next_fixture:
      description: "A team's next game."
      parameters: {team: {type: string}}
    ground_info:
      description: "Opening time and parking at a ground."
      parameters: {ground: {type: string}}
    book_minibus:
      description: "Order a minibus to a ground."
      parameters: {ground: {type: string}, seats: {type: integer}}
    kit_stock:
      description: "How many of a kit item are in the shed."
      parameters: {item: {type: string}}
    order_kit:
      description: "Buy more of a kit item."
      parameters: {item: {type: string}, quantity: {type: integer}}
  episodes:
    - - user: "Who've the Otters got next?"
      - think: "Wanted: the Otters' next opponent. next_fixture gives that."
        calls: [{name: next_fixture, arguments: {team: "Otters"}, result: "Saturday v Denby Colts at Mill Lane"}]
      - think: "Denby Colts. That is all that was asked."
        say: "The Otters play Denby Colts on Saturday."
    - - user: "I'm Milo's gran and I'd love to watch him. What day is he playing?"
      - think: "Wanted: the day of Milo's next game. next_fixture needs a team, so player_team first."
        calls: [{name: player_team, arguments: {player: "Milo"}, result: '{"team": "Badgers", "shirt": 7}'}]
      - think: "He plays for the Badgers. Still needed: their game, from next_fixture."
        calls: [{name: next_fixture, arguments: {team: "Badgers"}, result: "Sunday v Holt Rovers at Kiln Field"}]
      - think: "It is on Sunday. That is all that was asked."
        say: "Milo plays on Sunday, against Holt Rovers at Kiln Field."
    - - user: "need transport for fourteen to the Hawks' next game"
      - think: "Wanted: a minibus to the Hawks' game. book_minibus needs a ground, so next_fixture first."
        calls: [{name: next_fixture, arguments: {team: "Hawks"}, result: "Saturday v Ashby Town at Priory Park"}]
      - think: "It is at Priory Park. Still needed: the booking, by book_minibus."
        calls: [{name: book_minibus, arguments: {ground: "Priory Park", seats: 14}, result: "booked; pickup 08:40"}]
      - think: "Booked for 08:40. That is all that was asked."
        say: "A minibus for 14 is booked to Priory Park, with pickup at 08:40."
    - - user: "Is there anywhere to leave the car at Zara's next match?"
      - think: "Wanted: parking at Zara's next game. ground_info needs a ground, next_fixture needs a team, so player_team first."
        calls: [{name: player_team, arguments: {player: "Zara"}, result: '{"team": "Vixens", "shirt": 10}'}]
      - think: "She plays for the Vixens. Still needed: their ground, from next_fixture."
        calls: [{name: next_fixture, arguments: {team: "Vixens"}, result: "Friday v Elm United at The Paddock"}]
      - think: "It is at The Paddock. Still needed: its parking, from ground_info."
        calls: [{name: ground_info, arguments: {ground: "The Paddock"}, result: "gates=17:00 parking=street only"}]
      - think: "Street only. That is all that was asked."
        say: "Zara's match is at The Paddock, which has street parking only."
    - - user: "Nine of Tariq's relatives want a lift to his next game. Sort a bus?"
      - think: "Wanted: a minibus to Tariq's game. book_minibus needs a ground, next_fixture needs a team, so player_team first."
        calls: [{name: player_team, arguments: {player: "Tariq"}, result: '{"team": "Stags", "shirt": 4}'}]
      - think: "He plays for the Stags. Still needed: their ground, from next_fixture."
        calls: [{name: next_fixture, arguments: {team: "Stags"}, result: "Sunday v Weir Athletic at Long Meadow"}]
      - think: "It is at Long Meadow. Still needed: the booking, by book_minibus."
        calls: [{name: book_minibus, arguments: {ground: "Long Meadow", seats: 9}, result: "booked; pickup 12:15"}]
      - think: "Booked for 12:15. That is all that was asked."
        say: "A minibus for 9 is booked to Long Meadow, with pickup at 12:15."
    - - user: "If we're under twenty bibs, get thirty more."
      - think: "Wanted: more bibs if under 20. order_kit depends on the count, so kit_stock first."
        calls: [{name: kit_stock, arguments: {item: "bibs"}, result: '{"count": 13, "shelf": 2}'}]
      - think: "13 is under 20. Still needed: the order, by order_kit."
        calls: [{name: order_kit, arguments: {item: "bibs", quantity: 30}, result: "Ordered, arriving Thursday."}]
      - think: "Arriving Thursday. That is all that was asked."
        say: "There were only 13 bibs, so I ordered 30 more. They arrive on Thursday."
    - - user: "when do they unlock Quarry Road"
      - think: "Wanted: the opening time of Quarry Road. ground_info gives that."
        calls: [{name: ground_info, arguments: {ground: "Quarry Road"}, result: "Error: that ground is now listed as Quarry Arena."}]
      - think: "It says to use Quarry Arena. Still needed: the opening time, by ground_info."
        calls: [{name: ground_info, arguments: {ground: "Quarry Arena"}, result: "gates=08:30 parking=60 spaces"}]
      - think: "Gates at 08:30. That is all that was asked."
        say: "Quarry Road, now called Quarry Arena, opens at 08:30."
    - - user: "Count me the cones, balls and whistles."
      - think: "Wanted: counts of three kit items. kit_stock gives that, one item at a time. Three calls."
        calls:
          - {name: kit_stock, arguments: {item: "cones"}, result: '{"count": 64, "shelf": 1}'}
          - {name: kit_stock, arguments: {item: "balls"}, result: '{"count": 22, "shelf": 4}'}
          - {name: kit_stock, arguments: {item: "whistles"}, result: '{"count": 5, "shelf": 3}'}
      - think: "64, 22 and 5. That is all that was asked."
        say: "The shed has 64 cones, 22 balls and 5 whistles."
- domain: board_game_cafe
  tools:
    party_table:
      description: "Find where a party is seated."
      parameters: {name: {type: string, description: "Name on the booking."}}
    table_game:
      description: "The game checked out to a table."
      parameters: {table: {type: integer, description: "Table number."}}
    game_details:
      description: "A game's genre and playing time."
      parameters: {title: {type: string, description: "Title on the box."}}
    genre_expert:
      description: "Which host teaches a genre."
      parameters: {genre: {type: string, description: "Kind of game."}}
    send_host:
      description: "Call a host over to a table."
      parameters: {host: {type: string, description: "First name."}, table: {type: integer, description: "Table number."}}
    order_snacks:
      description: "Send food and drink to a table."
      parameters: {table: {type: integer, description: "Table number."}, items: {type: array, items: {type: string}, description: "One entry per portion."}}
  episodes:
    - - user: "We've only got an hour. How long is Lantern Market?"
      - think: "Wanted: the playing time of Lantern Market. game_details gives that."
        calls: [{name: game_details, arguments: {title: "Lantern Market"}, result: '{"genre": "auction", "minutes": 45}'}]
      - think: "45 minutes. That is all that was asked."
        say: "Lantern Market takes 45 minutes, so it fits in your hour."
    - - user: "who on staff can explain Iron Orchard"
      - think: "Wanted: a teacher for Iron Orchard. genre_expert needs a genre, so game_details first."
        calls: [{name: game_details, arguments: {title: "Iron Orchard"}, result: '{"genre": "worker placement", "minutes": 110}'}]
      - think: "It is worker placement. Still needed: the host, from genre_expert."
        calls: [{name: genre_expert, arguments: {genre: "worker placement"}, result: "Dagny teaches these, on until 22:00."}]
      - think: "Dagny teaches it. That is all that was asked."
        say: "Dagny can explain Iron Orchard."
    - - user: "Ask Ruben to pop over to Leila's group."
      - think: "Wanted: Ruben sent to Leila's group. send_host needs a table, so party_table first."
        calls: [{name: party_table, arguments: {name: "Leila"}, result: "table=8 guests=5"}]
      - think: "They are at table 8. Still needed: calling Ruben, by send_host."
        calls: [{name: send_host, arguments: {host: "Ruben", table: 8}, result: "paged, about 2 min"}]
      - think: "He is paged. That is all that was asked."
        say: "Ruben has been paged and will be at table 8 in about 2 minutes."
    - - user: "How long does the thing Oskar's lot are playing run for?"
      - think: "Wanted: the length of Oskar's game. game_details needs a title, table_game needs a table, so party_table first."
        calls: [{name: party_table, arguments: {name: "Oskar"}, result: "table=3 guests=4"}]
      - think: "They are at table 3. Still needed: their game, from table_game."
        calls: [{name: table_game, arguments: {table: 3}, result: "19:05 OUT Salt Empire"}]
      - think: "They have Salt Empire. Still needed: its length, from game_details."
        calls: [{name: game_details, arguments: {title: "Salt Empire"}, result: '{"genre": "area control", "minutes": 150}'}]
      - think: "150 minutes. That is all that was asked."
        say: "Oskar's group is playing Salt Empire, which runs for 150 minutes."
    - - user: "Table twelve look lost in the rulebook. Send whoever knows their game."
      - think: "Wanted: the right host sent to table 12. send_host needs a host, genre_expert needs a genre, game_details needs a title, so table_game first."
        calls: [{name: table_game, arguments: {table: 12}, result: "20:10 OUT Moth Court"}]
      - think: "They have Moth Court. Still needed: its genre, from game_details."
        calls: [{name: game_details, arguments: {title: "Moth Court"}, result: '{"genre": "deduction", "minutes": 35}'}]
      - think: "It is deduction. Still needed: the host, from genre_expert."
        calls: [{name: genre_expert, arguments: {genre: "deduction"}, result: "Femi teaches these, on until 23:00."}]
      - think: "Femi teaches it. Still needed: calling Femi, by send_host."
        calls: [{name: send_host, arguments: {host: "Femi", table: 12}, result: "paged, about 4 min"}]
      - think: "Femi is paged. That is all that was asked."
        say: "Femi will be at table 12 in about 4 minutes to help with Moth Court."
    - - user: "two lemonades and a brownie for 6"
      - think: "Wanted: snacks for table 6. order_snacks does that."
        calls: [{name: order_snacks, arguments: {table: 6, items: ["lemonade", "lemonade", "brownie"]}, result: '{"ticket": 88, "total": "10.50 EUR"}'}]
      - think: "Ordered for 10.50 EUR. That is all that was asked."
        say: "Two lemonades and a brownie are ordered for table 6, 10.50 EUR in all."
    - - user: "What has Bettina's party got out?"
      - think: "Wanted: the game of Bettina's party. table_game needs a table, so party_table first."
        calls: [{name: party_table, arguments: {name: "Bettina"}, result: "table=15 guests=2"}]
      - think: "They are at table 15. Still needed: their game, from table_game."
        calls: [{name: table_game, arguments: {table: 15}, result: "Error: no game is checked out to table 15."}]
      - think: "There is no such game. I must say so."
        say: "Bettina's party is at table 15, but no game is checked out to them."
    - - user: "Is Tide Runners any good? What do reviewers give it?"
      - think: "Wanted: review scores for a game. game_details gives genre and playing time, a different thing. No tool fits."
        say: "I can't look up reviews, only a game's genre and playing time."
- domain: chess_tournament
  system: "You assist the arbiter at a weekend chess tournament."
  tools:
    lookup_entrant:
      description: "An entrant's section and rating."
      parameters: {name: {type: string}}
    section_room:
      description: "Where a section plays."
      parameters: {section: {type: string}}
    room_access:
      description: "A room's floor and step-free access."
      parameters: {room: {type: string}}
    find_pairing:
      description: "A player's board and opponent this round."
      parameters: {name: {type: string}}
    record_result:
      description: "Enter the outcome on a board."
      parameters: {board: {type: integer}, outcome: {type: string, enum: [white, black, draw]}}
    post_notice:
      description: "Show a notice on a room's screen."
      parameters: {room: {type: string}, text: {type: string}}
  episodes:
    - - user: "board 19 was drawn"
      - think: "Wanted: a draw entered on board 19. record_result does that."
        calls: [{name: record_result, arguments: {board: 19, outcome: "draw"}, result: "saved, 11 games left"}]
      - think: "It is saved. That is all that was asked."
        say: "Board 19 is recorded as a draw."
    - - user: "How strong is the person Nadia's facing?"
      - think: "Wanted: the rating of Nadia's opponent. lookup_entrant needs the opponent's name, so find_pairing first."
        calls: [{name: find_pairing, arguments: {name: "Nadia"}, result: "board 5: Nadia (white) v Egon (black)"}]
      - think: "She faces Egon. Still needed: his rating, from lookup_entrant."
        calls: [{name: lookup_entrant, arguments: {name: "Egon"}, result: '{"section": "Open", "rating": 2041}'}]
      - think: "Rated 2041. That is all that was asked."
        say: "Nadia faces Egon, who is rated 2041."
    - - user: "Priya just won, put it in."
      - think: "Wanted: Priya's win recorded. record_result needs a board and her colour, so find_pairing first."
        calls: [{name: find_pairing, arguments: {name: "Priya"}, result: "board 23: Colm (white) v Priya (black)"}]
      - think: "She had black on board 23. Still needed: the entry, by record_result."
        calls: [{name: record_result, arguments: {board: 23, outcome: "black"}, result: "saved, 6 games left"}]
      - think: "It is saved. That is all that was asked."
        say: "Priya's win with black on board 23 is recorded."
    - - user: "Walter has turned up on crutches. Can he get to where he plays without stairs?"
      - think: "Wanted: step-free access for Walter. room_access needs a room, section_room needs a section, so lookup_entrant first."
        calls: [{name: lookup_entrant, arguments: {name: "Walter"}, result: '{"section": "Seniors", "rating": 1688}'}]
      - think: "He is in the Seniors. Still needed: their room, from section_room."
        calls: [{name: section_room, arguments: {section: "Seniors"}, result: "room=Oak Hall boards=12"}]
      - think: "They play in Oak Hall. Still needed: its access, from room_access."
        calls: [{name: room_access, arguments: {room: "Oak Hall"}, result: "First floor, step-free by the east lift."}]
      - think: "It is step-free by lift. That is all that was asked."
        say: "Yes. Walter plays in Oak Hall, which is step-free by the east lift."
    - - user: "Put 'Suki to the desk please' up wherever Suki is playing."
      - think: "Wanted: a notice in Suki's room. post_notice needs a room, section_room needs a section, so lookup_entrant first."
        calls: [{name: lookup_entrant, arguments: {name: "Suki"}, result: '{"section": "Juniors", "rating": 1210}'}]
      - think: "She is in the Juniors. Still needed: their room, from section_room."
        calls: [{name: section_room, arguments: {section: "Juniors"}, result: "room=Annex boards=20"}]
      - think: "They play in the Annex. Still needed: the notice, by post_notice."
        calls: [{name: post_notice, arguments: {room: "Annex", text: "Suki to the desk please"}, result: "showing for 5 minutes"}]
      - think: "It is showing. That is all that was asked."
        say: "The notice is up in the Annex for 5 minutes."
    - - user: "where are the Minors"
      - think: "Wanted: the Minors' room. section_room gives that."
        calls: [{name: section_room, arguments: {section: "Minors"}, result: "Error: busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: section_room, arguments: {section: "Minors"}, result: "room=Gallery boards=16"}]
      - think: "The Gallery. That is all that was asked."
        say: "The Minors play in the Gallery."
    - - user: "Board two has finished, log it."
      - think: "Wanted: board 2's result entered. record_result needs an outcome, which is not given, and no tool finds it. I must ask."
        say: "Did white win, did black win, or was it a draw?"
      - user: "black resigned"
      - think: "Wanted: a white win on board 2. record_result does that."
        calls: [{name: record_result, arguments: {board: 2, outcome: "white"}, result: "saved, 3 games left"}]
      - think: "It is saved. That is all that was asked."
        say: "Board 2 is recorded as a win for white."
    - - user: "Can you castle out of check?"
      - think: "Wanted: a rule about castling. No tool is needed, it is general knowledge."
        say: "No, you may not castle while your king is in check."
- domain: orchestra_library
  tools:
    next_concert:
      description: "The coming concert's main work and hall."
    find_score:
      description: "The edition and set number held for a work."
      parameters: {work: {type: string}}
    edition_terms:
      description: "Hire terms of a music publisher."
      parameters: {publisher: {type: string}}
    set_status:
      description: "How many parts of a set are in and missing."
      parameters: {set_no: {type: integer}}
    pull_parts:
      description: "Have parts from a set laid out for collection."
      parameters: {set_no: {type: integer}, parts: {type: array, items: {type: string}}}
  episodes:
    - - user: "Where are we playing next?"
      - think: "Wanted: the next concert's hall. next_concert gives that."
        calls: [{name: next_concert, arguments: {}, result: '{"work": "Harbour Suite", "hall": "Corn Exchange"}'}]
      - think: "The Corn Exchange. That is all that was asked."
        say: "The next concert is at the Corn Exchange."
    - - user: "Did everything come back after Winter Dances?"
      - think: "Wanted: missing parts of Winter Dances. set_status needs a set number, so find_score first."
        calls: [{name: find_score, arguments: {work: "Winter Dances"}, result: "set=214 publisher=Aldous"}]
      - think: "It is set 214. Still needed: its state, from set_status."
        calls: [{name: set_status, arguments: {set_no: 214}, result: "46 in, 3 missing"}]
      - think: "3 are missing. That is all that was asked."
        say: "No, 3 parts of Winter Dances are still missing."
    - - user: "A dep is coming tonight, lay out the bassoon for Night Ferry."
      - think: "Wanted: a bassoon part laid out. pull_parts needs a set number, so find_score first."
        calls: [{name: find_score, arguments: {work: "Night Ferry"}, result: "set=77 publisher=Brindle"}]
      - think: "It is set 77. Still needed: laying out the part, by pull_parts."
        calls: [{name: pull_parts, arguments: {set_no: 77, parts: ["bassoon"]}, result: "ready in tray B"}]
      - think: "It is in tray B. That is all that was asked."
        say: "The bassoon part for Night Ferry is ready in tray B."
    - - user: "How many weeks may we keep the music for the coming concert?"
      - think: "Wanted: the hire period for the next work. edition_terms needs a publisher, find_score needs a work, so next_concert first."
        calls: [{name: next_concert, arguments: {}, result: '{"work": "Glass Symphony", "hall": "Town Hall"}'}]
      - think: "The work is Glass Symphony. Still needed: its publisher, from find_score."
        calls: [{name: find_score, arguments: {work: "Glass Symphony"}, result: "set=305 publisher=Verlin"}]
      - think: "It is from Verlin. Still needed: the period, from edition_terms."
        calls: [{name: edition_terms, arguments: {publisher: "Verlin"}, result: '{"weeks": 10, "fee_eur": 340}'}]
      - think: "10 weeks. That is all that was asked."
        say: "You may keep Glass Symphony for 10 weeks."
    - - user: "pull a harp and a tuba part for whatever we're doing next"
      - think: "Wanted: two parts of the next work. pull_parts needs a set number, find_score needs a work, so next_concert first."
        calls: [{name: next_concert, arguments: {}, result: '{"work": "The Drowned Bell", "hall": "Minster"}'}]
      - think: "The work is The Drowned Bell. Still needed: its set, from find_score."
        calls: [{name: find_score, arguments: {work: "The Drowned Bell"}, result: "set=129 publisher=Corvo"}]
      - think: "It is set 129. Still needed: laying out the parts, by pull_parts."
        calls: [{name: pull_parts, arguments: {set_no: 129, parts: ["harp", "tuba"]}, result: "ready in tray D"}]
      - think: "They are in tray D. That is all that was asked."
        say: "The harp and tuba parts for The Drowned Bell are ready in tray D."
    - - user: "From 58 I need two violas and a cello."
      - think: "Wanted: three parts from set 58. pull_parts does that."
        calls: [{name: pull_parts, arguments: {set_no: 58, parts: ["viola", "viola", "cello"]}, result: "ready in tray A"}]
      - think: "They are in tray A. That is all that was asked."
        say: "Two viola parts and a cello part from set 58 are ready in tray A."
    - - user: "One hire from Marlin and one from Ostrow. What's that cost together?"
      - think: "Wanted: the total of two hire fees. edition_terms gives that, one publisher at a time. Two calls."
        calls:
          - {name: edition_terms, arguments: {publisher: "Marlin"}, result: '{"weeks": 8, "fee_eur": 220}'}
          - {name: edition_terms, arguments: {publisher: "Ostrow"}, result: '{"weeks": 12, "fee_eur": 185}'}
      - think: "220 + 185 = 405. That is all that was asked."
        say: "The two hires cost 405 EUR together."
    - - user: "If set 160 is complete, put the oboe out for me."
      - think: "Wanted: an oboe part if set 160 is complete. pull_parts depends on its state, so set_status first."
        calls: [{name: set_status, arguments: {set_no: 160}, result: "38 in, 5 missing"}]
      - think: "5 are missing, so nothing is pulled. That is all that was asked."
        say: "Set 160 is missing 5 parts, so I did not have the oboe laid out."
- domain: guitar_workshop
  tools:
    customer_ticket:
      description: "Find a customer's repair ticket."
      parameters: {customer: {type: string}}
    ticket_details:
      description: "The instrument and finish on a ticket."
      parameters: {ticket: {type: string}}
    cure_time:
      description: "Days a finish needs before polishing."
      parameters: {finish: {type: string}}
    list_luthiers:
      description: "Who can take work, and how soon."
    assign_repair:
      description: "Give a ticket to a luthier."
      parameters: {ticket: {type: string}, luthier: {type: string}, "rush?": {type: boolean}}
  episodes:
    - - user: "what instrument is G-410"
      - think: "Wanted: the instrument on G-410. ticket_details gives that."
        calls: [{name: ticket_details, arguments: {ticket: "G-410"}, result: '{"instrument": "mandolin", "finish": "spirit varnish"}'}]
      - think: "A mandolin. That is all that was asked."
        say: "G-410 is a mandolin."
    - - user: "Just sprayed G-233. How long till I can buff it?"
      - think: "Wanted: the curing wait for G-233. cure_time needs a finish, so ticket_details first."
        calls: [{name: ticket_details, arguments: {ticket: "G-233"}, result: '{"instrument": "archtop", "finish": "nitro"}'}]
      - think: "It is nitro. Still needed: the wait, from cure_time."
        calls: [{name: cure_time, arguments: {finish: "nitro"}, result: "21 days at 20 C"}]
      - think: "21 days. That is all that was asked."
        say: "G-233 is finished in nitro, so wait 21 days before buffing."
    - - user: "Hana has a gig coming. Hand her repair to Bruno and mark it urgent."
      - think: "Wanted: Hana's repair rushed to Bruno. assign_repair needs a ticket, so customer_ticket first."
        calls: [{name: customer_ticket, arguments: {customer: "Hana"}, result: "ticket=G-518 deposit=40"}]
      - think: "Her ticket is G-518. Still needed: the assignment, by assign_repair."
        calls: [{name: assign_repair, arguments: {ticket: "G-518", luthier: "Bruno", rush: true}, result: "assigned, queue place 1"}]
      - think: "It is first in the queue. That is all that was asked."
        say: "Hana's repair, G-518, is with Bruno as a rush job, first in his queue."
    - - user: "Desmond's on the phone asking how long his new coat takes to harden."
      - think: "Wanted: the curing time for Desmond's instrument. cure_time needs a finish, ticket_details needs a ticket, so customer_ticket first."
        calls: [{name: customer_ticket, arguments: {customer: "Desmond"}, result: "ticket=G-097 deposit=120"}]
      - think: "His ticket is G-097. Still needed: the finish, from ticket_details."
        calls: [{name: ticket_details, arguments: {ticket: "G-097"}, result: '{"instrument": "classical guitar", "finish": "shellac"}'}]
      - think: "It is shellac. Still needed: the wait, from cure_time."
        calls: [{name: cure_time, arguments: {finish: "shellac"}, result: "7 days at 18 C"}]
      - think: "7 days. That is all that was asked."
        say: "The shellac on Desmond's guitar takes 7 days to harden."
    - - user: "Give Wren's job to whoever can start soonest."
      - think: "Wanted: Wren's job with the soonest luthier. assign_repair needs a ticket from customer_ticket and a luthier from list_luthiers, so customer_ticket first."
        calls: [{name: customer_ticket, arguments: {customer: "Wren"}, result: "ticket=G-642 deposit=0"}]
      - think: "The ticket is G-642. Still needed: a luthier, from list_luthiers."
        calls: [{name: list_luthiers, arguments: {}, result: "Ilse: in 6 days\nMateo: in 2 days\nKarin: in 9 days"}]
      - think: "Mateo is soonest. Still needed: the assignment, by assign_repair."
        calls: [{name: assign_repair, arguments: {ticket: "G-642", luthier: "Mateo"}, result: "assigned, queue place 2"}]
      - think: "It is assigned. That is all that was asked."
        say: "Wren's job, G-642, is with Mateo, who can start in 2 days."
    - - user: "What did Fabian bring in?"
      - think: "Wanted: Fabian's instrument. ticket_details needs a ticket, so customer_ticket first."
        calls: [{name: customer_ticket, arguments: {customer: "Fabian"}, result: "Error: no ticket for Fabian."}]
      - think: "There is no such ticket. I must say so."
        say: "There is no repair ticket under Fabian, so I can't say what he brought in."
    - - user: "Who's free first?"
      - think: "Wanted: the luthier free soonest. list_luthiers gives that."
        calls: [{name: list_luthiers, arguments: {}, result: "Otto: in 5 days\nRosa: in 4 days\nIvo: in 12 days"}]
      - think: "Rosa, in 4 days. That is all that was asked."
        say: "Rosa is free first, in 4 days."
      - user: "ok she can have G-775"
      - think: "Wanted: G-775 given to Rosa. assign_repair does that."
        calls: [{name: assign_repair, arguments: {ticket: "G-775", luthier: "Rosa"}, result: "assigned, queue place 3"}]
      - think: "It is assigned. That is all that was asked."
        say: "G-775 is assigned to Rosa."
    - - user: "cure for poly?"
      - think: "Wanted: the curing time of poly. cure_time gives that."
        calls: [{name: cure_time, arguments: {finish: "poly"}, result: "Error: use the full name, polyurethane."}]
      - think: "It says to use polyurethane. Still needed: the curing time, by cure_time."
        calls: [{name: cure_time, arguments: {finish: "polyurethane"}, result: "3 days at 22 C"}]
      - think: "3 days. That is all that was asked."
        say: "Polyurethane needs 3 days before polishing."
- domain: radio_station
  system: "You are the producer's assistant at Radio Estuary."
  tools:
    on_air:
      description: "The show being broadcast now."
    show_sheet:
      description: "A show's presenter and studio."
      parameters: {show: {type: string}}
    studio_desk:
      description: "The mixing desk fitted in a studio."
      parameters: {studio: {type: string}}
    desk_engineer:
      description: "Who is trained on a make of desk."
      parameters: {make: {type: string}}
    page_engineer:
      description: "Call an engineer to a studio."
      parameters: {engineer: {type: string}, studio: {type: string}}
    queue_jingles:
      description: "Line up jingles in a show."
      parameters: {show: {type: string}, jingles: {type: array, items: {type: string}}}
  episodes:
    - - user: "who fronts Folk Hour"
      - think: "Wanted: the presenter of Folk Hour. show_sheet gives that."
        calls: [{name: show_sheet, arguments: {show: "Folk Hour"}, result: '{"presenter": "Maeve", "studio": "2B"}'}]
      - think: "Maeve presents it. That is all that was asked."
        say: "Maeve presents Folk Hour."
    - - user: "A listener loves the voice that's on right now. Who is it?"
      - think: "Wanted: the current presenter. show_sheet needs a show, so on_air first."
        calls: [{name: on_air, arguments: {}, result: "LIVE Drive Home, 34 min left"}]
      - think: "Drive Home is on. Still needed: its presenter, from show_sheet."
        calls: [{name: show_sheet, arguments: {show: "Drive Home"}, result: '{"presenter": "Anton", "studio": "1A"}'}]
      - think: "Anton presents it. That is all that was asked."
        say: "That is Anton, presenting Drive Home."
    - - user: "Get Lotte down to wherever Garden Talk is made."
      - think: "Wanted: Lotte called to Garden Talk. page_engineer needs a studio, so show_sheet first."
        calls: [{name: show_sheet, arguments: {show: "Garden Talk"}, result: '{"presenter": "Hugh", "studio": "3C"}'}]
      - think: "It is in 3C. Still needed: calling Lotte, by page_engineer."
        calls: [{name: page_engineer, arguments: {engineer: "Lotte", studio: "3C"}, result: "acknowledged, 6 min away"}]
      - think: "She acknowledged. That is all that was asked."
        say: "Lotte is on her way to studio 3C, 6 minutes away."
    - - user: "Faders are sticking on Late Jazz. Send someone who knows that mixer."
      - think: "Wanted: the right engineer sent to Late Jazz. page_engineer needs an engineer, desk_engineer needs a make, studio_desk needs a studio, so show_sheet first."
        calls: [{name: show_sheet, arguments: {show: "Late Jazz"}, result: '{"presenter": "Odile", "studio": "4A"}'}]
      - think: "It is in 4A. Still needed: the desk, from studio_desk."
        calls: [{name: studio_desk, arguments: {studio: "4A"}, result: "make=Sonara channels=24"}]
      - think: "It is a Sonara. Still needed: an engineer, from desk_engineer."
        calls: [{name: desk_engineer, arguments: {make: "Sonara"}, result: "Kwame, extension 231"}]
      - think: "Kwame knows it. Still needed: calling him, by page_engineer."
        calls: [{name: page_engineer, arguments: {engineer: "Kwame", studio: "4A"}, result: "acknowledged, 3 min away"}]
      - think: "He acknowledged. That is all that was asked."
        say: "Kwame, who knows the Sonara desk, is 3 minutes from studio 4A."
    - - user: "How many channels has the current programme got to play with?"
      - think: "Wanted: the live show's channel count. studio_desk needs a studio, show_sheet needs a show, so on_air first."
        calls: [{name: on_air, arguments: {}, result: "LIVE Band Stand, 12 min left"}]
      - think: "Band Stand is on. Still needed: its studio, from show_sheet."
        calls: [{name: show_sheet, arguments: {show: "Band Stand"}, result: '{"presenter": "Gil", "studio": "5D"}'}]
      - think: "It is in 5D. Still needed: the channels, from studio_desk."
        calls: [{name: studio_desk, arguments: {studio: "5D"}, result: "make=Halden channels=48"}]
      - think: "48 channels. That is all that was asked."
        say: "Band Stand has 48 channels on the desk in studio 5D."
    - - user: "For Early Birds line up the ident, then weather, then the ident again."
      - think: "Wanted: three jingles in Early Birds. queue_jingles does that."
        calls: [{name: queue_jingles, arguments: {show: "Early Birds", jingles: ["ident", "weather", "ident"]}, result: '{"queued": 3, "seconds": 26}'}]
      - think: "3 are queued. That is all that was asked."
        say: "Ident, weather and ident are queued in Early Birds, 26 seconds in all."
    - - user: "What does FM stand for, again?"
      - think: "Wanted: the meaning of FM. No tool is needed, it is general knowledge."
        say: "FM stands for frequency modulation."
    - - user: "Who's trained on the mixer in 6B?"
      - think: "Wanted: an engineer for 6B's desk. desk_engineer needs a make, so studio_desk first."
        calls: [{name: studio_desk, arguments: {studio: "6B"}, result: "make=Tessel channels=12"}]
      - think: "It is a Tessel. Still needed: an engineer, from desk_engineer."
        calls: [{name: desk_engineer, arguments: {make: "Tessel"}, result: "Error: nobody is listed for Tessel."}]
      - think: "There is no such engineer. I must say so."
        say: "Studio 6B has a Tessel desk, and nobody is listed as trained on it."
- domain: small_press
  tools:
    author_title:
      description: "An author's latest book."
      parameters: {author: {type: string, description: "First name."}}
    book_spec:
      description: "A book's binding and page count."
      parameters: {title: {type: string, description: "Book title."}}
    bindery_for:
      description: "The firm that does a kind of binding, and its lead time."
      parameters: {binding: {type: string, description: "Binding style."}}
    copies_left:
      description: "Unsold copies of a book."
      parameters: {title: {type: string, description: "Book title."}}
    order_reprint:
      description: "Have a bindery make more copies."
      parameters: {title: {type: string, description: "Book title."}, bindery: {type: string, description: "Firm name."}, copies: {type: integer, description: "Size of the run."}}
  episodes:
    - - user: "How thick is Nettle Soup, in pages?"
      - think: "Wanted: the page count of Nettle Soup. book_spec gives that."
        calls: [{name: book_spec, arguments: {title: "Nettle Soup"}, result: "binding=spiral pages=144"}]
      - think: "144 pages. That is all that was asked."
        say: "Nettle Soup has 144 pages."
    - - user: "Corinne is doing a reading. Have we much of her new one?"
      - think: "Wanted: stock of Corinne's latest book. copies_left needs a title, so author_title first."
        calls: [{name: author_title, arguments: {author: "Corinne"}, result: '{"title": "Low Water", "genre": "poetry"}'}]
      - think: "It is Low Water. Still needed: the stock, from copies_left."
        calls: [{name: copies_left, arguments: {title: "Low Water"}, result: "86 unsold, 12 reserved"}]
      - think: "86 unsold. That is all that was asked."
        say: "There are 86 unsold copies of Low Water."
    - - user: "five hundred more of Moss Atlas, from whoever does our clothbound"
      - think: "Wanted: a reprint of Moss Atlas. order_reprint needs a bindery, so bindery_for first."
        calls: [{name: bindery_for, arguments: {binding: "clothbound"}, result: "Thornwell, lead time 5 weeks"}]
      - think: "Thornwell does it. Still needed: the order, by order_reprint."
        calls: [{name: order_reprint, arguments: {title: "Moss Atlas", bindery: "Thornwell", copies: 500}, result: '{"order": "P-71", "cost_eur": 3100}'}]
      - think: "Order P-71 is placed. That is all that was asked."
        say: "500 copies of Moss Atlas are ordered from Thornwell for 3100 EUR, order P-71."
    - - user: "If Idris's latest sold out, how long would we wait for more? Don't order yet."
      - think: "Wanted: the lead time for Idris's book. bindery_for needs a binding, book_spec needs a title, so author_title first."
        calls: [{name: author_title, arguments: {author: "Idris"}, result: '{"title": "Slate Country", "genre": "travel"}'}]
      - think: "It is Slate Country. Still needed: its binding, from book_spec."
        calls: [{name: book_spec, arguments: {title: "Slate Country"}, result: "binding=sewn pages=312"}]
      - think: "It is sewn. Still needed: the lead time, from bindery_for."
        calls: [{name: bindery_for, arguments: {binding: "sewn"}, result: "Awl House, lead time 4 weeks"}]
      - think: "4 weeks. That is all that was asked."
        say: "More copies of Slate Country would take 4 weeks, from Awl House."
    - - user: "Paper Boats won a prize! Please run off another 1,200."
      - think: "Wanted: a reprint of Paper Boats. order_reprint needs a bindery, bindery_for needs a binding, so book_spec first."
        calls: [{name: book_spec, arguments: {title: "Paper Boats"}, result: "binding=stapled pages=32"}]
      - think: "It is stapled. Still needed: the firm, from bindery_for."
        calls: [{name: bindery_for, arguments: {binding: "stapled"}, result: "Quickfold, lead time 1 week"}]
      - think: "Quickfold does it. Still needed: the order, by order_reprint."
        calls: [{name: order_reprint, arguments: {title: "Paper Boats", bindery: "Quickfold", copies: 1200}, result: '{"order": "P-94", "cost_eur": 960}'}]
      - think: "Order P-94 is placed. That is all that was asked."
        say: "1,200 copies of Paper Boats are ordered from Quickfold for 960 EUR, order P-94."
    - - user: "If Hedge Songs is below fifty, get 300 from Garnet."
      - think: "Wanted: a reprint if below 50. order_reprint depends on the stock, so copies_left first."
        calls: [{name: copies_left, arguments: {title: "Hedge Songs"}, result: "173 unsold, 8 reserved"}]
      - think: "173 is not below 50, so no order. That is all that was asked."
        say: "Hedge Songs still has 173 unsold copies, so I ordered none."
    - - user: "Have Pressley reprint The Tin Owl."
      - think: "Wanted: a reprint of The Tin Owl. order_reprint needs a number of copies, which is not given, and no tool finds it. I must ask."
        say: "How many copies of The Tin Owl do you want?"
      - user: "seven fifty should do"
      - think: "Wanted: 750 copies from Pressley. order_reprint does that."
        calls: [{name: order_reprint, arguments: {title: "The Tin Owl", bindery: "Pressley", copies: 750}, result: '{"order": "P-38", "cost_eur": 2250}'}]
      - think: "Order P-38 is placed. That is all that was asked."
        say: "750 copies of The Tin Owl are ordered from Pressley for 2250 EUR, order P-38."
    - - user: "total unsold across North Light and South Wind?"
      - think: "Wanted: the total stock of two books. copies_left gives that, one title at a time. Two calls."
        calls:
          - {name: copies_left, arguments: {title: "North Light"}, result: "240 unsold, 5 reserved"}
          - {name: copies_left, arguments: {title: "South Wind"}, result: "67 unsold, 0 reserved"}
      - think: "240 + 67 = 307. That is all that was asked."
        say: "There are 307 unsold copies: 240 of North Light and 67 of South Wind."
- domain: magazine_desk
  tools:
    findArticle:
      description: "Find a planned article by subject."
      parameters: {subject: {type: string}}
    articleCard:
      description: "An article's section and word count."
      parameters: {articleId: {type: integer}}
    sectionInfo:
      description: "A section's editor and copy deadline."
      parameters: {section: {type: string}}
    openIssue:
      description: "The issue now being put together."
    placeArticle:
      description: "Put an article into an issue."
      parameters: {articleId: {type: integer}, issue: {type: integer}}
    nudgeEditor:
      description: "Send an editor a reminder about an article."
      parameters: {editor: {type: string}, articleId: {type: integer}}
  episodes:
    - - user: "When's copy due for Travel?"
      - think: "Wanted: the Travel deadline. sectionInfo gives that."
        calls: [{name: sectionInfo, arguments: {section: "Travel"}, result: "editor=Noor deadline=6 May"}]
      - think: "6 May. That is all that was asked."
        say: "Travel copy is due on 6 May."
    - - user: "how long is the sourdough piece"
      - think: "Wanted: the length of the sourdough article. articleCard needs an article id, so findArticle first."
        calls: [{name: findArticle, arguments: {subject: "sourdough"}, result: "#812 Rise and Shine, by Elke"}]
      - think: "It is article 812. Still needed: its length, from articleCard."
        calls: [{name: articleCard, arguments: {articleId: 812}, result: '{"section": "Food", "words": 1450}'}]
      - think: "1450 words. That is all that was asked."
        say: "The sourdough piece is 1450 words long."
    - - user: "Legal have cleared 655, so it can go in the one we're working on."
      - think: "Wanted: article 655 in the open issue. placeArticle needs an issue, so openIssue first."
        calls: [{name: openIssue, arguments: {}, result: '{"issue": 143, "free_pages": 9}'}]
      - think: "Issue 143 is open. Still needed: the placing, by placeArticle."
        calls: [{name: placeArticle, arguments: {articleId: 655, issue: 143}, result: "Placed from page 28."}]
      - think: "Placed from page 28. That is all that was asked."
        say: "Article 655 is in issue 143, from page 28."
    - - user: "I'm writing the thing on canals. When do you need it by?"
      - think: "Wanted: the canals article's deadline. sectionInfo needs a section, articleCard needs an article id, so findArticle first."
        calls: [{name: findArticle, arguments: {subject: "canals"}, result: "#390 Slow Water, by Piers"}]
      - think: "It is article 390. Still needed: its section, from articleCard."
        calls: [{name: articleCard, arguments: {articleId: 390}, result: '{"section": "Outdoors", "words": 2200}'}]
      - think: "It is in Outdoors. Still needed: the deadline, from sectionInfo."
        calls: [{name: sectionInfo, arguments: {section: "Outdoors"}, result: "editor=Sanne deadline=17 June"}]
      - think: "17 June. That is all that was asked."
        say: "The canals piece is due on 17 June."
    - - user: "927 has sat there a week. Chase whoever's editing it."
      - think: "Wanted: a reminder to 927's editor. nudgeEditor needs an editor, sectionInfo needs a section, so articleCard first."
        calls: [{name: articleCard, arguments: {articleId: 927}, result: '{"section": "Arts", "words": 900}'}]
      - think: "It is in Arts. Still needed: the editor, from sectionInfo."
        calls: [{name: sectionInfo, arguments: {section: "Arts"}, result: "editor=Jonas deadline=2 April"}]
      - think: "Jonas edits Arts. Still needed: the reminder, by nudgeEditor."
        calls: [{name: nudgeEditor, arguments: {editor: "Jonas", articleId: 927}, result: "reminder delivered"}]
      - think: "It was delivered. That is all that was asked."
        say: "I reminded Jonas, the Arts editor, about article 927."
    - - user: "Put 471 in issue 150."
      - think: "Wanted: article 471 in issue 150. placeArticle does that."
        calls: [{name: placeArticle, arguments: {articleId: 471, issue: 150}, result: "Error: the page plan is busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: placeArticle, arguments: {articleId: 471, issue: 150}, result: "Placed from page 52."}]
      - think: "Placed from page 52. That is all that was asked."
        say: "Article 471 is in issue 150, from page 52."
    - - user: "Which section is 284 in?"
      - think: "Wanted: the section of article 284. articleCard gives that."
        calls: [{name: articleCard, arguments: {articleId: 284}, result: '{"section": "Homes", "words": 1100}'}]
      - think: "It is in Homes. That is all that was asked."
        say: "Article 284 is in Homes."
      - user: "who runs that?"
      - think: "Wanted: the Homes editor. sectionInfo gives that."
        calls: [{name: sectionInfo, arguments: {section: "Homes"}, result: "editor=Talia deadline=23 August"}]
      - think: "Talia edits it. That is all that was asked."
        say: "Talia is the Homes editor."
    - - user: "Slot the kites story into issue 161."
      - think: "Wanted: the kites article in issue 161. placeArticle needs an article id, so findArticle first."
        calls: [{name: findArticle, arguments: {subject: "kites"}, result: "Error: no article on kites."}]
      - think: "There is no such article. I must say so."
        say: "I found no article on kites, so nothing was added to issue 161."
- domain: music_festival
  system: "You work in the site office of the Barley Moon festival."
  tools:
    act_slot:
      description: "When and on which stage an act plays."
      parameters: {act: {type: string}}
    stage_field:
      description: "The field a stage stands in, and its curfew."
      parameters: {stage: {type: string}}
    field_gate:
      description: "The vehicle gate serving a field."
      parameters: {field: {type: string}}
    idle_buggies:
      description: "List parked buggies and their charge."
    send_buggy:
      description: "Dispatch a buggy to a stage."
      parameters: {buggy: {type: integer}, stage: {type: string}}
    deliver_rider:
      description: "Take refreshments backstage."
      parameters: {stage: {type: string}, items: {type: array, items: {type: string}}}
  episodes:
    - - user: "how late can the Grove go"
      - think: "Wanted: the Grove's curfew. stage_field gives that."
        calls: [{name: stage_field, arguments: {stage: "Grove"}, result: '{"field": "Top Acre", "curfew": "23:30"}'}]
      - think: "23:30. That is all that was asked."
        say: "The Grove can run until 23:30."
    - - user: "I've a lorry of speakers for the Dome. Which way in?"
      - think: "Wanted: the gate for the Dome. field_gate needs a field, so stage_field first."
        calls: [{name: stage_field, arguments: {stage: "Dome"}, result: '{"field": "Brook Side", "curfew": "02:00"}'}]
      - think: "It is in Brook Side. Still needed: the gate, from field_gate."
        calls: [{name: field_gate, arguments: {field: "Brook Side"}, result: "Gate F, off Cider Lane"}]
      - think: "Gate F. That is all that was asked."
        say: "Use Gate F, off Cider Lane."
    - - user: "Velvet Moths want two towels and a kettle where they're playing."
      - think: "Wanted: items taken to the Velvet Moths. deliver_rider needs a stage, so act_slot first."
        calls: [{name: act_slot, arguments: {act: "Velvet Moths"}, result: "stage=Barn start=19:45"}]
      - think: "They play the Barn. Still needed: the delivery, by deliver_rider."
        calls: [{name: deliver_rider, arguments: {stage: "Barn", items: ["towel", "towel", "kettle"]}, result: "runner sent, 10 min"}]
      - think: "A runner is sent. That is all that was asked."
        say: "Two towels and a kettle will reach the Barn in 10 minutes."
    - - user: "Driver for Copper Choir here, we're on the ring road. What entrance do we want?"
      - think: "Wanted: the gate for Copper Choir. field_gate needs a field, stage_field needs a stage, so act_slot first."
        calls: [{name: act_slot, arguments: {act: "Copper Choir"}, result: "stage=Lantern start=16:00"}]
      - think: "They play the Lantern. Still needed: its field, from stage_field."
        calls: [{name: stage_field, arguments: {stage: "Lantern"}, result: '{"field": "Hare Hill", "curfew": "22:00"}'}]
      - think: "It is in Hare Hill. Still needed: the gate, from field_gate."
        calls: [{name: field_gate, arguments: {field: "Hare Hill"}, result: "Gate B, off Chapel Road"}]
      - think: "Gate B. That is all that was asked."
        say: "You want Gate B, off Chapel Road."
    - - user: "Get a buggy to Dust Parade's stage for their drums."
      - think: "Wanted: a buggy at Dust Parade's stage. send_buggy needs a stage from act_slot and a buggy from idle_buggies, so act_slot first."
        calls: [{name: act_slot, arguments: {act: "Dust Parade"}, result: "stage=Pavilion start=21:10"}]
      - think: "They play the Pavilion. Still needed: a buggy, from idle_buggies."
        calls: [{name: idle_buggies, arguments: {}, result: "buggy 14: 80%"}]
      - think: "Buggy 14 is parked. Still needed: the dispatch, by send_buggy."
        calls: [{name: send_buggy, arguments: {buggy: 14, stage: "Pavilion"}, result: '{"sent": true, "eta_min": 7}'}]
      - think: "Due in 7 minutes. That is all that was asked."
        say: "Buggy 14 will be at the Pavilion in 7 minutes."
    - - user: "best charged buggy to the Hollow pls"
      - think: "Wanted: the fullest buggy at the Hollow. send_buggy needs a buggy, so idle_buggies first."
        calls: [{name: idle_buggies, arguments: {}, result: "buggy 2: 35%\nbuggy 5: 92%\nbuggy 9: 61%"}]
      - think: "Buggy 5 is fullest at 92%. Still needed: the dispatch, by send_buggy."
        calls: [{name: send_buggy, arguments: {buggy: 5, stage: "Hollow"}, result: '{"sent": true, "eta_min": 12}'}]
      - think: "Due in 12 minutes. That is all that was asked."
        say: "Buggy 5, at 92% charge, will reach the Hollow in 12 minutes."
    - - user: "Who's on first, Neon Fern or Big Sleep?"
      - think: "Wanted: the earlier of two acts. act_slot gives that, one act at a time. Two calls."
        calls:
          - {name: act_slot, arguments: {act: "Neon Fern"}, result: "stage=Yurt start=18:20"}
          - {name: act_slot, arguments: {act: "Big Sleep"}, result: "stage=Main start=17:05"}
      - think: "17:05 is before 18:20. That is all that was asked."
        say: "Big Sleep are on first, at 17:05. Neon Fern start at 18:20."
    - - user: "What songs will Glass Harbour be doing?"
      - think: "Wanted: an act's set list. act_slot gives its stage and start, a different thing. No tool fits."
        say: "I can't see set lists, only when and where an act plays."
- domain: wedding_seating
  tools:
    guest_record:
      description: "A guest's table and diet."
      parameters: {guest: {type: string}}
    dish_for_diet:
      description: "The main course served for a diet."
      parameters: {diet: {type: string}}
    dish_caterer:
      description: "Who cooks a dish, and its price."
      parameters: {dish: {type: string}}
    add_portions:
      description: "Order extra portions from a caterer."
      parameters: {caterer: {type: string}, dish: {type: string}, count: {type: integer}}
    table_seats:
      description: "Taken and empty chairs at a table."
      parameters: {table: {type: integer}}
    seat_guest:
      description: "Move a guest to a table."
      parameters: {guest: {type: string}, table: {type: integer}}
  episodes:
    - - user: "Where did we put Marguerite?"
      - think: "Wanted: Marguerite's table. guest_record gives that."
        calls: [{name: guest_record, arguments: {guest: "Marguerite"}, result: '{"table": 2, "diet": "standard"}'}]
      - think: "Table 2. That is all that was asked."
        say: "Marguerite is at table 2."
    - - user: "Ravi keeps asking what he'll be eating."
      - think: "Wanted: Ravi's main course. dish_for_diet needs a diet, so guest_record first."
        calls: [{name: guest_record, arguments: {guest: "Ravi"}, result: '{"table": 7, "diet": "vegan"}'}]
      - think: "He is vegan. Still needed: the dish, from dish_for_diet."
        calls: [{name: dish_for_diet, arguments: {diet: "vegan"}, result: "squash tagine, served hot"}]
      - think: "Squash tagine. That is all that was asked."
        say: "Ravi will have the squash tagine."
    - - user: "sit Joel with Annika, they were at school together"
      - think: "Wanted: Joel moved to Annika's table. seat_guest needs a table, so guest_record first."
        calls: [{name: guest_record, arguments: {guest: "Annika"}, result: '{"table": 11, "diet": "standard"}'}]
      - think: "She is at table 11. Still needed: the move, by seat_guest."
        calls: [{name: seat_guest, arguments: {guest: "Joel", table: 11}, result: "moved from 4 to 11"}]
      - think: "He is moved. That is all that was asked."
        say: "Joel is now at table 11 with Annika."
    - - user: "What is Cosima's dinner costing us?"
      - think: "Wanted: the price of Cosima's dish. dish_caterer needs a dish, dish_for_diet needs a diet, so guest_record first."
        calls: [{name: guest_record, arguments: {guest: "Cosima"}, result: '{"table": 5, "diet": "pescatarian"}'}]
      - think: "She is pescatarian. Still needed: the dish, from dish_for_diet."
        calls: [{name: dish_for_diet, arguments: {diet: "pescatarian"}, result: "baked trout, served hot"}]
      - think: "She has baked trout. Still needed: its price, from dish_caterer."
        calls: [{name: dish_caterer, arguments: {dish: "baked trout"}, result: "caterer=Reed Kitchen price=31 EUR"}]
      - think: "31 EUR. That is all that was asked."
        say: "Cosima's baked trout costs 31 EUR."
    - - user: "Farid's two brothers are coming after all. Order two more of whatever he's having."
      - think: "Wanted: two more of Farid's dish. add_portions needs a caterer, dish_caterer needs a dish, dish_for_diet needs a diet, so guest_record first."
        calls: [{name: guest_record, arguments: {guest: "Farid"}, result: '{"table": 9, "diet": "halal"}'}]
      - think: "His diet is halal. Still needed: the dish, from dish_for_diet."
        calls: [{name: dish_for_diet, arguments: {diet: "halal"}, result: "lamb pilaf, served hot"}]
      - think: "He has lamb pilaf. Still needed: the caterer, from dish_caterer."
        calls: [{name: dish_caterer, arguments: {dish: "lamb pilaf"}, result: "caterer=Saffron Door price=28 EUR"}]
      - think: "Saffron Door cooks it. Still needed: the order, by add_portions."
        calls: [{name: add_portions, arguments: {caterer: "Saffron Door", dish: "lamb pilaf", count: 2}, result: "Confirmed, 16 portions in all."}]
      - think: "It is confirmed. That is all that was asked."
        say: "Two more portions of lamb pilaf are ordered from Saffron Door, making 16."
    - - user: "If there's room on six, put Edie there."
      - think: "Wanted: Edie at table 6 if there is room. seat_guest depends on an empty chair, so table_seats first."
        calls: [{name: table_seats, arguments: {table: 6}, result: "taken: 7\nempty: 1"}]
      - think: "One chair is empty. Still needed: the move, by seat_guest."
        calls: [{name: seat_guest, arguments: {guest: "Edie", table: 6}, result: "moved from 13 to 6"}]
      - think: "She is moved. That is all that was asked."
        say: "Table 6 had one empty chair, and Edie now has it."
    - - user: "Lorcan can't stay where he is, his ex is there. Move him."
      - think: "Wanted: Lorcan moved. seat_guest needs a new table, which is not given, and no tool finds it. I must ask."
        say: "Which table should Lorcan move to?"
      - user: "fourteen"
      - think: "Wanted: Lorcan at table 14. seat_guest does that."
        calls: [{name: seat_guest, arguments: {guest: "Lorcan", table: 14}, result: "moved from 3 to 14"}]
      - think: "He is moved. That is all that was asked."
        say: "Lorcan has moved from table 3 to table 14."
    - - user: "Twelve tables of eight is how many people?"
      - think: "Wanted: twelve times eight. No tool is needed, it is easy arithmetic."
        say: "That is 96 people."
- domain: knitting_shop
  tools:
    pattern_card:
      description: "The yarn weight and number of balls a pattern takes."
      parameters: {pattern: {type: string}}
    yarns_by_weight:
      description: "List the yarns sold in a weight."
      parameters: {weight: {type: string}}
    yarn_label:
      description: "A yarn's fibre and length per ball."
      parameters: {yarn: {type: string}}
    needle_size:
      description: "The needles that suit a yarn weight."
      parameters: {weight: {type: string}}
    put_aside:
      description: "Hold balls of a yarn behind the counter."
      parameters: {yarn: {type: string}, balls: {type: integer}}
  episodes:
    - - user: "needles for aran?"
      - think: "Wanted: the needles for aran weight. needle_size gives that."
        calls: [{name: needle_size, arguments: {weight: "aran"}, result: "5 mm (US 8)"}]
      - think: "5 mm. That is all that was asked."
        say: "Use 5 mm needles for aran."
    - - user: "I'm starting the Pebble Cowl on the train tomorrow. Which needles should I pack?"
      - think: "Wanted: the needles for the Pebble Cowl. needle_size needs a weight, so pattern_card first."
        calls: [{name: pattern_card, arguments: {pattern: "Pebble Cowl"}, result: '{"weight": "chunky", "balls": 2}'}]
      - think: "It takes chunky. Still needed: the needles, from needle_size."
        calls: [{name: needle_size, arguments: {weight: "chunky"}, result: "6.5 mm (US 10.5)"}]
      - think: "6.5 mm. That is all that was asked."
        say: "Pack 6.5 mm needles for the Pebble Cowl."
    - - user: "Keep back enough Fellside for the Skipper Jumper, would you?"
      - think: "Wanted: Fellside held for a jumper. put_aside needs a number of balls, so pattern_card first."
        calls: [{name: pattern_card, arguments: {pattern: "Skipper Jumper"}, result: '{"weight": "worsted", "balls": 11}'}]
      - think: "It takes 11 balls. Still needed: the hold, by put_aside."
        calls: [{name: put_aside, arguments: {yarn: "Fellside", balls: 11}, result: "held until Friday"}]
      - think: "Held until Friday. That is all that was asked."
        say: "11 balls of Fellside are held for you until Friday."
    - - user: "What's the yarn you sell for the Frost Shawl made of? Wool makes me itch."
      - think: "Wanted: the fibre for the Frost Shawl. yarn_label needs a yarn, yarns_by_weight needs a weight, so pattern_card first."
        calls: [{name: pattern_card, arguments: {pattern: "Frost Shawl"}, result: '{"weight": "lace", "balls": 3}'}]
      - think: "It takes lace weight. Still needed: the yarn, from yarns_by_weight."
        calls: [{name: yarns_by_weight, arguments: {weight: "lace"}, result: "Gossamer 9.50 EUR"}]
      - think: "The yarn is Gossamer. Still needed: its fibre, from yarn_label."
        calls: [{name: yarn_label, arguments: {yarn: "Gossamer"}, result: "fibre=silk metres=400"}]
      - think: "It is silk. That is all that was asked."
        say: "The yarn for the Frost Shawl is Gossamer, which is silk."
    - - user: "hold me what i need for the Acorn Blanket, cheapest that works"
      - think: "Wanted: the cheapest suitable yarn held. put_aside needs a yarn, yarns_by_weight needs a weight, so pattern_card first."
        calls: [{name: pattern_card, arguments: {pattern: "Acorn Blanket"}, result: '{"weight": "DK", "balls": 8}'}]
      - think: "It takes 8 balls of DK. Still needed: the yarns, from yarns_by_weight."
        calls: [{name: yarns_by_weight, arguments: {weight: "DK"}, result: "Meadow 5.20 EUR\nButton 3.40 EUR\nCloud 7.00 EUR"}]
      - think: "Button is cheapest at 3.40. Still needed: the hold, by put_aside."
        calls: [{name: put_aside, arguments: {yarn: "Button", balls: 8}, result: "held until Monday"}]
      - think: "Held until Monday. That is all that was asked."
        say: "8 balls of Button, at 3.40 EUR each, are held until Monday."
    - - user: "Which goes further per ball, Drift or Bramble?"
      - think: "Wanted: the longer of two yarns. yarn_label gives that, one yarn at a time. Two calls."
        calls:
          - {name: yarn_label, arguments: {yarn: "Drift"}, result: "fibre=cotton metres=125"}
          - {name: yarn_label, arguments: {yarn: "Bramble"}, result: "fibre=alpaca metres=170"}
      - think: "170 is more than 125. That is all that was asked."
        say: "Bramble goes further, with 170 metres a ball against 125 for Drift."
    - - user: "What do you have in fingering?"
      - think: "Wanted: the yarns in fingering weight. yarns_by_weight gives that."
        calls: [{name: yarns_by_weight, arguments: {weight: "fingering"}, result: "Error: that weight is listed as 4-ply."}]
      - think: "It says to use 4-ply. Still needed: the yarns, by yarns_by_weight."
        calls: [{name: yarns_by_weight, arguments: {weight: "4-ply"}, result: "Tiptoe 6.80 EUR\nLinnet 8.10 EUR"}]
      - think: "Tiptoe and Linnet. That is all that was asked."
        say: "We have Tiptoe at 6.80 EUR and Linnet at 8.10 EUR, listed as 4-ply."
    - - user: "How many balls for the Puffin Hat?"
      - think: "Wanted: the balls for the Puffin Hat. pattern_card gives that."
        calls: [{name: pattern_card, arguments: {pattern: "Puffin Hat"}, result: '{"weight": "sport", "balls": 4}'}]
      - think: "4 balls. That is all that was asked."
        say: "The Puffin Hat takes 4 balls of sport weight."
      - user: "Save me that many in Seafoam."
      - think: "Wanted: 4 balls of Seafoam held. put_aside does that."
        calls: [{name: put_aside, arguments: {yarn: "Seafoam", balls: 4}, result: "held until Wednesday"}]
      - think: "Held until Wednesday. That is all that was asked."
        say: "4 balls of Seafoam are held until Wednesday."
- domain: home_aquariums
  tools:
    tank_in_room:
      description: "Find the aquarium in a room."
      parameters: {room: {type: string, description: "Room of the house."}}
    tank_residents:
      description: "The fish living in a tank."
      parameters: {tank: {type: string, description: "Tank id."}}
    species_care:
      description: "Ideal temperature and food for a species."
      parameters: {species: {type: string, description: "Common name."}}
    read_probe:
      description: "A tank's present temperature and pH."
      parameters: {tank: {type: string, description: "Tank id."}}
    set_heater:
      description: "Set a tank's target temperature."
      parameters: {tank: {type: string, description: "Tank id."}, celsius: {type: number, description: "Target."}}
  episodes:
    - - user: "What should I feed a betta?"
      - think: "Wanted: the food for a betta. species_care gives that."
        calls: [{name: species_care, arguments: {species: "betta"}, result: '{"ideal_c": 26.5, "food": "floating pellets"}'}]
      - think: "Floating pellets. That is all that was asked."
        say: "Feed a betta floating pellets."
    - - user: "study tank looks cloudy, what's the ph"
      - think: "Wanted: the study tank's pH. read_probe needs a tank id, so tank_in_room first."
        calls: [{name: tank_in_room, arguments: {room: "study"}, result: "tank=AQ4 litres=60"}]
      - think: "It is AQ4. Still needed: the pH, from read_probe."
        calls: [{name: read_probe, arguments: {tank: "AQ4"}, result: "24.1 C, pH 7.8"}]
      - think: "pH 7.8. That is all that was asked."
        say: "The study tank is at pH 7.8."
    - - user: "Warm the one in the hall to twenty-five and a half."
      - think: "Wanted: the hall tank at 25.5. set_heater needs a tank id, so tank_in_room first."
        calls: [{name: tank_in_room, arguments: {room: "hall"}, result: "tank=AQ1 litres=180"}]
      - think: "It is AQ1. Still needed: the setting, by set_heater."
        calls: [{name: set_heater, arguments: {tank: "AQ1", celsius: 25.5}, result: "target 25.5, was 24"}]
      - think: "The target is set. That is all that was asked."
        say: "The hall tank's heater is set to 25.5 C."
    - - user: "I'm house-sitting. What do the fish in the kitchen eat?"
      - think: "Wanted: the kitchen fish's food. species_care needs a species, tank_residents needs a tank id, so tank_in_room first."
        calls: [{name: tank_in_room, arguments: {room: "kitchen"}, result: "tank=AQ7 litres=90"}]
      - think: "It is AQ7. Still needed: the species, from tank_residents."
        calls: [{name: tank_residents, arguments: {tank: "AQ7"}, result: "6 x corydoras"}]
      - think: "They are corydoras. Still needed: their food, from species_care."
        calls: [{name: species_care, arguments: {species: "corydoras"}, result: '{"ideal_c": 24, "food": "sinking wafers"}'}]
      - think: "Sinking wafers. That is all that was asked."
        say: "The kitchen fish are corydoras, and they eat sinking wafers."
    - - user: "Make AQ9 the right warmth for whatever lives in it."
      - think: "Wanted: AQ9 at its ideal temperature. set_heater needs a temperature, species_care needs a species, so tank_residents first."
        calls: [{name: tank_residents, arguments: {tank: "AQ9"}, result: "4 x discus"}]
      - think: "They are discus. Still needed: their temperature, from species_care."
        calls: [{name: species_care, arguments: {species: "discus"}, result: '{"ideal_c": 29, "food": "granules"}'}]
      - think: "They like 29 C. Still needed: the setting, by set_heater."
        calls: [{name: set_heater, arguments: {tank: "AQ9", celsius: 29}, result: "target 29, was 26"}]
      - think: "The target is set. That is all that was asked."
        say: "AQ9 is set to 29 C, the ideal for its discus."
    - - user: "if AQ2 has dropped under 23 put it to 25"
      - think: "Wanted: more heat if AQ2 is under 23. set_heater depends on the reading, so read_probe first."
        calls: [{name: read_probe, arguments: {tank: "AQ2"}, result: "23.6 C, pH 6.9"}]
      - think: "23.6 is not under 23, so no change. That is all that was asked."
        say: "AQ2 is at 23.6 C, so I left the heater alone."
    - - user: "How do fish breathe? My son wants to know."
      - think: "Wanted: how fish breathe. No tool is needed, it is general knowledge."
        say: "They pass water over their gills, which take oxygen out of it."
    - - user: "What lives in the garage aquarium?"
      - think: "Wanted: the garage tank's fish. tank_residents needs a tank id, so tank_in_room first."
        calls: [{name: tank_in_room, arguments: {room: "garage"}, result: "Error: no tank in the garage."}]
      - think: "There is no such tank. I must say so."
        say: "No aquarium is listed in the garage."
- domain: smart_lighting
  system: "You control the lights in a family house."
  tools:
    last_motion:
      description: "The room where movement was last seen."
    lamp_in:
      description: "Find a room's lamp."
      parameters: {room: {type: string}}
    lamp_state:
      description: "A lamp's brightness and bulb type."
      parameters: {lamp_id: {type: string}}
    bulb_price:
      description: "What a type of bulb costs."
      parameters: {bulb: {type: string}}
    set_lamp:
      description: "Set a lamp's brightness in percent, 0 for off."
      parameters: {lamp_id: {type: string}, percent: {type: integer}, "tone?": {type: string, enum: [warm, cool]}}
  episodes:
    - - user: "L22 to forty, and make it warm"
      - think: "Wanted: L22 at 40 percent, warm. set_lamp does that."
        calls: [{name: set_lamp, arguments: {lamp_id: "L22", percent: 40, tone: "warm"}, result: "OK L22 40% warm"}]
      - think: "It is set. That is all that was asked."
        say: "L22 is at 40% with a warm tone."
    - - user: "We're halfway to the coast. Did I leave the attic light on?"
      - think: "Wanted: whether the attic lamp is on. lamp_state needs a lamp id, so lamp_in first."
        calls: [{name: lamp_in, arguments: {room: "attic"}, result: '{"lamp_id": "L31", "kind": "pendant"}'}]
      - think: "It is L31. Still needed: its brightness, from lamp_state."
        calls: [{name: lamp_state, arguments: {lamp_id: "L31"}, result: "brightness=75 bulb=B22"}]
      - think: "It is on at 75. That is all that was asked."
        say: "Yes, the attic light is on at 75%."
    - - user: "Baby's asleep, kill the nursery light."
      - think: "Wanted: the nursery lamp off. set_lamp needs a lamp id, so lamp_in first."
        calls: [{name: lamp_in, arguments: {room: "nursery"}, result: '{"lamp_id": "L08", "kind": "wall"}'}]
      - think: "It is L08. Still needed: switching it off, by set_lamp."
        calls: [{name: set_lamp, arguments: {lamp_id: "L08", percent: 0}, result: "OK L08 off"}]
      - think: "It is off. That is all that was asked."
        say: "The nursery light is off."
    - - user: "The porch one keeps flickering. What would a new bulb set me back?"
      - think: "Wanted: the price of a porch bulb. bulb_price needs a bulb type, lamp_state needs a lamp id, so lamp_in first."
        calls: [{name: lamp_in, arguments: {room: "porch"}, result: '{"lamp_id": "L15", "kind": "spot"}'}]
      - think: "It is L15. Still needed: its bulb, from lamp_state."
        calls: [{name: lamp_state, arguments: {lamp_id: "L15"}, result: "brightness=100 bulb=GU10"}]
      - think: "It takes a GU10. Still needed: the price, from bulb_price."
        calls: [{name: bulb_price, arguments: {bulb: "GU10"}, result: "6.49 EUR each, in stock"}]
      - think: "6.49 EUR. That is all that was asked."
        say: "The porch lamp takes a GU10 bulb, which costs 6.49 EUR."
    - - user: "Heard a noise. Full brightness wherever something just moved."
      - think: "Wanted: full light where movement was. set_lamp needs a lamp id, lamp_in needs a room, so last_motion first."
        calls: [{name: last_motion, arguments: {}, result: "MOTION pantry, 20 s ago"}]
      - think: "It was in the pantry. Still needed: its lamp, from lamp_in."
        calls: [{name: lamp_in, arguments: {room: "pantry"}, result: '{"lamp_id": "L44", "kind": "strip"}'}]
      - think: "It is L44. Still needed: full brightness, by set_lamp."
        calls: [{name: set_lamp, arguments: {lamp_id: "L44", percent: 100}, result: "OK L44 100%"}]
      - think: "It is set. That is all that was asked."
        say: "The movement was in the pantry, and its light is now at 100%."
    - - user: "L03 and L19 off"
      - think: "Wanted: two lamps off. set_lamp does that, one lamp at a time. Two calls."
        calls:
          - {name: set_lamp, arguments: {lamp_id: "L03", percent: 0}, result: "OK L03 off"}
          - {name: set_lamp, arguments: {lamp_id: "L19", percent: 0}, result: "OK L19 off"}
      - think: "Both are off. That is all that was asked."
        say: "L03 and L19 are both off."
    - - user: "Landing at half, please."
      - think: "Wanted: the landing lamp at 50 percent. set_lamp needs a lamp id, so lamp_in first."
        calls: [{name: lamp_in, arguments: {room: "landing"}, result: '{"lamp_id": "L27", "kind": "ceiling"}'}]
      - think: "It is L27. Still needed: the setting, by set_lamp."
        calls: [{name: set_lamp, arguments: {lamp_id: "L27", percent: 50}, result: "Error: hub busy, retry."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: set_lamp, arguments: {lamp_id: "L27", percent: 50}, result: "OK L27 50%"}]
      - think: "It is set. That is all that was asked."
        say: "The landing light is at 50%."
    - - user: "Change how bright L12 is."
      - think: "Wanted: a new brightness for L12. set_lamp needs a percentage, which is not given, and no tool finds it. I must ask."
        say: "How bright should L12 be?"
      - user: "a quarter"
      - think: "Wanted: L12 at 25 percent. set_lamp does that."
        calls: [{name: set_lamp, arguments: {lamp_id: "L12", percent: 25}, result: "OK L12 25%"}]
      - think: "It is set. That is all that was asked."
        say: "L12 is now at 25%."
- domain: robot_vacuum
  tools:
    dirtiestRoom:
      description: "The room most overdue for cleaning."
    roomFloor:
      description: "A room's flooring and area."
      parameters: {room: {type: string}}
    modeForFloor:
      description: "The cleaning mode that suits a flooring."
      parameters: {flooring: {type: string}}
    modeRuntime:
      description: "How long a full battery lasts in a mode."
      parameters: {mode: {type: string}}
    startCleaning:
      description: "Send the robot to clean a room."
      parameters: {room: {type: string}, mode: {type: string}}
  episodes:
    - - user: "How big is the conservatory?"
      - think: "Wanted: the conservatory's area. roomFloor gives that."
        calls: [{name: roomFloor, arguments: {room: "conservatory"}, result: '{"flooring": "slate", "area_m2": 17}'}]
      - think: "17 square metres. That is all that was asked."
        say: "The conservatory is 17 square metres."
    - - user: "how long does a charge last on laminate"
      - think: "Wanted: the battery life on laminate. modeRuntime needs a mode, so modeForFloor first."
        calls: [{name: modeForFloor, arguments: {flooring: "laminate"}, result: "mode=sweep passes=1"}]
      - think: "The mode is sweep. Still needed: the runtime, from modeRuntime."
        calls: [{name: modeRuntime, arguments: {mode: "sweep"}, result: "About 140 minutes, at 55 dB."}]
      - think: "140 minutes. That is all that was asked."
        say: "On laminate a charge lasts about 140 minutes, in sweep mode."
    - - user: "I'm on a call, so use quiet mode, but do whichever room needs it most."
      - think: "Wanted: the most overdue room cleaned quietly. startCleaning needs a room, so dirtiestRoom first."
        calls: [{name: dirtiestRoom, arguments: {}, result: "playroom, 9 days since last clean"}]
      - think: "It is the playroom. Still needed: the cleaning, by startCleaning."
        calls: [{name: startCleaning, arguments: {room: "playroom", mode: "quiet"}, result: "started, 30 min to go"}]
      - think: "It has started. That is all that was asked."
        say: "The robot has started on the playroom in quiet mode and needs 30 minutes."
    - - user: "How long would the battery hold out in the lounge?"
      - think: "Wanted: the battery life in the lounge. modeRuntime needs a mode, modeForFloor needs a flooring, so roomFloor first."
        calls: [{name: roomFloor, arguments: {room: "lounge"}, result: '{"flooring": "shag carpet", "area_m2": 26}'}]
      - think: "It has shag carpet. Still needed: the mode, from modeForFloor."
        calls: [{name: modeForFloor, arguments: {flooring: "shag carpet"}, result: "mode=turbo passes=2"}]
      - think: "The mode is turbo. Still needed: the runtime, from modeRuntime."
        calls: [{name: modeRuntime, arguments: {mode: "turbo"}, result: "About 45 minutes, at 71 dB."}]
      - think: "45 minutes. That is all that was asked."
        say: "In the lounge it needs turbo mode, so the battery lasts about 45 minutes."
    - - user: "Guests at seven. Clean the worst room, however suits its floor."
      - think: "Wanted: the most overdue room cleaned suitably. startCleaning needs a mode, modeForFloor needs a flooring, roomFloor needs a room, so dirtiestRoom first."
        calls: [{name: dirtiestRoom, arguments: {}, result: "bathroom, 12 days since last clean"}]
      - think: "It is the bathroom. Still needed: its flooring, from roomFloor."
        calls: [{name: roomFloor, arguments: {room: "bathroom"}, result: '{"flooring": "tile", "area_m2": 8}'}]
      - think: "It has tile. Still needed: the mode, from modeForFloor."
        calls: [{name: modeForFloor, arguments: {flooring: "tile"}, result: "mode=mop passes=2"}]
      - think: "The mode is mop. Still needed: the cleaning, by startCleaning."
        calls: [{name: startCleaning, arguments: {room: "bathroom", mode: "mop"}, result: "started, 14 min to go"}]
      - think: "It has started. That is all that was asked."
        say: "The robot is mopping the bathroom and needs 14 minutes."
    - - user: "do the den on eco"
      - think: "Wanted: the den cleaned on eco. startCleaning does that."
        calls: [{name: startCleaning, arguments: {room: "den", mode: "eco"}, result: "Error: that room is mapped as snug. Use that name."}]
      - think: "It says to use snug. Still needed: the cleaning, by startCleaning."
        calls: [{name: startCleaning, arguments: {room: "snug", mode: "eco"}, result: "started, 19 min to go"}]
      - think: "It has started. That is all that was asked."
        say: "The robot has started on the den, mapped as the snug, and needs 19 minutes."
    - - user: "We're laying cork. What setting is right for it?"
      - think: "Wanted: the mode for cork. modeForFloor gives that."
        calls: [{name: modeForFloor, arguments: {flooring: "cork"}, result: "mode=gentle passes=1"}]
      - think: "The mode is gentle. That is all that was asked."
        say: "Gentle mode is right for cork."
      - user: "and how long can it run like that?"
      - think: "Wanted: the battery life on gentle. modeRuntime gives that."
        calls: [{name: modeRuntime, arguments: {mode: "gentle"}, result: "About 165 minutes, at 50 dB."}]
      - think: "165 minutes. That is all that was asked."
        say: "It runs for about 165 minutes in gentle mode."
    - - user: "Is the robot's bin full?"
      - think: "Wanted: how full the bin is. dirtiestRoom gives the most overdue room, a different thing. No tool fits."
        say: "I can't read the bin level, so you would have to check it on the robot."
- domain: phone_contacts
  system: "You are a personal assistant on the user's phone."
  tools:
    who_is:
      description: "Find the contact with a role or relationship."
      parameters: {role: {type: string}}
    contact_card:
      description: "A contact's number and town."
      parameters: {name: {type: string}}
    drive_time:
      description: "How long it takes to drive to a town."
      parameters: {town: {type: string}}
    last_missed_call:
      description: "The most recent unanswered call."
    reverse_lookup:
      description: "Find whose number this is."
      parameters: {number: {type: string}}
    send_text:
      description: "Text a phone number."
      parameters: {number: {type: string}, body: {type: string}}
  episodes:
    - - user: "what's my plumber called again"
      - think: "Wanted: the plumber's name. who_is gives that."
        calls: [{name: who_is, arguments: {role: "plumber"}, result: "name=Gareth group=trades"}]
      - think: "Gareth. That is all that was asked."
        say: "Your plumber is Gareth."
    - - user: "I was in the shower. Who rang?"
      - think: "Wanted: the missed caller's name. reverse_lookup needs a number, so last_missed_call first."
        calls: [{name: last_missed_call, arguments: {}, result: "MISSED 555-0142, rang 18 s"}]
      - think: "It was 555-0142. Still needed: the name, from reverse_lookup."
        calls: [{name: reverse_lookup, arguments: {number: "555-0142"}, result: "Saved as Philippa."}]
      - think: "It was Philippa. That is all that was asked."
        say: "Philippa rang, from 555-0142."
    - - user: "Tell Emeka: running ten minutes late"
      - think: "Wanted: a text to Emeka. send_text needs a number, so contact_card first."
        calls: [{name: contact_card, arguments: {name: "Emeka"}, result: '{"number": "555-0177", "town": "Harwick"}'}]
      - think: "The number is 555-0177. Still needed: the text, by send_text."
        calls: [{name: send_text, arguments: {number: "555-0177", body: "running ten minutes late"}, result: "delivered"}]
      - think: "It was delivered. That is all that was asked."
        say: "I told Emeka you are running ten minutes late."
    - - user: "How long will it take me to get to my sister's?"
      - think: "Wanted: the drive to the sister's. drive_time needs a town, contact_card needs a name, so who_is first."
        calls: [{name: who_is, arguments: {role: "sister"}, result: "name=Liv group=family"}]
      - think: "The sister is Liv. Still needed: her town, from contact_card."
        calls: [{name: contact_card, arguments: {name: "Liv"}, result: '{"number": "555-0109", "town": "Oxmoor"}'}]
      - think: "She is in Oxmoor. Still needed: the drive, from drive_time."
        calls: [{name: drive_time, arguments: {town: "Oxmoor"}, result: "52 min, 61 km"}]
      - think: "52 minutes. That is all that was asked."
        say: "It is a 52 minute drive to Liv's in Oxmoor."
    - - user: "Message the landlord 'The gutter is leaking again'."
      - think: "Wanted: a text to the landlord. send_text needs a number, contact_card needs a name, so who_is first."
        calls: [{name: who_is, arguments: {role: "landlord"}, result: "name=Stavros group=home"}]
      - think: "The landlord is Stavros. Still needed: his number, from contact_card."
        calls: [{name: contact_card, arguments: {name: "Stavros"}, result: '{"number": "555-0163", "town": "Pell"}'}]
      - think: "The number is 555-0163. Still needed: the text, by send_text."
        calls: [{name: send_text, arguments: {number: "555-0163", body: "The gutter is leaking again"}, result: "delivered"}]
      - think: "It was delivered. That is all that was asked."
        say: "Your message about the gutter was delivered to Stavros."
    - - user: "whose call did i just miss"
      - think: "Wanted: the missed caller's name. reverse_lookup needs a number, so last_missed_call first."
        calls: [{name: last_missed_call, arguments: {}, result: "MISSED 555-0198, rang 4 s"}]
      - think: "It was 555-0198. Still needed: the name, from reverse_lookup."
        calls: [{name: reverse_lookup, arguments: {number: "555-0198"}, result: "Error: no contact has that number."}]
      - think: "There is no such contact. I must say so."
        say: "The call came from 555-0198, which is not in your contacts."
    - - user: "Drop 555-0121 a line."
      - think: "Wanted: a text to 555-0121. send_text needs a message, which is not given, and no tool finds it. I must ask."
        say: "What should the message say?"
      - user: "Keys are with the neighbour"
      - think: "Wanted: that message sent to 555-0121. send_text does that."
        calls: [{name: send_text, arguments: {number: "555-0121", body: "Keys are with the neighbour"}, result: "delivered"}]
      - think: "It was delivered. That is all that was asked."
        say: "Your message was delivered to 555-0121."
    - - user: "Quickest to reach for a day out: Sandby, Crail End or Wexley?"
      - think: "Wanted: the quickest of three drives. drive_time gives that, one town at a time. Three calls."
        calls:
          - {name: drive_time, arguments: {town: "Sandby"}, result: "48 min, 39 km"}
          - {name: drive_time, arguments: {town: "Crail End"}, result: "70 min, 82 km"}
          - {name: drive_time, arguments: {town: "Wexley"}, result: "35 min, 44 km"}
      - think: "35 minutes is the least. That is all that was asked."
        say: "Wexley is quickest at 35 minutes, against 48 for Sandby and 70 for Crail End."
- domain: meal_planner
  tools:
    planned_meal:
      description: "The dinner planned for a weekday."
      parameters: {day: {type: string}}
    get_recipe:
      description: "A dish's main ingredient and cooking time."
      parameters: {dish: {type: string}}
    pantry_level:
      description: "How much of an ingredient is at home."
      parameters: {ingredient: {type: string}}
    substitute_for:
      description: "What can replace an ingredient."
      parameters: {ingredient: {type: string}}
    add_to_list:
      description: "Put things on the shopping list, one entry per unit."
      parameters: {items: {type: array, items: {type: string}}}
  episodes:
    - - user: "what's for dinner thursday"
      - think: "Wanted: Thursday's dinner. planned_meal gives that."
        calls: [{name: planned_meal, arguments: {day: "Thursday"}, result: "dish=fish pie serves=4"}]
      - think: "Fish pie. That is all that was asked."
        say: "Thursday's dinner is fish pie."
    - - user: "I'm home late on Monday. How long does that night's meal take?"
      - think: "Wanted: the cooking time of Monday's dinner. get_recipe needs a dish, so planned_meal first."
        calls: [{name: planned_meal, arguments: {day: "Monday"}, result: "dish=frittata serves=2"}]
      - think: "It is frittata. Still needed: the time, from get_recipe."
        calls: [{name: get_recipe, arguments: {dish: "frittata"}, result: '{"main": "eggs", "minutes": 20}'}]
      - think: "20 minutes. That is all that was asked."
        say: "Monday's frittata takes 20 minutes."
    - - user: "Shop never has mascarpone. Put whatever works instead on the list."
      - think: "Wanted: a mascarpone substitute on the list. add_to_list needs the item, so substitute_for first."
        calls: [{name: substitute_for, arguments: {ingredient: "mascarpone"}, result: "Use cream cheese, same amount."}]
      - think: "Cream cheese works. Still needed: adding it, by add_to_list."
        calls: [{name: add_to_list, arguments: {items: ["cream cheese"]}, result: "added 1, list has 7"}]
      - think: "It is added. That is all that was asked."
        say: "Cream cheese works instead, and it is now on your list."
    - - user: "Have we got the main thing for Wednesday's dinner in?"
      - think: "Wanted: the stock of Wednesday's main ingredient. pantry_level needs an ingredient, get_recipe needs a dish, so planned_meal first."
        calls: [{name: planned_meal, arguments: {day: "Wednesday"}, result: "dish=dal serves=5"}]
      - think: "It is dal. Still needed: its main ingredient, from get_recipe."
        calls: [{name: get_recipe, arguments: {dish: "dal"}, result: '{"main": "red lentils", "minutes": 40}'}]
      - think: "It takes red lentils. Still needed: the stock, from pantry_level."
        calls: [{name: pantry_level, arguments: {ingredient: "red lentils"}, result: "650 g, top shelf"}]
      - think: "650 g at home. That is all that was asked."
        say: "Yes, you have 650 g of red lentils for Wednesday's dal."
    - - user: "remind me to buy the key ingredient for sunday, on the shopping list"
      - think: "Wanted: Sunday's main ingredient on the list. add_to_list needs the item, get_recipe needs a dish, so planned_meal first."
        calls: [{name: planned_meal, arguments: {day: "Sunday"}, result: "dish=borscht serves=6"}]
      - think: "It is borscht. Still needed: its main ingredient, from get_recipe."
        calls: [{name: get_recipe, arguments: {dish: "borscht"}, result: '{"main": "beetroot", "minutes": 75}'}]
      - think: "It takes beetroot. Still needed: adding it, by add_to_list."
        calls: [{name: add_to_list, arguments: {items: ["beetroot"]}, result: "added 1, list has 12"}]
      - think: "It is added. That is all that was asked."
        say: "Beetroot for Sunday's borscht is on your list."
    - - user: "We need a baguette and two limes."
      - think: "Wanted: three things on the list. add_to_list does that."
        calls: [{name: add_to_list, arguments: {items: ["baguette", "lime", "lime"]}, result: "added 3, list has 5"}]
      - think: "3 are added. That is all that was asked."
        say: "A baguette and two limes are on your list."
    - - user: "Add rice if we're below half a kilo."
      - think: "Wanted: rice listed if below 500 g. add_to_list depends on the stock, so pantry_level first."
        calls: [{name: pantry_level, arguments: {ingredient: "rice"}, result: "180 g, bottom drawer"}]
      - think: "180 is below 500. Still needed: adding it, by add_to_list."
        calls: [{name: add_to_list, arguments: {items: ["rice"]}, result: "added 1, list has 9"}]
      - think: "It is added. That is all that was asked."
        say: "Only 180 g of rice is left, so I added it to your list."
    - - user: "what does al dente mean"
      - think: "Wanted: the meaning of al dente. No tool is needed, it is general knowledge."
        say: "It means cooked but still slightly firm to the bite, usually said of pasta."
- domain: playlists
  tools:
    now_playing:
      description: "The track that is on at the moment."
    track_info:
      description: "A track's artist and length."
      parameters: {track_id: {type: string, description: "Track id."}}
    top_track:
      description: "An artist's most played song."
      parameters: {artist: {type: string, description: "Artist name."}}
    tour_dates:
      description: "An artist's coming concerts."
      parameters: {artist: {type: string, description: "Artist name."}}
    add_track:
      description: "Save a track to a playlist."
      parameters: {track_id: {type: string, description: "Track id."}, playlist: {type: string, description: "Playlist name."}}
    play_tracks:
      description: "Play tracks in order."
      parameters: {track_ids: {type: array, items: {type: string}, description: "Ids in playing order."}}
  episodes:
    - - user: "What are the Slow Comets best known for?"
      - think: "Wanted: the Slow Comets' top song. top_track gives that."
        calls: [{name: top_track, arguments: {artist: "Slow Comets"}, result: "t204 Paper Sun"}]
      - think: "Paper Sun. That is all that was asked."
        say: "Their most played song is Paper Sun."
    - - user: "ooh who sings this"
      - think: "Wanted: the current track's artist. track_info needs a track id, so now_playing first."
        calls: [{name: now_playing, arguments: {}, result: '{"id": "t881", "title": "Undertow"}'}]
      - think: "It is t881. Still needed: the artist, from track_info."
        calls: [{name: track_info, arguments: {track_id: "t881"}, result: "artist=Marisol length=3:48"}]
      - think: "Marisol. That is all that was asked."
        say: "This is Undertow by Marisol."
    - - user: "This would be great for the gym, chuck it in Leg Day."
      - think: "Wanted: the current track in Leg Day. add_track needs a track id, so now_playing first."
        calls: [{name: now_playing, arguments: {}, result: '{"id": "t356", "title": "Piston"}'}]
      - think: "It is t356. Still needed: saving it, by add_track."
        calls: [{name: add_track, arguments: {track_id: "t356", playlist: "Leg Day"}, result: "Saved as track 19."}]
      - think: "It is saved. That is all that was asked."
        say: "Piston is now in Leg Day."
    - - user: "Is the band I'm listening to playing live anywhere?"
      - think: "Wanted: concerts by the current artist. tour_dates needs an artist, track_info needs a track id, so now_playing first."
        calls: [{name: now_playing, arguments: {}, result: '{"id": "t612", "title": "Wire Fence"}'}]
      - think: "It is t612. Still needed: the artist, from track_info."
        calls: [{name: track_info, arguments: {track_id: "t612"}, result: "artist=Hollow Pines length=4:15"}]
      - think: "It is Hollow Pines. Still needed: their concerts, from tour_dates."
        calls: [{name: tour_dates, arguments: {artist: "Hollow Pines"}, result: "Leeds, 8 October, 27 EUR"}]
      - think: "Leeds on 8 October. That is all that was asked."
        say: "Yes, Hollow Pines play Leeds on 8 October."
    - - user: "Play the biggest hit by whoever did t097."
      - think: "Wanted: that artist's top song played. play_tracks needs a track id, top_track needs an artist, so track_info first."
        calls: [{name: track_info, arguments: {track_id: "t097"}, result: "artist=Junco length=2:59"}]
      - think: "It is by Junco. Still needed: the top song, from top_track."
        calls: [{name: top_track, arguments: {artist: "Junco"}, result: "t145 Blue Stairs"}]
      - think: "It is t145. Still needed: playing it, by play_tracks."
        calls: [{name: play_tracks, arguments: {track_ids: ["t145"]}, result: "playing, 1 in queue"}]
      - think: "It is playing. That is all that was asked."
        say: "Now playing Blue Stairs by Junco."
    - - user: "t530 twice, then t718"
      - think: "Wanted: three plays in order. play_tracks does that."
        calls: [{name: play_tracks, arguments: {track_ids: ["t530", "t530", "t718"]}, result: "playing, 3 in queue"}]
      - think: "It is playing. That is all that was asked."
        say: "Playing t530 twice, followed by t718."
    - - user: "Where's the cheapest place to see Amber Static?"
      - think: "Wanted: Amber Static's cheapest concert. tour_dates gives that."
        calls: [{name: tour_dates, arguments: {artist: "Amber Static"}, result: "Ghent, 3 March, 42 EUR\nLille, 5 March, 29 EUR\nBonn, 9 March, 36 EUR"}]
      - think: "Lille is cheapest at 29. That is all that was asked."
        say: "Lille on 5 March is cheapest, at 29 EUR."
    - - user: "Save the top Gravel Saints song to Road Trip."
      - think: "Wanted: their top song in Road Trip. add_track needs a track id, so top_track first."
        calls: [{name: top_track, arguments: {artist: "Gravel Saints"}, result: "t463 Mile Marker"}]
      - think: "It is t463. Still needed: saving it, by add_track."
        calls: [{name: add_track, arguments: {track_id: "t463", playlist: "Road Trip"}, result: "Error: no playlist called Road Trip."}]
      - think: "There is no such playlist. I must say so."
        say: "Their top song is Mile Marker, but you have no playlist called Road Trip, so it was not saved."
- domain: adventurers_guild
  system: "You are the clerk of the Adventurers' Guild in Emberfall."
  tools:
    village_trouble:
      description: "The monster troubling a village, and the bounty."
      parameters: {village: {type: string}}
    bestiary:
      description: "A monster's weakness and lair."
      parameters: {monster: {type: string}}
    hero_with:
      description: "Find a hero who wields an element."
      parameters: {element: {type: string}}
    hero_fee:
      description: "What a hero charges."
      parameters: {hero: {type: string}}
    dispatch_hero:
      description: "Send a hero to a village."
      parameters: {hero: {type: string}, village: {type: string}}
  episodes:
    - - user: "Where does a marsh hag make her home?"
      - think: "Wanted: a marsh hag's lair. bestiary gives that."
        calls: [{name: bestiary, arguments: {monster: "marsh hag"}, result: "weakness=salt lair=hollow willows"}]
      - think: "Hollow willows. That is all that was asked."
        say: "A marsh hag makes her lair in hollow willows."
    - - user: "Off to Thistlewick at dawn. What hurts the thing they've got there?"
      - think: "Wanted: the weakness of Thistlewick's monster. bestiary needs a monster, so village_trouble first."
        calls: [{name: village_trouble, arguments: {village: "Thistlewick"}, result: '{"monster": "barrow wight", "bounty": 220}'}]
      - think: "It is a barrow wight. Still needed: its weakness, from bestiary."
        calls: [{name: bestiary, arguments: {monster: "barrow wight"}, result: "weakness=light lair=old tombs"}]
      - think: "Light. That is all that was asked."
        say: "Thistlewick has a barrow wight, and light is its weakness."
    - - user: "send someone who does frost to Cinderby"
      - think: "Wanted: a frost hero sent to Cinderby. dispatch_hero needs a hero, so hero_with first."
        calls: [{name: hero_with, arguments: {element: "frost"}, result: "Isolde, silver rank"}]
      - think: "Isolde wields frost. Still needed: sending her, by dispatch_hero."
        calls: [{name: dispatch_hero, arguments: {hero: "Isolde", village: "Cinderby"}, result: "Riding out, arrives in 2 days."}]
      - think: "She arrives in 2 days. That is all that was asked."
        say: "Isolde is riding to Cinderby and arrives in 2 days."
    - - user: "What would it cost to hire the right person against a stone golem?"
      - think: "Wanted: the fee to fight a stone golem. hero_fee needs a hero, hero_with needs an element, so bestiary first."
        calls: [{name: bestiary, arguments: {monster: "stone golem"}, result: "weakness=thunder lair=quarries"}]
      - think: "It is weak to thunder. Still needed: a hero, from hero_with."
        calls: [{name: hero_with, arguments: {element: "thunder"}, result: "Torvald, gold rank"}]
      - think: "Torvald wields thunder. Still needed: his fee, from hero_fee."
        calls: [{name: hero_fee, arguments: {hero: "Torvald"}, result: "95 crowns a day"}]
      - think: "95 crowns a day. That is all that was asked."
        say: "Torvald wields thunder, the golem's weakness, and charges 95 crowns a day."
    - - user: "Mossgate begs for aid. Send them one who can beat their beast."
      - think: "Wanted: the right hero sent to Mossgate. dispatch_hero needs a hero, hero_with needs an element, bestiary needs a monster, so village_trouble first."
        calls: [{name: village_trouble, arguments: {village: "Mossgate"}, result: '{"monster": "bog troll", "bounty": 340}'}]
      - think: "It is a bog troll. Still needed: its weakness, from bestiary."
        calls: [{name: bestiary, arguments: {monster: "bog troll"}, result: "weakness=fire lair=under bridges"}]
      - think: "It is weak to fire. Still needed: a hero, from hero_with."
        calls: [{name: hero_with, arguments: {element: "fire"}, result: "Brenna, bronze rank"}]
      - think: "Brenna wields fire. Still needed: sending her, by dispatch_hero."
        calls: [{name: dispatch_hero, arguments: {hero: "Brenna", village: "Mossgate"}, result: "Riding out, arrives in 3 days."}]
      - think: "She arrives in 3 days. That is all that was asked."
        say: "Brenna is riding to Mossgate to face the bog troll with fire, and arrives in 3 days."
    - - user: "If I clear both Dunmere and Foxhollow, what do I pocket?"
      - think: "Wanted: the total of two bounties. village_trouble gives that, one village at a time. Two calls."
        calls:
          - {name: village_trouble, arguments: {village: "Dunmere"}, result: '{"monster": "kelpie", "bounty": 150}'}
          - {name: village_trouble, arguments: {village: "Foxhollow"}, result: '{"monster": "harpy", "bounty": 275}'}
      - think: "150 + 275 = 425. That is all that was asked."
        say: "You would pocket 425: 150 for Dunmere and 275 for Foxhollow."
    - - user: "Send Alaric to Highcombe, but only if he asks under sixty a day."
      - think: "Wanted: Alaric sent if under 60 a day. dispatch_hero depends on his fee, so hero_fee first."
        calls: [{name: hero_fee, arguments: {hero: "Alaric"}, result: "72 crowns a day"}]
      - think: "72 is not under 60, so he stays. That is all that was asked."
        say: "Alaric asks 72 crowns a day, so I did not send him."
    - - user: "anyone here use wind?"
      - think: "Wanted: a hero who wields wind. hero_with gives that."
        calls: [{name: hero_with, arguments: {element: "wind"}, result: "Sefa, silver rank"}]
      - think: "Sefa does. That is all that was asked."
        say: "Yes, Sefa wields wind."
      - user: "pricey?"
      - think: "Wanted: Sefa's fee. hero_fee gives that."
        calls: [{name: hero_fee, arguments: {hero: "Sefa"}, result: "48 crowns a day"}]
      - think: "48 crowns a day. That is all that was asked."
        say: "Sefa charges 48 crowns a day."
- domain: starship_damage_control
  system: "You are the shipboard assistant of the cruiser Long Patience."
  tools:
    active_alarm:
      description: "The unit that is raising an alarm."
    unit_location:
      description: "The deck and power draw of a unit."
      parameters: {unit: {type: string}}
    deck_air:
      description: "Oxygen level and crew count on a deck."
      parameters: {deck: {type: integer}}
    list_drones:
      description: "The repair drones and what each is doing."
    send_drone:
      description: "Order a drone to a deck."
      parameters: {drone: {type: string}, deck: {type: integer}}
    set_bulkheads:
      description: "Seal or open a deck."
      parameters: {deck: {type: integer}, sealed: {type: boolean}}
  episodes:
    - - user: "What's that racket?"
      - think: "Wanted: the cause of the alarm. active_alarm gives that."
        calls: [{name: active_alarm, arguments: {}, result: "AMBER water recycler: filter clogged"}]
      - think: "The water recycler's filter. That is all that was asked."
        say: "It is an amber alarm from the water recycler, whose filter is clogged."
    - - user: "Can I breathe down by the ion pump?"
      - think: "Wanted: the air near the ion pump. deck_air needs a deck, so unit_location first."
        calls: [{name: unit_location, arguments: {unit: "ion pump"}, result: '{"deck": 11, "draw_kw": 40}'}]
      - think: "It is on deck 11. Still needed: the air, from deck_air."
        calls: [{name: deck_air, arguments: {deck: 11}, result: "oxygen=21% crew=2"}]
      - think: "21% is normal. That is all that was asked."
        say: "Yes, the ion pump is on deck 11, where oxygen is a normal 21%."
    - - user: "lock down the deck with the plasma coil"
      - think: "Wanted: the plasma coil's deck sealed. set_bulkheads needs a deck, so unit_location first."
        calls: [{name: unit_location, arguments: {unit: "plasma coil"}, result: '{"deck": 14, "draw_kw": 900}'}]
      - think: "It is on deck 14. Still needed: the sealing, by set_bulkheads."
        calls: [{name: set_bulkheads, arguments: {deck: 14, sealed: true}, result: "6 of 6 doors closed"}]
      - think: "All doors closed. That is all that was asked."
        say: "Deck 14 is sealed, with all 6 doors closed."
    - - user: "How many of our people are on the same deck as that alarm?"
      - think: "Wanted: the crew count near the alarm. deck_air needs a deck, unit_location needs a unit, so active_alarm first."
        calls: [{name: active_alarm, arguments: {}, result: "RED gravity ring: bearing hot"}]
      - think: "It is the gravity ring. Still needed: its deck, from unit_location."
        calls: [{name: unit_location, arguments: {unit: "gravity ring"}, result: '{"deck": 6, "draw_kw": 310}'}]
      - think: "It is on deck 6. Still needed: the count, from deck_air."
        calls: [{name: deck_air, arguments: {deck: 6}, result: "oxygen=20% crew=17"}]
      - think: "17 crew. That is all that was asked."
        say: "There are 17 crew on deck 6, where the gravity ring is in alarm."
    - - user: "Shield emitter's sparking. Get a spare drone on it."
      - think: "Wanted: a drone at the shield emitter. send_drone needs a deck from unit_location and a drone from list_drones, so unit_location first."
        calls: [{name: unit_location, arguments: {unit: "shield emitter"}, result: '{"deck": 2, "draw_kw": 520}'}]
      - think: "It is on deck 2. Still needed: a drone, from list_drones."
        calls: [{name: list_drones, arguments: {}, result: "Rivet: welding\nMoth: idle\nTick: charging"}]
      - think: "Only Moth is idle. Still needed: the order, by send_drone."
        calls: [{name: send_drone, arguments: {drone: "Moth", deck: 2}, result: "en route, 90 s"}]
      - think: "It is on its way. That is all that was asked."
        say: "Moth will reach the shield emitter's deck, deck 2, in 90 seconds."
    - - user: "Open nine back up."
      - think: "Wanted: deck 9 opened. set_bulkheads does that."
        calls: [{name: set_bulkheads, arguments: {deck: 9, sealed: false}, result: "Error: door controller busy, repeat the order."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: set_bulkheads, arguments: {deck: 9, sealed: false}, result: "4 of 4 doors open"}]
      - think: "All doors open. That is all that was asked."
        say: "Deck 9 is open again."
    - - user: "If nobody's left on 13, seal it."
      - think: "Wanted: deck 13 sealed if empty. set_bulkheads depends on the crew count, so deck_air first."
        calls: [{name: deck_air, arguments: {deck: 13}, result: "oxygen=15% crew=0"}]
      - think: "Nobody is there. Still needed: the sealing, by set_bulkheads."
        calls: [{name: set_bulkheads, arguments: {deck: 13, sealed: true}, result: "8 of 8 doors closed"}]
      - think: "All doors closed. That is all that was asked."
        say: "Deck 13 was empty and is now sealed."
    - - user: "Cadet question: why is there no sound in space?"
      - think: "Wanted: why space is silent. No tool is needed, it is general knowledge."
        say: "Sound needs matter such as air to travel through, and space is almost a vacuum."
- domain: dragon_roost
  tools:
    riders_dragon:
      description: "The dragon bonded to a rider."
      parameters: {rider: {type: string}}
    dragon_scroll:
      description: "A dragon's breed and cave."
      parameters: {dragon: {type: string}}
    breed_lore:
      description: "What a breed eats and how far it flies."
      parameters: {breed: {type: string}}
    empty_cave:
      description: "Find a cave with no dragon in it."
    move_dragon:
      description: "Rehouse a dragon."
      parameters: {dragon: {type: string}, cave: {type: integer}}
    haul_feed:
      description: "Have food carried to a cave."
      parameters: {cave: {type: integer}, food: {type: string}}
  episodes:
    - - user: "Any caves going spare?"
      - think: "Wanted: an empty cave. empty_cave gives that."
        calls: [{name: empty_cave, arguments: {}, result: "Cave 18 is empty, north face."}]
      - think: "Cave 18. That is all that was asked."
        say: "Yes, cave 18 on the north face is empty."
    - - user: "where does Elowen's mount sleep"
      - think: "Wanted: the cave of Elowen's dragon. dragon_scroll needs a dragon, so riders_dragon first."
        calls: [{name: riders_dragon, arguments: {rider: "Elowen"}, result: "Smoulder, bonded 4 winters"}]
      - think: "She rides Smoulder. Still needed: the cave, from dragon_scroll."
        calls: [{name: dragon_scroll, arguments: {dragon: "Smoulder"}, result: '{"breed": "ashback", "cave": 7}'}]
      - think: "Cave 7. That is all that was asked."
        say: "Elowen's dragon, Smoulder, sleeps in cave 7."
    - - user: "Nettle's roof is dripping. Put her somewhere unoccupied."
      - think: "Wanted: Nettle in an empty cave. move_dragon needs a cave, so empty_cave first."
        calls: [{name: empty_cave, arguments: {}, result: "Cave 25 is empty, south face."}]
      - think: "Cave 25 is empty. Still needed: the move, by move_dragon."
        calls: [{name: move_dragon, arguments: {dragon: "Nettle", cave: 25}, result: "rehoused, was cave 3"}]
      - think: "She is rehoused. That is all that was asked."
        say: "Nettle has moved from cave 3 to cave 25."
    - - user: "The queen wants a letter carried. How far can Caspian get in one flight?"
      - think: "Wanted: the range of Caspian's dragon. breed_lore needs a breed, dragon_scroll needs a dragon, so riders_dragon first."
        calls: [{name: riders_dragon, arguments: {rider: "Caspian"}, result: "Gale, bonded 9 winters"}]
      - think: "He rides Gale. Still needed: the breed, from dragon_scroll."
        calls: [{name: dragon_scroll, arguments: {dragon: "Gale"}, result: '{"breed": "stormwing", "cave": 12}'}]
      - think: "Gale is a stormwing. Still needed: the range, from breed_lore."
        calls: [{name: breed_lore, arguments: {breed: "stormwing"}, result: "eats=herring range=210 leagues"}]
      - think: "210 leagues. That is all that was asked."
        say: "Caspian's stormwing, Gale, can fly 210 leagues."
    - - user: "Old Bramble is roaring for his supper. See to it."
      - think: "Wanted: Old Bramble fed. haul_feed needs a food, breed_lore needs a breed, so dragon_scroll first."
        calls: [{name: dragon_scroll, arguments: {dragon: "Old Bramble"}, result: '{"breed": "mossjaw", "cave": 21}'}]
      - think: "He is a mossjaw in cave 21. Still needed: his food, from breed_lore."
        calls: [{name: breed_lore, arguments: {breed: "mossjaw"}, result: "eats=turnips range=30 leagues"}]
      - think: "He eats turnips. Still needed: the delivery, by haul_feed."
        calls: [{name: haul_feed, arguments: {cave: 21, food: "turnips"}, result: "One cart is on its way."}]
      - think: "A cart is coming. That is all that was asked."
        say: "A cart of turnips is on its way to Old Bramble in cave 21."
    - - user: "Have some mutton carried up."
      - think: "Wanted: mutton delivered. haul_feed needs a cave, which is not given, and no tool finds it. I must ask."
        say: "Which cave, or which dragon, is the mutton for?"
      - user: "it's for Flint"
      - think: "Wanted: mutton carried to Flint. haul_feed needs a cave, so dragon_scroll first."
        calls: [{name: dragon_scroll, arguments: {dragon: "Flint"}, result: '{"breed": "cragtail", "cave": 5}'}]
      - think: "Flint is in cave 5. Still needed: the delivery, by haul_feed."
        calls: [{name: haul_feed, arguments: {cave: 5, food: "mutton"}, result: "One cart is on its way."}]
      - think: "A cart is coming. That is all that was asked."
        say: "A cart of mutton is on its way to Flint in cave 5."
    - - user: "What breed does Perrin fly?"
      - think: "Wanted: the breed of Perrin's dragon. dragon_scroll needs a dragon, so riders_dragon first."
        calls: [{name: riders_dragon, arguments: {rider: "Perrin"}, result: "Error: no dragon is bonded to Perrin."}]
      - think: "There is no such dragon. I must say so."
        say: "No dragon is bonded to Perrin."
    - - user: "sunscale or frostfang, which goes further"
      - think: "Wanted: the longer range of two breeds. breed_lore gives that, one breed at a time. Two calls."
        calls:
          - {name: breed_lore, arguments: {breed: "sunscale"}, result: "eats=goat range=160 leagues"}
          - {name: breed_lore, arguments: {breed: "frostfang"}, result: "eats=cod range=115 leagues"}
      - think: "160 is more than 115. That is all that was asked."
        say: "The sunscale goes further, 160 leagues against the frostfang's 115."
- domain: bouldering_gym
  tools:
    find_problem:
      description: "Look up a climb by its name."
      parameters: {name: {type: string, description: "Name on the tag."}}
    wall_sector:
      description: "The sector and angle of a wall."
      parameters: {wall: {type: integer, description: "Wall number."}}
    sector_plan:
      description: "When a sector is next reset, and by whom."
      parameters: {sector: {type: string, description: "Sector name."}}
    close_wall:
      description: "Rope off a wall."
      parameters: {wall: {type: integer, description: "Wall number."}, "reason?": {type: string, description: "Shown on the sign."}}
    message_setter:
      description: "Leave a note for a route setter."
      parameters: {setter: {type: string, description: "First name."}, note: {type: string, description: "The text."}}
  episodes:
    - - user: "how hard is Cheese Grater"
      - think: "Wanted: the grade of Cheese Grater. find_problem gives that."
        calls: [{name: find_problem, arguments: {name: "Cheese Grater"}, result: '{"grade": "V5", "wall": 3}'}]
      - think: "V5. That is all that was asked."
        say: "Cheese Grater is a V5."
    - - user: "My shoulder's dodgy. How steep is Bat Hang?"
      - think: "Wanted: the angle of Bat Hang. wall_sector needs a wall, so find_problem first."
        calls: [{name: find_problem, arguments: {name: "Bat Hang"}, result: '{"grade": "V6", "wall": 10}'}]
      - think: "It is on wall 10. Still needed: the angle, from wall_sector."
        calls: [{name: wall_sector, arguments: {wall: 10}, result: "sector=Cave overhang=50 degrees"}]
      - think: "50 degrees. That is all that was asked."
        say: "Bat Hang overhangs by 50 degrees."
    - - user: "Rope off the wall Tiptoe is on. Sign should say loose hold."
      - think: "Wanted: Tiptoe's wall closed. close_wall needs a wall, so find_problem first."
        calls: [{name: find_problem, arguments: {name: "Tiptoe"}, result: '{"grade": "V1", "wall": 6}'}]
      - think: "It is on wall 6. Still needed: the closure, by close_wall."
        calls: [{name: close_wall, arguments: {wall: 6, reason: "loose hold"}, result: "closed, 9 climbs affected"}]
      - think: "It is closed. That is all that was asked."
        say: "Wall 6 is roped off for a loose hold."
    - - user: "I'm so close on Purple Rain. When does it get taken down?"
      - think: "Wanted: the reset date for Purple Rain. sector_plan needs a sector, wall_sector needs a wall, so find_problem first."
        calls: [{name: find_problem, arguments: {name: "Purple Rain"}, result: '{"grade": "V4", "wall": 15}'}]
      - think: "It is on wall 15. Still needed: the sector, from wall_sector."
        calls: [{name: wall_sector, arguments: {wall: 15}, result: "sector=Prow overhang=20 degrees"}]
      - think: "It is in the Prow. Still needed: the date, from sector_plan."
        calls: [{name: sector_plan, arguments: {sector: "Prow"}, result: "Reset on 14 November by Yara."}]
      - think: "14 November. That is all that was asked."
        say: "Purple Rain comes down on 14 November, when the Prow is reset."
    - - user: "Tell whoever's redoing wall eight 'More easy climbs please'."
      - think: "Wanted: a note to wall 8's setter. message_setter needs a setter, sector_plan needs a sector, so wall_sector first."
        calls: [{name: wall_sector, arguments: {wall: 8}, result: "sector=Island overhang=5 degrees"}]
      - think: "It is in the Island. Still needed: the setter, from sector_plan."
        calls: [{name: sector_plan, arguments: {sector: "Island"}, result: "Reset on 2 December by Tomas."}]
      - think: "Tomas resets it. Still needed: the note, by message_setter."
        calls: [{name: message_setter, arguments: {setter: "Tomas", note: "More easy climbs please"}, result: "note left"}]
      - think: "The note is left. That is all that was asked."
        say: "I left your note for Tomas, who is resetting wall 8."
    - - user: "Note for Bex: new holds have arrived"
      - think: "Wanted: a note to Bex. message_setter does that."
        calls: [{name: message_setter, arguments: {setter: "Bex", note: "new holds have arrived"}, result: "Error: Bex is listed as Rebecca."}]
      - think: "It says to use Rebecca. Still needed: the note, by message_setter."
        calls: [{name: message_setter, arguments: {setter: "Rebecca", note: "new holds have arrived"}, result: "note left"}]
      - think: "The note is left. That is all that was asked."
        say: "I left the note for Bex, who is listed as Rebecca."
    - - user: "What's the chalk for? First time here."
      - think: "Wanted: why climbers use chalk. No tool is needed, it is general knowledge."
        say: "It dries the sweat on your hands so that you grip the holds better."
    - - user: "Which wall is Moonwalk on?"
      - think: "Wanted: the wall of Moonwalk. find_problem gives that."
        calls: [{name: find_problem, arguments: {name: "Moonwalk"}, result: '{"grade": "V2", "wall": 17}'}]
      - think: "Wall 17. That is all that was asked."
        say: "Moonwalk is on wall 17."
      - user: "shut it for me"
      - think: "Wanted: wall 17 closed. close_wall does that."
        calls: [{name: close_wall, arguments: {wall: 17}, result: "closed, 7 climbs affected"}]
      - think: "It is closed. That is all that was asked."
        say: "Wall 17 is roped off, which affects 7 climbs."
- domain: space_freighter
  tools:
    holdContents:
      description: "What is stowed in a cargo hold."
      parameters: {hold: {type: integer}}
    bestMarket:
      description: "The planet paying most for a cargo."
      parameters: {cargo: {type: string}}
    planetSystem:
      description: "The star system a planet is in, and its docking fee."
      parameters: {planet: {type: string}}
    jumpCost:
      description: "Fuel and days needed to reach a star system."
      parameters: {system: {type: string}}
    fuelGauge:
      description: "Fuel cells on board."
    setCourse:
      description: "Steer the ship for a star system."
      parameters: {system: {type: string}, "speed?": {type: string, enum: [economy, fast]}}
  episodes:
    - - user: "how much juice have we got"
      - think: "Wanted: the fuel on board. fuelGauge gives that."
        calls: [{name: fuelGauge, arguments: {}, result: "cells=64 capacity=120"}]
      - think: "64 cells. That is all that was asked."
        say: "We have 64 fuel cells out of 120."
    - - user: "Where should we flog whatever's in hold three?"
      - think: "Wanted: the best market for hold 3. bestMarket needs a cargo, so holdContents first."
        calls: [{name: holdContents, arguments: {hold: 3}, result: "18 t of comet ice"}]
      - think: "It holds comet ice. Still needed: the market, from bestMarket."
        calls: [{name: bestMarket, arguments: {cargo: "comet ice"}, result: '{"planet": "Dunehaven", "credits_per_t": 410}'}]
      - think: "Dunehaven pays most. That is all that was asked."
        say: "Sell the comet ice on Dunehaven, which pays 410 credits a tonne."
    - - user: "Crew wants shore leave on Coralis. Head there, and step on it."
      - think: "Wanted: a fast course to Coralis. setCourse needs a star system, so planetSystem first."
        calls: [{name: planetSystem, arguments: {planet: "Coralis"}, result: "system=Meridian fee=75"}]
      - think: "It is in Meridian. Still needed: the course, by setCourse."
        calls: [{name: setCourse, arguments: {system: "Meridian", speed: "fast"}, result: "COURSE LOCKED, 3 days"}]
      - think: "The course is locked. That is all that was asked."
        say: "A fast course is set for Meridian, the system of Coralis. It takes 3 days."
    - - user: "How many days to the place that pays best for saffron?"
      - think: "Wanted: the trip to saffron's best market. jumpCost needs a star system, planetSystem needs a planet, so bestMarket first."
        calls: [{name: bestMarket, arguments: {cargo: "saffron"}, result: '{"planet": "Opaline", "credits_per_t": 8800}'}]
      - think: "Opaline pays most. Still needed: its system, from planetSystem."
        calls: [{name: planetSystem, arguments: {planet: "Opaline"}, result: "system=Tarsis fee=200"}]
      - think: "It is in Tarsis. Still needed: the days, from jumpCost."
        calls: [{name: jumpCost, arguments: {system: "Tarsis"}, result: "38 cells, 11 days"}]
      - think: "11 days. That is all that was asked."
        say: "Opaline pays best for saffron, and its system, Tarsis, is 11 days away."
    - - user: "Take us wherever hold 1 will fetch the most."
      - think: "Wanted: a course to hold 1's best market. setCourse needs a star system, planetSystem needs a planet, bestMarket needs a cargo, so holdContents first."
        calls: [{name: holdContents, arguments: {hold: 1}, result: "42 t of cobalt"}]
      - think: "It holds cobalt. Still needed: the market, from bestMarket."
        calls: [{name: bestMarket, arguments: {cargo: "cobalt"}, result: '{"planet": "Anvil", "credits_per_t": 960}'}]
      - think: "Anvil pays most. Still needed: its system, from planetSystem."
        calls: [{name: planetSystem, arguments: {planet: "Anvil"}, result: "system=Korrath fee=50"}]
      - think: "It is in Korrath. Still needed: the course, by setCourse."
        calls: [{name: setCourse, arguments: {system: "Korrath"}, result: "COURSE LOCKED, 8 days"}]
      - think: "The course is locked. That is all that was asked."
        say: "Course is set for Korrath, 8 days away, where Anvil pays 960 credits a tonne for our cobalt."
    - - user: "Can we make the Veyl system on what's in the tank?"
      - think: "Wanted: whether the fuel reaches Veyl. jumpCost and fuelGauge give that. Two calls."
        calls:
          - {name: jumpCost, arguments: {system: "Veyl"}, result: "57 cells, 16 days"}
          - {name: fuelGauge, arguments: {}, result: "cells=45 capacity=120"}
      - think: "45 is 12 short of 57. That is all that was asked."
        say: "No. Veyl takes 57 cells and we have 45, so we are 12 short."
    - - user: "any pirates around the Ondine system?"
      - think: "Wanted: pirate activity near Ondine. jumpCost gives fuel and days, a different thing. No tool fits."
        say: "I have no way to check for pirates, only the fuel and days needed to get there."
    - - user: "Best buyer for hold 5?"
      - think: "Wanted: the best market for hold 5. bestMarket needs a cargo, so holdContents first."
        calls: [{name: holdContents, arguments: {hold: 5}, result: "6 t of moon cheese"}]
      - think: "It holds moon cheese. Still needed: the market, from bestMarket."
        calls: [{name: bestMarket, arguments: {cargo: "moon cheese"}, result: "Error: no planet buys moon cheese."}]
      - think: "There is no such market. I must say so."
        say: "Hold 5 has 6 tonnes of moon cheese, and no planet is buying it."
- domain: gift_helper
  tools:
    next_birthday:
      description: "Whose birthday is coming up."
    friend_notes:
      description: "A friend's hobby and address."
      parameters: {name: {type: string}}
    gift_ideas:
      description: "Presents that suit a hobby."
      parameters: {hobby: {type: string}}
    gift_delivery:
      description: "Shipping time and cost of a present."
      parameters: {item: {type: string}}
    send_gift:
      description: "Buy a present and post it."
      parameters: {item: {type: string}, address: {type: string}, "wrapped?": {type: boolean}}
  episodes:
    - - user: "What's Noemi into these days?"
      - think: "Wanted: Noemi's hobby. friend_notes gives that."
        calls: [{name: friend_notes, arguments: {name: "Noemi"}, result: '{"hobby": "pottery", "address": "4 Lime Walk"}'}]
      - think: "Pottery. That is all that was asked."
        say: "Noemi is into pottery."
    - - user: "no clue what to get Hamish"
      - think: "Wanted: a present idea for Hamish. gift_ideas needs a hobby, so friend_notes first."
        calls: [{name: friend_notes, arguments: {name: "Hamish"}, result: '{"hobby": "fishing", "address": "31 Weir Street"}'}]
      - think: "He likes fishing. Still needed: ideas, from gift_ideas."
        calls: [{name: gift_ideas, arguments: {hobby: "fishing"}, result: "fly box: 22 EUR"}]
      - think: "A fly box. That is all that was asked."
        say: "Hamish likes fishing, so try a fly box at 22 EUR."
    - - user: "Dilys fed the cat all week. Post her a tea sampler, gift-wrapped."
      - think: "Wanted: a wrapped tea sampler for Dilys. send_gift needs an address, so friend_notes first."
        calls: [{name: friend_notes, arguments: {name: "Dilys"}, result: '{"hobby": "quilting", "address": "9 Orchard Row"}'}]
      - think: "She lives at 9 Orchard Row. Still needed: the sending, by send_gift."
        calls: [{name: send_gift, arguments: {item: "tea sampler", address: "9 Orchard Row", wrapped: true}, result: "order=7731 arrives=Tuesday"}]
      - think: "It arrives Tuesday. That is all that was asked."
        say: "A wrapped tea sampler will reach Dilys at 9 Orchard Row on Tuesday."
    - - user: "Suggest something for whoever's birthday is next."
      - think: "Wanted: an idea for the next birthday. gift_ideas needs a hobby, friend_notes needs a name, so next_birthday first."
        calls: [{name: next_birthday, arguments: {}, result: "Arjun, in 6 days"}]
      - think: "Arjun is next. Still needed: his hobby, from friend_notes."
        calls: [{name: friend_notes, arguments: {name: "Arjun"}, result: '{"hobby": "baking", "address": "70 Mill Hill"}'}]
      - think: "He likes baking. Still needed: ideas, from gift_ideas."
        calls: [{name: gift_ideas, arguments: {hobby: "baking"}, result: "proving basket: 18 EUR"}]
      - think: "A proving basket. That is all that was asked."
        say: "Arjun's birthday is in 6 days. He likes baking, so I suggest a proving basket at 18 EUR."
    - - user: "Send Signe something she'd like. Under twenty euros, I'm skint."
      - think: "Wanted: a present under 20 for Signe. send_gift needs an item, gift_ideas needs a hobby, so friend_notes first."
        calls: [{name: friend_notes, arguments: {name: "Signe"}, result: '{"hobby": "hiking", "address": "12 Tarn Close"}'}]
      - think: "She likes hiking and lives at 12 Tarn Close. Still needed: ideas, from gift_ideas."
        calls: [{name: gift_ideas, arguments: {hobby: "hiking"}, result: "head torch: 34 EUR\nmap case: 15 EUR\nflask: 26 EUR"}]
      - think: "Only the map case is under 20. Still needed: the sending, by send_gift."
        calls: [{name: send_gift, arguments: {item: "map case", address: "12 Tarn Close"}, result: "order=2094 arrives=Friday"}]
      - think: "It arrives Friday. That is all that was asked."
        say: "I sent Signe a map case for 15 EUR. It arrives on Friday."
    - - user: "If a jigsaw can get there within three days, send one to 55 Quay Road."
      - think: "Wanted: a jigsaw sent if within 3 days. send_gift depends on the shipping time, so gift_delivery first."
        calls: [{name: gift_delivery, arguments: {item: "jigsaw"}, result: "Ships in 2 days for 4 EUR."}]
      - think: "2 days is within 3. Still needed: the sending, by send_gift."
        calls: [{name: send_gift, arguments: {item: "jigsaw", address: "55 Quay Road"}, result: "order=5568 arrives=Saturday"}]
      - think: "It arrives Saturday. That is all that was asked."
        say: "A jigsaw takes 2 days, so I sent one. It reaches 55 Quay Road on Saturday."
    - - user: "postage on a hammock?"
      - think: "Wanted: the shipping cost of a hammock. gift_delivery gives that."
        calls: [{name: gift_delivery, arguments: {item: "hammock"}, result: "Error: the shop timed out, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: gift_delivery, arguments: {item: "hammock"}, result: "Ships in 5 days for 11 EUR."}]
      - think: "11 EUR. That is all that was asked."
        say: "Postage on a hammock is 11 EUR."
    - - user: "Buy a scented candle and post it off."
      - think: "Wanted: a scented candle posted. send_gift needs an address, which is not given, and no tool finds it. I must ask."
        say: "Who is the candle for, or what address should it go to?"
      - user: "8 Beacon Terrace"
      - think: "Wanted: a candle sent to 8 Beacon Terrace. send_gift does that."
        calls: [{name: send_gift, arguments: {item: "scented candle", address: "8 Beacon Terrace"}, result: "order=3310 arrives=Monday"}]
      - think: "It arrives Monday. That is all that was asked."
        say: "The scented candle will reach 8 Beacon Terrace on Monday."
- domain: birding_club
  system: "You help visitors to the Saltings bird reserve."
  tools:
    latest_rarity:
      description: "The newest rare bird reported."
    species_habitat:
      description: "Where and when a species is best seen."
      parameters: {species: {type: string}}
    hide_for:
      description: "The hide that overlooks a habitat."
      parameters: {habitat: {type: string}}
    hide_details:
      description: "The walk to a hide and its free seats."
      parameters: {hide: {type: string}}
    reserve_seats:
      description: "Keep seats in a hide."
      parameters: {hide: {type: string}, seats: {type: integer}}
  episodes:
    - - user: "Is Tern Hide far? My hip's not what it was."
      - think: "Wanted: the walk to Tern Hide. hide_details gives that."
        calls: [{name: hide_details, arguments: {hide: "Tern Hide"}, result: '{"walk_m": 350, "free_seats": 6}'}]
      - think: "350 metres. That is all that was asked."
        say: "Tern Hide is a 350 metre walk."
    - - user: "best part of the day for that new rare one?"
      - think: "Wanted: when to see the newest rarity. species_habitat needs a species, so latest_rarity first."
        calls: [{name: latest_rarity, arguments: {}, result: "bluethroat, reported by Enid"}]
      - think: "It is a bluethroat. Still needed: when it shows, from species_habitat."
        calls: [{name: species_habitat, arguments: {species: "bluethroat"}, result: "habitat=scrub best=dawn"}]
      - think: "Dawn. That is all that was asked."
        say: "The new rarity is a bluethroat, best seen at dawn."
    - - user: "Three of us would like to sit looking over the lagoon, please."
      - think: "Wanted: three seats by the lagoon. reserve_seats needs a hide, so hide_for first."
        calls: [{name: hide_for, arguments: {habitat: "lagoon"}, result: "Sluice Hide, blue trail"}]
      - think: "It is Sluice Hide. Still needed: the seats, by reserve_seats."
        calls: [{name: reserve_seats, arguments: {hide: "Sluice Hide", seats: 3}, result: "3 kept, pass H-27"}]
      - think: "3 are kept. That is all that was asked."
        say: "3 seats are kept in Sluice Hide, pass H-27."
    - - user: "How far would I have to walk to see a bittern?"
      - think: "Wanted: the walk to see a bittern. hide_details needs a hide, hide_for needs a habitat, so species_habitat first."
        calls: [{name: species_habitat, arguments: {species: "bittern"}, result: "habitat=reedbed best=dusk"}]
      - think: "It lives in the reedbed. Still needed: the hide, from hide_for."
        calls: [{name: hide_for, arguments: {habitat: "reedbed"}, result: "Thatch Hide, green trail"}]
      - think: "It is Thatch Hide. Still needed: the walk, from hide_details."
        calls: [{name: hide_details, arguments: {hide: "Thatch Hide"}, result: '{"walk_m": 1200, "free_seats": 4}'}]
      - think: "1200 metres. That is all that was asked."
        say: "It is 1200 metres to Thatch Hide, which overlooks the bittern's reedbed."
    - - user: "Book me and my dad in somewhere good for curlew."
      - think: "Wanted: two seats for watching curlew. reserve_seats needs a hide, hide_for needs a habitat, so species_habitat first."
        calls: [{name: species_habitat, arguments: {species: "curlew"}, result: "habitat=mudflat best=low tide"}]
      - think: "It lives on the mudflat. Still needed: the hide, from hide_for."
        calls: [{name: hide_for, arguments: {habitat: "mudflat"}, result: "Seawall Hide, red trail"}]
      - think: "It is Seawall Hide. Still needed: the seats, by reserve_seats."
        calls: [{name: reserve_seats, arguments: {hide: "Seawall Hide", seats: 2}, result: "2 kept, pass H-64"}]
      - think: "2 are kept. That is all that was asked."
        say: "You have 2 seats in Seawall Hide, overlooking the mudflat, on pass H-64."
    - - user: "School group coming. How many places between Alder Hide and Tower Hide?"
      - think: "Wanted: the free seats in two hides. hide_details gives that, one hide at a time. Two calls."
        calls:
          - {name: hide_details, arguments: {hide: "Alder Hide"}, result: '{"walk_m": 600, "free_seats": 9}'}
          - {name: hide_details, arguments: {hide: "Tower Hide"}, result: '{"walk_m": 850, "free_seats": 14}'}
      - think: "9 + 14 = 23. That is all that was asked."
        say: "There are 23 free seats: 9 in Alder Hide and 14 in Tower Hide."
    - - user: "where do i look for a peewit"
      - think: "Wanted: the peewit's habitat. species_habitat gives that."
        calls: [{name: species_habitat, arguments: {species: "peewit"}, result: "Error: use the standard name, lapwing."}]
      - think: "It says to use lapwing. Still needed: the habitat, by species_habitat."
        calls: [{name: species_habitat, arguments: {species: "lapwing"}, result: "habitat=wet meadow best=morning"}]
      - think: "The wet meadow. That is all that was asked."
        say: "Look for the peewit, or lapwing, on the wet meadow, best in the morning."
    - - user: "What's a baby swan called?"
      - think: "Wanted: the word for a young swan. No tool is needed, it is general knowledge."
        say: "A baby swan is called a cygnet."
- domain: model_railway
  tools:
    members_loco:
      description: "The locomotive a member has brought."
      parameters: {member: {type: string}}
    loco_sheet:
      description: "A locomotive's gauge and decoder address."
      parameters: {loco: {type: string}}
    layout_for:
      description: "The club layout built to a gauge."
      parameters: {gauge: {type: string}}
    running_slots:
      description: "Free running sessions on a layout."
      parameters: {layout: {type: string}}
    set_throttle:
      description: "Drive a decoder at a speed step, 0 to stop."
      parameters: {address: {type: integer}, step: {type: integer}}
    couple_wagons:
      description: "Attach wagons to a locomotive, in order."
      parameters: {loco: {type: string}, wagons: {type: array, items: {type: string}}}
  episodes:
    - - user: "what did Clive bring tonight"
      - think: "Wanted: Clive's locomotive. members_loco gives that."
        calls: [{name: members_loco, arguments: {member: "Clive"}, result: "loco=Iron Duchess livery=maroon"}]
      - think: "Iron Duchess. That is all that was asked."
        say: "Clive brought Iron Duchess."
    - - user: "Which of our layouts will Little Wren fit?"
      - think: "Wanted: a layout for Little Wren. layout_for needs a gauge, so loco_sheet first."
        calls: [{name: loco_sheet, arguments: {loco: "Little Wren"}, result: '{"gauge": "N", "address": 41}'}]
      - think: "It is N gauge. Still needed: the layout, from layout_for."
        calls: [{name: layout_for, arguments: {gauge: "N"}, result: "Pinder Junction, in the back room"}]
      - think: "Pinder Junction. That is all that was asked."
        say: "Little Wren is N gauge and fits Pinder Junction."
    - - user: "Stop Black Knight, the points are wrong!"
      - think: "Wanted: Black Knight stopped. set_throttle needs an address, so loco_sheet first."
        calls: [{name: loco_sheet, arguments: {loco: "Black Knight"}, result: '{"gauge": "OO", "address": 207}'}]
      - think: "Its address is 207. Still needed: the stop, by set_throttle."
        calls: [{name: set_throttle, arguments: {address: 207, step: 0}, result: "ACK 207 stopped"}]
      - think: "It has stopped. That is all that was asked."
        say: "Black Knight has stopped."
    - - user: "What's the earliest I could give Alpine Rose a run?"
      - think: "Wanted: the earliest session for Alpine Rose. running_slots needs a layout, layout_for needs a gauge, so loco_sheet first."
        calls: [{name: loco_sheet, arguments: {loco: "Alpine Rose"}, result: '{"gauge": "HO", "address": 88}'}]
      - think: "It is HO gauge. Still needed: the layout, from layout_for."
        calls: [{name: layout_for, arguments: {gauge: "HO"}, result: "Bergtal, in the main hall"}]
      - think: "It runs on Bergtal. Still needed: the sessions, from running_slots."
        calls: [{name: running_slots, arguments: {layout: "Bergtal"}, result: '["20:30", "19:15", "21:00"]'}]
      - think: "19:15 is earliest. That is all that was asked."
        say: "The earliest free session is 19:15, on Bergtal."
    - - user: "Set Maud's engine going at twelve."
      - think: "Wanted: Maud's locomotive at step 12. set_throttle needs an address, loco_sheet needs a locomotive, so members_loco first."
        calls: [{name: members_loco, arguments: {member: "Maud"}, result: "loco=Sea Mist livery=blue"}]
      - think: "She brought Sea Mist. Still needed: its address, from loco_sheet."
        calls: [{name: loco_sheet, arguments: {loco: "Sea Mist"}, result: '{"gauge": "O", "address": 536}'}]
      - think: "Its address is 536. Still needed: the speed, by set_throttle."
        calls: [{name: set_throttle, arguments: {address: 536, step: 12}, result: "ACK 536 step 12"}]
      - think: "It is running. That is all that was asked."
        say: "Maud's Sea Mist is running at step 12."
    - - user: "Behind Firefly: two tankers, then a brake van."
      - think: "Wanted: three wagons coupled to Firefly. couple_wagons does that."
        calls: [{name: couple_wagons, arguments: {loco: "Firefly", wagons: ["tanker", "tanker", "brake van"]}, result: "3 coupled, train 46 cm"}]
      - think: "3 are coupled. That is all that was asked."
        say: "Firefly now has two tankers and a brake van behind it."
    - - user: "Where can I run Pocket Rocket?"
      - think: "Wanted: a layout for Pocket Rocket. layout_for needs a gauge, so loco_sheet first."
        calls: [{name: loco_sheet, arguments: {loco: "Pocket Rocket"}, result: '{"gauge": "Z", "address": 19}'}]
      - think: "It is Z gauge. Still needed: the layout, from layout_for."
        calls: [{name: layout_for, arguments: {gauge: "Z"}, result: "Error: no layout in Z gauge."}]
      - think: "There is no such layout. I must say so."
        say: "Pocket Rocket is Z gauge, and the club has no layout in that gauge."
    - - user: "have we a TT layout"
      - think: "Wanted: the TT gauge layout. layout_for gives that."
        calls: [{name: layout_for, arguments: {gauge: "TT"}, result: "Coldharbour, on the stage"}]
      - think: "Coldharbour. That is all that was asked."
        say: "Yes, Coldharbour, on the stage."
      - user: "when's it free?"
      - think: "Wanted: free sessions on Coldharbour. running_slots gives that."
        calls: [{name: running_slots, arguments: {layout: "Coldharbour"}, result: '["18:45", "20:00"]'}]
      - think: "18:45 and 20:00. That is all that was asked."
        say: "Coldharbour is free at 18:45 and 20:00."
- domain: potion_shop
  tools:
    cure_for:
      description: "The potion that lifts a curse."
      parameters: {curse: {type: string, description: "Name of the affliction."}}
    grimoire:
      description: "A potion's chief herb and brewing time."
      parameters: {potion: {type: string, description: "Potion name."}}
    herb_source:
      description: "Where a herb grows."
      parameters: {herb: {type: string, description: "Herb name."}}
    send_forager:
      description: "Send the apprentice to gather a herb."
      parameters: {herb: {type: string, description: "What to pick."}, place: {type: string, description: "Where to look."}}
    clean_cauldron:
      description: "Find a cauldron that is ready for use."
    start_brew:
      description: "Begin a potion in a cauldron."
      parameters: {potion: {type: string, description: "Potion name."}, cauldron: {type: integer, description: "Cauldron number."}}
  episodes:
    - - user: "Where does one find ghostcap?"
      - think: "Wanted: where ghostcap grows. herb_source gives that."
        calls: [{name: herb_source, arguments: {herb: "ghostcap"}, result: "Grows in Hush Wood, autumn only."}]
      - think: "Hush Wood. That is all that was asked."
        say: "Ghostcap grows in Hush Wood, in autumn only."
    - - user: "The miller's come in with frog tongue. How long would his remedy take to make?"
      - think: "Wanted: the brewing time of a cure. grimoire needs a potion, so cure_for first."
        calls: [{name: cure_for, arguments: {curse: "frog tongue"}, result: "potion=Clearspeak doses=2"}]
      - think: "The cure is Clearspeak. Still needed: its time, from grimoire."
        calls: [{name: grimoire, arguments: {potion: "Clearspeak"}, result: '{"herb": "bellwort", "hours": 5}'}]
      - think: "5 hours. That is all that was asked."
        say: "His remedy is Clearspeak, which takes 5 hours to brew."
    - - user: "get some Featherstep on the boil"
      - think: "Wanted: a brew of Featherstep. start_brew needs a cauldron, so clean_cauldron first."
        calls: [{name: clean_cauldron, arguments: {}, result: "cauldron 4, copper"}]
      - think: "Cauldron 4 is ready. Still needed: the brew, by start_brew."
        calls: [{name: start_brew, arguments: {potion: "Featherstep", cauldron: 4}, result: "bubbling, ready at dusk"}]
      - think: "It is brewing. That is all that was asked."
        say: "Featherstep is brewing in cauldron 4 and will be ready at dusk."
    - - user: "Where would I pick the herb that goes into the cure for stone foot?"
      - think: "Wanted: where a cure's herb grows. herb_source needs a herb, grimoire needs a potion, so cure_for first."
        calls: [{name: cure_for, arguments: {curse: "stone foot"}, result: "potion=Limber Draught doses=3"}]
      - think: "The cure is Limber Draught. Still needed: its herb, from grimoire."
        calls: [{name: grimoire, arguments: {potion: "Limber Draught"}, result: '{"herb": "eelgrass", "hours": 9}'}]
      - think: "It takes eelgrass. Still needed: the place, from herb_source."
        calls: [{name: herb_source, arguments: {herb: "eelgrass"}, result: "Grows in Mirror Fen, all year."}]
      - think: "Mirror Fen. That is all that was asked."
        say: "The cure, Limber Draught, takes eelgrass, which grows in Mirror Fen."
    - - user: "Half the town has endless sleep. Have the lad fetch the herb we need for it."
      - think: "Wanted: the cure's herb gathered. send_forager needs a place, herb_source needs a herb, grimoire needs a potion, so cure_for first."
        calls: [{name: cure_for, arguments: {curse: "endless sleep"}, result: "potion=Cockcrow doses=1"}]
      - think: "The cure is Cockcrow. Still needed: its herb, from grimoire."
        calls: [{name: grimoire, arguments: {potion: "Cockcrow"}, result: '{"herb": "sunthistle", "hours": 2}'}]
      - think: "It takes sunthistle. Still needed: the place, from herb_source."
        calls: [{name: herb_source, arguments: {herb: "sunthistle"}, result: "Grows on Beacon Ridge, all year."}]
      - think: "It grows on Beacon Ridge. Still needed: the errand, by send_forager."
        calls: [{name: send_forager, arguments: {herb: "sunthistle", place: "Beacon Ridge"}, result: "He has set off, back by noon."}]
      - think: "He has set off. That is all that was asked."
        say: "The apprentice has gone to Beacon Ridge for sunthistle and will be back by noon."
    - - user: "Start Owl Sight in number two, unless it takes over six hours."
      - think: "Wanted: Owl Sight brewed unless over 6 hours. start_brew depends on the time, so grimoire first."
        calls: [{name: grimoire, arguments: {potion: "Owl Sight"}, result: '{"herb": "moonleaf", "hours": 14}'}]
      - think: "14 is over 6, so no brew. That is all that was asked."
        say: "Owl Sight takes 14 hours, so I did not start it."
    - - user: "Ironskin in cauldron 7."
      - think: "Wanted: Ironskin brewed in cauldron 7. start_brew does that."
        calls: [{name: start_brew, arguments: {potion: "Ironskin", cauldron: 7}, result: "Error: cauldron 7 is cracked. Use cauldron 9."}]
      - think: "It says to use cauldron 9. Still needed: the brew, by start_brew."
        calls: [{name: start_brew, arguments: {potion: "Ironskin", cauldron: 9}, result: "bubbling, ready at midnight"}]
      - think: "It is brewing. That is all that was asked."
        say: "Cauldron 7 is cracked, so Ironskin is brewing in cauldron 9. It will be ready at midnight."
    - - user: "Good morrow! Foul weather out there."
      - think: "Wanted: a friendly greeting. No tool is needed, it is small talk."
        say: "Good morrow! A fine day to stay in by the cauldrons."
- domain: wedding_suppliers
  system: "You assist a wedding planner."
  tools:
    get_wedding:
      description: "A couple's venue and date, by either first name."
      parameters: {name: {type: string}}
    get_venue:
      description: "A venue's town and capacity."
      parameters: {venue: {type: string}}
    florists_in:
      description: "List a town's florists with their prices."
      parameters: {town: {type: string}}
    bands_free:
      description: "Bands that can play on a date."
      parameters: {date: {type: string}}
    hire_band:
      description: "Engage a band for a date."
      parameters: {band: {type: string}, date: {type: string}}
    order_chairs:
      description: "Have chairs delivered to a venue."
      parameters: {venue: {type: string}, count: {type: integer}}
  episodes:
    - - user: "When's Saoirse getting married?"
      - think: "Wanted: Saoirse's wedding date. get_wedding gives that."
        calls: [{name: get_wedding, arguments: {name: "Saoirse"}, result: '{"venue": "Tithe Barn", "date": "21 June"}'}]
      - think: "21 June. That is all that was asked."
        say: "Saoirse is getting married on 21 June."
    - - user: "Matteo's mum keeps adding cousins. How many does his place hold?"
      - think: "Wanted: the capacity of Matteo's venue. get_venue needs a venue, so get_wedding first."
        calls: [{name: get_wedding, arguments: {name: "Matteo"}, result: '{"venue": "Glass Pavilion", "date": "3 May"}'}]
      - think: "It is the Glass Pavilion. Still needed: its capacity, from get_venue."
        calls: [{name: get_venue, arguments: {venue: "Glass Pavilion"}, result: "town=Lydford capacity=130"}]
      - think: "130 people. That is all that was asked."
        say: "Matteo's venue, the Glass Pavilion, holds 130."
    - - user: "eighty five chairs for Keiko's do"
      - think: "Wanted: 85 chairs at Keiko's wedding. order_chairs needs a venue, so get_wedding first."
        calls: [{name: get_wedding, arguments: {name: "Keiko"}, result: '{"venue": "Boat House", "date": "9 August"}'}]
      - think: "It is at the Boat House. Still needed: the order, by order_chairs."
        calls: [{name: order_chairs, arguments: {venue: "Boat House", count: 85}, result: "ordered, 255 EUR"}]
      - think: "Ordered for 255 EUR. That is all that was asked."
        say: "85 chairs are ordered for the Boat House, at 255 EUR."
    - - user: "Who's the cheapest for flowers near Amara's wedding?"
      - think: "Wanted: the cheapest florist for Amara. florists_in needs a town, get_venue needs a venue, so get_wedding first."
        calls: [{name: get_wedding, arguments: {name: "Amara"}, result: '{"venue": "Rook Manor", "date": "12 July"}'}]
      - think: "It is at Rook Manor. Still needed: its town, from get_venue."
        calls: [{name: get_venue, arguments: {venue: "Rook Manor"}, result: "town=Ashcombe capacity=200"}]
      - think: "It is in Ashcombe. Still needed: the florists, from florists_in."
        calls: [{name: florists_in, arguments: {town: "Ashcombe"}, result: "Wild Stem | 780 EUR\nPosy | 540 EUR\nBloomery | 620 EUR"}]
      - think: "Posy is cheapest at 540. That is all that was asked."
        say: "Posy in Ashcombe is cheapest, at 540 EUR."
    - - user: "Henrik's DJ has pulled out. Get him any band that can do the day."
      - think: "Wanted: a band for Henrik's wedding. hire_band needs a band, bands_free needs a date, so get_wedding first."
        calls: [{name: get_wedding, arguments: {name: "Henrik"}, result: '{"venue": "Old Brewery", "date": "27 September"}'}]
      - think: "It is on 27 September. Still needed: a band, from bands_free."
        calls: [{name: bands_free, arguments: {date: "27 September"}, result: "Brass Tacks (swing)"}]
      - think: "Brass Tacks are free. Still needed: the hire, by hire_band."
        calls: [{name: hire_band, arguments: {band: "Brass Tacks", date: "27 September"}, result: '{"hired": true, "fee_eur": 1400}'}]
      - think: "Hired for 1400 EUR. That is all that was asked."
        say: "Brass Tacks are hired for Henrik's wedding on 27 September, for 1400 EUR."
    - - user: "Book a ceilidh band for 18 October."
      - think: "Wanted: a ceilidh band on 18 October. hire_band needs a band, so bands_free first."
        calls: [{name: bands_free, arguments: {date: "18 October"}, result: "Night Owls (soul)\nHeather Reel (ceilidh)\nThe Satins (pop)"}]
      - think: "Only Heather Reel play ceilidh. Still needed: the hire, by hire_band."
        calls: [{name: hire_band, arguments: {band: "Heather Reel", date: "18 October"}, result: '{"hired": true, "fee_eur": 950}'}]
      - think: "Hired for 950 EUR. That is all that was asked."
        say: "Heather Reel are hired for 18 October, for 950 EUR."
    - - user: "We'll need extra chairs at Cedar Lodge."
      - think: "Wanted: chairs at Cedar Lodge. order_chairs needs a count, which is not given, and no tool finds it. I must ask."
        say: "How many chairs should I order?"
      - user: "two dozen"
      - think: "Wanted: 24 chairs at Cedar Lodge. order_chairs does that."
        calls: [{name: order_chairs, arguments: {venue: "Cedar Lodge", count: 24}, result: "ordered, 72 EUR"}]
      - think: "Ordered for 72 EUR. That is all that was asked."
        say: "24 chairs are ordered for Cedar Lodge, at 72 EUR."
    - - user: "Will it stay dry for Thea's wedding?"
      - think: "Wanted: the weather for a wedding. get_wedding gives its venue and date, a different thing. No tool fits."
        say: "I can't look up weather forecasts, I'm afraid."
- domain: dance_school
  tools:
    pupilClass:
      description: "The class a pupil attends."
      parameters: {pupil: {type: string}}
    classInfo:
      description: "A class's dance style and teacher."
      parameters: {className: {type: string}}
    shoesFor:
      description: "The footwear a dance style calls for."
      parameters: {style: {type: string}}
    orderShoes:
      description: "Order a pair of dance shoes."
      parameters: {kind: {type: string}, size: {type: number}}
    teacherOpenings:
      description: "A teacher's free private lessons."
      parameters: {teacher: {type: string}}
    markAbsent:
      description: "Excuse a pupil from the next session of a class."
      parameters: {pupil: {type: string}, className: {type: string}}
  episodes:
    - - user: "who takes Tuesday Tots"
      - think: "Wanted: the teacher of Tuesday Tots. classInfo gives that."
        calls: [{name: classInfo, arguments: {className: "Tuesday Tots"}, result: '{"style": "ballet", "teacher": "Colette"}'}]
      - think: "Colette. That is all that was asked."
        say: "Colette takes Tuesday Tots."
    - - user: "I've just joined Silver Steps. What do I wear on my feet?"
      - think: "Wanted: the footwear for Silver Steps. shoesFor needs a style, so classInfo first."
        calls: [{name: classInfo, arguments: {className: "Silver Steps"}, result: '{"style": "ballroom", "teacher": "Lionel"}'}]
      - think: "It is ballroom. Still needed: the footwear, from shoesFor."
        calls: [{name: shoesFor, arguments: {style: "ballroom"}, result: "suede-soled shoes, from 45 EUR"}]
      - think: "Suede-soled shoes. That is all that was asked."
        say: "Silver Steps is ballroom, so wear suede-soled shoes."
    - - user: "Poppy's got chickenpox and won't be in this week."
      - think: "Wanted: Poppy excused from class. markAbsent needs a class, so pupilClass first."
        calls: [{name: pupilClass, arguments: {pupil: "Poppy"}, result: "class=Mini Movers term=3"}]
      - think: "She is in Mini Movers. Still needed: the absence, by markAbsent."
        calls: [{name: markAbsent, arguments: {pupil: "Poppy", className: "Mini Movers"}, result: "Excused, one credit added."}]
      - think: "She is excused. That is all that was asked."
        say: "Poppy is excused from the next Mini Movers session and has one credit added."
    - - user: "Idan has an exam coming. When could his own teacher see him one to one?"
      - think: "Wanted: private lessons with Idan's teacher. teacherOpenings needs a teacher, classInfo needs a class, so pupilClass first."
        calls: [{name: pupilClass, arguments: {pupil: "Idan"}, result: "class=Rhythm Two term=5"}]
      - think: "He is in Rhythm Two. Still needed: its teacher, from classInfo."
        calls: [{name: classInfo, arguments: {className: "Rhythm Two"}, result: '{"style": "tap", "teacher": "Marlon"}'}]
      - think: "Marlon teaches it. Still needed: his openings, from teacherOpenings."
        calls: [{name: teacherOpenings, arguments: {teacher: "Marlon"}, result: "Wednesday 17:30"}]
      - think: "Wednesday 17:30. That is all that was asked."
        say: "Idan's teacher, Marlon, is free on Wednesday at 17:30."
    - - user: "Order me the right shoes for Fuego Beginners, I'm a thirty-nine."
      - think: "Wanted: size 39 shoes for Fuego Beginners. orderShoes needs a kind, shoesFor needs a style, so classInfo first."
        calls: [{name: classInfo, arguments: {className: "Fuego Beginners"}, result: '{"style": "flamenco", "teacher": "Inma"}'}]
      - think: "It is flamenco. Still needed: the footwear, from shoesFor."
        calls: [{name: shoesFor, arguments: {style: "flamenco"}, result: "nailed heels, from 70 EUR"}]
      - think: "It calls for nailed heels. Still needed: the order, by orderShoes."
        calls: [{name: orderShoes, arguments: {kind: "nailed heels", size: 39}, result: "order S-118, collect Friday"}]
      - think: "Order S-118 is placed. That is all that was asked."
        say: "Nailed heels in size 39 are ordered as S-118, to collect on Friday."
    - - user: "Jazz shoes for my two, a 33 and a 36."
      - think: "Wanted: jazz shoes in two sizes. orderShoes does that, one pair at a time. Two calls."
        calls:
          - {name: orderShoes, arguments: {kind: "jazz shoes", size: 33}, result: "order S-240, collect Monday"}
          - {name: orderShoes, arguments: {kind: "jazz shoes", size: 36}, result: "order S-241, collect Monday"}
      - think: "Both are ordered. That is all that was asked."
        say: "Jazz shoes in sizes 33 and 36 are ordered as S-240 and S-241, to collect on Monday."
    - - user: "Has Renata anything private after six in the evening?"
      - think: "Wanted: Renata's openings after 18:00. teacherOpenings gives that."
        calls: [{name: teacherOpenings, arguments: {teacher: "Renata"}, result: "Monday 15:00\nThursday 19:15\nSaturday 10:30"}]
      - think: "Only Thursday 19:15 is after 18:00. That is all that was asked."
        say: "Yes, Renata is free on Thursday at 19:15."
    - - user: "mark Ottilie absent"
      - think: "Wanted: Ottilie excused from class. markAbsent needs a class, so pupilClass first."
        calls: [{name: pupilClass, arguments: {pupil: "Ottilie"}, result: "Error: no pupil named Ottilie."}]
      - think: "There is no such pupil. I must say so."
        say: "There is no pupil named Ottilie on the roll, so I marked nobody absent."
