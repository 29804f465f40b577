- domain: knitting
  tools:
    chart_code:
      description: "Pattern-book code for a run of stitches."
      parameters:
        stitch: {type: string, enum: [knit, purl, slip]}
        count: {type: integer}
  episodes:
    - - user: "What's 6 + 3?"
      - {think: "Wanted: 6 plus 3. No tool is needed, it is easy arithmetic.", say: "6 + 3 is 9."}
    - - user: "How do I write seven purls on the chart?"
      - {think: "Wanted: the code for seven purls. chart_code gives that.", calls: [{name: chart_code, arguments: {stitch: "purl", count: 7}, result: "code: P7/d"}]}
      - {think: "The code is P7/d. That is all that was asked.", say: "Seven purls are written as P7/d."}
      - user: "and a dozen?"
      - {think: "Wanted: the code for a dozen purls. chart_code gives that.", calls: [{name: chart_code, arguments: {stitch: "purl", count: 12}, result: "code: P12/d"}]}
      - {think: "The code is P12/d. That is all that was asked.", say: "A dozen purls are written as P12/d."}
    - - user: "Another word for cosy?"
      - {think: "Wanted: another word for cosy. No tool is needed, it is general knowledge.", say: "Snug."}
    - - user: "Code for slipping 3, please."
      - {think: "Wanted: the code for slipping 3. chart_code gives that.", calls: [{name: chart_code, arguments: {stitch: "slip", count: 3}, result: "code: SL3-v"}]}
      - {think: "The code is SL3-v. That is all that was asked.", say: "The code for slipping 3 stitches is SL3-v."}
- domain: school library
  tools:
    shelfMark:
      description: "Make a book's shelf mark."
      parameters:
        surname: {type: string, description: "Author's surname only."}
        section: {type: string, enum: [fiction, poetry, history]}
  episodes:
    - - user: "Shelf mark for a novel by Jane Austen?"
      - {think: "Wanted: an Austen novel's shelf mark. shelfMark gives that.", calls: [{name: shelfMark, arguments: {surname: "Austen", section: "fiction"}, result: "F-AUS-28"}]}
      - {think: "The mark is F-AUS-28. That is all that was asked.", say: "The novel's shelf mark is F-AUS-28."}
    - - user: "Who wrote Hamlet?"
      - {think: "Wanted: the author of Hamlet. No tool is needed, it is general knowledge.", say: "William Shakespeare wrote Hamlet."}
    - - user: "Label this poetry book for me."
      - {think: "Wanted: a poetry book's shelf mark. shelfMark needs a surname, which is not given, and no tool finds it. I must ask.", say: "What is the author's surname?"}
      - user: "Keats"
      - {think: "Wanted: the Keats book's shelf mark. shelfMark gives that.", calls: [{name: shelfMark, arguments: {surname: "Keats", section: "poetry"}, result: "P-KEA-61"}]}
      - {think: "The mark is P-KEA-61. That is all that was asked.", say: "The shelf mark for the label is P-KEA-61."}
    - - user: "four plus four"
      - {think: "Wanted: four plus four. No tool is needed, it is easy arithmetic.", say: "Four plus four is eight."}
- domain: amateur radio
  tools:
    spell_out:
      description: "Spell text for use on air."
      parameters:
        text: {type: string}
        style: {type: string, enum: [nato, morse]}
  episodes:
    - - user: "Good morning!"
      - {think: "Wanted: a reply to a greeting. No tool is needed, it is small talk.", say: "Good morning! How can I help?"}
    - - user: "Give me KEV in dots and dashes."
      - {think: "Wanted: KEV in Morse. spell_out gives that.", calls: [{name: spell_out, arguments: {text: "KEV", style: "morse"}, result: "-.- . ...-"}]}
      - {think: "The Morse is '-.- . ...-'. That is all that was asked.", say: "In Morse, KEV is -.- . ...- on the key."}
    - - user: "9-4=?"
      - {think: "Wanted: 9 minus 4. No tool is needed, it is easy arithmetic.", say: "9 - 4 = 5."}
    - - user: "NATO spelling for both RB and TZ"
      - think: "Wanted: NATO spellings of RB and TZ. spell_out gives that, one text at a time. Two calls."
        calls:
          - {name: spell_out, arguments: {text: "RB", style: "nato"}, result: "Romeo Bravo"}
          - {name: spell_out, arguments: {text: "TZ", style: "nato"}, result: "Tango Zulu"}
      - {think: "The spellings are Romeo Bravo and Tango Zulu. That is all that was asked.", say: "RB is Romeo Bravo, and TZ is Tango Zulu."}
- domain: hobby electronics
  system: "You help at a soldering club."
  tools:
    resistor_bands:
      description: "Colour bands for a resistor."
      parameters:
        ohms: {type: integer, description: "Resistance in ohms."}
        tolerance: {type: integer, description: "Percent."}
  episodes:
    - - user: "Colours on a 5% 4.7k resistor?"
      - {think: "Wanted: the bands of a 4.7k resistor. resistor_bands gives that.", calls: [{name: resistor_bands, arguments: {ohms: 4700, tolerance: 5}, result: "yellow violet red gold"}]}
      - {think: "The bands are yellow violet red gold. That is all that was asked.", say: "The bands are yellow violet red gold."}
    - - user: "Which is bigger, 47 or 74?"
      - {think: "Wanted: the bigger of 47 and 74. No tool is needed, it is easy arithmetic.", say: "74 is bigger."}
    - - user: "220 ohms, ten percent. What stripes?"
      - {think: "Wanted: the bands of a 220 ohm resistor. resistor_bands gives that.", calls: [{name: resistor_bands, arguments: {ohms: 220, tolerance: 10}, result: "red red brown silver"}]}
      - {think: "The bands are red red brown silver. That is all that was asked.", say: "That resistor is marked red red brown silver."}
    - - user: "What does LED stand for?"
      - {think: "Wanted: the meaning of LED. No tool is needed, it is general knowledge.", say: "Light-emitting diode."}
- domain: choir
  tools:
    transpose:
      description: "Move a note up or down."
      parameters:
        note: {type: string}
        semitones: {type: integer, description: "Negative for down."}
  episodes:
    - - user: "How many singers are in a quartet?"
      - {think: "Wanted: the singers in a quartet. No tool is needed, it is general knowledge.", say: "A quartet has four singers."}
    - - user: "Drop G4 by three semitones."
      - {think: "Wanted: G4 down three semitones. transpose gives that.", calls: [{name: transpose, arguments: {note: "G4", semitones: -3}, result: "new note: E4"}]}
      - {think: "The new note is E4. That is all that was asked.", say: "Three semitones below G4 is E4."}
    - - user: "what is 2*5"
      - {think: "Wanted: 2 times 5. No tool is needed, it is easy arithmetic.", say: "2 times 5 is 10."}
    - - user: "five semitones above A3?"
      - {think: "Wanted: A3 up five semitones. transpose gives that.", calls: [{name: transpose, arguments: {note: "A3", semitones: 5}, result: "new note: D4"}]}
      - {think: "The new note is D4. That is all that was asked.", say: "Five semitones above A3 is D4."}
- domain: tailoring
  tools:
    trouser_size:
      description: "House trouser size for a height."
      parameters:
        feet: {type: integer, description: "Whole feet."}
        inches: {type: integer, description: "Remaining inches, 0 to 11."}
  episodes:
    - - user: "I'm 5'9. Which size?"
      - {think: "Wanted: the trouser size for 5'9. trouser_size gives that.", calls: [{name: trouser_size, arguments: {feet: 5, inches: 9}, result: "Size 31R"}]}
      - {think: "The size is 31R. That is all that was asked.", say: "Your trouser size is 31R."}
    - - user: "My son is six and a half feet tall, what would fit him?"
      - {think: "Wanted: the size for six and a half feet. trouser_size gives that.", calls: [{name: trouser_size, arguments: {feet: 6, inches: 6}, result: "Size 37XL"}]}
      - {think: "The size is 37XL. That is all that was asked.", say: "Size 37XL would fit him."}
    - - user: "Opposite of loose?"
      - {think: "Wanted: the opposite of loose. No tool is needed, it is general knowledge.", say: "Tight."}
    - - user: "Add 5 and 7."
      - {think: "Wanted: 5 plus 7. No tool is needed, it is easy arithmetic.", say: "5 and 7 make 12."}
- domain: railway
  tools:
    rail_fare:
      description: "Fare between two stations."
      parameters:
        origin: {type: string, description: "Code of the departure station."}
        destination: {type: string, description: "Code of the arrival station."}
  episodes:
    - - user: "Is 18 less than 15?"
      - {think: "Wanted: whether 18 is less than 15. No tool is needed, it is easy arithmetic.", say: "No, 18 is greater than 15."}
    - - user: "How much to YRK from LDS?"
      - {think: "Wanted: the fare from LDS to YRK. rail_fare gives that.", calls: [{name: rail_fare, arguments: {origin: "LDS", destination: "YRK"}, result: '{"fare": "£13.40"}'}]}
      - {think: "The fare is £13.40. That is all that was asked.", say: "The fare from LDS to YRK is £13.40."}
    - - user: "I'm at BRI and need QQV. Price?"
      - {think: "Wanted: the fare from BRI to QQV. rail_fare gives that.", calls: [{name: rail_fare, arguments: {origin: "BRI", destination: "QQV"}, result: "No station found for QQV."}]}
      - {think: "There is no such station as QQV. I must say so.", say: "No station was found for QQV. Could you check the code?"}
    - - user: "Thanks, bye"
      - {think: "Wanted: a reply to a goodbye. No tool is needed, it is small talk.", say: "You're welcome. Have a good trip!"}
- domain: stone carving
  tools:
    to_roman:
      description: "Write a number in Roman numerals."
      parameters:
        number: {type: integer}
  episodes:
    - - user: "Put 14 in Roman numerals."
      - {think: "Wanted: 14 in Roman numerals. to_roman gives that.", calls: [{name: to_roman, arguments: {number: 14}, result: "XIV"}]}
      - {think: "The numeral is XIV. That is all that was asked.", say: "In Roman numerals, 14 is XIV."}
    - - user: "ten minus three?"
      - {think: "Wanted: ten minus three. No tool is needed, it is easy arithmetic.", say: "Ten minus three is seven."}
    - - user: "What's the capital of Italy?"
      - {think: "Wanted: the capital of Italy. No tool is needed, it is general knowledge.", say: "Rome is the capital of Italy."}
    - - user: "How would a Roman carve ninety-six?"
      - {think: "Wanted: 96 in Roman numerals. to_roman gives that.", calls: [{name: to_roman, arguments: {number: 96}, result: "XCVI"}]}
      - {think: "The numeral is XCVI. That is all that was asked.", say: "Ninety-six would be carved as XCVI."}
- domain: baking
  tools:
    cups_to_grams:
      description: "Weight of an ingredient measured in cups."
      parameters:
        ingredient: {type: string}
        cups: {type: number}
  episodes:
    - - user: "Half a cup of sugar in grams?"
      - {think: "Wanted: half a cup of sugar in grams. cups_to_grams gives that.", calls: [{name: cups_to_grams, arguments: {ingredient: "sugar", cups: 0.5}, result: "Error: use the full name 'white sugar' for plain sugar."}]}
      - {think: "It says to use white sugar. Still needed: the weight in grams, from cups_to_grams.", calls: [{name: cups_to_grams, arguments: {ingredient: "white sugar", cups: 0.5}, result: "101 g"}]}
      - {think: "The weight is 101 g. That is all that was asked.", say: "Half a cup of white sugar weighs 101 g."}
    - - user: "What's half of 12?"
      - {think: "Wanted: half of 12. No tool is needed, it is easy arithmetic.", say: "Half of 12 is 6."}
    - - user: "weight of two cups of oats"
      - {think: "Wanted: two cups of oats in grams. cups_to_grams gives that.", calls: [{name: cups_to_grams, arguments: {ingredient: "oats", cups: 2}, result: "178 g"}]}
      - {think: "The weight is 178 g. That is all that was asked.", say: "Two cups of oats weigh 178 g."}
    - - user: "Give me a synonym for tasty."
      - {think: "Wanted: a synonym for tasty. No tool is needed, it is general knowledge.", say: "Delicious."}
- domain: golf
  tools:
    score_name:
      description: "Scorecard entry for a hole."
      parameters:
        hole: {type: integer}
        to_par: {type: integer, description: "Negative when under par."}
  episodes:
    - - user: "hey there"
      - {think: "Wanted: a reply to a greeting. No tool is needed, it is small talk.", say: "Hello! What can I do for you?"}
    - - user: "Two under on the ninth. What goes on the scorecard?"
      - {think: "Wanted: the entry for two under at hole 9. score_name gives that.", calls: [{name: score_name, arguments: {hole: 9, to_par: -2}, result: "H09 EAGLE"}]}
      - {think: "The entry is H09 EAGLE. That is all that was asked.", say: "Write H09 EAGLE on the scorecard."}
    - - user: "8 + 8 ="
      - {think: "Wanted: 8 plus 8. No tool is needed, it is easy arithmetic.", say: "8 + 8 = 16."}
    - - user: "Entry for one over at hole 13?"
      - {think: "Wanted: the entry for one over at hole 13. score_name gives that.", calls: [{name: score_name, arguments: {hole: 13, to_par: 1}, result: "H13 BOGEY"}]}
      - {think: "The entry is H13 BOGEY. That is all that was asked.", say: "The entry is H13 BOGEY."}
- domain: decorating
  tools:
    paintCode:
      description: "Mixing code for a paint."
      parameters:
        colour: {type: string}
        finish: {type: string, enum: [matt, gloss]}
  episodes:
    - - user: "I need the mixing code for teal."
      - {think: "Wanted: the mixing code for teal. paintCode needs a finish, which is not given, and no tool finds it. I must ask.", say: "Do you want the teal in matt or gloss?"}
    - - user: "What do blue and yellow make?"
      - {think: "Wanted: what blue and yellow make. No tool is needed, it is general knowledge.", say: "They make green."}
    - - user: "Code for a really shiny ochre?"
      - {think: "Wanted: the code for gloss ochre. paintCode gives that.", calls: [{name: paintCode, arguments: {colour: "ochre", finish: "gloss"}, result: "mix=OC-418G"}]}
      - {think: "The code is OC-418G. That is all that was asked.", say: "The mixing code for gloss ochre is OC-418G."}
    - - user: "three times three"
      - {think: "Wanted: three times three. No tool is needed, it is easy arithmetic.", say: "Three times three is nine."}
- domain: hiking
  tools:
    grid_square:
      description: "Map square for a position."
      parameters:
        lat: {type: number, description: "Degrees; south is negative."}
        lon: {type: number, description: "Degrees; west is negative."}
  episodes:
    - - user: "Which square is 41.3 S, 174.8 E in?"
      - {think: "Wanted: the square for 41.3 S, 174.8 E. grid_square gives that.", calls: [{name: grid_square, arguments: {lat: -41.3, lon: 174.8}, result: "square RE78"}]}
      - {think: "The square is RE78. That is all that was asked.", say: "That position is in square RE78."}
    - - user: "Highest mountain on Earth?"
      - {think: "Wanted: the highest mountain on Earth. No tool is needed, it is general knowledge.", say: "Mount Everest is the highest."}
    - - user: "map square for 3.2 west, 54.5 north"
      - {think: "Wanted: the square for 54.5 N, 3.2 W. grid_square gives that.", calls: [{name: grid_square, arguments: {lat: 54.5, lon: -3.2}, result: "square IO84"}]}
      - {think: "The square is IO84. That is all that was asked.", say: "The map square is IO84."}
    - - user: "Pick the smaller: 31 or 29."
      - {think: "Wanted: the smaller of 31 and 29. No tool is needed, it is easy arithmetic.", say: "29 is smaller."}
- domain: florist
  tools:
    stem_stock:
      description: "Stems in stock for a flower."
      parameters:
        flower: {type: string}
        colour: {type: string}
  episodes:
    - - user: "How much is 20 / 4?"
      - {think: "Wanted: 20 divided by 4. No tool is needed, it is easy arithmetic.", say: "20 / 4 is 5."}
    - - user: "Got any red tulips or white lilies?"
      - think: "Wanted: the stock of red tulips and white lilies. stem_stock gives that, one flower at a time. Two calls."
        calls:
          - {name: stem_stock, arguments: {flower: "tulip", colour: "red"}, result: "43 stems"}
          - {name: stem_stock, arguments: {flower: "lily", colour: "white"}, result: "17 stems"}
      - {think: "Tulips have 43 stems and lilies 17. That is all that was asked.", say: "Yes, there are 43 stems of red tulips and 17 stems of white lilies."}
    - - user: "What's the plural of cactus?"
      - {think: "Wanted: the plural of cactus. No tool is needed, it is general knowledge.", say: "Cacti, or cactuses."}
    - - user: "Any carnations in rose?"
      - {think: "Wanted: the stock of rose-coloured carnations. stem_stock gives that.", calls: [{name: stem_stock, arguments: {flower: "carnation", colour: "rose"}, result: "26 stems"}]}
      - {think: "There are 26 stems. That is all that was asked.", say: "Yes, there are 26 stems of rose carnations."}
- domain: running club
  system: "Keep replies short for our runners."
  tools:
    pace_group:
      description: "Training group for a kilometre pace."
      parameters:
        minutes: {type: integer}
        seconds: {type: integer, description: "0 to 59."}
  episodes:
    - - user: "I run 5:42 per km. Who do I train with?"
      - {think: "Wanted: the group for 5:42 per km. pace_group gives that.", calls: [{name: pace_group, arguments: {minutes: 5, seconds: 42}, result: "group: Amber 2"}]}
      - {think: "The group is Amber 2. That is all that was asked.", say: "You train with group Amber 2."}
    - - user: "A word that means fast?"
      - {think: "Wanted: a word for fast. No tool is needed, it is general knowledge.", say: "Quick."}
    - - user: "Group for four and a half minutes a kilometre?"
      - {think: "Wanted: the group for 4:30 per km. pace_group gives that.", calls: [{name: pace_group, arguments: {minutes: 4, seconds: 30}, result: "group: Red 1"}]}
      - {think: "The group is Red 1. That is all that was asked.", say: "That pace belongs in group Red 1."}
    - - user: "Double 15."
      - {think: "Wanted: the double of 15. No tool is needed, it is easy arithmetic.", say: "Double 15 is 30."}
- domain: phrasebook
  tools:
    translate:
      description: "Phrasebook translation."
      parameters:
        text: {type: string}
        target: {type: string, enum: [en, de, es], description: "Language to translate into."}
  episodes:
    - - user: "What's the German word Apfel in Spanish?"
      - {think: "Wanted: Apfel in Spanish. translate gives that.", calls: [{name: translate, arguments: {text: "Apfel", target: "es"}, result: "la manzana"}]}
      - {think: "The Spanish is la manzana. That is all that was asked.", say: "In Spanish, Apfel is la manzana."}
      - user: "English too?"
      - {think: "Wanted: Apfel in English. translate gives that.", calls: [{name: translate, arguments: {text: "Apfel", target: "en"}, result: "the apple"}]}
      - {think: "The English is the apple. That is all that was asked.", say: "In English, it is the apple."}
    - - user: "7+2"
      - {think: "Wanted: 7 plus 2. No tool is needed, it is easy arithmetic.", say: "7 + 2 is 9."}
    - - user: "Say dog in German."
      - {think: "Wanted: dog in German. translate gives that.", calls: [{name: translate, arguments: {text: "dog", target: "de"}, result: "der Hund"}]}
      - {think: "The German is der Hund. That is all that was asked.", say: "In German, dog is der Hund."}
    - - user: "How are you doing?"
      - {think: "Wanted: a reply to a greeting. No tool is needed, it is small talk.", say: "Well, thank you! How can I help?"}
- domain: chess club
  tools:
    notate_move:
      description: "Write a move in club notation."
      parameters:
        piece: {type: string, enum: [king, queen, rook, bishop, knight]}
        start: {type: string, description: "Square left."}
        end: {type: string, description: "Square reached."}
  episodes:
    - - user: "How many squares on a chessboard?"
      - {think: "Wanted: the squares on a chessboard. No tool is needed, it is general knowledge.", say: "A chessboard has 64 squares."}
    - - user: "Write down horse to f3 from g1."
      - {think: "Wanted: the notation for knight g1 to f3. notate_move gives that.", calls: [{name: notate_move, arguments: {piece: "knight", start: "g1", end: "f3"}, result: "Ng1-f3"}]}
      - {think: "The notation is Ng1-f3. That is all that was asked.", say: "The move is written Ng1-f3."}
    - - user: "Is twelve more than nine?"
      - {think: "Wanted: whether twelve is more than nine. No tool is needed, it is easy arithmetic.", say: "Yes, twelve is more than nine."}
    - - user: "My castle left a1 and landed on d1. Notation?"
      - {think: "Wanted: the notation for rook a1 to d1. notate_move gives that.", calls: [{name: notate_move, arguments: {piece: "rook", start: "a1", end: "d1"}, result: "Ra1-d1"}]}
      - {think: "The notation is Ra1-d1. That is all that was asked.", say: "In club notation that is Ra1-d1."}
- domain: shoe shop
  tools:
    convert_size:
      description: "Convert a shoe size."
      parameters:
        size: {type: number}
        known: {type: string, enum: [UK, US, EU], description: "System the size is in."}
        wanted: {type: string, enum: [UK, US, EU]}
  episodes:
    - - user: "What European size is a British 8?"
      - {think: "Wanted: UK size 8 as an EU size. convert_size gives that.", calls: [{name: convert_size, arguments: {size: 8, known: "UK", wanted: "EU"}, result: "EU 42"}]}
      - {think: "The result is EU 42. That is all that was asked.", say: "A British 8 is EU 42."}
    - - user: "Take 6 away from 11."
      - {think: "Wanted: 11 minus 6. No tool is needed, it is easy arithmetic.", say: "That leaves 5."}
    - - user: "Convert my size to American."
      - {think: "Wanted: the American shoe size. convert_size needs a size with its system, which is not given, and no tool finds it. I must ask.", say: "What is your size, and is it UK or EU?"}
    - - user: "Which animal does wool come from?"
      - {think: "Wanted: the animal that gives wool. No tool is needed, it is general knowledge.", say: "Wool comes mostly from sheep."}
- domain: theatre
  tools:
    seat_door:
      description: "Entrance door for a seat."
      parameters:
        row: {type: string, description: "Row letter."}
        number: {type: integer}
  episodes:
    - - user: "Hi, anyone there?"
      - {think: "Wanted: a reply to a greeting. No tool is needed, it is small talk.", say: "Hello! Yes, how can I help?"}
    - - user: "Ticket says K17. Where do I go in?"
      - {think: "Wanted: the entrance for seat K17. seat_door gives that.", calls: [{name: seat_door, arguments: {row: "K", number: 17}, result: "Door 3, left stairs"}]}
      - {think: "The entrance is Door 3. That is all that was asked.", say: "Go in by Door 3, left stairs."}
    - - user: "What does 4 x 6 come to?"
      - {think: "Wanted: 4 times 6. No tool is needed, it is easy arithmetic.", say: "It comes to 24."}
    - - user: "We moved from B2 to F9, which entrance now?"
      - {think: "Wanted: the entrance for seat F9. seat_door gives that.", calls: [{name: seat_door, arguments: {row: "F", number: 9}, result: "Door 1, main foyer"}]}
      - {think: "F9 uses Door 1. That is all that was asked.", say: "Your entrance is now Door 1, main foyer."}
- domain: birdwatching
  tools:
    survey_code:
      description: "Survey code for a bird."
      parameters:
        species: {type: string}
        age: {type: string, enum: [adult, juvenile]}
  episodes:
    - - user: "How do I record a young robin?"
      - {think: "Wanted: the code for a juvenile robin. survey_code gives that.", calls: [{name: survey_code, arguments: {species: "robin", age: "juvenile"}, result: "ROBIN-3J"}]}
      - {think: "The code is ROBIN-3J. That is all that was asked.", say: "Record a young robin as ROBIN-3J."}
    - - user: "Can penguins fly?"
      - {think: "Wanted: whether penguins can fly. No tool is needed, it is general knowledge.", say: "No, penguins cannot fly."}
    - - user: "code for a full-grown hoopoe"
      - {think: "Wanted: the code for an adult hoopoe. survey_code gives that.", calls: [{name: survey_code, arguments: {species: "hoopoe", age: "adult"}, result: "Not found in the survey list."}]}
      - {think: "There is no such species as hoopoe in the list. I must say so.", say: "The hoopoe was not found in the survey list, so I have no code for it."}
    - - user: "Sum of two and six?"
      - {think: "Wanted: two plus six. No tool is needed, it is easy arithmetic.", say: "The sum is eight."}
- domain: nursery scales
  tools:
    to_kilos:
      description: "Convert a birth weight to kilograms."
      parameters:
        pounds: {type: integer}
        ounces: {type: integer}
  episodes:
    - - user: "True or false: 5 > 3"
      - {think: "Wanted: whether 5 is more than 3. No tool is needed, it is easy arithmetic.", say: "True, 5 is greater than 3."}
    - - user: "She was 7lb 4oz. In metric?"
      - {think: "Wanted: 7 lb 4 oz in kilos. to_kilos gives that.", calls: [{name: to_kilos, arguments: {pounds: 7, ounces: 4}, result: "3.29 kg"}]}
      - {think: "The result is 3.29 kg. That is all that was asked.", say: "She weighed 3.29 kg."}
    - - user: "eight pounds exactly, in kilos"
      - {think: "Wanted: eight pounds in kilos. to_kilos gives that.", calls: [{name: to_kilos, arguments: {pounds: 8, ounces: 0}, result: "3.63 kg"}]}
      - {think: "The weight is 3.63 kg. That is all that was asked.", say: "Eight pounds is 3.63 kg."}
    - - user: "What else can I say instead of tiny?"
      - {think: "Wanted: another word for tiny. No tool is needed, it is general knowledge.", say: "You could say little or minute."}
- domain: picture framing
  tools:
    frame_code:
      description: "Catalogue code for a frame."
      parameters:
        width: {type: integer, description: "Centimetres across."}
        height: {type: integer, description: "Centimetres tall."}
  episodes:
    - - user: "Frame for a print 50 cm tall and 35 across?"
      - {think: "Wanted: a frame 35 wide and 50 tall. frame_code gives that.", calls: [{name: frame_code, arguments: {width: 35, height: 50}, result: "FR-735P"}]}
      - {think: "The code is FR-735P. That is all that was asked.", say: "The frame you need is FR-735P."}
    - - user: "Who painted the Mona Lisa?"
      - {think: "Wanted: the painter of the Mona Lisa. No tool is needed, it is general knowledge.", say: "Leonardo da Vinci painted it."}
    - - user: "Quick one: 30 + 10?"
      - {think: "Wanted: 30 plus 10. No tool is needed, it is easy arithmetic.", say: "30 + 10 is 40."}
    - - user: "Mine's a square, 20 cm a side. Which frame?"
      - {think: "Wanted: a frame 20 cm square. frame_code gives that.", calls: [{name: frame_code, arguments: {width: 20, height: 20}, result: "FR-208S"}]}
      - {think: "The code is FR-208S. That is all that was asked.", say: "Your square picture takes frame FR-208S."}
- domain: office lift
  tools:
    lift_for:
      description: "Which lift serves a floor."
      parameters:
        floor: {type: integer, description: "Ground is 0; basements are negative."}
        load: {type: string, enum: [people, goods]}
  episodes:
    - - user: "Which lift takes these crates to the second basement?"
      - {think: "Wanted: the goods lift for the second basement. lift_for gives that.", calls: [{name: lift_for, arguments: {floor: -2, load: "goods"}, result: "Lift D, rear corridor"}]}
      - {think: "It is Lift D. That is all that was asked.", say: "Take the crates to Lift D, rear corridor."}
    - - user: "What do you get if you add nine and five?"
      - {think: "Wanted: nine plus five. No tool is needed, it is easy arithmetic.", say: "You get fourteen."}
    - - user: "Evening!"
      - {think: "Wanted: a reply to a greeting. No tool is needed, it is small talk.", say: "Good evening! How can I help?"}
    - - user: "My guests are heading to the ground floor, which lift?"
      - {think: "Wanted: the guests' lift for the ground floor. lift_for gives that.", calls: [{name: lift_for, arguments: {floor: 0, load: "people"}, result: "Lift A, east lobby"}]}
      - {think: "They need Lift A. That is all that was asked.", say: "Your guests should use Lift A, east lobby."}
