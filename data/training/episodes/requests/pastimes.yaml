- domain: scales
  tools:
    music_scale_notes:
      description: "List the notes of a scale."
      parameters:
        tonic: {type: string, description: "Such as C, F# or Bb."}
        mode?: {type: string, enum: [major, minor, dorian, lydian], description: "Default major."}
  episodes:
    - - user: "Spell out E flat and A, each in minor and in lydian."
      - think: "Wanted: two tonics in two modes. music_scale_notes gives that, one scale at a time. Four calls."
        calls:
          - {name: music_scale_notes, arguments: {tonic: "Eb", mode: "minor"}}
          - {name: music_scale_notes, arguments: {tonic: "Eb", mode: "lydian"}}
          - {name: music_scale_notes, arguments: {tonic: "A", mode: "minor"}}
          - {name: music_scale_notes, arguments: {tonic: "A", mode: "lydian"}}
    - - user: "Which keys do I press for the F# scale? And for D flat?"
      - think: "Wanted: the notes of two scales. music_scale_notes gives that, one scale at a time. Two calls."
        calls:
          - {name: music_scale_notes, arguments: {tonic: "F#"}}
          - {name: music_scale_notes, arguments: {tonic: "Db"}}
    - - user: "The band is vamping in C sharp dorian. What can I play over it without clashing?"
      - think: "Wanted: the notes of C# dorian. music_scale_notes gives that. One call."
        calls:
          - {name: music_scale_notes, arguments: {tonic: "C#", mode: "dorian"}}
    - - user: "Where is my parcel?"
      - think: "Wanted: a parcel's location. music_scale_notes lists notes, which is unrelated. No tool fits."
        say: "No tool here can track a parcel."
- domain: chords
  tools:
    transposeChords:
      description: "Shift a chord progression in pitch."
      parameters:
        chords: {type: array, items: {type: string}, description: "Chord symbols."}
        semitones: {type: integer, description: "Negative for down."}
    chordDiagram:
      description: "Fingering for a chord."
      parameters:
        chord: {type: string, description: "Chord symbol."}
        instrument?: {type: string, enum: [guitar, ukulele, mandolin], description: "Default guitar."}
  episodes:
    - - user: "G, Em, C, D7 is too high for our singer. Drop it three half steps."
      - think: "Wanted: a progression lowered. transposeChords does that, and takes all the chords at once. One call."
        calls:
          - {name: transposeChords, arguments: {chords: ["G", "Em", "C", "D7"], semitones: -3}}
    - - user: "Where do my fingers go for Bm and F7 on the uke?"
      - think: "Wanted: ukulele fingerings for Bm and F7. chordDiagram gives that, one chord at a time. Two calls."
        calls:
          - {name: chordDiagram, arguments: {chord: "Bm", instrument: "ukulele"}}
          - {name: chordDiagram, arguments: {chord: "F7", instrument: "ukulele"}}
    - - user: "Transpose Am, F, G for me."
      - think: "Wanted: chords transposed. transposeChords does that, but the interval is not given. I must ask."
        say: "By how many semitones, and up or down?"
    - - user: "Show me how to hold Gsus4 on a mandolin."
      - think: "Wanted: a mandolin fingering for Gsus4. chordDiagram gives that. One call."
        calls:
          - {name: chordDiagram, arguments: {chord: "Gsus4", instrument: "mandolin"}}
- domain: tuning
  tools:
    note_frequency:
      description: "The pitch of a note in hertz."
      parameters:
        note: {type: string, description: "Note and octave, such as G3."}
        reference_hz?: {type: number, description: "Pitch of A4. Default 440."}
  episodes:
    - - user: "Our baroque group tunes to 415. What should my tuner read for D4?"
      - think: "Wanted: the frequency of D4 at reference 415. note_frequency gives that. One call."
        calls:
          - {name: note_frequency, arguments: {note: "D4", reference_hz: 415}}
    - - user: "How many decibels is a trumpet playing C5?"
      - think: "Wanted: a note's loudness. note_frequency gives its pitch, a different thing. No tool fits."
        say: "I can give a note's frequency, but not its loudness."
    - - user: "Hz for E1, A1 and D2"
      - think: "Wanted: frequencies of E1, A1 and D2. note_frequency gives that, one note at a time. Three calls."
        calls:
          - {name: note_frequency, arguments: {note: "E1"}}
          - {name: note_frequency, arguments: {note: "A1"}}
          - {name: note_frequency, arguments: {note: "D2"}}
    - - user: "What's the capital of Kenya?"
      - think: "Wanted: a capital city. note_frequency gives pitches, which is unrelated. No tool fits."
        say: "The capital of Kenya is Nairobi."
- domain: music_player
  system: "You are the voice assistant in a kitchen speaker."
  tools:
    play_track:
      description: "Start playing a song."
      parameters:
        title: {type: string, description: "Song title."}
        artist?: {type: string, description: "Performer."}
    set_volume:
      description: "Set the loudness."
      parameters:
        level: {type: integer, description: "0 to 100."}
    playlist_add:
      description: "Add songs to a playlist."
      parameters:
        playlist: {type: string, description: "Playlist name."}
        titles: {type: array, items: {type: string}, description: "Song titles."}
  episodes:
    - - user: "put on Feeling Good, the Nina Simone one, and turn it to sixty"
      - think: "Wanted: a song played and the volume set. play_track and set_volume do those. Two calls."
        calls:
          - {name: play_track, arguments: {title: "Feeling Good", artist: "Nina Simone"}}
          - {name: set_volume, arguments: {level: 60}}
    - - user: "Stick Jolene, Dreams and Valerie in Road Trip."
      - think: "Wanted: three songs added to Road Trip. playlist_add does that, and takes the whole list. One call."
        calls:
          - {name: playlist_add, arguments: {playlist: "Road Trip", titles: ["Jolene", "Dreams", "Valerie"]}}
    - - user: "Save Heroes to both Workout and Favourites."
      - think: "Wanted: one song added to two playlists. playlist_add does that, one playlist at a time. Two calls."
        calls:
          - {name: playlist_add, arguments: {playlist: "Workout", titles: ["Heroes"]}}
          - {name: playlist_add, arguments: {playlist: "Favourites", titles: ["Heroes"]}}
    - - user: "Mute it, the baby's asleep."
      - think: "Wanted: silence. set_volume does that at level 0. One call."
        calls:
          - {name: set_volume, arguments: {level: 0}}
- domain: gigs
  tools:
    concerts_upcoming:
      description: "Find an artist's future live shows."
      parameters:
        artist: {type: string, description: "Performer."}
        city?: {type: string, description: "City, ST."}
        max_price?: {type: number, description: "In dollars."}
  episodes:
    - - user: "Is Mitski coming to Austin, Texas? I can't go above $85."
      - think: "Wanted: Mitski's shows in Austin. concerts_upcoming gives that. One call."
        calls:
          - {name: concerts_upcoming, arguments: {artist: "Mitski", city: "Austin, TX", max_price: 85}}
    - - user: "Which songs did Wilco play in Chicago, IL last night?"
      - think: "Wanted: a past show's setlist. concerts_upcoming finds future shows, a different thing. No tool fits."
        say: "No tool here gives setlists."
    - - user: "Tour dates for Khruangbin in Denver, Colorado. For Laufey too, but anywhere."
      - think: "Wanted: shows by two artists, only the first in Denver. concerts_upcoming gives that, one artist at a time. Two calls."
        calls:
          - {name: concerts_upcoming, arguments: {artist: "Khruangbin", city: "Denver, CO"}}
          - {name: concerts_upcoming, arguments: {artist: "Laufey"}}
    - - user: "Any chance of seeing Hozier on stage soon?"
      - think: "Wanted: Hozier's future live shows. concerts_upcoming gives that. One call."
        calls:
          - {name: concerts_upcoming, arguments: {artist: "Hozier"}}
- domain: concert_hall
  tools:
    reserve_seats:
      description: "Book seats for an orchestra concert."
      parameters:
        date: {type: string, description: "YYYY-MM-DD."}
        seats: {type: integer, description: "How many."}
        section?: {type: string, enum: [stalls, balcony, box], description: "Default stalls."}
    evening_programme:
      description: "The works to be performed on a date."
      parameters:
        date: {type: string, description: "YYYY-MM-DD."}
  episodes:
    - - user: "It's our 30th anniversary on 9 May 2026. A box for my wife and me, please."
      - think: "Wanted: two box seats on 9 May. reserve_seats does that. One call."
        calls:
          - {name: reserve_seats, arguments: {date: "2026-05-09", seats: 2, section: "box"}}
    - - user: "What are they playing on October 3 and October 10, 2026?"
      - think: "Wanted: the works on two dates. evening_programme gives that, one date at a time. Two calls."
        calls:
          - {name: evening_programme, arguments: {date: "2026-10-03"}}
          - {name: evening_programme, arguments: {date: "2026-10-10"}}
    - - user: "Four in the balcony, please."
      - think: "Wanted: four balcony seats. reserve_seats does that, but the date is not given. I must ask."
        say: "For which date would you like the seats?"
    - - user: "Will there be any Mahler on 14 February 2026?"
      - think: "Wanted: the works played on 14 February. evening_programme gives that. One call."
        calls:
          - {name: evening_programme, arguments: {date: "2026-02-14"}}
- domain: showtimes
  tools:
    getShowtimes:
      description: "Screening times of a film in a town."
      parameters:
        film: {type: string, description: "Title."}
        town: {type: string, description: "Town name."}
        after?: {type: string, description: "Earliest start, 24-hour HH:MM."}
        subtitled?: {type: boolean, description: "Only captioned screenings."}
  episodes:
    - - user: "I finish work late. When can I catch Past Lives in Bristol after 8:30 pm, with captions?"
      - think: "Wanted: late captioned screenings of Past Lives. getShowtimes gives that. One call."
        calls:
          - {name: getShowtimes, arguments: {film: "Past Lives", town: "Bristol", after: "20:30", subtitled: true}}
    - - user: "Where in Dubrovnik was The Last Jedi shot?"
      - think: "Wanted: filming locations. getShowtimes gives screening times, a different thing. No tool fits."
        say: "No tool here gives filming locations."
    - - user: "When is Wonka on in Bath? Try Swindon as well."
      - think: "Wanted: Wonka screenings in Bath and Swindon. getShowtimes gives that, one town at a time. Two calls."
        calls:
          - {name: getShowtimes, arguments: {film: "Wonka", town: "Bath"}}
          - {name: getShowtimes, arguments: {film: "Wonka", town: "Swindon"}}
    - - user: "How much ibuprofen is left in my cupboard?"
      - think: "Wanted: the contents of a cupboard. getShowtimes lists screenings, which is unrelated. No tool fits."
        say: "I have no way to check your cupboard."
- domain: film_facts
  tools:
    movie_gross:
      description: "A film's box office takings."
      parameters:
        title: {type: string, description: "Film title."}
        year?: {type: integer, description: "Release year."}
        market?: {type: string, enum: [domestic, worldwide], description: "Default worldwide."}
    movie_cast:
      description: "The actors in a film."
      parameters:
        title: {type: string, description: "Film title."}
        top?: {type: integer, description: "How many names. Default 10."}
  episodes:
    - - user: "Which Dune earned more at home, the 1984 or the 2021?"
      - think: "Wanted: domestic takings of two films. movie_gross gives that, one film at a time. Two calls."
        calls:
          - {name: movie_gross, arguments: {title: "Dune", year: 1984, market: "domestic"}}
          - {name: movie_gross, arguments: {title: "Dune", year: 2021, market: "domestic"}}
    - - user: "What did Waterworld (1995) cost to make?"
      - think: "Wanted: a film's budget. movie_gross gives its takings, a different thing. No tool fits."
        say: "I can look up takings, but not production budgets."
    - - user: "Who are the three leads in Heat?"
      - think: "Wanted: the top three actors in Heat. movie_cast gives that. One call."
        calls:
          - {name: movie_cast, arguments: {title: "Heat", top: 3}}
    - - user: "Tell me who stars in Arrival and how much money it made."
      - think: "Wanted: the cast and takings of Arrival. movie_cast and movie_gross give those. Two calls."
        calls:
          - {name: movie_cast, arguments: {title: "Arrival"}}
          - {name: movie_gross, arguments: {title: "Arrival"}}
- domain: football_fixtures
  tools:
    soccer_next_fixtures:
      description: "A football club's scheduled matches."
      parameters:
        club: {type: string, description: "Club name."}
        count?: {type: integer, description: "Default 5."}
        venue?: {type: string, enum: [home, away], description: "Default both."}
  episodes:
    - - user: "Did Ajax win their last home match?"
      - think: "Wanted: a past result. soccer_next_fixtures gives matches still to come, a different thing. No tool fits."
        say: "I can list upcoming matches, but not results."
    - - user: "Who do Celtic face in their next two on the road?"
      - think: "Wanted: Celtic's next two away matches. soccer_next_fixtures gives that. One call."
        calls:
          - {name: soccer_next_fixtures, arguments: {club: "Celtic", count: 2, venue: "away"}}
    - - user: "What's coming up for Napoli, Lazio, Torino and Bologna?"
      - think: "Wanted: fixtures for four clubs. soccer_next_fixtures gives that, one club at a time. Four calls."
        calls:
          - {name: soccer_next_fixtures, arguments: {club: "Napoli"}}
          - {name: soccer_next_fixtures, arguments: {club: "Lazio"}}
          - {name: soccer_next_fixtures, arguments: {club: "Torino"}}
          - {name: soccer_next_fixtures, arguments: {club: "Bologna"}}
    - - user: "Get me a quote for home insurance."
      - think: "Wanted: an insurance quote. soccer_next_fixtures lists matches, which is unrelated. No tool fits."
        say: "No tool here gives insurance quotes."
- domain: basketball
  tools:
    nba_player_averages:
      description: "An NBA player's per-game figures for a season."
      parameters:
        player: {type: string, description: "Player name."}
        season: {type: string, description: "Such as 2018-19."}
        stats?: {type: array, items: {type: string, enum: [points, rebounds, assists, blocks]}, description: "Default all."}
    nba_standings:
      description: "The table of one conference."
      parameters:
        conference: {type: string, enum: [east, west], description: "Conference."}
        season?: {type: string, description: "Such as 2018-19. Default current."}
  episodes:
    - - user: "How many boards and assists a night did Nikola Jokic get in 2022/2023?"
      - think: "Wanted: one player's rebounds and assists. nba_player_averages gives that, and takes both stats at once. One call."
        calls:
          - {name: nba_player_averages, arguments: {player: "Nikola Jokic", season: "2022-23", stats: ["rebounds", "assists"]}}
    - - user: "Who's top in each conference right now?"
      - think: "Wanted: the leaders of east and west. nba_standings gives that, one conference at a time. Two calls."
        calls:
          - {name: nba_standings, arguments: {conference: "east"}}
          - {name: nba_standings, arguments: {conference: "west"}}
    - - user: "Was Jayson Tatum scoring more in 2021-22 than in 2019-20?"
      - think: "Wanted: a player's points in two seasons. nba_player_averages gives that, one season at a time. Two calls."
        calls:
          - {name: nba_player_averages, arguments: {player: "Jayson Tatum", season: "2021-22", stats: ["points"]}}
          - {name: nba_player_averages, arguments: {player: "Jayson Tatum", season: "2019-20", stats: ["points"]}}
    - - user: "Connor McDavid's assists per game in the 2020-21 NHL season?"
      - think: "Wanted: an ice hockey player's figures. nba_player_averages covers basketball, another sport. No tool fits."
        say: "I only have NBA figures, not NHL ones."
- domain: tennis
  tools:
    headToHead:
      description: "Win-loss record between two tennis players."
      parameters:
        playerA: {type: string, description: "First player."}
        playerB: {type: string, description: "Second player."}
        surface?: {type: string, enum: [clay, grass, hard], description: "Default all."}
  episodes:
    - - user: "Settle an argument: has Sabalenka ever beaten Swiatek on clay?"
      - think: "Wanted: the clay record between two players. headToHead gives that, with both in one request. One call."
        calls:
          - {name: headToHead, arguments: {playerA: "Sabalenka", playerB: "Swiatek", surface: "clay"}}
    - - user: "How has Sinner fared against Medvedev, and against Zverev?"
      - think: "Wanted: Sinner's record against two rivals. headToHead gives that, one pair at a time. Two calls."
        calls:
          - {name: headToHead, arguments: {playerA: "Sinner", playerB: "Medvedev"}}
          - {name: headToHead, arguments: {playerA: "Sinner", playerB: "Zverev"}}
    - - user: "Who serves faster, Isner or Opelka?"
      - think: "Wanted: serve speeds. headToHead gives wins and losses, a different thing. No tool fits."
        say: "No tool here gives serve speeds."
    - - user: "Show Gauff's grass record against that rival of hers."
      - think: "Wanted: a record between two players. headToHead gives that, but the rival is not named. I must ask."
        say: "Which opponent do you mean?"
- domain: motor_racing
  system: "You answer questions for a motorsport fan club."
  tools:
    f1_race_result:
      description: "Finishing order of a Formula 1 race."
      parameters:
        circuit: {type: string, description: "Track name."}
        year: {type: integer, description: "Four digits."}
        top?: {type: integer, description: "Places to list. Default 10."}
  episodes:
    - - user: "Who stood on the podium at Monza in '08?"
      - think: "Wanted: the first three at Monza in 2008. f1_race_result gives that. One call."
        calls:
          - {name: f1_race_result, arguments: {circuit: "Monza", year: 2008, top: 3}}
    - - user: "Results from Suzuka and Interlagos, for 2005 and 2012 respectively."
      - think: "Wanted: Suzuka 2005 and Interlagos 2012. f1_race_result gives that, one race at a time. Two calls."
        calls:
          - {name: f1_race_result, arguments: {circuit: "Suzuka", year: 2005}}
          - {name: f1_race_result, arguments: {circuit: "Interlagos", year: 2012}}
    - - user: "How big was the crowd at Silverstone in 2022?"
      - think: "Wanted: a race's attendance. f1_race_result gives the finishing order, a different thing. No tool fits."
        say: "No tool here gives attendance figures."
    - - user: "What do pandas mostly eat?"
      - think: "Wanted: an animal fact. f1_race_result gives race results, which is unrelated. No tool fits."
        say: "Giant pandas mostly eat bamboo."
- domain: chess
  tools:
    identify_opening:
      description: "Name a chess opening from its moves."
      parameters:
        moves: {type: array, items: {type: string}, description: "Moves in order, without numbers."}
    elo_after_game:
      description: "A player's new rating after one game."
      parameters:
        rating: {type: integer, description: "Own rating."}
        opponent: {type: integer, description: "Opponent's rating."}
        score: {type: number, description: "1 win, 0.5 draw, 0 loss."}
  episodes:
    - - user: "What's 1. d4 Nf6 2. c4 e6 called?"
      - think: "Wanted: an opening's name. identify_opening gives that, and takes all the moves at once. One call."
        calls:
          - {name: identify_opening, arguments: {moves: ["d4", "Nf6", "c4", "e6"]}}
    - - user: "I'm 1620 and face a 1785 in round 4. Where do I end up if I win? And if I draw?"
      - think: "Wanted: new ratings after a win and a draw. elo_after_game gives that, one outcome at a time. Two calls."
        calls:
          - {name: elo_after_game, arguments: {rating: 1620, opponent: 1785, score: 1}}
          - {name: elo_after_game, arguments: {rating: 1620, opponent: 1785, score: 0.5}}
    - - user: "What's the engine's best move after e4 c5 Nf3 d6?"
      - think: "Wanted: the best next move. identify_opening only names the opening, a different thing. No tool fits."
        say: "I can name the opening, but I have no engine to choose moves."
    - - user: "Ugh, a 1310 just mated me and I was 1475. What's the damage?"
      - think: "Wanted: the rating after a loss. elo_after_game gives that. One call."
        calls:
          - {name: elo_after_game, arguments: {rating: 1475, opponent: 1310, score: 0}}
- domain: board_game_night
  tools:
    boardgames_suggest:
      description: "Recommend board games for a group."
      parameters:
        players: {type: integer, description: "Group size."}
        max_minutes?: {type: integer, description: "Longest playing time."}
        cooperative?: {type: boolean, description: "Only team-against-the-game titles."}
  episodes:
    - - user: "Five of us are stuck in a cabin with an hour and a half to kill. Something where we all work together?"
      - think: "Wanted: a cooperative game for five within 90 minutes. boardgames_suggest gives that. One call."
        calls:
          - {name: boardgames_suggest, arguments: {players: 5, max_minutes: 90, cooperative: true}}
    - - user: "How many victory points win a 4-player game of Catan?"
      - think: "Wanted: a rule of Catan. boardgames_suggest recommends games, a different thing. No tool fits."
        say: "Ten victory points win the game."
    - - user: "Ideas for Friday, when we're 2, and for Saturday, when we're 8. Max 45 minutes both nights."
      - think: "Wanted: games for two group sizes. boardgames_suggest gives that, one group at a time. Two calls."
        calls:
          - {name: boardgames_suggest, arguments: {players: 2, max_minutes: 45}}
          - {name: boardgames_suggest, arguments: {players: 8, max_minutes: 45}}
    - - user: "Renew my driving licence."
      - think: "Wanted: a licence renewed. boardgames_suggest recommends games, which is unrelated. No tool fits."
        say: "No tool here can renew a licence."
- domain: poker
  tools:
    holdem_equity:
      description: "Chance that a Texas hold'em hand wins."
      parameters:
        hand: {type: array, items: {type: string}, description: "Two cards, such as Ah, 9c."}
        opponents?: {type: integer, description: "Default 1."}
  episodes:
    - - user: "King of spades, queen of diamonds, four others at the table. How often am I taking it down?"
      - think: "Wanted: a hand's chance against four opponents. holdem_equity gives that. One call."
        calls:
          - {name: holdem_equity, arguments: {hand: ["Ks", "Qd"], opponents: 4}}
    - - user: "Compare the odds of 7h 7d with those of Ac Jc."
      - think: "Wanted: winning chances of two hands. holdem_equity gives that, one hand at a time. Two calls."
        calls:
          - {name: holdem_equity, arguments: {hand: ["7h", "7d"]}}
          - {name: holdem_equity, arguments: {hand: ["Ac", "Jc"]}}
    - - user: "In blackjack I hold 9c and 7s. What's my chance of beating the dealer?"
      - think: "Wanted: blackjack odds. holdem_equity covers hold'em, a different game. No tool fits."
        say: "I can only work out odds for Texas hold'em."
    - - user: "Is the motorway to Leeds jammed?"
      - think: "Wanted: a traffic report. holdem_equity gives poker odds, which is unrelated. No tool fits."
        say: "No tool here gives traffic reports."
- domain: tabletop_rpg
  tools:
    roll_dice:
      description: "Roll dice of one kind and total them."
      parameters:
        count: {type: integer, description: "Number of dice."}
        sides: {type: integer, description: "Faces per die."}
        modifier?: {type: integer, description: "Added to the total. Default 0."}
    spell_details:
      description: "Range, duration and effect of a spell."
      parameters:
        spell: {type: string, description: "Spell name."}
  episodes:
    - - user: "1d20+5 to hit, then 2d6-1 for damage"
      - think: "Wanted: two different rolls. roll_dice does that, one kind of die at a time. Two calls."
        calls:
          - {name: roll_dice, arguments: {count: 1, sides: 20, modifier: 5}}
          - {name: roll_dice, arguments: {count: 2, sides: 6, modifier: -1}}
    - - user: "What's the probability of 15 or more on 3d8?"
      - think: "Wanted: a probability. roll_dice makes one random roll, a different thing. No tool fits."
        say: "I can roll dice, but no tool here gives probabilities."
    - - user: "The goblin is 90 feet off. Does Eldritch Blast reach?"
      - think: "Wanted: the range of Eldritch Blast. spell_details gives that. One call."
        calls:
          - {name: spell_details, arguments: {spell: "Eldritch Blast"}}
    - - user: "Throw two six-sided dice for me, and remind me how long Bless lasts."
      - think: "Wanted: a roll and a spell's duration. roll_dice and spell_details give those. Two calls."
        calls:
          - {name: roll_dice, arguments: {count: 2, sides: 6}}
          - {name: spell_details, arguments: {spell: "Bless"}}
- domain: trading_cards
  tools:
    mtg_card_price:
      description: "Market price of a Magic: The Gathering card."
      parameters:
        card: {type: string, description: "Card name."}
        foil?: {type: boolean, description: "Default false."}
        condition?: {type: string, enum: [mint, played, damaged], description: "Default mint."}
  episodes:
    - - user: "Who illustrated the foil Birds of Paradise?"
      - think: "Wanted: a card's artist. mtg_card_price gives its price, a different thing. No tool fits."
        say: "I can look up its price, but not its artist."
    - - user: "Value these: a foil Sol Ring, a played Force of Will, and Rhystic Study."
      - think: "Wanted: prices of three cards, each with its own details. mtg_card_price gives that, one at a time. Three calls."
        calls:
          - {name: mtg_card_price, arguments: {card: "Sol Ring", foil: true}}
          - {name: mtg_card_price, arguments: {card: "Force of Will", condition: "played"}}
          - {name: mtg_card_price, arguments: {card: "Rhystic Study"}}
    - - user: "Found a damaged Tarmogoyf in a shoebox from 2009. Worth anything?"
      - think: "Wanted: the value of a damaged Tarmogoyf. mtg_card_price gives that. One call."
        calls:
          - {name: mtg_card_price, arguments: {card: "Tarmogoyf", condition: "damaged"}}
    - - user: "What would my shiny Magic rare sell for?"
      - think: "Wanted: a card's price. mtg_card_price gives that, but the card is not named. I must ask."
        say: "What is the card's name?"
- domain: video_games
  tools:
    timeToBeat:
      description: "Typical hours needed to finish a video game."
      parameters:
        game: {type: string, description: "Title."}
        style?: {type: string, enum: [story, completionist], description: "Default story."}
    criticScore:
      description: "Average review score of a game."
      parameters:
        game: {type: string, description: "Title."}
        platform?: {type: string, enum: [pc, ps5, xbox, switch], description: "Version."}
    playerTrophies:
      description: "Achievements that a player has unlocked."
      parameters:
        gamertag: {type: string, description: "Player handle."}
  episodes:
    - - user: "How much of my life will it take to 100% Hollow Knight?"
      - think: "Wanted: hours to fully complete Hollow Knight. timeToBeat gives that. One call."
        calls:
          - {name: timeToBeat, arguments: {game: "Hollow Knight", style: "completionist"}}
    - - user: "Was Hades better received on Nintendo Switch or PlayStation 5?"
      - think: "Wanted: review scores on two platforms. criticScore gives that, one platform at a time. Two calls."
        calls:
          - {name: criticScore, arguments: {game: "Hades", platform: "switch"}}
          - {name: criticScore, arguments: {game: "Hades", platform: "ps5"}}
    - - user: "List the badges earned by xX_Moth_77 and by lunaFox."
      - think: "Wanted: two players' achievements. playerTrophies gives that, one player at a time. Two calls."
        calls:
          - {name: playerTrophies, arguments: {gamertag: "xX_Moth_77"}}
          - {name: playerTrophies, arguments: {gamertag: "lunaFox"}}
    - - user: "Find a dentist open on Saturdays."
      - think: "Wanted: a dentist. The tools cover video games, which is unrelated. No tool fits."
        say: "No tool here can find a dentist."
- domain: block_crafting
  tools:
    minecraft_recipe:
      description: "Materials needed to craft a Minecraft item."
      parameters:
        item: {type: string, description: "Singular, lower case with underscores."}
        amount?: {type: integer, description: "Default 1."}
  episodes:
    - - user: "What must I gather for 16 Sticky Pistons?"
      - think: "Wanted: materials for 16 sticky pistons. minecraft_recipe gives that. One call."
        calls:
          - {name: minecraft_recipe, arguments: {item: "sticky_piston", amount: 16}}
    - - user: "I'm baking a real pumpkin pie for 6 guests. What goes in it?"
      - think: "Wanted: a real cooking recipe. minecraft_recipe covers items in a game, a different thing. No tool fits."
        say: "Usually pastry, pumpkin, eggs, sugar, evaporated milk and spices."
    - - user: "how do i make a blast furnace? also need 4 hoppers"
      - think: "Wanted: materials for two items. minecraft_recipe gives that, one item at a time. Two calls."
        calls:
          - {name: minecraft_recipe, arguments: {item: "blast_furnace"}}
          - {name: minecraft_recipe, arguments: {item: "hopper", amount: 4}}
    - - user: "Which planet is closest to the Sun?"
      - think: "Wanted: an astronomy fact. minecraft_recipe lists crafting materials, which is unrelated. No tool fits."
        say: "Mercury is closest to the Sun."
- domain: running
  tools:
    run_pace:
      description: "Average pace per kilometre of a run."
      parameters:
        distance_km: {type: number, description: "In kilometres."}
        minutes: {type: number, description: "Total time, in minutes."}
  episodes:
    - - user: "It was 4 degrees out and I'm 52, but I did 15 km in 1 hour 24. How quick is that per k?"
      - think: "Wanted: the pace of a run. run_pace gives that, with the time as 84 minutes. One call."
        calls:
          - {name: run_pace, arguments: {distance_km: 15, minutes: 84}}
    - - user: "How many calories did I burn running 8 km in 44 minutes?"
      - think: "Wanted: calories burned. run_pace gives the pace, a different thing. No tool fits."
        say: "I can work out your pace, but not calories."
    - - user: "Paces please. Monday: 5 km in 27 min. Wednesday: 800 m in 3.5 min. Sunday: 21.1 km in two hours."
      - think: "Wanted: paces of three runs. run_pace gives that, one run at a time, in kilometres and minutes. Three calls."
        calls:
          - {name: run_pace, arguments: {distance_km: 5, minutes: 27}}
          - {name: run_pace, arguments: {distance_km: 0.8, minutes: 3.5}}
          - {name: run_pace, arguments: {distance_km: 21.1, minutes: 120}}
    - - user: "I ran 10 km today! What was my pace?"
      - think: "Wanted: the pace of a run. run_pace gives that, but the time is not given. I must ask."
        say: "How long did the run take?"
- domain: gym
  system: "You are a strength coach's assistant. Be direct."
  tools:
    one_rep_max:
      description: "Estimate the heaviest single lift from a set."
      parameters:
        weight: {type: number, description: "Load lifted."}
        reps: {type: integer, description: "Repetitions."}
        unit?: {type: string, enum: [kg, lb], description: "Default kg."}
    log_exercise:
      description: "Save an exercise to the training diary."
      parameters:
        exercise: {type: string, description: "Movement name."}
        volume: {type: object, properties: {sets: {type: integer}, reps: {type: integer}}, required: [sets, reps], description: "Work done."}
  episodes:
    - - user: "Note down deadlift, 3 sets of 5, and chin-up, 4 sets of 8."
      - think: "Wanted: two exercises saved. log_exercise does that, one exercise at a time. Two calls."
        calls:
          - {name: log_exercise, arguments: {exercise: "deadlift", volume: {sets: 3, reps: 5}}}
          - {name: log_exercise, arguments: {exercise: "chin-up", volume: {sets: 4, reps: 8}}}
    - - user: "I can bench 185 pounds seven times. What could I manage just once?"
      - think: "Wanted: the heaviest single lift. one_rep_max gives that. One call."
        calls:
          - {name: one_rep_max, arguments: {weight: 185, reps: 7, unit: "lb"}}
    - - user: "How many sets of squats did I log last week?"
      - think: "Wanted: past diary entries. log_exercise saves new entries and cannot read them. No tool fits."
        say: "I can add to your diary, but not read it."
    - - user: "1RM for Jo (60 kg x 10) and Raj (95 kg x 3)."
      - think: "Wanted: top lifts for Jo and Raj. one_rep_max gives that, one set at a time. Two calls."
        calls:
          - {name: one_rep_max, arguments: {weight: 60, reps: 10, unit: "kg"}}
          - {name: one_rep_max, arguments: {weight: 95, reps: 3, unit: "kg"}}
- domain: yoga
  tools:
    build_yoga_sequence:
      description: "Put together a yoga routine for home practice."
      parameters:
        minutes: {type: integer, description: "Length."}
        focus?: {type: array, items: {type: string}, description: "Body areas."}
        level?: {type: string, enum: [beginner, intermediate, advanced], description: "Default intermediate."}
  episodes:
    - - user: "Never done yoga before. My hips and shoulders are stiff and I have a quarter of an hour."
      - think: "Wanted: one short beginner routine. build_yoga_sequence gives that, and takes both areas at once. One call."
        calls:
          - {name: build_yoga_sequence, arguments: {minutes: 15, focus: ["hips", "shoulders"], level: "beginner"}}
    - - user: "Which studio near me has a 60-minute advanced class?"
      - think: "Wanted: a nearby studio class. build_yoga_sequence makes home routines, a different thing. No tool fits."
        say: "No tool here can find a studio."
    - - user: "Plan a 10-minute morning flow and a 40-minute evening one, the latter for hamstrings."
      - think: "Wanted: two routines, the second for hamstrings. build_yoga_sequence gives that, one routine at a time. Two calls."
        calls:
          - {name: build_yoga_sequence, arguments: {minutes: 10}}
          - {name: build_yoga_sequence, arguments: {minutes: 40, focus: ["hamstrings"]}}
    - - user: "What's copper trading at today?"
      - think: "Wanted: a metal price. build_yoga_sequence makes routines, which is unrelated. No tool fits."
        say: "No tool here gives commodity prices."
- domain: vegetable_plot
  tools:
    sowing_window:
      description: "When to sow a crop in a hardiness zone."
      parameters:
        crop: {type: string, description: "Crop name."}
        zone: {type: string, description: "USDA zone, such as 6a."}
        indoors?: {type: boolean, description: "Default false."}
    companion_plants:
      description: "Plants that grow well beside a crop."
      parameters:
        crop: {type: string, description: "Crop name."}
  episodes:
    - - user: "I garden in 5b and my sister in 9a. When should each of us put in kale and okra?"
      - think: "Wanted: sowing times for two crops in two zones. sowing_window gives that, one pair at a time. Four calls."
        calls:
          - {name: sowing_window, arguments: {crop: "kale", zone: "5b"}}
          - {name: sowing_window, arguments: {crop: "okra", zone: "5b"}}
          - {name: sowing_window, arguments: {crop: "kale", zone: "9a"}}
          - {name: sowing_window, arguments: {crop: "okra", zone: "9a"}}
    - - user: "What makes a good neighbour for garlic?"
      - think: "Wanted: plants to grow beside garlic. companion_plants gives that. One call."
        calls:
          - {name: companion_plants, arguments: {crop: "garlic"}}
    - - user: "What's chewing holes in my cabbage? I'm in zone 7a."
      - think: "Wanted: a pest identified. The tools give sowing times and companion plants, different things. No tool fits."
        say: "No tool here can identify pests."
    - - user: "When do I start celery on the windowsill?"
      - think: "Wanted: an indoor sowing time. sowing_window gives that, but the zone is not given. I must ask."
        say: "Which hardiness zone are you in?"
- domain: mulch
  tools:
    mulch_bags_needed:
      description: "Bags of mulch needed to cover a bed."
      parameters:
        area: {type: number, description: "In square metres."}
        depth: {type: number, description: "In centimetres."}
        bag_litres?: {type: integer, description: "Default 50."}
  episodes:
    - - user: "How much bark do I buy for a 14 m² border, 75 mm thick? It comes in 70-litre sacks."
      - think: "Wanted: the sacks of bark for a border. mulch_bags_needed gives that, with depth in centimetres. One call."
        calls:
          - {name: mulch_bags_needed, arguments: {area: 14, depth: 7.5, bag_litres: 70}}
    - - user: "How many litres of water does a 12 m² bed under 5 cm of mulch need each week?"
      - think: "Wanted: a bed's water needs. mulch_bags_needed gives bags of mulch, a different thing. No tool fits."
        say: "No tool here works out watering needs."
    - - user: "Mulch for the rose bed (6 m²) and the orchard (32 m²), separately, both 8 cm deep."
      - think: "Wanted: mulch for two beds at one depth. mulch_bags_needed gives that, one bed at a time. Two calls."
        calls:
          - {name: mulch_bags_needed, arguments: {area: 6, depth: 8}}
          - {name: mulch_bags_needed, arguments: {area: 32, depth: 8}}
    - - user: "Who painted Guernica?"
      - think: "Wanted: a painter's name. mulch_bags_needed counts bags of mulch, which is unrelated. No tool fits."
        say: "Pablo Picasso painted it."
- domain: smart_home
  system: "You control the devices in the user's flat. Do only what is asked."
  tools:
    setLight:
      description: "Switch or dim a room's light."
      parameters:
        room: {type: string, description: "Room name."}
        power: {type: boolean, description: "True for on."}
        brightness?: {type: integer, description: "Percent."}
    setThermostat:
      description: "Set the target temperature."
      parameters:
        celsius: {type: number, description: "Degrees."}
    lockDoor:
      description: "Lock a door."
      parameters:
        door: {type: string, enum: [front, back], description: "Which door."}
    moveBlinds:
      description: "Raise or lower a room's blinds."
      parameters:
        room: {type: string, description: "Room name."}
        openness: {type: number, description: "0 shut to 1 fully open."}
  episodes:
    - - user: "Kill the lights in the kitchen and study, and put the hall on at 20%."
      - think: "Wanted: two lights off and one dimmed. setLight does that, one room at a time. Three calls."
        calls:
          - {name: setLight, arguments: {room: "kitchen", power: false}}
          - {name: setLight, arguments: {room: "study", power: false}}
          - {name: setLight, arguments: {room: "hall", power: true, brightness: 20}}
    - - user: "Sun's in my eyes. Lounge shades halfway."
      - think: "Wanted: the lounge blinds half open. moveBlinds does that. One call."
        calls:
          - {name: moveBlinds, arguments: {room: "lounge", openness: 0.5}}
    - - user: "Preheat the oven to 190 Celsius."
      - think: "Wanted: the oven heated. setThermostat sets the flat's temperature, another device. No tool fits."
        say: "No tool here controls the oven."
    - - user: "Off to bed: secure the back door and drop the heating to 16.5."
      - think: "Wanted: a door locked and the heating lowered. lockDoor and setThermostat do those. Two calls."
        calls:
          - {name: lockDoor, arguments: {door: "back"}}
          - {name: setThermostat, arguments: {celsius: 16.5}}
- domain: robot_vacuum
  tools:
    vacuum_start:
      description: "Send the robot to clean floors."
      parameters:
        rooms: {type: array, items: {type: string}, description: "Rooms to clean."}
        suction?: {type: string, enum: [quiet, normal, max], description: "Default normal."}
        mop?: {type: boolean, description: "Also wash the floor. Default false."}
  episodes:
    - - user: "Crumbs everywhere after the party. Do the kitchen, hallway and den at full power, and wash them too."
      - think: "Wanted: three rooms cleaned the same way. vacuum_start does that, and takes the whole list. One call."
        calls:
          - {name: vacuum_start, arguments: {rooms: ["kitchen", "hallway", "den"], suction: "max", mop: true}}
    - - user: "Hoover the nursery quietly, and the porch on max."
      - think: "Wanted: two rooms at different suction. vacuum_start does that, one setting at a time. Two calls."
        calls:
          - {name: vacuum_start, arguments: {rooms: ["nursery"], suction: "quiet"}}
          - {name: vacuum_start, arguments: {rooms: ["porch"], suction: "max"}}
    - - user: "When did the robot last mop the bathroom?"
      - think: "Wanted: the cleaning history. vacuum_start begins a new clean, a different thing. No tool fits."
        say: "I can start a clean, but not see past ones."
    - - user: "Any new films out this week?"
      - think: "Wanted: film releases. vacuum_start cleans floors, which is unrelated. No tool fits."
        say: "No tool here lists new films."
- domain: texting
  tools:
    send_sms:
      description: "Send a text message to one contact."
      parameters:
        to: {type: string, description: "Contact name."}
        body: {type: string, description: "Message text."}
  episodes:
    - - user: "Let Priya and Marcus know: \"Table is booked for 7\""
      - think: "Wanted: one message to two people. send_sms does that, one contact at a time. Two calls."
        calls:
          - {name: send_sms, arguments: {to: "Priya", body: "Table is booked for 7"}}
          - {name: send_sms, arguments: {to: "Marcus", body: "Table is booked for 7"}}
    - - user: "Has Elena replied to my text?"
      - think: "Wanted: incoming messages. send_sms only sends them. No tool fits."
        say: "I can send texts, but not read them."
    - - user: "Ping Uncle Leo with 'What time is the match?'"
      - think: "Wanted: a question texted to Uncle Leo. send_sms does that. One call."
        calls:
          - {name: send_sms, arguments: {to: "Uncle Leo", body: "What time is the match?"}}
    - - user: "Drop Hamid a message."
      - think: "Wanted: a text to Hamid. send_sms does that, but the message is not given. I must ask."
        say: "What should the message say?"
- domain: group_chat
  tools:
    chat_create_group:
      description: "Start a new group conversation."
      parameters:
        name: {type: string, description: "Group name."}
        members: {type: array, items: {type: string}, description: "People to include."}
    chat_mute:
      description: "Silence a conversation's notifications."
      parameters:
        chat: {type: string, description: "Conversation name."}
        hours?: {type: integer, description: "Default 8."}
  episodes:
    - - user: "Get Ana, Bo and Chidi together in a thread called Allotment Gang."
      - think: "Wanted: one new group of three people. chat_create_group does that, and takes all members at once. One call."
        calls:
          - {name: chat_create_group, arguments: {name: "Allotment Gang", members: ["Ana", "Bo", "Chidi"]}}
    - - user: "Stop Cousins buzzing for two days, and Five-a-side for 3 hours."
      - think: "Wanted: two chats silenced, for 48 and 3 hours. chat_mute does that, one chat at a time. Two calls."
        calls:
          - {name: chat_mute, arguments: {chat: "Cousins", hours: 48}}
          - {name: chat_mute, arguments: {chat: "Five-a-side", hours: 3}}
    - - user: "Remove Greg from Book Club."
      - think: "Wanted: a member removed. chat_create_group starts new groups, a different thing. No tool fits."
        say: "No tool here can remove a group member."
    - - user: "At what temperature does water freeze?"
      - think: "Wanted: a science fact. The tools manage chats, which is unrelated. No tool fits."
        say: "Water freezes at 0 degrees Celsius."
- domain: rail_travel
  tools:
    findTrains:
      description: "Train departures for a one-way journey."
      parameters:
        origin: {type: string, description: "Departure city."}
        destination: {type: string, description: "Arrival city."}
        date: {type: string, description: "YYYY-MM-DD."}
        directOnly?: {type: boolean, description: "Default false."}
  episodes:
    - - user: "Vienna to Ljubljana on 2 June 2026, coming back on the 6th."
      - think: "Wanted: trains out and back. findTrains gives that, one direction at a time. Two calls."
        calls:
          - {name: findTrains, arguments: {origin: "Vienna", destination: "Ljubljana", date: "2026-06-02"}}
          - {name: findTrains, arguments: {origin: "Ljubljana", destination: "Vienna", date: "2026-06-06"}}
    - - user: "I must reach Lyon from Lille by rail on March 18, 2026. With 3 suitcases I'd rather not change."
      - think: "Wanted: direct trains from Lille to Lyon. findTrains gives that. One call."
        calls:
          - {name: findTrains, arguments: {origin: "Lille", destination: "Lyon", date: "2026-03-18", directOnly: true}}
    - - user: "Ferry sailings from Naples to Palermo on 2026-07-11?"
      - think: "Wanted: ferry sailings. findTrains covers trains, another kind of transport. No tool fits."
        say: "I can search trains, but not ferries."
    - - user: "Transcribe my voice memo."
      - think: "Wanted: a recording transcribed. findTrains finds departures, which is unrelated. No tool fits."
        say: "No tool here can transcribe audio."
- domain: trip_prep
  tools:
    visa_requirement:
      description: "Whether a traveller needs a visa."
      parameters:
        passport: {type: string, description: "Two-letter country code."}
        destination: {type: string, description: "Two-letter country code."}
    plug_type:
      description: "Sockets and mains voltage in a country."
      parameters:
        country: {type: string, description: "Country name."}
    hostel_search:
      description: "Find hostel beds."
      parameters:
        city: {type: string, description: "City name."}
        nights: {type: integer, description: "Length of stay."}
        private_room?: {type: boolean, description: "Default false."}
  episodes:
    - - user: "I'm Canadian and my partner is Indian. Can we enter Japan without paperwork?"
      - think: "Wanted: Japan's visa rules for two passports. visa_requirement gives that, one passport at a time. Two calls."
        calls:
          - {name: visa_requirement, arguments: {passport: "CA", destination: "JP"}}
          - {name: visa_requirement, arguments: {passport: "IN", destination: "JP"}}
    - - user: "Will I need an adapter for my hairdryer in Chile?"
      - think: "Wanted: the sockets used in Chile. plug_type gives that. One call."
        calls:
          - {name: plug_type, arguments: {country: "Chile"}}
    - - user: "Does a German need an entry permit for Ghana?"
      - think: "Wanted: Ghana's visa rules for a German. visa_requirement gives that. One call."
        calls:
          - {name: visa_requirement, arguments: {passport: "DE", destination: "GH"}}
    - - user: "Backpacker lodging: a week in Porto, then 2 nights in Braga. No dorms, I want my own room."
      - think: "Wanted: private hostel rooms in Porto and Braga. hostel_search gives that, one city at a time. Two calls."
        calls:
          - {name: hostel_search, arguments: {city: "Porto", nights: 7, private_room: true}}
          - {name: hostel_search, arguments: {city: "Braga", nights: 2, private_room: true}}
- domain: hiking
  tools:
    trails_near:
      description: "Find hiking trails around a place."
      parameters:
        place: {type: string, description: "Town or park."}
        max_km?: {type: number, description: "Longest trail."}
        difficulty?: {type: string, enum: [easy, moderate, hard], description: "Effort."}
        dogs?: {type: boolean, description: "Only where dogs are allowed."}
  episodes:
    - - user: "A gentle ramble round Keswick, no more than 6 km, where the spaniel can come?"
      - think: "Wanted: easy, dog-friendly walks near Keswick. trails_near gives that. One call."
        calls:
          - {name: trails_near, arguments: {place: "Keswick", max_km: 6, difficulty: "easy", dogs: true}}
    - - user: "When was Yosemite made a national park?"
      - think: "Wanted: a park's history. trails_near finds its trails, a different thing. No tool fits."
        say: "Yosemite became a national park in 1890."
    - - user: "Tough hikes at Banff, Jasper and Yoho."
      - think: "Wanted: hard trails in three parks. trails_near gives that, one place at a time. Three calls."
        calls:
          - {name: trails_near, arguments: {place: "Banff", difficulty: "hard"}}
          - {name: trails_near, arguments: {place: "Jasper", difficulty: "hard"}}
          - {name: trails_near, arguments: {place: "Yoho", difficulty: "hard"}}
    - - user: "Sell my old sofa."
      - think: "Wanted: a sofa sold. trails_near finds walks, which is unrelated. No tool fits."
        say: "No tool here can sell furniture."
- domain: knitting
  tools:
    knit_cast_on:
      description: "Stitches to cast on for a given width."
      parameters:
        width_cm: {type: number, description: "Finished width."}
        gauge: {type: number, description: "Stitches per 10 cm."}
        multiple_of?: {type: integer, description: "Pattern repeat. Default 1."}
  episodes:
    - - user: "My swatch has 22 stitches to 10 cm. How many loops do I start with for a blanket 1.1 m across, in a 6-stitch repeat?"
      - think: "Wanted: the starting stitch count. knit_cast_on gives that, with the width in centimetres. One call."
        calls:
          - {name: knit_cast_on, arguments: {width_cm: 110, gauge: 22, multiple_of: 6}}
    - - user: "How many balls of wool for a 25 cm wide scarf at gauge 18?"
      - think: "Wanted: the amount of yarn. knit_cast_on gives a stitch count, a different thing. No tool fits."
        say: "I can count stitches to cast on, but not yarn."
    - - user: "Cast-on for a 48 cm back at gauge 20, and then the same for a 26 cm sleeve."
      - think: "Wanted: stitch counts for two widths. knit_cast_on gives that, one piece at a time. Two calls."
        calls:
          - {name: knit_cast_on, arguments: {width_cm: 48, gauge: 20}}
          - {name: knit_cast_on, arguments: {width_cm: 26, gauge: 20}}
    - - user: "Who is the mayor of Lyon now?"
      - think: "Wanted: a current mayor. knit_cast_on counts stitches, which is unrelated. No tool fits."
        say: "No tool here can look up who holds an office."
- domain: pottery
  tools:
    cone_temperature:
      description: "Kiln temperature for a pyrometric cone."
      parameters:
        cone: {type: string, description: "Cone number, keeping any leading zero."}
        scale?: {type: string, enum: [C, F], description: "Default C."}
    clay_wet_size:
      description: "Size to throw a pot so that it shrinks to a target."
      parameters:
        fired_cm: {type: number, description: "Size after firing."}
        shrinkage: {type: number, description: "As a fraction."}
  episodes:
    - - user: "I bisque at 04 and glaze at 6. How hot is each, in Fahrenheit?"
      - think: "Wanted: temperatures for cones 04 and 6. cone_temperature gives that, one cone at a time. Two calls."
        calls:
          - {name: cone_temperature, arguments: {cone: "04", scale: "F"}}
          - {name: cone_temperature, arguments: {cone: "6", scale: "F"}}
    - - user: "This stoneware loses 12%. How wide do I make a plate that has to end up 27 cm?"
      - think: "Wanted: a plate's size before shrinking. clay_wet_size gives that. One call."
        calls:
          - {name: clay_wet_size, arguments: {fired_cm: 27, shrinkage: 0.12}}
    - - user: "How much electricity does a cone 10 firing use?"
      - think: "Wanted: a firing's energy use. cone_temperature gives its temperature, a different thing. No tool fits."
        say: "No tool here estimates a kiln's energy use."
    - - user: "Which language is spoken in Brazil?"
      - think: "Wanted: a country's language. The tools cover pottery, which is unrelated. No tool fits."
        say: "Portuguese is spoken in Brazil."
- domain: embroidery
  tools:
    convert_floss:
      description: "Match embroidery thread colours in another brand."
      parameters:
        codes: {type: array, items: {type: string}, description: "Colour codes."}
        from_brand: {type: string, enum: [dmc, anchor, madeira], description: "Their brand."}
        to_brand: {type: string, enum: [dmc, anchor, madeira], description: "Brand wanted."}
  episodes:
    - - user: "My shop only stocks Anchor, but the chart calls for DMC 310, 666 and B5200."
      - think: "Wanted: Anchor matches for three DMC colours. convert_floss gives that, and takes the whole list. One call."
        calls:
          - {name: convert_floss, arguments: {codes: ["310", "666", "B5200"], from_brand: "dmc", to_brand: "anchor"}}
    - - user: "What's Anchor 403 in DMC, and in Madeira?"
      - think: "Wanted: one colour in two other brands. convert_floss gives that, one brand at a time. Two calls."
        calls:
          - {name: convert_floss, arguments: {codes: ["403"], from_brand: "anchor", to_brand: "dmc"}}
          - {name: convert_floss, arguments: {codes: ["403"], from_brand: "anchor", to_brand: "madeira"}}
    - - user: "Is DMC 321 cheaper than Anchor 47?"
      - think: "Wanted: thread prices. convert_floss matches colours, a different thing. No tool fits."
        say: "No tool here gives thread prices."
    - - user: "Call my landlord."
      - think: "Wanted: a phone call. convert_floss matches thread colours, which is unrelated. No tool fits."
        say: "No tool here can make calls."
- domain: woodworking
  tools:
    shelf_sag:
      description: "How far a loaded shelf will bend."
      parameters:
        wood: {type: string, description: "Timber."}
        span_mm: {type: integer, description: "Between supports."}
        load_kg: {type: number, description: "Total load."}
        thickness_mm?: {type: integer, description: "Default 18."}
    frame_mitre_angle:
      description: "Saw angle for a regular frame."
      parameters:
        sides: {type: integer, description: "Number of sides."}
  episodes:
    - - user: "Will 35 kg of records make a 90 cm shelf droop? Try pine, then oak."
      - think: "Wanted: the sag in pine and in oak. shelf_sag gives that, one timber at a time. Two calls."
        calls:
          - {name: shelf_sag, arguments: {wood: "pine", span_mm: 900, load_kg: 35}}
          - {name: shelf_sag, arguments: {wood: "oak", span_mm: 900, load_kg: 35}}
    - - user: "I'm edging an octagonal mirror with 40 mm walnut. What do I set the saw to?"
      - think: "Wanted: the cut angle for eight sides. frame_mitre_angle gives that. One call."
        calls:
          - {name: frame_mitre_angle, arguments: {sides: 8}}
    - - user: "Is 22 mm beech stiff enough for a 15 kg printer over 800 mm?"
      - think: "Wanted: how far a beech shelf bends. shelf_sag gives that. One call."
        calls:
          - {name: shelf_sag, arguments: {wood: "beech", span_mm: 800, load_kg: 15, thickness_mm: 22}}
    - - user: "Saw settings for frames with 5, 6 and 12 sides."
      - think: "Wanted: cut angles for three frames. frame_mitre_angle gives that, one frame at a time. Three calls."
        calls:
          - {name: frame_mitre_angle, arguments: {sides: 5}}
          - {name: frame_mitre_angle, arguments: {sides: 6}}
          - {name: frame_mitre_angle, arguments: {sides: 12}}
- domain: word_games
  system: "You referee a family's word games."
  tools:
    scrabble_word_score:
      description: "Points for a word in Scrabble."
      parameters:
        word: {type: string, description: "In capitals."}
        multiplier?: {type: integer, description: "Word bonus. Default 1."}
  episodes:
    - - user: "Nan just laid 'quartz' on a triple word. What does she get?"
      - think: "Wanted: the points for QUARTZ, tripled. scrabble_word_score gives that. One call."
        calls:
          - {name: scrabble_word_score, arguments: {word: "QUARTZ", multiplier: 3}}
    - - user: "Better to play 'jinx' plain, or 'fjord' on the double word?"
      - think: "Wanted: the points for two plays. scrabble_word_score gives that, one word at a time. Two calls."
        calls:
          - {name: scrabble_word_score, arguments: {word: "JINX"}}
          - {name: scrabble_word_score, arguments: {word: "FJORD", multiplier: 2}}
    - - user: "Sam played ZEPHYR. What does it mean?"
      - think: "Wanted: a word's meaning. scrabble_word_score gives its points, a different thing. No tool fits."
        say: "A zephyr is a gentle breeze."
    - - user: "Is the chemist still open?"
      - think: "Wanted: a shop's opening hours. scrabble_word_score scores words, which is unrelated. No tool fits."
        say: "No tool here gives opening hours."
