- domain: arable_farm
  system: "You help the foreman of a grain farm."
  tools:
    field_record:
      description: "What is planned for a field."
      parameters: {field: {type: string}}
    variety_for:
      description: "The variety the farm grows of a crop."
      parameters: {crop: {type: string}}
    sowing_rate:
      description: "Seed per hectare for a variety."
      parameters: {variety: {type: string}}
    free_tractor:
      description: "Find a tractor that is not in use."
    send_tractor:
      description: "Send a tractor to a field."
      parameters: {tractor: {type: string}, field: {type: string}}
    order_seed:
      description: "Buy bags of a seed variety."
      parameters: {variety: {type: string}, bags: {type: integer}}
  episodes:
    - - user: "how thick do we drill Corvin"
      - think: "Wanted: the seed rate for Corvin. sowing_rate gives that."
        calls: [{name: sowing_rate, arguments: {variety: "Corvin"}, result: "rate=175 kg/ha depth=3 cm"}]
      - think: "The rate is 175 kg/ha. That is all that was asked."
        say: "Corvin is drilled at 175 kg/ha."
    - - user: "I'm setting up the drill for oats. How much seed a hectare?"
      - think: "Wanted: the seed rate for oats. sowing_rate needs a variety, so variety_for first."
        calls: [{name: variety_for, arguments: {crop: "oats"}, result: "The farm grows Maybell, a spring type."}]
      - think: "The variety is Maybell. Still needed: its rate, from sowing_rate."
        calls: [{name: sowing_rate, arguments: {variety: "Maybell"}, result: "rate=140 kg/ha depth=4 cm"}]
      - think: "The rate is 140 kg/ha. That is all that was asked."
        say: "Set it to 140 kg/ha for the Maybell oats."
    - - user: "Trailer's stuck in Long Acre, get a tractor over there."
      - think: "Wanted: a tractor sent to Long Acre. send_tractor needs a tractor, so free_tractor first."
        calls: [{name: free_tractor, arguments: {}, result: '{"tractor": "T6", "fuel": "80%"}'}]
      - think: "T6 is free. Still needed: sending it, by send_tractor."
        calls: [{name: send_tractor, arguments: {tractor: "T6", field: "Long Acre"}, result: "T6 dispatched, 12 minutes away"}]
      - think: "T6 is 12 minutes away. That is all that was asked."
        say: "Tractor T6 is on its way to Long Acre, 12 minutes away."
    - - user: "What seed rate should I use on Mill Piece?"
      - think: "Wanted: the seed rate for Mill Piece. sowing_rate needs a variety, variety_for needs a crop, so field_record first."
        calls: [{name: field_record, arguments: {field: "Mill Piece"}, result: '{"hectares": 14, "crop": "rye"}'}]
      - think: "The crop is rye. Still needed: its variety, from variety_for."
        calls: [{name: variety_for, arguments: {crop: "rye"}, result: "The farm grows Dunmark, a winter type."}]
      - think: "The variety is Dunmark. Still needed: its rate, from sowing_rate."
        calls: [{name: sowing_rate, arguments: {variety: "Dunmark"}, result: "rate=95 kg/ha depth=2 cm"}]
      - think: "The rate is 95 kg/ha. That is all that was asked."
        say: "Use 95 kg/ha of Dunmark rye on Mill Piece."
    - - user: "Buy twelve bags of whatever's going into Top Meadow."
      - think: "Wanted: seed bought for Top Meadow. order_seed needs a variety, variety_for needs a crop, so field_record first."
        calls: [{name: field_record, arguments: {field: "Top Meadow"}, result: '{"hectares": 6, "crop": "barley"}'}]
      - think: "The crop is barley. Still needed: its variety, from variety_for."
        calls: [{name: variety_for, arguments: {crop: "barley"}, result: "The farm grows Selwyn, a malting type."}]
      - think: "The variety is Selwyn. Still needed: the order, by order_seed."
        calls: [{name: order_seed, arguments: {variety: "Selwyn", bags: 12}, result: '{"order": 4471, "arrives": "Thursday"}'}]
      - think: "Ordered, arriving Thursday. That is all that was asked."
        say: "I ordered 12 bags of Selwyn barley, arriving Thursday."
    - - user: "How much ground is there in Pond Close and The Slang together?"
      - think: "Wanted: the area of two fields. field_record gives that, one field at a time. Two calls."
        calls:
          - {name: field_record, arguments: {field: "Pond Close"}, result: '{"hectares": 9, "crop": "peas"}'}
          - {name: field_record, arguments: {field: "The Slang"}, result: '{"hectares": 22, "crop": "wheat"}'}
      - think: "9 + 22 = 31. That is all that was asked."
        say: "They come to 31 hectares: 9 in Pond Close and 22 in The Slang."
    - - user: "we need more Tarrow seed, put an order in"
      - think: "Wanted: an order of Tarrow. order_seed needs a number of bags, which is not given, and no tool finds it. I must ask."
        say: "How many bags of Tarrow should I order?"
      - user: "thirty"
      - think: "Wanted: 30 bags of Tarrow ordered. order_seed does that."
        calls: [{name: order_seed, arguments: {variety: "Tarrow", bags: 30}, result: '{"order": 4502, "arrives": "Monday"}'}]
      - think: "Ordered, arriving Monday. That is all that was asked."
        say: "I ordered 30 bags of Tarrow, arriving Monday."
    - - user: "Why do people put clover in a rotation?"
      - think: "Wanted: the reason for growing clover. No tool is needed, it is general knowledge."
        say: "Bacteria in clover roots fix nitrogen from the air, which feeds the next crop."
- domain: orchard
  tools:
    getTrapCatch:
      description: "The pest caught in an orchard block's trap."
      parameters: {block: {type: integer, description: "Block number."}}
    lookupSpray:
      description: "The product used against a pest."
      parameters: {pest: {type: string, description: "Common name."}}
    harvestInterval:
      description: "Days to wait between using a product and picking."
      parameters: {product: {type: string, description: "Trade name."}}
    ripestBlock:
      description: "The block that is most ready to pick."
    bookSpraying:
      description: "Have a block sprayed with a product."
      parameters: {block: {type: integer, description: "Block number."}, product: {type: string, description: "Trade name."}}
    sendPickers:
      description: "Send pickers to a block."
      parameters: {block: {type: integer, description: "Block number."}, people: {type: integer, description: "How many."}}
  episodes:
    - - user: "Anything turned up in the trap in 4?"
      - think: "Wanted: the catch in block 4. getTrapCatch gives that."
        calls: [{name: getTrapCatch, arguments: {block: 4}, result: "pest: sawfly, count: 7"}]
      - think: "It caught 7 sawfly. That is all that was asked."
        say: "Yes, the trap in block 4 caught 7 sawfly."
    - - user: "If we treat for aphids, how long until we can pick?"
      - think: "Wanted: the wait after an aphid spray. harvestInterval needs a product, so lookupSpray first."
        calls: [{name: lookupSpray, arguments: {pest: "aphids"}, result: '{"product": "Savora", "litres_per_ha": 2}'}]
      - think: "The product is Savora. Still needed: the wait, from harvestInterval."
        calls: [{name: harvestInterval, arguments: {product: "Savora"}, result: "Wait 3 days before picking."}]
      - think: "The wait is 3 days. That is all that was asked."
        say: "You can pick 3 days after spraying Savora."
    - - user: "Eight students just arrived. Put them wherever the fruit's most ready."
      - think: "Wanted: eight pickers sent to the ripest fruit. sendPickers needs a block, so ripestBlock first."
        calls: [{name: ripestBlock, arguments: {}, result: "block=11 brix=13.4"}]
      - think: "Block 11 is ripest. Still needed: sending them, by sendPickers."
        calls: [{name: sendPickers, arguments: {block: 11, people: 8}, result: "8 pickers assigned to block 11"}]
      - think: "They are assigned. That is all that was asked."
        say: "The 8 students are assigned to block 11, the ripest one."
    - - user: "Something's eating the apples in 6. See what it is and get it sprayed."
      - think: "Wanted: block 6 sprayed for its pest. bookSpraying needs a product, lookupSpray needs a pest, so getTrapCatch first."
        calls: [{name: getTrapCatch, arguments: {block: 6}, result: "pest: codling moth, count: 19"}]
      - think: "It is codling moth. Still needed: the product, from lookupSpray."
        calls: [{name: lookupSpray, arguments: {pest: "codling moth"}, result: '{"product": "Granulex", "litres_per_ha": 0.5}'}]
      - think: "The product is Granulex. Still needed: the booking, by bookSpraying."
        calls: [{name: bookSpraying, arguments: {block: 6, product: "Granulex"}, result: "Booked for Wednesday morning."}]
      - think: "Booked for Wednesday morning. That is all that was asked."
        say: "It is codling moth, and block 6 will be sprayed with Granulex on Wednesday morning."
    - - user: "Suppose we sprayed for whatever's in block 15. How long would that hold up the harvest?"
      - think: "Wanted: the wait after spraying block 15. harvestInterval needs a product, lookupSpray needs a pest, so getTrapCatch first."
        calls: [{name: getTrapCatch, arguments: {block: 15}, result: "pest: pear sucker, count: 32"}]
      - think: "It is pear sucker. Still needed: the product, from lookupSpray."
        calls: [{name: lookupSpray, arguments: {pest: "pear sucker"}, result: '{"product": "Kaolite", "litres_per_ha": 6}'}]
      - think: "The product is Kaolite. Still needed: the wait, from harvestInterval."
        calls: [{name: harvestInterval, arguments: {product: "Kaolite"}, result: "Wait 14 days before picking."}]
      - think: "The wait is 14 days. That is all that was asked."
        say: "Spraying Kaolite for the pear sucker in block 15 would hold up picking for 14 days."
    - - user: "get Sulfan put on block 2"
      - think: "Wanted: block 2 sprayed with Sulfan. bookSpraying does that."
        calls: [{name: bookSpraying, arguments: {block: 2, product: "Sulfan"}, result: "Error: planner busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: bookSpraying, arguments: {block: 2, product: "Sulfan"}, result: "Booked for Friday evening."}]
      - think: "Booked for Friday evening. That is all that was asked."
        say: "Block 2 will be sprayed with Sulfan on Friday evening."
    - - user: "What should we spray on 40?"
      - think: "Wanted: the spray for block 40. lookupSpray needs a pest, so getTrapCatch first."
        calls: [{name: getTrapCatch, arguments: {block: 40}, result: "Error: no such block."}]
      - think: "There is no such block. I must say so."
        say: "There is no block 40 on record, so I can't say what to spray."
    - - user: "What do we use on red mite?"
      - think: "Wanted: the product for red mite. lookupSpray gives that."
        calls: [{name: lookupSpray, arguments: {pest: "red mite"}, result: '{"product": "Acaron", "litres_per_ha": 1.5}'}]
      - think: "The product is Acaron. That is all that was asked."
        say: "Acaron is used on red mite."
      - user: "and how soon can we pick after?"
      - think: "Wanted: the wait after Acaron. harvestInterval gives that."
        calls: [{name: harvestInterval, arguments: {product: "Acaron"}, result: "Wait 21 days before picking."}]
      - think: "The wait is 21 days. That is all that was asked."
        say: "You can pick 21 days after using Acaron."
- domain: hill_sheep
  tools:
    read_tag:
      description: "Look up a ewe by ear tag."
      parameters: {tag: {type: integer}}
    flock_location:
      description: "Where a flock is grazing."
      parameters: {flock: {type: string}}
    grass_height:
      description: "Latest sward measurement in a paddock."
      parameters: {paddock: {type: string}}
    rested_paddocks:
      description: "List the empty paddocks and their days of rest."
    move_flock:
      description: "Have a flock moved to a paddock."
      parameters: {flock: {type: string}, paddock: {type: string}}
  episodes:
    - - user: "How old is 2218?"
      - think: "Wanted: the age of ewe 2218. read_tag gives that."
        calls: [{name: read_tag, arguments: {tag: 2218}, result: '{"flock": "Cheviots", "age_years": 5}'}]
      - think: "She is 5. That is all that was asked."
        say: "Ewe 2218 is 5 years old."
    - - user: "I need to catch 3071, she's limping. Where is she?"
      - think: "Wanted: where ewe 3071 is. flock_location needs a flock, so read_tag first."
        calls: [{name: read_tag, arguments: {tag: 3071}, result: '{"flock": "Mules", "age_years": 3}'}]
      - think: "She is with the Mules. Still needed: their paddock, from flock_location."
        calls: [{name: flock_location, arguments: {flock: "Mules"}, result: "In Rushy Bottom since Sunday."}]
      - think: "They are in Rushy Bottom. That is all that was asked."
        say: "Ewe 3071 is with the Mules in Rushy Bottom."
    - - user: "Shift 1546 and the rest of her lot to Kirk Brae."
      - think: "Wanted: ewe 1546's flock moved. move_flock needs a flock, so read_tag first."
        calls: [{name: read_tag, arguments: {tag: 1546}, result: '{"flock": "Gimmers", "age_years": 1}'}]
      - think: "Her flock is the Gimmers. Still needed: the move, by move_flock."
        calls: [{name: move_flock, arguments: {flock: "Gimmers", paddock: "Kirk Brae"}, result: "moved=64 to=Kirk Brae"}]
      - think: "64 were moved. That is all that was asked."
        say: "The Gimmers, 64 sheep, have been moved to Kirk Brae."
    - - user: "880 looks thin. How much grass is there where she's grazing?"
      - think: "Wanted: the grass where ewe 880 grazes. grass_height needs a paddock, flock_location needs a flock, so read_tag first."
        calls: [{name: read_tag, arguments: {tag: 880}, result: '{"flock": "Swaledales", "age_years": 7}'}]
      - think: "She is with the Swaledales. Still needed: their paddock, from flock_location."
        calls: [{name: flock_location, arguments: {flock: "Swaledales"}, result: "In High Intake since Tuesday."}]
      - think: "They are in High Intake. Still needed: the grass, from grass_height."
        calls: [{name: grass_height, arguments: {paddock: "High Intake"}, result: "sward 3 cm, clover 10%"}]
      - think: "The sward is 3 cm. That is all that was asked."
        say: "Ewe 880 is in High Intake, where the grass is 3 cm high."
    - - user: "Please move the group 4402 runs with onto the best rested ground."
      - think: "Wanted: ewe 4402's flock on rested ground. move_flock needs a flock from read_tag and a paddock from rested_paddocks, so read_tag first."
        calls: [{name: read_tag, arguments: {tag: 4402}, result: '{"flock": "Texels", "age_years": 2}'}]
      - think: "Her flock is the Texels. Still needed: a paddock, from rested_paddocks."
        calls: [{name: rested_paddocks, arguments: {}, result: "Beck Side 18 days\nThe Holm 35 days\nStony Lea 9 days"}]
      - think: "The Holm has rested longest. Still needed: the move, by move_flock."
        calls: [{name: move_flock, arguments: {flock: "Texels", paddock: "The Holm"}, result: "moved=41 to=The Holm"}]
      - think: "41 were moved. That is all that was asked."
        say: "The 41 Texels have been moved to The Holm, which had rested 35 days."
    - - user: "If Far Pasture has over 8 cm on it, put the Herdwicks in."
      - think: "Wanted: a move if grass tops 8 cm. grass_height gives that."
        calls: [{name: grass_height, arguments: {paddock: "Far Pasture"}, result: "sward 11 cm, clover 25%"}]
      - think: "11 cm is over 8. Still needed: the move, by move_flock."
        calls: [{name: move_flock, arguments: {flock: "Herdwicks", paddock: "Far Pasture"}, result: "moved=90 to=Far Pasture"}]
      - think: "90 were moved. That is all that was asked."
        say: "Far Pasture has 11 cm of grass, so the 90 Herdwicks have been moved in."
    - - user: "which has more grass, Well Field or Cold Knap"
      - think: "Wanted: the grassier of two paddocks. grass_height gives that, one paddock at a time. Two calls."
        calls:
          - {name: grass_height, arguments: {paddock: "Well Field"}, result: "sward 6 cm, clover 30%"}
          - {name: grass_height, arguments: {paddock: "Cold Knap"}, result: "sward 9 cm, clover 5%"}
      - think: "9 is more than 6. That is all that was asked."
        say: "Cold Knap has more, with 9 cm against 6 cm in Well Field."
    - - user: "What's wool fetching per kilo?"
      - think: "Wanted: the price of wool. read_tag gives a ewe's details, a different thing. No tool fits."
        say: "I can't look up wool prices here."
- domain: plant_nursery
  tools:
    get_order:
      description: "What a customer has ordered."
      parameters: {customer: {type: string}}
    plant_needs:
      description: "The soil and light a plant likes."
      parameters: {plant: {type: string}}
    mix_for_soil:
      description: "The potting mix that suits a soil type."
      parameters: {soil: {type: string}}
    mix_stock:
      description: "Sacks in stock and price of a potting mix."
      parameters: {mix: {type: string}}
    restock_mix:
      description: "Order more sacks of a potting mix."
      parameters: {mix: {type: string}, sacks: {type: integer}}
    print_labels:
      description: "Print one pot label per entry."
      parameters: {plants: {type: array, items: {type: string}}}
  episodes:
    - - user: "Got any Loam Three left?"
      - think: "Wanted: the stock of Loam Three. mix_stock gives that."
        calls: [{name: mix_stock, arguments: {mix: "Loam Three"}, result: '{"sacks": 26, "price": 6.5}'}]
      - think: "There are 26 sacks. That is all that was asked."
        say: "Yes, there are 26 sacks of Loam Three."
    - - user: "Odile's on the phone asking whether her plant wants sun or shade."
      - think: "Wanted: the light for Odile's plant. plant_needs needs a plant, so get_order first."
        calls: [{name: get_order, arguments: {customer: "Odile"}, result: "1 x hosta, paid"}]
      - think: "She ordered a hosta. Still needed: its light, from plant_needs."
        calls: [{name: plant_needs, arguments: {plant: "hosta"}, result: "soil=moist light=shade"}]
      - think: "It likes shade. That is all that was asked."
        say: "Odile's hosta wants shade."
    - - user: "print a label for what Bram ordered"
      - think: "Wanted: a label for Bram's plant. print_labels needs a plant, so get_order first."
        calls: [{name: get_order, arguments: {customer: "Bram"}, result: "1 x quince, unpaid"}]
      - think: "He ordered one quince. Still needed: the label, by print_labels."
        calls: [{name: print_labels, arguments: {plants: ["quince"]}, result: "Printed 1 label."}]
      - think: "It is printed. That is all that was asked."
        say: "I printed 1 quince label for Bram."
    - - user: "We're potting up lavender next week, so get twenty sacks of the right stuff in."
      - think: "Wanted: 20 sacks of mix for lavender. restock_mix needs a mix, mix_for_soil needs a soil, so plant_needs first."
        calls: [{name: plant_needs, arguments: {plant: "lavender"}, result: "soil=gritty light=full sun"}]
      - think: "It likes gritty soil. Still needed: the mix, from mix_for_soil."
        calls: [{name: mix_for_soil, arguments: {soil: "gritty"}, result: "Use Alpine Blend, and water sparingly."}]
      - think: "The mix is Alpine Blend. Still needed: the order, by restock_mix."
        calls: [{name: restock_mix, arguments: {mix: "Alpine Blend", sacks: 20}, result: "PO-318 placed, 20 sacks"}]
      - think: "Order PO-318 is placed. That is all that was asked."
        say: "I ordered 20 sacks of Alpine Blend for the lavender, order PO-318."
    - - user: "Sunita wants a sack of compost to suit the shrub she bought. What will it cost her?"
      - think: "Wanted: the price of mix for Sunita's shrub. mix_stock needs a mix, mix_for_soil needs a soil, plant_needs needs a plant, so get_order first."
        calls: [{name: get_order, arguments: {customer: "Sunita"}, result: "1 x camellia, paid"}]
      - think: "She bought a camellia. Still needed: its soil, from plant_needs."
        calls: [{name: plant_needs, arguments: {plant: "camellia"}, result: "soil=acid light=part shade"}]
      - think: "It likes acid soil. Still needed: the mix, from mix_for_soil."
        calls: [{name: mix_for_soil, arguments: {soil: "acid"}, result: "Use Heath Mix, with rainwater."}]
      - think: "The mix is Heath Mix. Still needed: its price, from mix_stock."
        calls: [{name: mix_stock, arguments: {mix: "Heath Mix"}, result: '{"sacks": 14, "price": 8.25}'}]
      - think: "The price is 8.25. That is all that was asked."
        say: "A sack of Heath Mix for Sunita's camellia costs 8.25."
    - - user: "Labels please: two for thyme and one for sage."
      - think: "Wanted: three pot labels printed. print_labels does that."
        calls: [{name: print_labels, arguments: {plants: ["thyme", "thyme", "sage"]}, result: "Printed 3 labels."}]
      - think: "All 3 are printed. That is all that was asked."
        say: "I printed 3 labels, two for thyme and one for sage."
    - - user: "If we're under ten sacks of Seed Starter, order forty."
      - think: "Wanted: a restock if under 10 sacks. mix_stock gives that."
        calls: [{name: mix_stock, arguments: {mix: "Seed Starter"}, result: '{"sacks": 17, "price": 4.9}'}]
      - think: "17 is not under 10, so no order. That is all that was asked."
        say: "There are still 17 sacks of Seed Starter, so I did not order any."
    - - user: "what soil does busy lizzie like"
      - think: "Wanted: the soil for busy lizzie. plant_needs gives that."
        calls: [{name: plant_needs, arguments: {plant: "busy lizzie"}, result: "Error: listed as impatiens, use that name."}]
      - think: "It says to use impatiens. Still needed: the soil, by plant_needs."
        calls: [{name: plant_needs, arguments: {plant: "impatiens"}, result: "soil=rich light=shade"}]
      - think: "It likes rich soil. That is all that was asked."
        say: "Busy lizzie, listed as impatiens, likes rich soil."
- domain: timber_estate
  system: "You assist a forestry harvesting manager."
  tools:
    stand_survey:
      description: "Species and volume of a forest stand."
      parameters: {stand: {type: string}}
    buyer_for:
      description: "The mill that buys a species."
      parameters: {species: {type: string}}
    mill_hours:
      description: "When a mill accepts lorries."
      parameters: {mill: {type: string}}
    current_felling:
      description: "The stand being felled now."
    book_haulage:
      description: "Book a lorry from a stand to a mill."
      parameters: {stand: {type: string}, mill: {type: string}}
  episodes:
    - - user: "Who takes our birch?"
      - think: "Wanted: the buyer of birch. buyer_for gives that."
        calls: [{name: buyer_for, arguments: {species: "birch"}, result: '{"mill": "Ferrybank", "per_tonne": 48}'}]
      - think: "Ferrybank buys it. That is all that was asked."
        say: "The Ferrybank mill takes the birch."
    - - user: "What sort of trees are the lads cutting at the moment?"
      - think: "Wanted: the species being felled. stand_survey needs a stand, so current_felling first."
        calls: [{name: current_felling, arguments: {}, result: "07:10 harvester started in stand 9C"}]
      - think: "They are in 9C. Still needed: its species, from stand_survey."
        calls: [{name: stand_survey, arguments: {stand: "9C"}, result: "Douglas fir, 1240 m3"}]
      - think: "It is Douglas fir. That is all that was asked."
        say: "They are cutting Douglas fir in stand 9C."
    - - user: "There's a stack of larch at 3A. Get it hauled to whoever buys that."
      - think: "Wanted: larch hauled from 3A. book_haulage needs a mill, so buyer_for first."
        calls: [{name: buyer_for, arguments: {species: "larch"}, result: '{"mill": "Glenavy", "per_tonne": 66}'}]
      - think: "Glenavy buys larch. Still needed: the lorry, by book_haulage."
        calls: [{name: book_haulage, arguments: {stand: "3A", mill: "Glenavy"}, result: "lorry=H52 pickup=Tuesday"}]
      - think: "Lorry H52 comes Tuesday. That is all that was asked."
        say: "Lorry H52 will take the larch from 3A to Glenavy on Tuesday."
    - - user: "How late can a driver drop off the logs from 17B?"
      - think: "Wanted: the last drop-off for 17B's logs. mill_hours needs a mill, buyer_for needs a species, so stand_survey first."
        calls: [{name: stand_survey, arguments: {stand: "17B"}, result: "oak, 310 m3"}]
      - think: "It is oak. Still needed: the mill, from buyer_for."
        calls: [{name: buyer_for, arguments: {species: "oak"}, result: '{"mill": "Cooperhill", "per_tonne": 150}'}]
      - think: "Cooperhill buys oak. Still needed: its hours, from mill_hours."
        calls: [{name: mill_hours, arguments: {mill: "Cooperhill"}, result: "Gate open 07:30 to 16:00."}]
      - think: "The gate shuts at 16:00. That is all that was asked."
        say: "The oak from 17B goes to Cooperhill, which takes lorries until 16:00."
    - - user: "22D is all at roadside now, sort a lorry to the buyer"
      - think: "Wanted: a lorry for 22D's timber. book_haulage needs a mill, buyer_for needs a species, so stand_survey first."
        calls: [{name: stand_survey, arguments: {stand: "22D"}, result: "spruce, 2050 m3"}]
      - think: "It is spruce. Still needed: the mill, from buyer_for."
        calls: [{name: buyer_for, arguments: {species: "spruce"}, result: '{"mill": "Northsaw", "per_tonne": 72}'}]
      - think: "Northsaw buys spruce. Still needed: the lorry, by book_haulage."
        calls: [{name: book_haulage, arguments: {stand: "22D", mill: "Northsaw"}, result: "lorry=H19 pickup=Friday"}]
      - think: "Lorry H19 comes Friday. That is all that was asked."
        say: "Lorry H19 is booked from 22D to Northsaw on Friday."
    - - user: "Who'd buy the wood in 5F?"
      - think: "Wanted: the buyer for 5F's timber. buyer_for needs a species, so stand_survey first."
        calls: [{name: stand_survey, arguments: {stand: "5F"}, result: "willow, 85 m3"}]
      - think: "It is willow. Still needed: the mill, from buyer_for."
        calls: [{name: buyer_for, arguments: {species: "willow"}, result: "Error: no buyer found for willow."}]
      - think: "There is no such buyer. I must say so."
        say: "Stand 5F is willow, and no buyer is listed for that."
    - - user: "Total volume across 1A, 1B and 2E?"
      - think: "Wanted: the volume of three stands. stand_survey gives that, one stand at a time. Three calls."
        calls:
          - {name: stand_survey, arguments: {stand: "1A"}, result: "pine, 400 m3"}
          - {name: stand_survey, arguments: {stand: "1B"}, result: "pine, 250 m3"}
          - {name: stand_survey, arguments: {stand: "2E"}, result: "beech, 120 m3"}
      - think: "400 + 250 + 120 = 770. That is all that was asked."
        say: "The three stands hold 770 m3 in total."
    - - user: "What does coppicing mean?"
      - think: "Wanted: the meaning of coppicing. No tool is needed, it is general knowledge."
        say: "Coppicing is cutting a tree back near the ground so that it regrows as many new stems."
- domain: trout_farm
  tools:
    pond_stock:
      description: "The fish held in a pond."
      parameters: {pond: {type: integer}}
    feed_for_stage:
      description: "The feed given at a life stage."
      parameters: {stage: {type: string, enum: [fry, fingerling, grower, broodstock]}}
    feed_store:
      description: "How much of a feed is left, and where."
      parameters: {feed: {type: string}}
    lowest_oxygen:
      description: "The pond with the least dissolved oxygen."
    set_aerator:
      description: "Switch a pond's aerator on or off."
      parameters: {pond: {type: integer}, running: {type: boolean}}
    load_feeder:
      description: "Fill a pond's feeder."
      parameters: {pond: {type: integer}, feed: {type: string}, kg: {type: number}}
  episodes:
    - - user: "kill the bubbles in 3, I'm netting"
      - think: "Wanted: pond 3's aerator off. set_aerator does that."
        calls: [{name: set_aerator, arguments: {pond: 3, running: false}, result: "pond 3 aerator stopped"}]
      - think: "It has stopped. That is all that was asked."
        say: "The aerator in pond 3 is off."
    - - user: "It's a muggy night. Get some air into whichever pond is worst off."
      - think: "Wanted: aeration in the worst pond. set_aerator needs a pond, so lowest_oxygen first."
        calls: [{name: lowest_oxygen, arguments: {}, result: '{"pond": 8, "mg_per_l": 5.1}'}]
      - think: "Pond 8 is lowest. Still needed: switching it on, by set_aerator."
        calls: [{name: set_aerator, arguments: {pond: 8, running: true}, result: "pond 8 aerator running"}]
      - think: "It is running. That is all that was asked."
        say: "The aerator is now running in pond 8, which was lowest at 5.1 mg/l."
    - - user: "How much food have we got left for the fry?"
      - think: "Wanted: the stock of fry feed. feed_store needs a feed, so feed_for_stage first."
        calls: [{name: feed_for_stage, arguments: {stage: "fry"}, result: "Crumb Zero, 8 meals a day"}]
      - think: "Fry get Crumb Zero. Still needed: its stock, from feed_store."
        calls: [{name: feed_store, arguments: {feed: "Crumb Zero"}, result: "kg=45 place=hatchery loft"}]
      - think: "45 kg is left. That is all that was asked."
        say: "There are 45 kg of Crumb Zero left for the fry."
    - - user: "I'm new here. Where do I find the food for the fish in 12?"
      - think: "Wanted: where pond 12's feed is kept. feed_store needs a feed, feed_for_stage needs a stage, so pond_stock first."
        calls: [{name: pond_stock, arguments: {pond: 12}, result: '{"fish": 180, "stage": "broodstock"}'}]
      - think: "They are broodstock. Still needed: their feed, from feed_for_stage."
        calls: [{name: feed_for_stage, arguments: {stage: "broodstock"}, result: "Vita Nine, 1 meal a day"}]
      - think: "They get Vita Nine. Still needed: its place, from feed_store."
        calls: [{name: feed_store, arguments: {feed: "Vita Nine"}, result: "kg=300 place=green shed"}]
      - think: "It is in the green shed. That is all that was asked."
        say: "The fish in pond 12 get Vita Nine, which is in the green shed."
    - - user: "Top up the hopper on 5 with seven and a half kilos of their usual."
      - think: "Wanted: pond 5's feeder filled. load_feeder needs a feed, feed_for_stage needs a stage, so pond_stock first."
        calls: [{name: pond_stock, arguments: {pond: 5}, result: '{"fish": 9000, "stage": "fingerling"}'}]
      - think: "They are fingerlings. Still needed: their feed, from feed_for_stage."
        calls: [{name: feed_for_stage, arguments: {stage: "fingerling"}, result: "Mini Pellet, 4 meals a day"}]
      - think: "They get Mini Pellet. Still needed: the filling, by load_feeder."
        calls: [{name: load_feeder, arguments: {pond: 5, feed: "Mini Pellet", kg: 7.5}, result: "Loaded. Hopper 60% full."}]
      - think: "It is loaded. That is all that was asked."
        say: "I loaded 7.5 kg of Mini Pellet into the feeder on pond 5."
    - - user: "Which pond is shortest of oxygen?"
      - think: "Wanted: the pond with least oxygen. lowest_oxygen gives that."
        calls: [{name: lowest_oxygen, arguments: {}, result: '{"pond": 14, "mg_per_l": 6.3}'}]
      - think: "It is pond 14. That is all that was asked."
        say: "Pond 14 is lowest, at 6.3 mg/l."
      - user: "how many fish in there?"
      - think: "Wanted: the fish count in pond 14. pond_stock gives that."
        calls: [{name: pond_stock, arguments: {pond: 14}, result: '{"fish": 3400, "stage": "grower"}'}]
      - think: "It holds 3400. That is all that was asked."
        say: "Pond 14 holds 3400 fish."
    - - user: "Put some Grow Max in the feeder on 9."
      - think: "Wanted: Grow Max in pond 9's feeder. load_feeder needs a weight, which is not given, and no tool finds it. I must ask."
        say: "How many kilos of Grow Max should go in?"
      - user: "25 should do"
      - think: "Wanted: 25 kg loaded on pond 9. load_feeder does that."
        calls: [{name: load_feeder, arguments: {pond: 9, feed: "Grow Max", kg: 25}, result: "Loaded. Hopper 90% full."}]
      - think: "It is loaded. That is all that was asked."
        say: "I loaded 25 kg of Grow Max on pond 9."
    - - user: "what do the fish in 31 eat"
      - think: "Wanted: the feed for pond 31. feed_for_stage needs a stage, so pond_stock first."
        calls: [{name: pond_stock, arguments: {pond: 31}, result: "Error: unknown pond."}]
      - think: "There is no such pond. I must say so."
        say: "I can't find a pond 31. Could you check the number?"
- domain: fishing_harbour
  tools:
    find_vessel:
      description: "Find a skipper's boat."
      parameters: {skipper: {type: string, description: "First name."}}
    last_landing:
      description: "A boat's most recent catch."
      parameters: {registration: {type: string, description: "Hull registration."}}
    auction_prices:
      description: "What each market pays for a species."
      parameters: {species: {type: string, description: "Fish name."}}
    free_berth:
      description: "Find an empty berth."
    assign_berth:
      description: "Give a berth to a boat."
      parameters: {registration: {type: string, description: "Hull registration."}, berth: {type: integer, description: "Berth number."}}
    deliver_ice:
      description: "Send ice to a boat."
      parameters: {registration: {type: string, description: "Hull registration."}, tonnes: {type: number, description: "Amount."}}
  episodes:
    - - user: "what did PZ88 bring in"
      - think: "Wanted: the last catch of PZ88. last_landing gives that."
        calls: [{name: last_landing, arguments: {registration: "PZ88"}, result: "05:40 landed 620 kg hake"}]
      - think: "It was 620 kg of hake. That is all that was asked."
        say: "PZ88 landed 620 kg of hake."
    - - user: "Did Morag have a good trip? How much did she land?"
      - think: "Wanted: the weight Morag landed. last_landing needs a registration, so find_vessel first."
        calls: [{name: find_vessel, arguments: {skipper: "Morag"}, result: '{"registration": "OB214", "length_m": 16}'}]
      - think: "Her boat is OB214. Still needed: its catch, from last_landing."
        calls: [{name: last_landing, arguments: {registration: "OB214"}, result: "04:15 landed 1150 kg haddock"}]
      - think: "It was 1150 kg. That is all that was asked."
        say: "Morag landed 1150 kg of haddock."
    - - user: "Eirik wants half a tonne of ice before he sails."
      - think: "Wanted: ice sent to Eirik's boat. deliver_ice needs a registration, so find_vessel first."
        calls: [{name: find_vessel, arguments: {skipper: "Eirik"}, result: '{"registration": "LK37", "length_m": 11}'}]
      - think: "His boat is LK37. Still needed: the ice, by deliver_ice."
        calls: [{name: deliver_ice, arguments: {registration: "LK37", tonnes: 0.5}, result: "Forklift due in 20 minutes."}]
      - think: "Due in 20 minutes. That is all that was asked."
        say: "Half a tonne of ice will reach Eirik's boat LK37 in 20 minutes."
    - - user: "Where would Tomas get the most for his catch?"
      - think: "Wanted: the best market for Tomas's catch. auction_prices needs a species, last_landing needs a registration, so find_vessel first."
        calls: [{name: find_vessel, arguments: {skipper: "Tomas"}, result: '{"registration": "BM506", "length_m": 22}'}]
      - think: "His boat is BM506. Still needed: its catch, from last_landing."
        calls: [{name: last_landing, arguments: {registration: "BM506"}, result: "06:05 landed 280 kg sole"}]
      - think: "He landed sole. Still needed: the prices, from auction_prices."
        calls: [{name: auction_prices, arguments: {species: "sole"}, result: "Westquay 14.20/kg\nSaltby 16.80/kg\nOld Pier 15.10/kg"}]
      - think: "Saltby pays most, 16.80. That is all that was asked."
        say: "Tomas would get the most for his sole at Saltby, 16.80 per kg."
    - - user: "Niamh's just rounding the point, give her somewhere to tie up."
      - think: "Wanted: a berth for Niamh's boat. assign_berth needs a registration from find_vessel and a berth from free_berth, so find_vessel first."
        calls: [{name: find_vessel, arguments: {skipper: "Niamh"}, result: '{"registration": "SO91", "length_m": 14}'}]
      - think: "Her boat is SO91. Still needed: a berth, from free_berth."
        calls: [{name: free_berth, arguments: {}, result: "berth=7 max_length=20"}]
      - think: "Berth 7 is free. Still needed: the assignment, by assign_berth."
        calls: [{name: assign_berth, arguments: {registration: "SO91", berth: 7}, result: "SO91 assigned to berth 7"}]
      - think: "It is assigned. That is all that was asked."
        say: "Niamh's boat SO91 has berth 7."
    - - user: "I'm buying for the chip shop. Where's cod cheapest?"
      - think: "Wanted: the cheapest market for cod. auction_prices gives that."
        calls: [{name: auction_prices, arguments: {species: "cod"}, result: "Westquay 4.60/kg\nSaltby 5.05/kg\nOld Pier 3.95/kg"}]
      - think: "Old Pier is lowest, 3.95. That is all that was asked."
        say: "Cod is cheapest at Old Pier, 3.95 per kg."
    - - user: "Put FR12 on number 4."
      - think: "Wanted: berth 4 for FR12. assign_berth does that."
        calls: [{name: assign_berth, arguments: {registration: "FR12", berth: 4}, result: "Error: berth 4 is being dredged, use berth 10."}]
      - think: "It says to use berth 10. Still needed: the assignment, by assign_berth."
        calls: [{name: assign_berth, arguments: {registration: "FR12", berth: 10}, result: "FR12 assigned to berth 10"}]
      - think: "It has berth 10. That is all that was asked."
        say: "Berth 4 is being dredged, so FR12 has berth 10 instead."
    - - user: "Two tonnes of ice each for WY3 and SH60, please."
      - think: "Wanted: ice for two boats. deliver_ice does that, one boat at a time. Two calls."
        calls:
          - {name: deliver_ice, arguments: {registration: "WY3", tonnes: 2}, result: "Forklift due in 10 minutes."}
          - {name: deliver_ice, arguments: {registration: "SH60", tonnes: 2}, result: "Forklift due in 35 minutes."}
      - think: "Both are on the way. That is all that was asked."
        say: "WY3 gets its 2 tonnes in 10 minutes, and SH60 gets its 2 tonnes in 35 minutes."
- domain: copper_mine
  system: "You support the control room of an underground mine."
  tools:
    crew_of:
      description: "The crew a miner belongs to."
      parameters: {name: {type: string}}
    crew_heading:
      description: "The heading where a crew is working."
      parameters: {crew: {type: string}}
    heading_fan:
      description: "The fan that ventilates a heading."
      parameters: {heading: {type: string}}
    fan_status:
      description: "Airflow and speed of a fan."
      parameters: {fan_id: {type: string}}
    set_fan_speed:
      description: "Change a fan's speed."
      parameters: {fan_id: {type: string}, percent: {type: integer}}
    send_supplies:
      description: "Send items down to a heading."
      parameters: {heading: {type: string}, items: {type: array, items: {type: string}}}
  episodes:
    - - user: "Where's Amber crew this shift?"
      - think: "Wanted: where Amber crew works. crew_heading gives that."
        calls: [{name: crew_heading, arguments: {crew: "Amber"}, result: "heading=North 6 task=bolting"}]
      - think: "They are in North 6. That is all that was asked."
        say: "Amber crew is in North 6."
    - - user: "How much air is getting to East 2?"
      - think: "Wanted: the airflow to East 2. fan_status needs a fan id, so heading_fan first."
        calls: [{name: heading_fan, arguments: {heading: "East 2"}, result: "Served by fan V-14 through 300 m of duct."}]
      - think: "The fan is V-14. Still needed: its airflow, from fan_status."
        calls: [{name: fan_status, arguments: {fan_id: "V-14"}, result: '{"airflow": "22 m3/s", "speed_pct": 70}'}]
      - think: "The airflow is 22 m3/s. That is all that was asked."
        say: "East 2 is getting 22 m3/s from fan V-14."
    - - user: "Cobalt crew radioed for two drill bits and a hose."
      - think: "Wanted: supplies sent to Cobalt crew. send_supplies needs a heading, so crew_heading first."
        calls: [{name: crew_heading, arguments: {crew: "Cobalt"}, result: "heading=South 9 task=drilling"}]
      - think: "They are in South 9. Still needed: the delivery, by send_supplies."
        calls: [{name: send_supplies, arguments: {heading: "South 9", items: ["drill bit", "drill bit", "hose"]}, result: "3 items on the 10:30 cage"}]
      - think: "They go on the 10:30 cage. That is all that was asked."
        say: "Two drill bits and a hose are going to South 9 on the 10:30 cage."
    - - user: "Jade crew say it's stuffy. Take their fan up to ninety."
      - think: "Wanted: Jade crew's fan at 90 percent. set_fan_speed needs a fan id, heading_fan needs a heading, so crew_heading first."
        calls: [{name: crew_heading, arguments: {crew: "Jade"}, result: "heading=West 4 task=mucking"}]
      - think: "They are in West 4. Still needed: its fan, from heading_fan."
        calls: [{name: heading_fan, arguments: {heading: "West 4"}, result: "Served by fan V-27 through 180 m of duct."}]
      - think: "The fan is V-27. Still needed: the change, by set_fan_speed."
        calls: [{name: set_fan_speed, arguments: {fan_id: "V-27", percent: 90}, result: "V-27 now at 90%"}]
      - think: "It is at 90%. That is all that was asked."
        say: "Fan V-27, serving Jade crew in West 4, is now at 90%."
    - - user: "What's the airflow where Mateo is working?"
      - think: "Wanted: the airflow at Mateo's workplace. fan_status needs a fan id, heading_fan needs a heading, crew_heading needs a crew, so crew_of first."
        calls: [{name: crew_of, arguments: {name: "Mateo"}, result: '{"crew": "Onyx", "role": "driller"}'}]
      - think: "He is in Onyx crew. Still needed: their heading, from crew_heading."
        calls: [{name: crew_heading, arguments: {crew: "Onyx"}, result: "heading=Deep 1 task=scaling"}]
      - think: "They are in Deep 1. Still needed: its fan, from heading_fan."
        calls: [{name: heading_fan, arguments: {heading: "Deep 1"}, result: "Served by fan V-33 through 450 m of duct."}]
      - think: "The fan is V-33. Still needed: its airflow, from fan_status."
        calls: [{name: fan_status, arguments: {fan_id: "V-33"}, result: '{"airflow": "31 m3/s", "speed_pct": 85}'}]
      - think: "The airflow is 31 m3/s. That is all that was asked."
        say: "Mateo is in Deep 1, where the airflow is 31 m3/s."
    - - user: "If V-08 is moving less than 15 cubic metres a second, run it flat out."
      - think: "Wanted: full speed if airflow is under 15. fan_status gives that."
        calls: [{name: fan_status, arguments: {fan_id: "V-08"}, result: '{"airflow": "12 m3/s", "speed_pct": 55}'}]
      - think: "12 is under 15. Still needed: full speed, by set_fan_speed."
        calls: [{name: set_fan_speed, arguments: {fan_id: "V-08", percent: 100}, result: "V-08 now at 100%"}]
      - think: "It is at 100%. That is all that was asked."
        say: "V-08 was moving only 12 m3/s, so I set it to 100%."
    - - user: "where's Zofia working"
      - think: "Wanted: where Zofia works. crew_heading needs a crew, so crew_of first."
        calls: [{name: crew_of, arguments: {name: "Zofia"}, result: '{"crew": "Flint", "role": "surveyor"}'}]
      - think: "She is in Flint crew. Still needed: their heading, from crew_heading."
        calls: [{name: crew_heading, arguments: {crew: "Flint"}, result: "Error: tag board busy, retry."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: crew_heading, arguments: {crew: "Flint"}, result: "heading=North 11 task=mapping"}]
      - think: "They are in North 11. That is all that was asked."
        say: "Zofia is with Flint crew in North 11."
    - - user: "Which metal do you add to copper to get bronze?"
      - think: "Wanted: the other metal in bronze. No tool is needed, it is general knowledge."
        say: "Tin is added to copper to make bronze."
- domain: stone_quarry
  tools:
    stoneForUse:
      description: "The aggregate recommended for a purpose."
      parameters: {purpose: {type: string}}
    findStockpile:
      description: "The stockpile that holds a product."
      parameters: {product: {type: string}}
    pileTonnage:
      description: "Surveyed weight of a stockpile."
      parameters: {pile: {type: integer}}
    nextTruck:
      description: "The truck at the front of the queue."
    loadTruck:
      description: "Have a truck loaded from a stockpile."
      parameters: {truck: {type: string}, pile: {type: integer}, "tonnes?": {type: number}}
  episodes:
    - - user: "Chap at the counter is doing a driveway. What should he buy?"
      - think: "Wanted: the stone for a driveway. stoneForUse gives that."
        calls: [{name: stoneForUse, arguments: {purpose: "driveway"}, result: "Recommended: granite chips, 38 per tonne."}]
      - think: "It is granite chips. That is all that was asked."
        say: "He should buy granite chips, at 38 per tonne."
    - - user: "how much sharp sand have we got"
      - think: "Wanted: the tonnage of sharp sand. pileTonnage needs a pile, so findStockpile first."
        calls: [{name: findStockpile, arguments: {product: "sharp sand"}, result: '{"pile": 6, "area": "wash plant"}'}]
      - think: "It is pile 6. Still needed: its weight, from pileTonnage."
        calls: [{name: pileTonnage, arguments: {pile: 6}, result: "tonnes=2700 moisture=6%"}]
      - think: "It holds 2700 tonnes. That is all that was asked."
        say: "There are 2700 tonnes of sharp sand."
    - - user: "Eighteen tonnes of ballast onto KX41, please."
      - think: "Wanted: ballast loaded on KX41. loadTruck needs a pile, so findStockpile first."
        calls: [{name: findStockpile, arguments: {product: "ballast"}, result: '{"pile": 2, "area": "rail siding"}'}]
      - think: "It is pile 2. Still needed: the loading, by loadTruck."
        calls: [{name: loadTruck, arguments: {truck: "KX41", pile: 2, tonnes: 18}, result: "ticket 9054: 18.0 t loaded"}]
      - think: "Loaded on ticket 9054. That is all that was asked."
        say: "KX41 is loaded with 18 tonnes of ballast, ticket 9054."
    - - user: "The council needs 500 tonnes of something for drainage. Can we cover it?"
      - think: "Wanted: whether drainage stone covers 500 tonnes. pileTonnage needs a pile, findStockpile needs a product, so stoneForUse first."
        calls: [{name: stoneForUse, arguments: {purpose: "drainage"}, result: "Recommended: pea gravel, 29 per tonne."}]
      - think: "It is pea gravel. Still needed: its pile, from findStockpile."
        calls: [{name: findStockpile, arguments: {product: "pea gravel"}, result: '{"pile": 13, "area": "east floor"}'}]
      - think: "It is pile 13. Still needed: its weight, from pileTonnage."
        calls: [{name: pileTonnage, arguments: {pile: 13}, result: "tonnes=340 moisture=2%"}]
      - think: "340 is less than 500. That is all that was asked."
        say: "No, there are only 340 tonnes of pea gravel."
    - - user: "Fill whoever's first in line with scalpings."
      - think: "Wanted: the next truck loaded with scalpings. loadTruck needs a truck from nextTruck and a pile from findStockpile, so nextTruck first."
        calls: [{name: nextTruck, arguments: {}, result: "RB77, waiting 9 min"}]
      - think: "The truck is RB77. Still needed: the pile, from findStockpile."
        calls: [{name: findStockpile, arguments: {product: "scalpings"}, result: '{"pile": 4, "area": "crusher"}'}]
      - think: "It is pile 4. Still needed: the loading, by loadTruck."
        calls: [{name: loadTruck, arguments: {truck: "RB77", pile: 4}, result: "ticket 9101: 20.4 t loaded"}]
      - think: "20.4 tonnes are loaded. That is all that was asked."
        say: "RB77 is loaded with 20.4 tonnes of scalpings, ticket 9101."
    - - user: "Load DM25 with marble dust."
      - think: "Wanted: marble dust loaded on DM25. loadTruck needs a pile, so findStockpile first."
        calls: [{name: findStockpile, arguments: {product: "marble dust"}, result: "Error: no stockpile holds that product."}]
      - think: "There is no such stockpile. I must say so."
        say: "No stockpile holds marble dust, so DM25 has not been loaded."
    - - user: "Who's up next?"
      - think: "Wanted: the next truck in the queue. nextTruck gives that."
        calls: [{name: nextTruck, arguments: {}, result: "TW09, waiting 14 min"}]
      - think: "It is TW09. That is all that was asked."
        say: "TW09 is next and has waited 14 minutes."
      - user: "give it ten tonnes off number 8"
      - think: "Wanted: TW09 loaded from pile 8. loadTruck does that."
        calls: [{name: loadTruck, arguments: {truck: "TW09", pile: 8, tonnes: 10}, result: "ticket 9133: 10.0 t loaded"}]
      - think: "Loaded on ticket 9133. That is all that was asked."
        say: "TW09 is loaded with 10 tonnes from pile 8, ticket 9133."
    - - user: "What stone would you recommend?"
      - think: "Wanted: a recommended stone. stoneForUse needs a purpose, which is not given, and no tool finds it. I must ask."
        say: "What will the stone be used for?"
      - user: "a sea wall"
      - think: "Wanted: the stone for a sea wall. stoneForUse gives that."
        calls: [{name: stoneForUse, arguments: {purpose: "sea wall"}, result: "Recommended: armour rock, 55 per tonne."}]
      - think: "It is armour rock. That is all that was asked."
        say: "For a sea wall, use armour rock, at 55 per tonne."
- domain: weather_network
  tools:
    nearest_station:
      description: "The weather station closest to a village."
      parameters: {village: {type: string, description: "Place name."}}
    get_reading:
      description: "The latest value of one measurement at a station."
      parameters: {station: {type: string, description: "Station id."}, measure: {type: string, enum: [rain, wind, temperature], description: "What to read."}}
    station_keeper:
      description: "The volunteer who looks after a station."
      parameters: {station: {type: string, description: "Station id."}}
    keeper_phone:
      description: "A volunteer's contact details."
      parameters: {name: {type: string, description: "First name."}}
    silent_station:
      description: "The station that has stopped reporting."
    request_visit:
      description: "Ask a volunteer to check a station."
      parameters: {name: {type: string, description: "First name."}, station: {type: string, description: "Station id."}}
  episodes:
    - - user: "how hard is it blowing at WX19"
      - think: "Wanted: the wind at WX19. get_reading gives that."
        calls: [{name: get_reading, arguments: {station: "WX19", measure: "wind"}, result: "34 knots from SW"}]
      - think: "It is 34 knots. That is all that was asked."
        say: "It is blowing 34 knots from the south-west at WX19."
    - - user: "A farmer in Ashcombe is asking how wet it was overnight."
      - think: "Wanted: the rainfall at Ashcombe. get_reading needs a station, so nearest_station first."
        calls: [{name: nearest_station, arguments: {village: "Ashcombe"}, result: '{"station": "WX42", "km": 3}'}]
      - think: "The station is WX42. Still needed: its rain, from get_reading."
        calls: [{name: get_reading, arguments: {station: "WX42", measure: "rain"}, result: "17 mm overnight"}]
      - think: "It had 17 mm. That is all that was asked."
        say: "WX42, the station nearest Ashcombe, had 17 mm overnight."
    - - user: "WX07's gauge looks blocked. Have whoever minds it go and look."
      - think: "Wanted: a visit to WX07. request_visit needs a volunteer, so station_keeper first."
        calls: [{name: station_keeper, arguments: {station: "WX07"}, result: "Kept by Hamid for 6 years."}]
      - think: "Hamid keeps it. Still needed: the request, by request_visit."
        calls: [{name: request_visit, arguments: {name: "Hamid", station: "WX07"}, result: "request=sent ref=V210"}]
      - think: "The request is sent. That is all that was asked."
        say: "I asked Hamid to check WX07, reference V210."
    - - user: "Could I have a number for the person who runs the station near Tolby?"
      - think: "Wanted: the phone of Tolby's station keeper. keeper_phone needs a name, station_keeper needs a station, so nearest_station first."
        calls: [{name: nearest_station, arguments: {village: "Tolby"}, result: '{"station": "WX58", "km": 7}'}]
      - think: "The station is WX58. Still needed: its keeper, from station_keeper."
        calls: [{name: station_keeper, arguments: {station: "WX58"}, result: "Kept by Greta for 2 years."}]
      - think: "Greta keeps it. Still needed: her number, from keeper_phone."
        calls: [{name: keeper_phone, arguments: {name: "Greta"}, result: "555-0164, evenings best"}]
      - think: "Her number is 555-0164. That is all that was asked."
        say: "Greta runs WX58 near Tolby, and her number is 555-0164."
    - - user: "One of them's gone quiet. Get its keeper out there."
      - think: "Wanted: a visit to the silent station. request_visit needs a volunteer, station_keeper needs a station, so silent_station first."
        calls: [{name: silent_station, arguments: {}, result: "WARN WX23 no data for 9 h"}]
      - think: "It is WX23. Still needed: its keeper, from station_keeper."
        calls: [{name: station_keeper, arguments: {station: "WX23"}, result: "Kept by Lucan for 11 years."}]
      - think: "Lucan keeps it. Still needed: the request, by request_visit."
        calls: [{name: request_visit, arguments: {name: "Lucan", station: "WX23"}, result: "request=sent ref=V244"}]
      - think: "The request is sent. That is all that was asked."
        say: "WX23 has been silent for 9 hours, and I asked Lucan to check it."
    - - user: "Is it colder at WX31 or WX64?"
      - think: "Wanted: the colder of two stations. get_reading gives that, one station at a time. Two calls."
        calls:
          - {name: get_reading, arguments: {station: "WX31", measure: "temperature"}, result: "-4 C, falling"}
          - {name: get_reading, arguments: {station: "WX64", measure: "temperature"}, result: "1 C, steady"}
      - think: "-4 is below 1. That is all that was asked."
        say: "WX31 is colder, at -4 C against 1 C at WX64."
    - - user: "temp at WX02?"
      - think: "Wanted: the temperature at WX02. get_reading gives that."
        calls: [{name: get_reading, arguments: {station: "WX02", measure: "temperature"}, result: "Error: WX02 was replaced, use WX72."}]
      - think: "It says to use WX72. Still needed: the temperature, by get_reading."
        calls: [{name: get_reading, arguments: {station: "WX72", measure: "temperature"}, result: "19 C, rising"}]
      - think: "It is 19 C. That is all that was asked."
        say: "WX02 was replaced by WX72, which reads 19 C."
    - - user: "Will next August be a dry one in Harnley?"
      - think: "Wanted: a long-range forecast. get_reading gives the latest measurements, a different thing. No tool fits."
        say: "I can't give forecasts, only the latest station readings."
- domain: wind_farm
  system: "You help plan maintenance at a wind farm."
  tools:
    turbine_alarm:
      description: "The active fault on a turbine."
      parameters: {turbine: {type: integer}}
    repair_for:
      description: "The repair that clears a fault."
      parameters: {fault: {type: string}}
    repair_duration:
      description: "How long a repair takes."
      parameters: {repair: {type: string}}
    duty_technician:
      description: "The technician now on call."
    raise_job:
      description: "Schedule a repair on a turbine."
      parameters: {turbine: {type: integer}, repair: {type: string}}
    page_person:
      description: "Send someone a short message."
      parameters: {name: {type: string}, message: {type: string}}
  episodes:
    - - user: "How long should I allow for an oil change?"
      - think: "Wanted: the length of an oil change. repair_duration gives that."
        calls: [{name: repair_duration, arguments: {repair: "oil change"}, result: "hours=5 people=2"}]
      - think: "It takes 5 hours. That is all that was asked."
        say: "Allow 5 hours for an oil change."
    - - user: "21 has stopped. What'll fix it?"
      - think: "Wanted: the repair for turbine 21. repair_for needs a fault, so turbine_alarm first."
        calls: [{name: turbine_alarm, arguments: {turbine: 21}, result: "03:12 ALARM yaw slip"}]
      - think: "The fault is yaw slip. Still needed: the repair, from repair_for."
        calls: [{name: repair_for, arguments: {fault: "yaw slip"}, result: '{"repair": "pad replacement", "crane": false}'}]
      - think: "It needs a pad replacement. That is all that was asked."
        say: "Turbine 21 has yaw slip, which a pad replacement will fix."
    - - user: "Tell whoever's on call: north gate is locked"
      - think: "Wanted: a message to the on-call technician. page_person needs a name, so duty_technician first."
        calls: [{name: duty_technician, arguments: {}, result: "Ilse is on call until 18:00."}]
      - think: "Ilse is on call. Still needed: the message, by page_person."
        calls: [{name: page_person, arguments: {name: "Ilse", message: "north gate is locked"}, result: "delivered"}]
      - think: "It was delivered. That is all that was asked."
        say: "I told Ilse that the north gate is locked."
    - - user: "The owner wants to know how many hours' work it is to get number nine going."
      - think: "Wanted: the repair time for turbine 9. repair_duration needs a repair, repair_for needs a fault, so turbine_alarm first."
        calls: [{name: turbine_alarm, arguments: {turbine: 9}, result: "22:47 ALARM pitch stuck"}]
      - think: "The fault is pitch stuck. Still needed: the repair, from repair_for."
        calls: [{name: repair_for, arguments: {fault: "pitch stuck"}, result: '{"repair": "motor swap", "crane": false}'}]
      - think: "It needs a motor swap. Still needed: its length, from repair_duration."
        calls: [{name: repair_duration, arguments: {repair: "motor swap"}, result: "hours=7 people=3"}]
      - think: "It takes 7 hours. That is all that was asked."
        say: "Turbine 9 needs a motor swap, which takes 7 hours."
    - - user: "book in whatever 34 needs"
      - think: "Wanted: a repair scheduled for turbine 34. raise_job needs a repair, repair_for needs a fault, so turbine_alarm first."
        calls: [{name: turbine_alarm, arguments: {turbine: 34}, result: "11:05 ALARM gearbox hot"}]
      - think: "The fault is gearbox hot. Still needed: the repair, from repair_for."
        calls: [{name: repair_for, arguments: {fault: "gearbox hot"}, result: '{"repair": "cooler flush", "crane": false}'}]
      - think: "It needs a cooler flush. Still needed: the job, by raise_job."
        calls: [{name: raise_job, arguments: {turbine: 34, repair: "cooler flush"}, result: "Job 781 set for Monday."}]
      - think: "Job 781 is on Monday. That is all that was asked."
        say: "A cooler flush on turbine 34 is booked for Monday as job 781."
    - - user: "Schedule a blade inspection."
      - think: "Wanted: a blade inspection scheduled. raise_job needs a turbine, which is not given, and no tool finds it. I must ask."
        say: "Which turbine is the blade inspection for?"
      - user: "sixteen"
      - think: "Wanted: a blade inspection on turbine 16. raise_job does that."
        calls: [{name: raise_job, arguments: {turbine: 16, repair: "blade inspection"}, result: "Job 802 set for Thursday."}]
      - think: "Job 802 is on Thursday. That is all that was asked."
        say: "The blade inspection on turbine 16 is set for Thursday as job 802."
    - - user: "Do we need a crane to sort out bearing wear?"
      - think: "Wanted: whether bearing wear needs a crane. repair_for gives that."
        calls: [{name: repair_for, arguments: {fault: "bearing wear"}, result: '{"repair": "shaft exchange", "crane": true}'}]
      - think: "The shaft exchange needs a crane. That is all that was asked."
        say: "Yes, it calls for a shaft exchange, which needs a crane."
      - user: "and how many people is that?"
      - think: "Wanted: the people for a shaft exchange. repair_duration gives that."
        calls: [{name: repair_duration, arguments: {repair: "shaft exchange"}, result: "hours=36 people=6"}]
      - think: "It takes 6 people. That is all that was asked."
        say: "A shaft exchange takes 6 people."
    - - user: "How many kilowatts in a megawatt again?"
      - think: "Wanted: the kilowatts in a megawatt. No tool is needed, it is general knowledge."
        say: "There are 1,000 kilowatts in a megawatt."
- domain: solar_installer
  tools:
    customer_site:
      description: "The site number of a customer's installation."
      parameters: {customer: {type: string}}
    roof_survey:
      description: "Roof covering and pitch at a site."
      parameters: {site: {type: integer}}
    mount_for_roof:
      description: "The panel fixing that suits a roof covering."
      parameters: {covering: {type: string}}
    fixing_suppliers:
      description: "Who sells a fixing, with price and lead time."
      parameters: {fixing: {type: string}}
    reserve_fixings:
      description: "Set fixings aside in the warehouse."
      parameters: {fixing: {type: string}, count: {type: integer}}
    book_cleaning:
      description: "Book a panel clean at a site."
      parameters: {site: {type: integer}, day: {type: string}}
  episodes:
    - - user: "How steep is the roof at 5120?"
      - think: "Wanted: the roof pitch at site 5120. roof_survey gives that."
        calls: [{name: roof_survey, arguments: {site: 5120}, result: "covering=shingle pitch=42 degrees"}]
      - think: "The pitch is 42 degrees. That is all that was asked."
        say: "The roof at site 5120 has a pitch of 42 degrees."
    - - user: "Pigeons have made a mess of Farida's panels. Get them washed on Saturday."
      - think: "Wanted: Farida's panels cleaned on Saturday. book_cleaning needs a site, so customer_site first."
        calls: [{name: customer_site, arguments: {customer: "Farida"}, result: '{"site": 3308, "panels": 14}'}]
      - think: "Her site is 3308. Still needed: the booking, by book_cleaning."
        calls: [{name: book_cleaning, arguments: {site: 3308, day: "Saturday"}, result: "Booked Saturday 09:00."}]
      - think: "Booked for 09:00. That is all that was asked."
        say: "Farida's panels will be cleaned on Saturday at 09:00."
    - - user: "what do we fix the panels with at 2764"
      - think: "Wanted: the fixing for site 2764. mount_for_roof needs a covering, so roof_survey first."
        calls: [{name: roof_survey, arguments: {site: 2764}, result: "covering=zinc pitch=15 degrees"}]
      - think: "The roof is zinc. Still needed: the fixing, from mount_for_roof."
        calls: [{name: mount_for_roof, arguments: {covering: "zinc"}, result: "Use the seam clamp, 4 per panel."}]
      - think: "It is the seam clamp. That is all that was asked."
        say: "Use seam clamps on the zinc roof at 2764, 4 per panel."
    - - user: "Put aside three dozen of the right fixings for 6019."
      - think: "Wanted: 36 fixings reserved for site 6019. reserve_fixings needs a fixing, mount_for_roof needs a covering, so roof_survey first."
        calls: [{name: roof_survey, arguments: {site: 6019}, result: "covering=clay tile pitch=35 degrees"}]
      - think: "The roof is clay tile. Still needed: the fixing, from mount_for_roof."
        calls: [{name: mount_for_roof, arguments: {covering: "clay tile"}, result: "Use the swan hook, 3 per panel."}]
      - think: "It is the swan hook. Still needed: the reservation, by reserve_fixings."
        calls: [{name: reserve_fixings, arguments: {fixing: "swan hook", count: 36}, result: "36 held in bay F"}]
      - think: "They are held in bay F. That is all that was asked."
        say: "I set aside 36 swan hooks for site 6019, in bay F."
    - - user: "Anselm's job has moved forward. Who can get us the mounts for his roof soonest?"
      - think: "Wanted: the fastest supplier for Anselm's fixings. fixing_suppliers needs a fixing, mount_for_roof needs a covering, roof_survey needs a site, so customer_site first."
        calls: [{name: customer_site, arguments: {customer: "Anselm"}, result: '{"site": 4487, "panels": 10}'}]
      - think: "His site is 4487. Still needed: its covering, from roof_survey."
        calls: [{name: roof_survey, arguments: {site: 4487}, result: "covering=slate pitch=40 degrees"}]
      - think: "The roof is slate. Still needed: the fixing, from mount_for_roof."
        calls: [{name: mount_for_roof, arguments: {covering: "slate"}, result: "Use the flashing plate, 3 per panel."}]
      - think: "It is the flashing plate. Still needed: the sellers, from fixing_suppliers."
        calls: [{name: fixing_suppliers, arguments: {fixing: "flashing plate"}, result: "Sunfix | 7.20 | 6 days\nRoofline | 9.00 | 2 days"}]
      - think: "Roofline is fastest, 2 days. That is all that was asked."
        say: "Roofline can supply the flashing plates for Anselm's roof soonest, in 2 days."
    - - user: "cheapest place for a hanger bolt?"
      - think: "Wanted: the cheapest hanger bolt supplier. fixing_suppliers gives that."
        calls: [{name: fixing_suppliers, arguments: {fixing: "hanger bolt"}, result: "Boltco | 2.10 | 9 days\nSunfix | 2.85 | 3 days\nRoofline | 2.40 | 1 day"}]
      - think: "Boltco is lowest, 2.10. That is all that was asked."
        say: "Boltco is cheapest, at 2.10 with a 9 day lead time."
    - - user: "Book Quentin a clean for Monday."
      - think: "Wanted: Quentin's panels cleaned on Monday. book_cleaning needs a site, so customer_site first."
        calls: [{name: customer_site, arguments: {customer: "Quentin"}, result: "Error: customer not found."}]
      - think: "There is no such customer. I must say so."
        say: "I can't find a customer called Quentin, so no clean is booked."
    - - user: "Who has more panels, Yuki or Dorota?"
      - think: "Wanted: which customer has more panels. customer_site gives that, one customer at a time. Two calls."
        calls:
          - {name: customer_site, arguments: {customer: "Yuki"}, result: '{"site": 1902, "panels": 22}'}
          - {name: customer_site, arguments: {customer: "Dorota"}, result: '{"site": 7745, "panels": 16}'}
      - think: "22 is more than 16. That is all that was asked."
        say: "Yuki has more, with 22 panels to Dorota's 16."
- domain: irrigation_district
  tools:
    lookup_grower:
      description: "A grower's canal and remaining water allowance."
      parameters: {name: {type: string}}
    canal_source:
      description: "The reservoir and gate that feed a canal."
      parameters: {canal: {type: string}}
    reservoir_level:
      description: "How full a reservoir is."
      parameters: {reservoir: {type: string}}
    open_gate:
      description: "Open a sluice gate for some hours."
      parameters: {gate: {type: string}, hours: {type: number}}
    report_weed:
      description: "Ask for a canal to be cleared of weed."
      parameters: {canal: {type: string}, "urgent?": {type: boolean}}
  episodes:
    - - user: "How much water has Paloma got left this season?"
      - think: "Wanted: Paloma's remaining allowance. lookup_grower gives that."
        calls: [{name: lookup_grower, arguments: {name: "Paloma"}, result: '{"canal": "Olive Cut", "left_m3": 5200}'}]
      - think: "She has 5200 m3. That is all that was asked."
        say: "Paloma has 5200 m3 left."
    - - user: "How full is the lake behind Long Lateral?"
      - think: "Wanted: the level of Long Lateral's reservoir. reservoir_level needs a reservoir, so canal_source first."
        calls: [{name: canal_source, arguments: {canal: "Long Lateral"}, result: "reservoir=Piedra gate=G3"}]
      - think: "It is fed by Piedra. Still needed: its level, from reservoir_level."
        calls: [{name: reservoir_level, arguments: {reservoir: "Piedra"}, result: "63% full, down 2 points this week"}]
      - think: "It is 63% full. That is all that was asked."
        say: "Piedra, which feeds Long Lateral, is 63% full."
    - - user: "Idris says his ditch is choked with reeds. Get it cleared, it's urgent."
      - think: "Wanted: Idris's canal cleared urgently. report_weed needs a canal, so lookup_grower first."
        calls: [{name: lookup_grower, arguments: {name: "Idris"}, result: '{"canal": "Heron Drain", "left_m3": 880}'}]
      - think: "His canal is Heron Drain. Still needed: the request, by report_weed."
        calls: [{name: report_weed, arguments: {canal: "Heron Drain", urgent: true}, result: "Weed boat booked for tomorrow."}]
      - think: "The boat comes tomorrow. That is all that was asked."
        say: "The weed boat is booked to clear Heron Drain tomorrow."
    - - user: "Carmen's worried about the drought. How's the reservoir she draws from?"
      - think: "Wanted: the level of Carmen's reservoir. reservoir_level needs a reservoir, canal_source needs a canal, so lookup_grower first."
        calls: [{name: lookup_grower, arguments: {name: "Carmen"}, result: '{"canal": "Fig Branch", "left_m3": 3100}'}]
      - think: "Her canal is Fig Branch. Still needed: its reservoir, from canal_source."
        calls: [{name: canal_source, arguments: {canal: "Fig Branch"}, result: "reservoir=Alta gate=G11"}]
      - think: "It is fed by Alta. Still needed: its level, from reservoir_level."
        calls: [{name: reservoir_level, arguments: {reservoir: "Alta"}, result: "28% full, down 5 points this week"}]
      - think: "It is 28% full. That is all that was asked."
        say: "Carmen draws from Alta, which is 28% full and down 5 points this week."
    - - user: "give Rafi six hours of water"
      - think: "Wanted: six hours of water for Rafi. open_gate needs a gate, canal_source needs a canal, so lookup_grower first."
        calls: [{name: lookup_grower, arguments: {name: "Rafi"}, result: '{"canal": "Mill Leat", "left_m3": 7400}'}]
      - think: "His canal is Mill Leat. Still needed: its gate, from canal_source."
        calls: [{name: canal_source, arguments: {canal: "Mill Leat"}, result: "reservoir=Verde gate=G8"}]
      - think: "The gate is G8. Still needed: opening it, by open_gate."
        calls: [{name: open_gate, arguments: {gate: "G8", hours: 6}, result: "G8 OPEN, closes in 6 h"}]
      - think: "G8 is open. That is all that was asked."
        say: "Gate G8 is open for 6 hours, feeding Rafi's canal, Mill Leat."
    - - user: "Open G5 for four hours, but only if Sombra is above half."
      - think: "Wanted: G5 opened if Sombra tops half. reservoir_level gives that."
        calls: [{name: reservoir_level, arguments: {reservoir: "Sombra"}, result: "44% full, steady this week"}]
      - think: "44% is not above half, so no opening. That is all that was asked."
        say: "Sombra is only 44% full, so I did not open G5."
    - - user: "G14, ninety minutes please."
      - think: "Wanted: G14 open for 1.5 hours. open_gate does that."
        calls: [{name: open_gate, arguments: {gate: "G14", hours: 1.5}, result: "Error: actuator busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: open_gate, arguments: {gate: "G14", hours: 1.5}, result: "G14 OPEN, closes in 1.5 h"}]
      - think: "G14 is open. That is all that was asked."
        say: "Gate G14 is open and will close in 1.5 hours."
    - - user: "Why is it better to water early in the morning?"
      - think: "Wanted: the reason for morning watering. No tool is needed, it is general knowledge."
        say: "The air is cool and usually calm then, so less water evaporates before it reaches the roots."
- domain: drinking_water
  system: "You work on a water company's quality desk."
  tools:
    supply_zone:
      description: "The supply zone of a street."
      parameters: {street: {type: string, description: "Street name."}}
    zone_works:
      description: "The treatment works serving a zone."
      parameters: {zone: {type: string, description: "Zone id."}}
    works_analysis:
      description: "Latest hardness and chlorine at a works."
      parameters: {works: {type: string, description: "Works name."}}
    available_sampler:
      description: "Find a sampler who is free."
    send_sampler:
      description: "Send a sampler to test a zone."
      parameters: {sampler: {type: string, description: "First name."}, zone: {type: string, description: "Zone id."}}
    flush_mains:
      description: "Schedule a flush of a zone's pipes."
      parameters: {zone: {type: string, description: "Zone id."}}
  episodes:
    - - user: "Which plant supplies Z40?"
      - think: "Wanted: the works for zone Z40. zone_works gives that."
        calls: [{name: zone_works, arguments: {zone: "Z40"}, result: "Supplied by Otterburn, from river water."}]
      - think: "It is Otterburn. That is all that was asked."
        say: "Z40 is supplied by the Otterburn works."
    - - user: "Brown water again on Tanner Row. Have the pipes flushed."
      - think: "Wanted: Tanner Row's mains flushed. flush_mains needs a zone, so supply_zone first."
        calls: [{name: supply_zone, arguments: {street: "Tanner Row"}, result: "zone=Z17 homes=940"}]
      - think: "It is in Z17. Still needed: the flush, by flush_mains."
        calls: [{name: flush_mains, arguments: {zone: "Z17"}, result: '{"scheduled": "tonight 23:00"}'}]
      - think: "It is set for 23:00 tonight. That is all that was asked."
        say: "The mains in Z17, which covers Tanner Row, will be flushed tonight at 23:00."
    - - user: "chlorine level going into Z8?"
      - think: "Wanted: the chlorine for zone Z8. works_analysis needs a works, so zone_works first."
        calls: [{name: zone_works, arguments: {zone: "Z8"}, result: "Supplied by Blackmoss, from a reservoir."}]
      - think: "The works is Blackmoss. Still needed: its chlorine, from works_analysis."
        calls: [{name: works_analysis, arguments: {works: "Blackmoss"}, result: '{"hardness": "35 mg/l", "chlorine": "0.6 mg/l"}'}]
      - think: "Chlorine is 0.6 mg/l. That is all that was asked."
        say: "Water for Z8 leaves Blackmoss with 0.6 mg/l of chlorine."
    - - user: "A lady on Vicarage Lane keeps descaling her kettle. How hard is her water?"
      - think: "Wanted: the hardness on Vicarage Lane. works_analysis needs a works, zone_works needs a zone, so supply_zone first."
        calls: [{name: supply_zone, arguments: {street: "Vicarage Lane"}, result: "zone=Z52 homes=1300"}]
      - think: "It is in Z52. Still needed: its works, from zone_works."
        calls: [{name: zone_works, arguments: {zone: "Z52"}, result: "Supplied by Chalkwell, from boreholes."}]
      - think: "The works is Chalkwell. Still needed: its hardness, from works_analysis."
        calls: [{name: works_analysis, arguments: {works: "Chalkwell"}, result: '{"hardness": "310 mg/l", "chlorine": "0.3 mg/l"}'}]
      - think: "Hardness is 310 mg/l. That is all that was asked."
        say: "The water on Vicarage Lane has a hardness of 310 mg/l."
    - - user: "Three calls about an earthy taste on Foundry Road. Get someone out to test."
      - think: "Wanted: a sampler sent to Foundry Road. send_sampler needs a zone from supply_zone and a sampler from available_sampler, so supply_zone first."
        calls: [{name: supply_zone, arguments: {street: "Foundry Road"}, result: "zone=Z29 homes=610"}]
      - think: "It is in Z29. Still needed: a sampler, from available_sampler."
        calls: [{name: available_sampler, arguments: {}, result: "Noor (van 5)"}]
      - think: "Noor is free. Still needed: the dispatch, by send_sampler."
        calls: [{name: send_sampler, arguments: {sampler: "Noor", zone: "Z29"}, result: "Accepted, on site in 40 minutes."}]
      - think: "Noor arrives in 40 minutes. That is all that was asked."
        say: "Noor will be in Z29, Foundry Road's zone, in 40 minutes."
    - - user: "How many homes are there in the zone Quay Street is in?"
      - think: "Wanted: the homes in Quay Street's zone. supply_zone gives that."
        calls: [{name: supply_zone, arguments: {street: "Quay Street"}, result: "zone=Z3 homes=2150"}]
      - think: "Z3 has 2150 homes. That is all that was asked."
        say: "Quay Street is in Z3, which has 2150 homes."
      - user: "ok send Piet there"
      - think: "Wanted: Piet sent to Z3. send_sampler does that."
        calls: [{name: send_sampler, arguments: {sampler: "Piet", zone: "Z3"}, result: "Accepted, on site in 25 minutes."}]
      - think: "Piet arrives in 25 minutes. That is all that was asked."
        say: "Piet will be in Z3 in 25 minutes."
    - - user: "Where does Gorse Close get its water from?"
      - think: "Wanted: the works for Gorse Close. zone_works needs a zone, so supply_zone first."
        calls: [{name: supply_zone, arguments: {street: "Gorse Close"}, result: "zone=Z77 homes=45"}]
      - think: "It is in Z77. Still needed: its works, from zone_works."
        calls: [{name: zone_works, arguments: {zone: "Z77"}, result: "Error: no works recorded for Z77."}]
      - think: "There is no such record. I must say so."
        say: "Gorse Close is in Z77, but no works is recorded for that zone."
    - - user: "flush Z11 and Z12"
      - think: "Wanted: two zones flushed. flush_mains does that, one zone at a time. Two calls."
        calls:
          - {name: flush_mains, arguments: {zone: "Z11"}, result: '{"scheduled": "Tuesday 22:00"}'}
          - {name: flush_mains, arguments: {zone: "Z12"}, result: '{"scheduled": "Wednesday 01:00"}'}
      - think: "Both are scheduled. That is all that was asked."
        say: "Z11 will be flushed on Tuesday at 22:00 and Z12 on Wednesday at 01:00."
- domain: recycling_centre
  tools:
    item_material:
      description: "What a household item counts as."
      parameters: {item: {type: string}}
    skip_for:
      description: "The skip that takes a material."
      parameters: {material: {type: string}}
    skip_fill:
      description: "How full a skip is."
      parameters: {skip: {type: integer}}
    fullest_skip:
      description: "The skip closest to overflowing."
    request_swap:
      description: "Have a skip exchanged for an empty one."
      parameters: {skip: {type: integer}}
    log_dropoff:
      description: "Record items left by a trader, one entry each."
      parameters: {trader: {type: string}, items: {type: array, items: {type: string}}}
  episodes:
    - - user: "where's plasterboard go"
      - think: "Wanted: the skip for plasterboard. skip_for gives that."
        calls: [{name: skip_for, arguments: {material: "plasterboard"}, result: '{"skip": 14, "side": "left"}'}]
      - think: "It is skip 14. That is all that was asked."
        say: "Plasterboard goes in skip 14, on the left."
    - - user: "Gentleman here has an old sink. Where do I point him?"
      - think: "Wanted: the skip for a sink. skip_for needs a material, so item_material first."
        calls: [{name: item_material, arguments: {item: "sink"}, result: "Counts as rubble, no charge."}]
      - think: "It counts as rubble. Still needed: the skip, from skip_for."
        calls: [{name: skip_for, arguments: {material: "rubble"}, result: '{"skip": 3, "side": "right"}'}]
      - think: "It is skip 3. That is all that was asked."
        say: "Send him to skip 3 on the right, as the sink counts as rubble."
    - - user: "We can get one more exchange in today. Use it on the worst one."
      - think: "Wanted: the fullest skip exchanged. request_swap needs a skip, so fullest_skip first."
        calls: [{name: fullest_skip, arguments: {}, result: "skip 9 at 97%"}]
      - think: "Skip 9 is fullest. Still needed: the exchange, by request_swap."
        calls: [{name: request_swap, arguments: {skip: 9}, result: "Lorry due 15:20."}]
      - think: "The lorry comes at 15:20. That is all that was asked."
        say: "Skip 9, at 97%, will be exchanged at 15:20."
    - - user: "Someone's bringing a wardrobe. How full is the skip it'd go in?"
      - think: "Wanted: the fill of the wardrobe's skip. skip_fill needs a skip, skip_for needs a material, so item_material first."
        calls: [{name: item_material, arguments: {item: "wardrobe"}, result: "Counts as wood, no charge."}]
      - think: "It counts as wood. Still needed: the skip, from skip_for."
        calls: [{name: skip_for, arguments: {material: "wood"}, result: '{"skip": 6, "side": "left"}'}]
      - think: "It is skip 6. Still needed: its fill, from skip_fill."
        calls: [{name: skip_fill, arguments: {skip: 6}, result: "fill=55% weight=2.1t"}]
      - think: "It is 55% full. That is all that was asked."
        say: "The wardrobe goes in skip 6, which is 55% full."
    - - user: "Can't squeeze a radiator into its skip. Get that one changed."
      - think: "Wanted: the radiator's skip exchanged. request_swap needs a skip, skip_for needs a material, so item_material first."
        calls: [{name: item_material, arguments: {item: "radiator"}, result: "Counts as scrap metal, no charge."}]
      - think: "It counts as scrap metal. Still needed: the skip, from skip_for."
        calls: [{name: skip_for, arguments: {material: "scrap metal"}, result: '{"skip": 11, "side": "right"}'}]
      - think: "It is skip 11. Still needed: the exchange, by request_swap."
        calls: [{name: request_swap, arguments: {skip: 11}, result: "Lorry due 11:45."}]
      - think: "The lorry comes at 11:45. That is all that was asked."
        say: "Skip 11, for scrap metal, will be exchanged at 11:45."
    - - user: "Put Declan down for a door and a couple of mattresses."
      - think: "Wanted: Declan's three items recorded. log_dropoff does that."
        calls: [{name: log_dropoff, arguments: {trader: "Declan", items: ["door", "mattress", "mattress"]}, result: '{"logged": 3, "fee": 28}'}]
      - think: "All 3 are logged. That is all that was asked."
        say: "I logged a door and two mattresses for Declan, with a fee of 28."
    - - user: "swap 2 if it's past 80 percent"
      - think: "Wanted: an exchange if past 80 percent. skip_fill gives that."
        calls: [{name: skip_fill, arguments: {skip: 2}, result: "fill=88% weight=1.4t"}]
      - think: "88 is past 80. Still needed: the exchange, by request_swap."
        calls: [{name: request_swap, arguments: {skip: 2}, result: "Lorry due 13:10."}]
      - think: "The lorry comes at 13:10. That is all that was asked."
        say: "Skip 2 is 88% full, so I requested a swap, due at 13:10."
    - - user: "A builder just left a bath, can you record it?"
      - think: "Wanted: a bath recorded. log_dropoff needs a trader's name, which is not given, and no tool finds it. I must ask."
        say: "What is the builder's name?"
      - user: "Marek"
      - think: "Wanted: a bath recorded for Marek. log_dropoff does that."
        calls: [{name: log_dropoff, arguments: {trader: "Marek", items: ["bath"]}, result: '{"logged": 1, "fee": 9}'}]
      - think: "It is logged. That is all that was asked."
        say: "I logged the bath for Marek, with a fee of 9."
- domain: compost_site
  tools:
    latestDelivery:
      description: "The load that most recently crossed the weighbridge."
    getLoad:
      description: "Contents and weight of a load."
      parameters: {load: {type: integer}}
    processFor:
      description: "The composting method for a kind of waste."
      parameters: {waste: {type: string}}
    processWeeks:
      description: "How long a composting method takes."
      parameters: {method: {type: string}}
    startBatch:
      description: "Begin composting a load by a method."
      parameters: {load: {type: integer}, method: {type: string}}
    rejectLoad:
      description: "Turn a load away."
      parameters: {load: {type: integer}, reason: {type: string, enum: [plastic, glass, too_wet]}}
  episodes:
    - - user: "What did 714 weigh?"
      - think: "Wanted: the weight of load 714. getLoad gives that."
        calls: [{name: getLoad, arguments: {load: 714}, result: '{"waste": "bark", "tonnes": 8.2}'}]
      - think: "It weighed 8.2 tonnes. That is all that was asked."
        say: "Load 714 weighed 8.2 tonnes."
    - - user: "That last one in is full of carrier bags. Send it back."
      - think: "Wanted: the latest load rejected for plastic. rejectLoad needs a load, so latestDelivery first."
        calls: [{name: latestDelivery, arguments: {}, result: "09:52 IN load 768, driver Sean"}]
      - think: "It is load 768. Still needed: the rejection, by rejectLoad."
        calls: [{name: rejectLoad, arguments: {load: 768, reason: "plastic"}, result: "768 rejected, haulier notified"}]
      - think: "It is rejected. That is all that was asked."
        say: "Load 768 is rejected for plastic, and the haulier has been notified."
    - - user: "how long do leaves take to break down here"
      - think: "Wanted: the composting time for leaves. processWeeks needs a method, so processFor first."
        calls: [{name: processFor, arguments: {waste: "leaves"}, result: "method=static pile cover=no"}]
      - think: "The method is static pile. Still needed: its length, from processWeeks."
        calls: [{name: processWeeks, arguments: {method: "static pile"}, result: "About 40 weeks, with no turning."}]
      - think: "It takes about 40 weeks. That is all that was asked."
        say: "Leaves take about 40 weeks in a static pile."
    - - user: "Please get 802 under way, however that stuff is normally done."
      - think: "Wanted: composting started for load 802. startBatch needs a method, processFor needs a waste, so getLoad first."
        calls: [{name: getLoad, arguments: {load: 802}, result: '{"waste": "food scraps", "tonnes": 5.6}'}]
      - think: "It is food scraps. Still needed: the method, from processFor."
        calls: [{name: processFor, arguments: {waste: "food scraps"}, result: "method=tunnel cover=yes"}]
      - think: "The method is tunnel. Still needed: the start, by startBatch."
        calls: [{name: startBatch, arguments: {load: 802, method: "tunnel"}, result: '{"batch": "B-55", "started": true}'}]
      - think: "Batch B-55 has started. That is all that was asked."
        say: "Load 802 is now composting by the tunnel method as batch B-55."
    - - user: "How long before the stuff that just came in is finished compost?"
      - think: "Wanted: the composting time of the latest load. processWeeks needs a method, processFor needs a waste, getLoad needs a load, so latestDelivery first."
        calls: [{name: latestDelivery, arguments: {}, result: "14:08 IN load 839, driver Alma"}]
      - think: "It is load 839. Still needed: its contents, from getLoad."
        calls: [{name: getLoad, arguments: {load: 839}, result: '{"waste": "hedge cuttings", "tonnes": 3.9}'}]
      - think: "It is hedge cuttings. Still needed: the method, from processFor."
        calls: [{name: processFor, arguments: {waste: "hedge cuttings"}, result: "method=windrow cover=no"}]
      - think: "The method is windrow. Still needed: its length, from processWeeks."
        calls: [{name: processWeeks, arguments: {method: "windrow"}, result: "About 14 weeks, turned weekly."}]
      - think: "It takes about 14 weeks. That is all that was asked."
        say: "The hedge cuttings in load 839 will take about 14 weeks in a windrow."
    - - user: "start 655 in the drum"
      - think: "Wanted: load 655 started in the drum. startBatch does that."
        calls: [{name: startBatch, arguments: {load: 655, method: "drum"}, result: "Error: that method is named rotary drum, use that."}]
      - think: "It says to use rotary drum. Still needed: the start, by startBatch."
        calls: [{name: startBatch, arguments: {load: 655, method: "rotary drum"}, result: '{"batch": "B-31", "started": true}'}]
      - think: "Batch B-31 has started. That is all that was asked."
        say: "Load 655 has started in the rotary drum as batch B-31."
    - - user: "Which is quicker, worm bed or aerated bay?"
      - think: "Wanted: the quicker of two methods. processWeeks gives that, one method at a time. Two calls."
        calls:
          - {name: processWeeks, arguments: {method: "worm bed"}, result: "About 20 weeks, kept damp."}
          - {name: processWeeks, arguments: {method: "aerated bay"}, result: "About 8 weeks, with fans on."}
      - think: "8 is less than 20. That is all that was asked."
        say: "The aerated bay is quicker, about 8 weeks against 20 for the worm bed."
    - - user: "Why does a heap get hot in the middle?"
      - think: "Wanted: why compost heats up. No tool is needed, it is general knowledge."
        say: "Microbes give off heat as they break down the waste, and the outer layers hold that heat in."
- domain: bird_ringing
  system: "You assist volunteers at a bird ringing station."
  tools:
    ring_history:
      description: "The bird that carries a ring."
      parameters: {ring: {type: string}}
    ring_size:
      description: "The ring size a species takes."
      parameters: {species: {type: string}}
    rings_left:
      description: "Unused rings of a size."
      parameters: {size: {type: string}}
    net_report:
      description: "The bird now waiting in the nets."
    order_rings:
      description: "Order new rings."
      parameters: {size: {type: string}, quantity: {type: integer}}
  episodes:
    - - user: "size for a wren?"
      - think: "Wanted: the ring size for a wren. ring_size gives that."
        calls: [{name: ring_size, arguments: {species: "wren"}, result: "size AA, alloy"}]
      - think: "It is size AA. That is all that was asked."
        say: "A wren takes size AA."
    - - user: "The ring on TX4410 is badly worn. What size do I replace it with?"
      - think: "Wanted: the ring size for bird TX4410. ring_size needs a species, so ring_history first."
        calls: [{name: ring_history, arguments: {ring: "TX4410"}, result: '{"species": "blackbird", "ringed_at": "Elder Copse"}'}]
      - think: "It is a blackbird. Still needed: its size, from ring_size."
        calls: [{name: ring_size, arguments: {species: "blackbird"}, result: "size C, alloy"}]
      - think: "It is size C. That is all that was asked."
        say: "TX4410 is a blackbird, so use size C."
    - - user: "Swallow roost starts soon. Get us five hundred rings for them."
      - think: "Wanted: 500 swallow rings ordered. order_rings needs a size, so ring_size first."
        calls: [{name: ring_size, arguments: {species: "swallow"}, result: "size A, alloy"}]
      - think: "It is size A. Still needed: the order, by order_rings."
        calls: [{name: order_rings, arguments: {size: "A", quantity: 500}, result: "Ordered, ships in 6 days."}]
      - think: "They ship in 6 days. That is all that was asked."
        say: "I ordered 500 size A rings, shipping in 6 days."
    - - user: "Have we any rings to fit what's just been caught?"
      - think: "Wanted: the ring stock for the netted bird. rings_left needs a size, ring_size needs a species, so net_report first."
        calls: [{name: net_report, arguments: {}, result: "06:35 net 4: jay"}]
      - think: "It is a jay. Still needed: its size, from ring_size."
        calls: [{name: ring_size, arguments: {species: "jay"}, result: "size D, steel"}]
      - think: "It is size D. Still needed: the stock, from rings_left."
        calls: [{name: rings_left, arguments: {size: "D"}, result: "unused=23 drawer=5"}]
      - think: "23 are left. That is all that was asked."
        say: "Yes, the jay takes size D, and there are 23 in drawer 5."
    - - user: "Order fifty more like the one on GR2087."
      - think: "Wanted: 50 rings matching GR2087. order_rings needs a size, ring_size needs a species, so ring_history first."
        calls: [{name: ring_history, arguments: {ring: "GR2087"}, result: '{"species": "barn owl", "ringed_at": "Glebe Barn"}'}]
      - think: "It is a barn owl. Still needed: its size, from ring_size."
        calls: [{name: ring_size, arguments: {species: "barn owl"}, result: "size G, steel"}]
      - think: "It is size G. Still needed: the order, by order_rings."
        calls: [{name: order_rings, arguments: {size: "G", quantity: 50}, result: "Ordered, ships in 10 days."}]
      - think: "They ship in 10 days. That is all that was asked."
        say: "I ordered 50 size G rings, shipping in 10 days."
    - - user: "A walker found ring ZZ0193 on the beach. What was it on?"
      - think: "Wanted: the bird with ring ZZ0193. ring_history gives that."
        calls: [{name: ring_history, arguments: {ring: "ZZ0193"}, result: "Error: ring not in our records."}]
      - think: "There is no such ring. I must say so."
        say: "Ring ZZ0193 is not in our records, so I can't tell which bird wore it."
    - - user: "If we're down to fewer than 100 Bs, get 300."
      - think: "Wanted: an order if under 100 remain. rings_left gives that."
        calls: [{name: rings_left, arguments: {size: "B"}, result: "unused=62 drawer=3"}]
      - think: "62 is under 100. Still needed: the order, by order_rings."
        calls: [{name: order_rings, arguments: {size: "B", quantity: 300}, result: "Ordered, ships in 4 days."}]
      - think: "They ship in 4 days. That is all that was asked."
        say: "Only 62 size B rings were left, so I ordered 300, shipping in 4 days."
    - - user: "anything in the nets?"
      - think: "Wanted: the bird in the nets. net_report gives that."
        calls: [{name: net_report, arguments: {}, result: "08:10 net 2: kestrel"}]
      - think: "A kestrel is in net 2. That is all that was asked."
        say: "Yes, there is a kestrel in net 2."
      - user: "wow! what does that take"
      - think: "Wanted: the ring size for a kestrel. ring_size gives that."
        calls: [{name: ring_size, arguments: {species: "kestrel"}, result: "size E, steel"}]
      - think: "It is size E. That is all that was asked."
        say: "A kestrel takes a size E steel ring."
- domain: chemistry_stores
  tools:
    scan_bottle:
      description: "What a numbered bottle contains."
      parameters: {bottle: {type: integer, description: "Number on the label."}}
    hazard_class:
      description: "The storage class of a chemical."
      parameters: {chemical: {type: string, description: "Chemical name."}}
    cabinet_for:
      description: "The cabinet for a storage class."
      parameters: {hazard: {type: string, description: "Storage class."}}
    book_disposal:
      description: "Book a waste pickup for a storage class."
      parameters: {hazard: {type: string, description: "Storage class."}, litres: {type: number, description: "Volume."}}
    free_hoods:
      description: "List the fume hoods and when each is next free."
    reserve_hood:
      description: "Reserve a fume hood's next free slot."
      parameters: {hood: {type: string, description: "Hood id."}, name: {type: string, description: "Who will use it."}}
  episodes:
    - - user: "The name's rubbed off 5521. What's in it?"
      - think: "Wanted: the contents of bottle 5521. scan_bottle gives that."
        calls: [{name: scan_bottle, arguments: {bottle: 5521}, result: '{"chemical": "glycerol", "litres": 1}'}]
      - think: "It is glycerol. That is all that was asked."
        say: "Bottle 5521 contains glycerol."
    - - user: "where do I put the acetone away"
      - think: "Wanted: the cabinet for acetone. cabinet_for needs a storage class, so hazard_class first."
        calls: [{name: hazard_class, arguments: {chemical: "acetone"}, result: "class=flammable signal=Danger"}]
      - think: "It is flammable. Still needed: the cabinet, from cabinet_for."
        calls: [{name: cabinet_for, arguments: {hazard: "flammable"}, result: "Yellow cabinet, room 108."}]
      - think: "It is the yellow cabinet. That is all that was asked."
        say: "Acetone goes in the yellow cabinet in room 108."
    - - user: "Get Amara the earliest hood going."
      - think: "Wanted: the earliest hood for Amara. reserve_hood needs a hood, so free_hoods first."
        calls: [{name: free_hoods, arguments: {}, result: "H1 14:00\nH2 10:30\nH5 11:15"}]
      - think: "H2 is earliest, at 10:30. Still needed: the reservation, by reserve_hood."
        calls: [{name: reserve_hood, arguments: {hood: "H2", name: "Amara"}, result: "H2 reserved from 10:30"}]
      - think: "It is reserved. That is all that was asked."
        say: "Hood H2 is reserved for Amara from 10:30."
    - - user: "Somebody left 3094 on the bench. Where does it live?"
      - think: "Wanted: the cabinet for bottle 3094. cabinet_for needs a storage class, hazard_class needs a chemical, so scan_bottle first."
        calls: [{name: scan_bottle, arguments: {bottle: 3094}, result: '{"chemical": "hydrochloric acid", "litres": 2.5}'}]
      - think: "It is hydrochloric acid. Still needed: its class, from hazard_class."
        calls: [{name: hazard_class, arguments: {chemical: "hydrochloric acid"}, result: "class=corrosive acid signal=Danger"}]
      - think: "It is a corrosive acid. Still needed: the cabinet, from cabinet_for."
        calls: [{name: cabinet_for, arguments: {hazard: "corrosive acid"}, result: "Blue vented cabinet, room 112."}]
      - think: "It is the blue vented cabinet. That is all that was asked."
        say: "Bottle 3094 is hydrochloric acid and lives in the blue vented cabinet in room 112."
    - - user: "7780 has expired. Please have all of it taken away."
      - think: "Wanted: disposal of bottle 7780. book_disposal needs a storage class, hazard_class needs a chemical, so scan_bottle first."
        calls: [{name: scan_bottle, arguments: {bottle: 7780}, result: '{"chemical": "hydrogen peroxide", "litres": 0.5}'}]
      - think: "It is 0.5 litres of hydrogen peroxide. Still needed: its class, from hazard_class."
        calls: [{name: hazard_class, arguments: {chemical: "hydrogen peroxide"}, result: "class=oxidiser signal=Danger"}]
      - think: "It is an oxidiser. Still needed: the pickup, by book_disposal."
        calls: [{name: book_disposal, arguments: {hazard: "oxidiser", litres: 0.5}, result: '{"pickup": "Friday", "ref": "W-66"}'}]
      - think: "Pickup is on Friday. That is all that was asked."
        say: "The 0.5 litres of hydrogen peroxide will be collected on Friday, reference W-66."
    - - user: "I've got some toxic waste to be collected."
      - think: "Wanted: a toxic waste pickup. book_disposal needs a volume, which is not given, and no tool finds it. I must ask."
        say: "How many litres are there?"
      - user: "four"
      - think: "Wanted: 4 litres of toxic waste collected. book_disposal does that."
        calls: [{name: book_disposal, arguments: {hazard: "toxic", litres: 4}, result: '{"pickup": "Tuesday", "ref": "W-81"}'}]
      - think: "Pickup is on Tuesday. That is all that was asked."
        say: "The 4 litres of toxic waste will be collected on Tuesday, reference W-81."
    - - user: "What's the formula of table salt?"
      - think: "Wanted: the formula of table salt. No tool is needed, it is general knowledge."
        say: "Table salt is sodium chloride, NaCl."
    - - user: "What storage class is caustic soda?"
      - think: "Wanted: the class of caustic soda. hazard_class gives that."
        calls: [{name: hazard_class, arguments: {chemical: "caustic soda"}, result: "Error: trivial name, use sodium hydroxide."}]
      - think: "It says to use sodium hydroxide. Still needed: the class, by hazard_class."
        calls: [{name: hazard_class, arguments: {chemical: "sodium hydroxide"}, result: "class=corrosive base signal=Danger"}]
      - think: "It is a corrosive base. That is all that was asked."
        say: "Caustic soda, or sodium hydroxide, is stored as a corrosive base."
- domain: algae_lab
  tools:
    flask_record:
      description: "The organism growing in a flask."
      parameters: {flask: {type: string}}
    growth_medium:
      description: "The medium and temperature an organism needs."
      parameters: {organism: {type: string}}
    medium_recipe:
      description: "Preparation time and pH of a medium."
      parameters: {medium: {type: string}}
    request_medium:
      description: "Ask the prep room for a medium."
      parameters: {medium: {type: string}, ml: {type: integer}}
    empty_incubator:
      description: "Find an incubator with nothing in it."
    set_incubator:
      description: "Set an incubator's temperature."
      parameters: {unit: {type: integer}, celsius: {type: number}}
  episodes:
    - - user: "What pH should BG11 be?"
      - think: "Wanted: the pH of BG11. medium_recipe gives that."
        calls: [{name: medium_recipe, arguments: {medium: "BG11"}, result: "prep 50 min, pH 7.1"}]
      - think: "The pH is 7.1. That is all that was asked."
        say: "BG11 should be at pH 7.1."
    - - user: "how warm does F-19 want to be"
      - think: "Wanted: the temperature for flask F-19. growth_medium needs an organism, so flask_record first."
        calls: [{name: flask_record, arguments: {flask: "F-19"}, result: "Euglena, started by Wen, day 6"}]
      - think: "It holds Euglena. Still needed: its temperature, from growth_medium."
        calls: [{name: growth_medium, arguments: {organism: "Euglena"}, result: '{"medium": "Hutner", "celsius": 24}'}]
      - think: "It needs 24 C. That is all that was asked."
        say: "The Euglena in F-19 should be kept at 24 C."
    - - user: "Could you ask for two litres of whatever Spirulina grows in?"
      - think: "Wanted: two litres of Spirulina medium. request_medium needs a medium, so growth_medium first."
        calls: [{name: growth_medium, arguments: {organism: "Spirulina"}, result: '{"medium": "Zarrouk", "celsius": 32}'}]
      - think: "The medium is Zarrouk. Still needed: the request, by request_medium."
        calls: [{name: request_medium, arguments: {medium: "Zarrouk", ml: 2000}, result: "queued=yes ready=16:00"}]
      - think: "It is ready at 16:00. That is all that was asked."
        say: "I requested 2000 ml of Zarrouk, ready at 16:00."
    - - user: "I have to split F-52 before my seminar. How long does its medium take to make?"
      - think: "Wanted: the prep time of F-52's medium. medium_recipe needs a medium, growth_medium needs an organism, so flask_record first."
        calls: [{name: flask_record, arguments: {flask: "F-52"}, result: "Chlorella, started by Tariq, day 12"}]
      - think: "It holds Chlorella. Still needed: its medium, from growth_medium."
        calls: [{name: growth_medium, arguments: {organism: "Chlorella"}, result: '{"medium": "Bold Basal", "celsius": 25}'}]
      - think: "The medium is Bold Basal. Still needed: its prep time, from medium_recipe."
        calls: [{name: medium_recipe, arguments: {medium: "Bold Basal"}, result: "prep 75 min, pH 6.6"}]
      - think: "It takes 75 minutes. That is all that was asked."
        say: "F-52 needs Bold Basal, which takes 75 minutes to make."
    - - user: "Get a spare incubator to the right heat for Volvox."
      - think: "Wanted: an incubator set for Volvox. set_incubator needs a unit from empty_incubator and a temperature from growth_medium, so empty_incubator first."
        calls: [{name: empty_incubator, arguments: {}, result: "Unit 4 is empty, now at 18 C."}]
      - think: "Unit 4 is empty. Still needed: the temperature, from growth_medium."
        calls: [{name: growth_medium, arguments: {organism: "Volvox"}, result: '{"medium": "soil extract", "celsius": 22}'}]
      - think: "It needs 22 C. Still needed: the setting, by set_incubator."
        calls: [{name: set_incubator, arguments: {unit: 4, celsius: 22}, result: "unit 4 target 22.0 C"}]
      - think: "It is set. That is all that was asked."
        say: "Incubator 4 is set to 22 C for the Volvox."
    - - user: "Who started F-3, F-8 and F-27?"
      - think: "Wanted: who started three flasks. flask_record gives that, one flask at a time. Three calls."
        calls:
          - {name: flask_record, arguments: {flask: "F-3"}, result: "Nostoc, started by Lena, day 20"}
          - {name: flask_record, arguments: {flask: "F-8"}, result: "Dunaliella, started by Obi, day 2"}
          - {name: flask_record, arguments: {flask: "F-27"}, result: "Spirogyra, started by Lena, day 9"}
      - think: "Lena started two and Obi one. That is all that was asked."
        say: "Lena started F-3 and F-27, and Obi started F-8."
    - - user: "need 250 ml of medium for F-90"
      - think: "Wanted: 250 ml of F-90's medium. request_medium needs a medium, growth_medium needs an organism, so flask_record first."
        calls: [{name: flask_record, arguments: {flask: "F-90"}, result: "Error: no flask F-90."}]
      - think: "There is no such flask. I must say so."
        say: "There is no flask F-90 on record, so I have not requested any medium."
    - - user: "Book me the microscope for this afternoon."
      - think: "Wanted: a microscope booking. empty_incubator gives a free incubator, a different thing. No tool fits."
        say: "I can't book microscopes here."
- domain: national_park
  system: "You help the staff of a national park visitor centre."
  tools:
    get_permit:
      description: "The destination on a hiking permit."
      parameters: {permit: {type: integer}}
    trail_to:
      description: "The trail that leads to a landmark."
      parameters: {landmark: {type: string}}
    trail_card:
      description: "A trail's length and trailhead."
      parameters: {trail: {type: string}}
    shuttle_times:
      description: "Shuttle departures to a trailhead."
      parameters: {trailhead: {type: string}}
    book_shuttle:
      description: "Reserve seats on the next shuttle to a trailhead."
      parameters: {trailhead: {type: string}, seats: {type: integer}}
    close_trail:
      description: "Close a trail to the public."
      parameters: {trail: {type: string}, "days?": {type: integer}}
  episodes:
    - - user: "How long is Juniper Loop?"
      - think: "Wanted: the length of Juniper Loop. trail_card gives that."
        calls: [{name: trail_card, arguments: {trail: "Juniper Loop"}, result: '{"km": 6.5, "trailhead": "Elk Flat"}'}]
      - think: "It is 6.5 km. That is all that was asked."
        say: "Juniper Loop is 6.5 km long."
    - - user: "A family wants to see Veil Falls. How far's the walk?"
      - think: "Wanted: the walking distance to Veil Falls. trail_card needs a trail, so trail_to first."
        calls: [{name: trail_to, arguments: {landmark: "Veil Falls"}, result: "Take Fern Path, graded easy."}]
      - think: "The trail is Fern Path. Still needed: its length, from trail_card."
        calls: [{name: trail_card, arguments: {trail: "Fern Path"}, result: '{"km": 2.8, "trailhead": "Cedar Bridge"}'}]
      - think: "It is 2.8 km. That is all that was asked."
        say: "It is 2.8 km along Fern Path to Veil Falls."
    - - user: "Bear with cubs at Mirror Tarn. Shut the way up there for three days."
      - think: "Wanted: the Mirror Tarn trail closed. close_trail needs a trail, so trail_to first."
        calls: [{name: trail_to, arguments: {landmark: "Mirror Tarn"}, result: "Take Marmot Way, graded moderate."}]
      - think: "The trail is Marmot Way. Still needed: the closure, by close_trail."
        calls: [{name: close_trail, arguments: {trail: "Marmot Way", days: 3}, result: "status=closed days=3"}]
      - think: "It is closed. That is all that was asked."
        say: "Marmot Way, the trail to Mirror Tarn, is closed for 3 days."
    - - user: "four people here heading for Eagle Rock, put them on the bus"
      - think: "Wanted: four shuttle seats toward Eagle Rock. book_shuttle needs a trailhead, trail_card needs a trail, so trail_to first."
        calls: [{name: trail_to, arguments: {landmark: "Eagle Rock"}, result: "Take Skyline Track, graded hard."}]
      - think: "The trail is Skyline Track. Still needed: its trailhead, from trail_card."
        calls: [{name: trail_card, arguments: {trail: "Skyline Track"}, result: '{"km": 13, "trailhead": "Windy Gap"}'}]
      - think: "It starts at Windy Gap. Still needed: the seats, by book_shuttle."
        calls: [{name: book_shuttle, arguments: {trailhead: "Windy Gap", seats: 4}, result: "4 seats held on the 10:15"}]
      - think: "The seats are held. That is all that was asked."
        say: "I reserved 4 seats on the 10:15 to Windy Gap, where the Eagle Rock trail starts."
    - - user: "What's the first bus the holder of 6612 could take to start their hike?"
      - think: "Wanted: the first shuttle for permit 6612. shuttle_times needs a trailhead, trail_card needs a trail, trail_to needs a landmark, so get_permit first."
        calls: [{name: get_permit, arguments: {permit: 6612}, result: "destination=Granite Dome party=2"}]
      - think: "They are going to Granite Dome. Still needed: the trail, from trail_to."
        calls: [{name: trail_to, arguments: {landmark: "Granite Dome"}, result: "Take Miners Stair, graded hard."}]
      - think: "The trail is Miners Stair. Still needed: its trailhead, from trail_card."
        calls: [{name: trail_card, arguments: {trail: "Miners Stair"}, result: '{"km": 17, "trailhead": "Old Sawmill"}'}]
      - think: "It starts at Old Sawmill. Still needed: the departures, from shuttle_times."
        calls: [{name: shuttle_times, arguments: {trailhead: "Old Sawmill"}, result: '["06:40", "09:10", "13:30"]'}]
      - think: "The first is 06:40. That is all that was asked."
        say: "Their first bus is the 06:40 to Old Sawmill."
    - - user: "last bus out to Beaver Meadow?"
      - think: "Wanted: the last shuttle to Beaver Meadow. shuttle_times gives that."
        calls: [{name: shuttle_times, arguments: {trailhead: "Beaver Meadow"}, result: '["08:00", "12:20", "17:45"]'}]
      - think: "The last is 17:45. That is all that was asked."
        say: "The last shuttle to Beaver Meadow leaves at 17:45."
    - - user: "Where is 7045 headed?"
      - think: "Wanted: the destination on permit 7045. get_permit gives that."
        calls: [{name: get_permit, arguments: {permit: 7045}, result: "destination=Echo Cave party=5"}]
      - think: "It is Echo Cave. That is all that was asked."
        say: "Permit 7045 is for Echo Cave."
      - user: "Is that a tough walk?"
      - think: "Wanted: the grade of Echo Cave's trail. trail_to gives that."
        calls: [{name: trail_to, arguments: {landmark: "Echo Cave"}, result: "Take Creek Walk, graded easy."}]
      - think: "It is graded easy. That is all that was asked."
        say: "No, Creek Walk to Echo Cave is graded easy."
    - - user: "Close Aspen Ridge, there's a tree down."
      - think: "Wanted: Aspen Ridge closed. close_trail does that."
        calls: [{name: close_trail, arguments: {trail: "Aspen Ridge"}, result: "Error: timed out, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: close_trail, arguments: {trail: "Aspen Ridge"}, result: "status=closed until=further notice"}]
      - think: "It is closed. That is all that was asked."
        say: "Aspen Ridge is closed until further notice."
- domain: desert_expedition
  tools:
    whose_party:
      description: "The party an expedition member travels with."
      parameters: {member: {type: string}}
    party_position:
      description: "The camp a party last checked in from."
      parameters: {party: {type: string}}
    camp_cache:
      description: "Water and fuel stored at a camp."
      parameters: {camp: {type: string}}
    overdue_party:
      description: "The party that has missed its radio call."
    send_resupply:
      description: "Drive items out to a camp."
      parameters: {camp: {type: string}, items: {type: array, items: {type: string}}}
  episodes:
    - - user: "diesel at Salt Pan?"
      - think: "Wanted: the diesel at Salt Pan. camp_cache gives that."
        calls: [{name: camp_cache, arguments: {camp: "Salt Pan"}, result: "water=240 l diesel=90 l"}]
      - think: "There are 90 litres. That is all that was asked."
        say: "Salt Pan has 90 litres of diesel."
    - - user: "Leila's mother rang and would like to know where she's got to."
      - think: "Wanted: where Leila is. party_position needs a party, so whose_party first."
        calls: [{name: whose_party, arguments: {member: "Leila"}, result: '{"party": "Oryx", "role": "botanist"}'}]
      - think: "She is with Oryx. Still needed: their camp, from party_position."
        calls: [{name: party_position, arguments: {party: "Oryx"}, result: "18:00 check-in from Red Dune, all well"}]
      - think: "They are at Red Dune. That is all that was asked."
        say: "Leila's party, Oryx, checked in from Red Dune at 18:00, all well."
    - - user: "Fennec have had two punctures. Run a couple of tyres and a jack out to them."
      - think: "Wanted: tyres and a jack for Fennec. send_resupply needs a camp, so party_position first."
        calls: [{name: party_position, arguments: {party: "Fennec"}, result: "07:30 check-in from Black Wadi, halted"}]
      - think: "They are at Black Wadi. Still needed: the delivery, by send_resupply."
        calls: [{name: send_resupply, arguments: {camp: "Black Wadi", items: ["tyre", "tyre", "jack"]}, result: "Truck leaving, 5 hours' drive."}]
      - think: "The truck takes 5 hours. That is all that was asked."
        say: "Two tyres and a jack will reach Fennec at Black Wadi in 5 hours."
    - - user: "The lot who missed their call, how much water is there where they last were?"
      - think: "Wanted: the water at the overdue party's camp. camp_cache needs a camp, party_position needs a party, so overdue_party first."
        calls: [{name: overdue_party, arguments: {}, result: "Jackal, 3 hours late"}]
      - think: "It is Jackal. Still needed: their camp, from party_position."
        calls: [{name: party_position, arguments: {party: "Jackal"}, result: "06:00 check-in from Twin Wells, windy"}]
      - think: "They were at Twin Wells. Still needed: its water, from camp_cache."
        calls: [{name: camp_cache, arguments: {camp: "Twin Wells"}, result: "water=410 l diesel=20 l"}]
      - think: "There are 410 litres. That is all that was asked."
        say: "Jackal last checked in from Twin Wells, which has 410 litres of water."
    - - user: "Get a tent to Bastien, his blew away."
      - think: "Wanted: a tent sent to Bastien. send_resupply needs a camp, party_position needs a party, so whose_party first."
        calls: [{name: whose_party, arguments: {member: "Bastien"}, result: '{"party": "Ibex", "role": "cook"}'}]
      - think: "He is with Ibex. Still needed: their camp, from party_position."
        calls: [{name: party_position, arguments: {party: "Ibex"}, result: "12:00 check-in from Lone Acacia, resting"}]
      - think: "They are at Lone Acacia. Still needed: the delivery, by send_resupply."
        calls: [{name: send_resupply, arguments: {camp: "Lone Acacia", items: ["tent"]}, result: "Truck leaving, 2 hours' drive."}]
      - think: "The truck takes 2 hours. That is all that was asked."
        say: "A tent will reach Bastien at Lone Acacia in 2 hours."
    - - user: "How much water have we got between Fossil Ridge and Camel Gate altogether?"
      - think: "Wanted: the water at two camps. camp_cache gives that, one camp at a time. Two calls."
        calls:
          - {name: camp_cache, arguments: {camp: "Fossil Ridge"}, result: "water=150 l diesel=60 l"}
          - {name: camp_cache, arguments: {camp: "Camel Gate"}, result: "water=325 l diesel=0 l"}
      - think: "150 + 325 = 475. That is all that was asked."
        say: "The two camps hold 475 litres of water altogether."
    - - user: "Send a barrel to White Hollow if they're below 100 litres of water."
      - think: "Wanted: a barrel sent if water is low. camp_cache gives that."
        calls: [{name: camp_cache, arguments: {camp: "White Hollow"}, result: "water=185 l diesel=45 l"}]
      - think: "185 is not below 100, so no delivery. That is all that was asked."
        say: "White Hollow has 185 litres of water, so I did not send a barrel."
    - - user: "Why do deserts get so cold at night?"
      - think: "Wanted: why desert nights are cold. No tool is needed, it is general knowledge."
        say: "Dry air and clear skies hold in little heat, so the ground cools quickly after sunset."
- domain: apiary
  tools:
    hive_card:
      description: "Where a hive stands and its queen's age."
      parameters: {hive: {type: integer, description: "Hive number."}}
    forage_at:
      description: "What is in flower at a bee yard."
      parameters: {yard: {type: string, description: "Yard name."}}
    honey_price:
      description: "Jar price of honey from a flower."
      parameters: {flower: {type: string, description: "Nectar source."}}
    heaviest_hive:
      description: "The hive with the highest scale reading."
    add_supers:
      description: "Have honey boxes added to a hive."
      parameters: {hive: {type: integer, description: "Hive number."}, boxes: {type: integer, description: "How many."}}
    book_mowing:
      description: "Have the grass cut at a bee yard."
      parameters: {yard: {type: string, description: "Yard name."}}
  episodes:
    - - user: "What's blooming up at Crow Hill?"
      - think: "Wanted: the flowers at Crow Hill. forage_at gives that."
        calls: [{name: forage_at, arguments: {yard: "Crow Hill"}, result: "Mostly bramble, for 3 more weeks."}]
      - think: "It is bramble. That is all that was asked."
        say: "Mostly bramble is in flower at Crow Hill, for 3 more weeks."
    - - user: "what are the bees in 27 working"
      - think: "Wanted: the forage for hive 27. forage_at needs a yard, so hive_card first."
        calls: [{name: hive_card, arguments: {hive: 27}, result: '{"yard": "Rectory", "queen_years": 2}'}]
      - think: "It stands at Rectory. Still needed: the flowers, from forage_at."
        calls: [{name: forage_at, arguments: {yard: "Rectory"}, result: "Mostly lime, for 1 more week."}]
      - think: "It is lime. That is all that was asked."
        say: "Hive 27 is at Rectory, where the forage is mostly lime."
    - - user: "Give the fullest colony two more boxes before they swarm."
      - think: "Wanted: two supers on the heaviest hive. add_supers needs a hive, so heaviest_hive first."
        calls: [{name: heaviest_hive, arguments: {}, result: "hive=44 kg=71"}]
      - think: "Hive 44 is heaviest. Still needed: the boxes, by add_supers."
        calls: [{name: add_supers, arguments: {hive: 44, boxes: 2}, result: "2 supers on tomorrow's round"}]
      - think: "They go on tomorrow. That is all that was asked."
        say: "Hive 44 will get 2 more boxes on tomorrow's round."
    - - user: "What will a jar from number 13 sell for?"
      - think: "Wanted: the price of hive 13's honey. honey_price needs a flower, forage_at needs a yard, so hive_card first."
        calls: [{name: hive_card, arguments: {hive: 13}, result: '{"yard": "Moor Edge", "queen_years": 1}'}]
      - think: "It stands at Moor Edge. Still needed: the flowers, from forage_at."
        calls: [{name: forage_at, arguments: {yard: "Moor Edge"}, result: "Mostly heather, for 4 more weeks."}]
      - think: "It is heather. Still needed: the price, from honey_price."
        calls: [{name: honey_price, arguments: {flower: "heather"}, result: "11.50 per 340 g jar"}]
      - think: "It is 11.50. That is all that was asked."
        say: "Heather honey from hive 13 sells for 11.50 a jar."
    - - user: "I'll be barrowing honey off the heaviest hive, so get the grass cut wherever that is."
      - think: "Wanted: mowing at the heaviest hive's yard. book_mowing needs a yard, hive_card needs a hive, so heaviest_hive first."
        calls: [{name: heaviest_hive, arguments: {}, result: "hive=6 kg=83"}]
      - think: "Hive 6 is heaviest. Still needed: its yard, from hive_card."
        calls: [{name: hive_card, arguments: {hive: 6}, result: '{"yard": "Pump Lane", "queen_years": 3}'}]
      - think: "It stands at Pump Lane. Still needed: the mowing, by book_mowing."
        calls: [{name: book_mowing, arguments: {yard: "Pump Lane"}, result: '{"booked": "Thursday"}'}]
      - think: "Booked for Thursday. That is all that was asked."
        say: "The grass at Pump Lane, where hive 6 stands, will be cut on Thursday."
    - - user: "stick another super on one of the hives for me"
      - think: "Wanted: one super added. add_supers needs a hive number, which is not given, and no tool finds it. I must ask."
        say: "Which hive should get the super?"
      - user: "38"
      - think: "Wanted: one super on hive 38. add_supers does that."
        calls: [{name: add_supers, arguments: {hive: 38, boxes: 1}, result: "1 super on Friday's round"}]
      - think: "It goes on Friday. That is all that was asked."
        say: "Hive 38 will get 1 super on Friday's round."
    - - user: "What could I charge for the honey coming in at Abbey Wall?"
      - think: "Wanted: the price of Abbey Wall's honey. honey_price needs a flower, so forage_at first."
        calls: [{name: forage_at, arguments: {yard: "Abbey Wall"}, result: "Mostly ivy, for 5 more weeks."}]
      - think: "It is ivy. Still needed: the price, from honey_price."
        calls: [{name: honey_price, arguments: {flower: "ivy"}, result: "Error: no price listed for ivy."}]
      - think: "There is no such price. I must say so."
        say: "Abbey Wall's honey is mostly from ivy, and no price is listed for that."
    - - user: "Which has the older queen, 19 or 20?"
      - think: "Wanted: the older of two queens. hive_card gives that, one hive at a time. Two calls."
        calls:
          - {name: hive_card, arguments: {hive: 19}, result: '{"yard": "Old Forge", "queen_years": 4}'}
          - {name: hive_card, arguments: {hive: 20}, result: '{"yard": "Old Forge", "queen_years": 1}'}
      - think: "4 is more than 1. That is all that was asked."
        say: "Hive 19 has the older queen, at 4 years against 1."
- domain: dairy_herd
  system: "You help the herd manager on a dairy farm."
  tools:
    findCow:
      description: "A cow's collar number, by her name."
      parameters: {name: {type: string}}
    milkRecord:
      description: "A cow's daily yield and feeding group."
      parameters: {collar: {type: integer}}
    groupRation:
      description: "The daily ration of a feeding group."
      parameters: {group: {type: string}}
    emptyPen:
      description: "Find a clean, empty pen."
    draftCow:
      description: "Divert a cow into a pen after milking."
      parameters: {collar: {type: integer}, pen: {type: string}}
  episodes:
    - - user: "what's 418 giving"
      - think: "Wanted: the yield of cow 418. milkRecord gives that."
        calls: [{name: milkRecord, arguments: {collar: 418}, result: '{"litres": 31, "group": "mid"}'}]
      - think: "She gives 31 litres. That is all that was asked."
        say: "Cow 418 is giving 31 litres a day."
    - - user: "My granddaughter wants to know how much milk Buttercup makes."
      - think: "Wanted: Buttercup's milk yield. milkRecord needs a collar number, so findCow first."
        calls: [{name: findCow, arguments: {name: "Buttercup"}, result: "collar=152 breed=Jersey"}]
      - think: "Her collar is 152. Still needed: her yield, from milkRecord."
        calls: [{name: milkRecord, arguments: {collar: 152}, result: '{"litres": 19, "group": "late"}'}]
      - think: "She gives 19 litres. That is all that was asked."
        say: "Buttercup makes 19 litres a day."
    - - user: "Hold 307 back in any clean pen, the hoof trimmer's coming."
      - think: "Wanted: cow 307 held in a pen. draftCow needs a pen, so emptyPen first."
        calls: [{name: emptyPen, arguments: {}, result: "Pen P4 is empty and bedded."}]
      - think: "P4 is empty. Still needed: the draft, by draftCow."
        calls: [{name: draftCow, arguments: {collar: 307, pen: "P4"}, result: "gate set: 307 -> P4"}]
      - think: "The gate is set. That is all that was asked."
        say: "Cow 307 will be diverted into pen P4 after milking."
    - - user: "How much silage is Marigold on?"
      - think: "Wanted: Marigold's silage ration. groupRation needs a group, milkRecord needs a collar number, so findCow first."
        calls: [{name: findCow, arguments: {name: "Marigold"}, result: "collar=266 breed=Holstein"}]
      - think: "Her collar is 266. Still needed: her group, from milkRecord."
        calls: [{name: milkRecord, arguments: {collar: 266}, result: '{"litres": 44, "group": "high"}'}]
      - think: "She is in the high group. Still needed: its ration, from groupRation."
        calls: [{name: groupRation, arguments: {group: "high"}, result: "silage 38 kg, cake 11 kg"}]
      - think: "Silage is 38 kg. That is all that was asked."
        say: "Marigold is on 38 kg of silage a day."
    - - user: "pull Clover out somewhere on her own tonight"
      - think: "Wanted: Clover diverted to an empty pen. draftCow needs a collar number from findCow and a pen from emptyPen, so findCow first."
        calls: [{name: findCow, arguments: {name: "Clover"}, result: "collar=91 breed=Ayrshire"}]
      - think: "Her collar is 91. Still needed: a pen, from emptyPen."
        calls: [{name: emptyPen, arguments: {}, result: "Pen P7 is empty and bedded."}]
      - think: "P7 is empty. Still needed: the draft, by draftCow."
        calls: [{name: draftCow, arguments: {collar: 91, pen: "P7"}, result: "gate set: 91 -> P7"}]
      - think: "The gate is set. That is all that was asked."
        say: "Clover will be diverted into pen P7 after milking."
    - - user: "If 530 has dropped under 20 litres, put her in P2."
      - think: "Wanted: a draft if under 20 litres. milkRecord gives that."
        calls: [{name: milkRecord, arguments: {collar: 530}, result: '{"litres": 14, "group": "late"}'}]
      - think: "14 is under 20. Still needed: the draft, by draftCow."
        calls: [{name: draftCow, arguments: {collar: 530, pen: "P2"}, result: "gate set: 530 -> P2"}]
      - think: "The gate is set. That is all that was asked."
        say: "Cow 530 is down to 14 litres, so she will go into P2 after milking."
    - - user: "Which group is 183 in?"
      - think: "Wanted: the group of cow 183. milkRecord gives that."
        calls: [{name: milkRecord, arguments: {collar: 183}, result: '{"litres": 27, "group": "fresh"}'}]
      - think: "She is in the fresh group. That is all that was asked."
        say: "Cow 183 is in the fresh group."
      - user: "and how much cake do they get?"
      - think: "Wanted: the fresh group's cake ration. groupRation gives that."
        calls: [{name: groupRation, arguments: {group: "fresh"}, result: "silage 30 kg, cake 8 kg"}]
      - think: "Cake is 8 kg. That is all that was asked."
        say: "The fresh group gets 8 kg of cake a day."
    - - user: "Roughly how long is a cow pregnant for?"
      - think: "Wanted: the length of a cow's pregnancy. No tool is needed, it is general knowledge."
        say: "About nine months, or roughly 283 days."
- domain: flood_watch
  tools:
    campsite_info:
      description: "The parish and size of a campsite."
      parameters: {campsite: {type: string}}
    parish_river:
      description: "The river that runs through a parish."
      parameters: {parish: {type: string}}
    river_gauge:
      description: "The gauge that monitors a river."
      parameters: {river: {type: string}}
    gauge_level:
      description: "The current water level at a gauge."
      parameters: {gauge: {type: integer}}
    set_alarm:
      description: "Set the level at which a gauge raises an alarm."
      parameters: {gauge: {type: integer}, metres: {type: number}}
    issue_warning:
      description: "Send a flood warning to a parish."
      parameters: {parish: {type: string}, level: {type: string, enum: [yellow, amber, red]}}
  episodes:
    - - user: "What river goes through Stoke Parva?"
      - think: "Wanted: the river in Stoke Parva. parish_river gives that."
        calls: [{name: parish_river, arguments: {parish: "Stoke Parva"}, result: "river=Lidden homes_at_risk=32"}]
      - think: "It is the Lidden. That is all that was asked."
        say: "The Lidden runs through Stoke Parva."
    - - user: "how high's the Arle"
      - think: "Wanted: the level of the Arle. gauge_level needs a gauge, so river_gauge first."
        calls: [{name: river_gauge, arguments: {river: "Arle"}, result: "Gauge 208, at the packhorse bridge."}]
      - think: "The gauge is 208. Still needed: its level, from gauge_level."
        calls: [{name: gauge_level, arguments: {gauge: 208}, result: '{"metres": 1.74, "trend": "falling"}'}]
      - think: "It is 1.74 m. That is all that was asked."
        say: "The Arle is at 1.74 m and falling."
    - - user: "Put out an amber for the parish that Willow Pitches is in."
      - think: "Wanted: an amber warning around Willow Pitches. issue_warning needs a parish, so campsite_info first."
        calls: [{name: campsite_info, arguments: {campsite: "Willow Pitches"}, result: '{"parish": "Nether Holt", "pitches": 60}'}]
      - think: "It is in Nether Holt. Still needed: the warning, by issue_warning."
        calls: [{name: issue_warning, arguments: {parish: "Nether Holt", level: "amber"}, result: "SENT amber to 415 phones"}]
      - think: "It is sent. That is all that was asked."
        say: "An amber warning went to 415 phones in Nether Holt."
    - - user: "I'm off to bed. Have the alarm go if the river at Eastwick reaches two and a half metres."
      - think: "Wanted: an alarm on Eastwick's river. set_alarm needs a gauge, river_gauge needs a river, so parish_river first."
        calls: [{name: parish_river, arguments: {parish: "Eastwick"}, result: "river=Sowe homes_at_risk=110"}]
      - think: "The river is the Sowe. Still needed: its gauge, from river_gauge."
        calls: [{name: river_gauge, arguments: {river: "Sowe"}, result: "Gauge 341, below the weir."}]
      - think: "The gauge is 341. Still needed: the alarm, by set_alarm."
        calls: [{name: set_alarm, arguments: {gauge: 341, metres: 2.5}, result: "alarm armed at 2.50 m"}]
      - think: "It is armed. That is all that was asked."
        say: "The alarm is set at 2.5 m on gauge 341, on the Sowe."
    - - user: "There are scouts camping at Kingfisher Field. Is the water rising there?"
      - think: "Wanted: the river trend at Kingfisher Field. gauge_level needs a gauge, river_gauge needs a river, parish_river needs a parish, so campsite_info first."
        calls: [{name: campsite_info, arguments: {campsite: "Kingfisher Field"}, result: '{"parish": "Dunsford", "pitches": 25}'}]
      - think: "It is in Dunsford. Still needed: its river, from parish_river."
        calls: [{name: parish_river, arguments: {parish: "Dunsford"}, result: "river=Tarn homes_at_risk=18"}]
      - think: "The river is the Tarn. Still needed: its gauge, from river_gauge."
        calls: [{name: river_gauge, arguments: {river: "Tarn"}, result: "Gauge 117, by the ford."}]
      - think: "The gauge is 117. Still needed: its trend, from gauge_level."
        calls: [{name: gauge_level, arguments: {gauge: 117}, result: '{"metres": 2.06, "trend": "rising"}'}]
      - think: "It is rising. That is all that was asked."
        say: "Yes, the Tarn is at 2.06 m and rising."
    - - user: "Warn Marsh Ferry."
      - think: "Wanted: a warning for Marsh Ferry. issue_warning needs a level, which is not given, and no tool finds it. I must ask."
        say: "Should the warning be yellow, amber or red?"
      - user: "the highest"
      - think: "Wanted: a red warning for Marsh Ferry. issue_warning does that."
        calls: [{name: issue_warning, arguments: {parish: "Marsh Ferry", level: "red"}, result: "SENT red to 782 phones"}]
      - think: "It is sent. That is all that was asked."
        say: "A red warning went to 782 phones in Marsh Ferry."
    - - user: "reading on 455 pls"
      - think: "Wanted: the level at gauge 455. gauge_level gives that."
        calls: [{name: gauge_level, arguments: {gauge: 455}, result: "Error: gauge 455 is silted up, use gauge 456."}]
      - think: "It says to use gauge 456. Still needed: the level, by gauge_level."
        calls: [{name: gauge_level, arguments: {gauge: 456}, result: '{"metres": 0.88, "trend": "steady"}'}]
      - think: "It is 0.88 m. That is all that was asked."
        say: "Gauge 455 is silted up, but gauge 456 reads 0.88 m and steady."
    - - user: "Should 162 be over 3 metres, give Overton a yellow."
      - think: "Wanted: a warning if over 3 metres. gauge_level gives that."
        calls: [{name: gauge_level, arguments: {gauge: 162}, result: '{"metres": 2.41, "trend": "falling"}'}]
      - think: "2.41 is not over 3, so no warning. That is all that was asked."
        say: "Gauge 162 is at 2.41 m and falling, so I did not warn Overton."
- domain: seed_vault
  tools:
    search_accessions:
      description: "The stored seed lots of a plant."
      parameters: {plant: {type: string}}
    lot_location:
      description: "The freezer that holds a seed lot."
      parameters: {lot: {type: string}}
    freezer_status:
      description: "A freezer's temperature and humidity."
      parameters: {freezer: {type: integer}}
    researcher_address:
      description: "The institute where a researcher works."
      parameters: {name: {type: string}}
    ship_seeds:
      description: "Post a packet from a lot to an institute."
      parameters: {lot: {type: string}, institute: {type: string}}
  episodes:
    - - user: "Where's S-2210 kept?"
      - think: "Wanted: the place of lot S-2210. lot_location gives that."
        calls: [{name: lot_location, arguments: {lot: "S-2210"}, result: "freezer=3 shelf=D"}]
      - think: "It is in freezer 3, shelf D. That is all that was asked."
        say: "S-2210 is in freezer 3, on shelf D."
    - - user: "I need to pull the teff. Which freezer?"
      - think: "Wanted: the freezer holding teff. lot_location needs a lot, so search_accessions first."
        calls: [{name: search_accessions, arguments: {plant: "teff"}, result: '[{"lot": "S-0874", "germination": "91%"}]'}]
      - think: "The lot is S-0874. Still needed: its freezer, from lot_location."
        calls: [{name: lot_location, arguments: {lot: "S-0874"}, result: "freezer=7 shelf=A"}]
      - think: "It is in freezer 7. That is all that was asked."
        say: "The teff is in freezer 7, on shelf A."
    - - user: "post some S-5163 to Imogen"
      - think: "Wanted: lot S-5163 posted to Imogen. ship_seeds needs an institute, so researcher_address first."
        calls: [{name: researcher_address, arguments: {name: "Imogen"}, result: "Works at Fenland College, in crop science."}]
      - think: "She is at Fenland College. Still needed: the posting, by ship_seeds."
        calls: [{name: ship_seeds, arguments: {lot: "S-5163", institute: "Fenland College"}, result: "parcel 620 dispatched"}]
      - think: "Parcel 620 is dispatched. That is all that was asked."
        say: "A packet of S-5163 is on its way to Imogen at Fenland College, parcel 620."
    - - user: "After that power cut, how cold is it where the emmer is stored?"
      - think: "Wanted: the temperature of the emmer's freezer. freezer_status needs a freezer, lot_location needs a lot, so search_accessions first."
        calls: [{name: search_accessions, arguments: {plant: "emmer"}, result: '[{"lot": "S-3348", "germination": "84%"}]'}]
      - think: "The lot is S-3348. Still needed: its freezer, from lot_location."
        calls: [{name: lot_location, arguments: {lot: "S-3348"}, result: "freezer=12 shelf=B"}]
      - think: "It is in freezer 12. Still needed: its temperature, from freezer_status."
        calls: [{name: freezer_status, arguments: {freezer: 12}, result: "-19 C, 15% RH"}]
      - think: "It is -19 C. That is all that was asked."
        say: "The emmer is in freezer 12, which is at -19 C."
    - - user: "Kwame has asked for cowpea. Please send him our best germinating one."
      - think: "Wanted: the best cowpea posted to Kwame. ship_seeds needs a lot from search_accessions and an institute from researcher_address, so search_accessions first."
        calls: [{name: search_accessions, arguments: {plant: "cowpea"}, result: '[{"lot": "S-1102", "germination": "68%"}, {"lot": "S-4459", "germination": "95%"}]'}]
      - think: "S-4459 is best, at 95%. Still needed: his institute, from researcher_address."
        calls: [{name: researcher_address, arguments: {name: "Kwame"}, result: "Works at Savanna Institute, in breeding."}]
      - think: "He is at Savanna Institute. Still needed: the posting, by ship_seeds."
        calls: [{name: ship_seeds, arguments: {lot: "S-4459", institute: "Savanna Institute"}, result: "parcel 655 dispatched"}]
      - think: "Parcel 655 is dispatched. That is all that was asked."
        say: "I sent cowpea S-4459, with 95% germination, to Kwame at Savanna Institute as parcel 655."
    - - user: "Which of our flax lots is sprouting worst?"
      - think: "Wanted: the weakest flax lot. search_accessions gives that."
        calls: [{name: search_accessions, arguments: {plant: "flax"}, result: '[{"lot": "S-0311", "germination": "77%"}, {"lot": "S-0312", "germination": "42%"}, {"lot": "S-2980", "germination": "88%"}]'}]
      - think: "S-0312 is lowest, at 42%. That is all that was asked."
        say: "S-0312 is worst, with 42% germination."
    - - user: "where do we keep the baobab"
      - think: "Wanted: the place of the baobab seed. lot_location needs a lot, so search_accessions first."
        calls: [{name: search_accessions, arguments: {plant: "baobab"}, result: "[]"}]
      - think: "There is no such lot. I must say so."
        say: "I found no baobab lots in the vault."
    - - user: "Humidity in 1 and 5?"
      - think: "Wanted: the humidity in two freezers. freezer_status gives that, one freezer at a time. Two calls."
        calls:
          - {name: freezer_status, arguments: {freezer: 1}, result: "-20 C, 14% RH"}
          - {name: freezer_status, arguments: {freezer: 5}, result: "-18 C, 22% RH"}
      - think: "They are 14% and 22%. That is all that was asked."
        say: "Humidity is 14% in freezer 1 and 22% in freezer 5."
- domain: town_parks
  system: "You assist a town's parks department."
  tools:
    get_complaint:
      description: "The problem and park in a resident's complaint."
      parameters: {number: {type: integer, description: "Complaint number."}}
    team_for:
      description: "The team that handles a kind of problem."
      parameters: {problem: {type: string, description: "Kind of problem."}}
    team_backlog:
      description: "A team's open jobs and waiting time."
      parameters: {team: {type: string, description: "Team name."}}
    park_hours:
      description: "When a park's gates open and shut."
      parameters: {park: {type: string, description: "Park name."}}
    dispatch_team:
      description: "Send a team to a park."
      parameters: {team: {type: string, description: "Team name."}, park: {type: string, description: "Park name."}}
  episodes:
    - - user: "What was 3902 about?"
      - think: "Wanted: the subject of complaint 3902. get_complaint gives that."
        calls: [{name: get_complaint, arguments: {number: 3902}, result: '{"problem": "litter", "park": "Canal Green"}'}]
      - think: "It is litter at Canal Green. That is all that was asked."
        say: "Complaint 3902 is about litter at Canal Green."
    - - user: "I want to look at 4118 on my way in. How early can I get through the gates?"
      - think: "Wanted: the opening time for complaint 4118's park. park_hours needs a park, so get_complaint first."
        calls: [{name: get_complaint, arguments: {number: 4118}, result: '{"problem": "flooded path", "park": "Jubilee Gardens"}'}]
      - think: "It is at Jubilee Gardens. Still needed: its hours, from park_hours."
        calls: [{name: park_hours, arguments: {park: "Jubilee Gardens"}, result: "opens=07:15 shuts=20:00"}]
      - think: "It opens at 07:15. That is all that was asked."
        say: "Jubilee Gardens opens at 07:15."
    - - user: "graffiti on the bandstand in Albion Park, send the right people"
      - think: "Wanted: a team sent for graffiti. dispatch_team needs a team, so team_for first."
        calls: [{name: team_for, arguments: {problem: "graffiti"}, result: "Handled by Cleansing, extension 41."}]
      - think: "Cleansing handles it. Still needed: the dispatch, by dispatch_team."
        calls: [{name: dispatch_team, arguments: {team: "Cleansing", park: "Albion Park"}, result: "job J-507 assigned"}]
      - think: "Job J-507 is assigned. That is all that was asked."
        say: "I sent Cleansing to Albion Park, job J-507."
    - - user: "The man behind 4260 is chasing. How long is the wait likely to be?"
      - think: "Wanted: the wait for complaint 4260. team_backlog needs a team, team_for needs a problem, so get_complaint first."
        calls: [{name: get_complaint, arguments: {number: 4260}, result: '{"problem": "overhanging branch", "park": "Priory Walk"}'}]
      - think: "It is an overhanging branch. Still needed: the team, from team_for."
        calls: [{name: team_for, arguments: {problem: "overhanging branch"}, result: "Handled by Tree Care, extension 18."}]
      - think: "Tree Care handles it. Still needed: their wait, from team_backlog."
        calls: [{name: team_backlog, arguments: {team: "Tree Care"}, result: "27 jobs open, wait 12 days"}]
      - think: "The wait is 12 days. That is all that was asked."
        say: "Complaint 4260 falls to Tree Care, whose wait is 12 days."
    - - user: "Get somebody onto 4333, please."
      - think: "Wanted: a team sent for complaint 4333. dispatch_team needs a team, team_for needs a problem, so get_complaint first."
        calls: [{name: get_complaint, arguments: {number: 4333}, result: '{"problem": "broken swing", "park": "Kiln Meadow"}'}]
      - think: "It is a broken swing at Kiln Meadow. Still needed: the team, from team_for."
        calls: [{name: team_for, arguments: {problem: "broken swing"}, result: "Handled by Play Repairs, extension 63."}]
      - think: "Play Repairs handles it. Still needed: the dispatch, by dispatch_team."
        calls: [{name: dispatch_team, arguments: {team: "Play Repairs", park: "Kiln Meadow"}, result: "job J-549 assigned"}]
      - think: "Job J-549 is assigned. That is all that was asked."
        say: "I sent Play Repairs to the broken swing at Kiln Meadow, job J-549."
    - - user: "who deals with molehills"
      - think: "Wanted: the team for molehills. team_for gives that."
        calls: [{name: team_for, arguments: {problem: "molehills"}, result: "Handled by Turf, extension 25."}]
      - think: "Turf handles them. That is all that was asked."
        say: "The Turf team deals with molehills, on extension 25."
      - user: "how many jobs have they got on?"
      - think: "Wanted: the Turf team's open jobs. team_backlog gives that."
        calls: [{name: team_backlog, arguments: {team: "Turf"}, result: "4 jobs open, wait 2 days"}]
      - think: "They have 4. That is all that was asked."
        say: "Turf has 4 jobs open."
    - - user: "Send Fencing over to Beacon Rec."
      - think: "Wanted: Fencing sent to Beacon Rec. dispatch_team does that."
        calls: [{name: dispatch_team, arguments: {team: "Fencing", park: "Beacon Rec"}, result: "Error: job board busy, retry."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: dispatch_team, arguments: {team: "Fencing", park: "Beacon Rec"}, result: "job J-580 assigned"}]
      - think: "Job J-580 is assigned. That is all that was asked."
        say: "I sent Fencing to Beacon Rec, job J-580."
    - - user: "How many people visited Linden Square last year?"
      - think: "Wanted: a park's visitor count. park_hours gives its gate times, a different thing. No tool fits."
        say: "I can't look up visitor numbers here."
- domain: geology_survey
  tools:
    sample_log:
      description: "Rock type and borehole of a core sample."
      parameters: {sample: {type: string}}
    dating_method:
      description: "The way to date a rock type."
      parameters: {rock: {type: string}}
    lab_quotes:
      description: "Labs that offer a method, with cost and turnaround."
      parameters: {method: {type: string}}
    borehole_depth:
      description: "How deep a borehole goes."
      parameters: {borehole: {type: string}}
    active_rig:
      description: "The borehole being drilled now."
    submit_sample:
      description: "Send a sample for dating by a method."
      parameters: {sample: {type: string}, method: {type: string}, "rush?": {type: boolean}}
  episodes:
    - - user: "What kind of rock is C-118?"
      - think: "Wanted: the rock type of C-118. sample_log gives that."
        calls: [{name: sample_log, arguments: {sample: "C-118"}, result: '{"rock": "shale", "borehole": "BH2"}'}]
      - think: "It is shale. That is all that was asked."
        say: "C-118 is shale."
    - - user: "how far down have the drillers got"
      - think: "Wanted: the depth of the current borehole. borehole_depth needs a borehole, so active_rig first."
        calls: [{name: active_rig, arguments: {}, result: "Rig 1 is drilling BH14."}]
      - think: "They are on BH14. Still needed: its depth, from borehole_depth."
        calls: [{name: borehole_depth, arguments: {borehole: "BH14"}, result: "depth=212 m casing=60 m"}]
      - think: "It is 212 m. That is all that was asked."
        say: "They are 212 m down in BH14."
    - - user: "C-340 is peat. Send it off for an age, and make it a rush job."
      - think: "Wanted: rush dating of peat sample C-340. submit_sample needs a method, so dating_method first."
        calls: [{name: dating_method, arguments: {rock: "peat"}, result: "radiocarbon (needs 10 g)"}]
      - think: "The method is radiocarbon. Still needed: the submission, by submit_sample."
        calls: [{name: submit_sample, arguments: {sample: "C-340", method: "radiocarbon", rush: true}, result: '{"ref": "D-72", "weeks": 1}'}]
      - think: "Submitted as D-72. That is all that was asked."
        say: "C-340 is submitted for rush radiocarbon dating as D-72, due in 1 week."
    - - user: "The grant's nearly gone. Who'd date C-265 cheapest?"
      - think: "Wanted: the cheapest lab for C-265. lab_quotes needs a method, dating_method needs a rock, so sample_log first."
        calls: [{name: sample_log, arguments: {sample: "C-265"}, result: '{"rock": "granite", "borehole": "BH7"}'}]
      - think: "It is granite. Still needed: the method, from dating_method."
        calls: [{name: dating_method, arguments: {rock: "granite"}, result: "uranium-lead (needs 2 kg)"}]
      - think: "The method is uranium-lead. Still needed: the quotes, from lab_quotes."
        calls: [{name: lab_quotes, arguments: {method: "uranium-lead"}, result: "Isolab 900, 4 weeks\nTerrane 640, 9 weeks\nGeochron 780, 6 weeks"}]
      - think: "Terrane is lowest, 640. That is all that was asked."
        say: "Terrane is cheapest for dating C-265, at 640 with a 9 week turnaround."
    - - user: "Could you get C-507 dated?"
      - think: "Wanted: C-507 sent for dating. submit_sample needs a method, dating_method needs a rock, so sample_log first."
        calls: [{name: sample_log, arguments: {sample: "C-507"}, result: '{"rock": "basalt", "borehole": "BH11"}'}]
      - think: "It is basalt. Still needed: the method, from dating_method."
        calls: [{name: dating_method, arguments: {rock: "basalt"}, result: "argon-argon (needs 200 g)"}]
      - think: "The method is argon-argon. Still needed: the submission, by submit_sample."
        calls: [{name: submit_sample, arguments: {sample: "C-507", method: "argon-argon"}, result: '{"ref": "D-95", "weeks": 12}'}]
      - think: "Submitted as D-95. That is all that was asked."
        say: "C-507 is submitted for argon-argon dating as D-95, due in 12 weeks."
    - - user: "who turns luminescence round fastest"
      - think: "Wanted: the fastest luminescence lab. lab_quotes gives that."
        calls: [{name: lab_quotes, arguments: {method: "luminescence"}, result: "Quartzline 520, 20 weeks\nIsolab 710, 8 weeks"}]
      - think: "Isolab is fastest, 8 weeks. That is all that was asked."
        say: "Isolab is fastest, at 8 weeks for 710."
    - - user: "How deep is the hole that C-999 came from?"
      - think: "Wanted: the depth of C-999's borehole. borehole_depth needs a borehole, so sample_log first."
        calls: [{name: sample_log, arguments: {sample: "C-999"}, result: "Error: sample not logged."}]
      - think: "There is no such sample. I must say so."
        say: "C-999 is not in the log, so I can't tell which borehole it came from."
    - - user: "What does limestone turn into under heat and pressure?"
      - think: "Wanted: the metamorphic form of limestone. No tool is needed, it is general knowledge."
        say: "It turns into marble."
- domain: oyster_beds
  tools:
    restaurantOrder:
      description: "A restaurant's standing oyster order."
      parameters: {restaurant: {type: string}}
    bedForVariety:
      description: "The bed where an oyster variety grows."
      parameters: {variety: {type: string}}
    bedDetails:
      description: "The creek and stock of a bed."
      parameters: {bed: {type: integer}}
    lowTide:
      description: "The next low water in a creek."
      parameters: {creek: {type: string}}
    scheduleHarvest:
      description: "Plan the lifting of oysters from a bed."
      parameters: {bed: {type: integer}, dozens: {type: integer}}
  episodes:
    - - user: "when's low water in Gull Creek"
      - think: "Wanted: low water in Gull Creek. lowTide gives that."
        calls: [{name: lowTide, arguments: {creek: "Gull Creek"}, result: "LW 14:22, 0.6 m"}]
      - think: "It is at 14:22. That is all that was asked."
        say: "Low water in Gull Creek is at 14:22."
    - - user: "How many Kumamoto have we got out there?"
      - think: "Wanted: the stock of Kumamoto. bedDetails needs a bed, so bedForVariety first."
        calls: [{name: bedForVariety, arguments: {variety: "Kumamoto"}, result: "Grown in bed 9, on trestles."}]
      - think: "They are in bed 9. Still needed: its stock, from bedDetails."
        calls: [{name: bedDetails, arguments: {bed: 9}, result: '{"creek": "Samphire Reach", "dozens": 850}'}]
      - think: "It holds 850 dozen. That is all that was asked."
        say: "There are 850 dozen Kumamoto in bed 9."
    - - user: "We'll want forty dozen Native lifted for the festival."
      - think: "Wanted: 40 dozen Native harvested. scheduleHarvest needs a bed, so bedForVariety first."
        calls: [{name: bedForVariety, arguments: {variety: "Native"}, result: "Grown in bed 2, on the seabed."}]
      - think: "They are in bed 2. Still needed: the harvest, by scheduleHarvest."
        calls: [{name: scheduleHarvest, arguments: {bed: 2, dozens: 40}, result: "planned=Wednesday boat=Curlew"}]
      - think: "Planned for Wednesday. That is all that was asked."
        say: "40 dozen Native will be lifted from bed 2 on Wednesday."
    - - user: "Plan a lift for The Anchor's usual."
      - think: "Wanted: a harvest for The Anchor's order. scheduleHarvest needs a bed, bedForVariety needs a variety, so restaurantOrder first."
        calls: [{name: restaurantOrder, arguments: {restaurant: "The Anchor"}, result: "15 dozen Pacific, weekly"}]
      - think: "They take 15 dozen Pacific. Still needed: the bed, from bedForVariety."
        calls: [{name: bedForVariety, arguments: {variety: "Pacific"}, result: "Grown in bed 17, in baskets."}]
      - think: "They are in bed 17. Still needed: the harvest, by scheduleHarvest."
        calls: [{name: scheduleHarvest, arguments: {bed: 17, dozens: 15}, result: "planned=Monday boat=Dunlin"}]
      - think: "Planned for Monday. That is all that was asked."
        say: "The Anchor's 15 dozen Pacific will be lifted from bed 17 on Monday."
    - - user: "The chef from Brine wants to wade out and see her oysters. When's the tide out there?"
      - think: "Wanted: low water at Brine's oysters. lowTide needs a creek, bedDetails needs a bed, bedForVariety needs a variety, so restaurantOrder first."
        calls: [{name: restaurantOrder, arguments: {restaurant: "Brine"}, result: "8 dozen Olympia, fortnightly"}]
      - think: "They take Olympia. Still needed: the bed, from bedForVariety."
        calls: [{name: bedForVariety, arguments: {variety: "Olympia"}, result: "Grown in bed 5, in bags."}]
      - think: "They are in bed 5. Still needed: its creek, from bedDetails."
        calls: [{name: bedDetails, arguments: {bed: 5}, result: '{"creek": "Eel Fleet", "dozens": 320}'}]
      - think: "It lies in Eel Fleet. Still needed: low water, from lowTide."
        calls: [{name: lowTide, arguments: {creek: "Eel Fleet"}, result: "LW 09:48, 0.4 m"}]
      - think: "It is at 09:48. That is all that was asked."
        say: "Her oysters are in Eel Fleet, where low water is at 09:48."
    - - user: "How many dozen do Saltbox and Pearl Room take between them?"
      - think: "Wanted: the total of two orders. restaurantOrder gives that, one restaurant at a time. Two calls."
        calls:
          - {name: restaurantOrder, arguments: {restaurant: "Saltbox"}, result: "12 dozen Native, weekly"}
          - {name: restaurantOrder, arguments: {restaurant: "Pearl Room"}, result: "25 dozen Pacific, weekly"}
      - think: "12 + 25 = 37. That is all that was asked."
        say: "They take 37 dozen a week between them."
    - - user: "lift some from 11"
      - think: "Wanted: a harvest from bed 11. scheduleHarvest needs a quantity, which is not given, and no tool finds it. I must ask."
        say: "How many dozen should be lifted from bed 11?"
      - user: "sixty"
      - think: "Wanted: 60 dozen from bed 11. scheduleHarvest does that."
        calls: [{name: scheduleHarvest, arguments: {bed: 11, dozens: 60}, result: "planned=Friday boat=Avocet"}]
      - think: "Planned for Friday. That is all that was asked."
        say: "60 dozen will be lifted from bed 11 on Friday."
    - - user: "Provided 14 has at least 500 dozen on it, take off a hundred."
      - think: "Wanted: a harvest if stock reaches 500. bedDetails gives that."
        calls: [{name: bedDetails, arguments: {bed: 14}, result: '{"creek": "Mussel Gut", "dozens": 730}'}]
      - think: "730 is at least 500. Still needed: the harvest, by scheduleHarvest."
        calls: [{name: scheduleHarvest, arguments: {bed: 14, dozens: 100}, result: "planned=Saturday boat=Curlew"}]
      - think: "Planned for Saturday. That is all that was asked."
        say: "Bed 14 has 730 dozen, so I planned a lift of 100 dozen for Saturday."
- domain: camera_traps
  system: "You support a rainforest field research team."
  tools:
    last_sighting:
      description: "The camera that last photographed a species."
      parameters: {species: {type: string}}
    camera_info:
      description: "A camera's transect and battery level."
      parameters: {camera: {type: string}}
    transect_access:
      description: "How to reach a transect from base."
      parameters: {transect: {type: string}}
    weakest_battery:
      description: "The camera with the least charge."
    set_mode:
      description: "Change what a camera records."
      parameters: {camera: {type: string}, mode: {type: string, enum: [photo, video, sleep]}}
    plan_visit:
      description: "Add a transect to a day's field round."
      parameters: {transect: {type: string}, day: {type: string}}
  episodes:
    - - user: "charge on K12?"
      - think: "Wanted: the battery level of K12. camera_info gives that."
        calls: [{name: camera_info, arguments: {camera: "K12"}, result: '{"transect": "Liana", "battery": "58%"}'}]
      - think: "It is at 58%. That is all that was asked."
        say: "K12's battery is at 58%."
    - - user: "Which line was the tapir last seen on?"
      - think: "Wanted: the transect of the last tapir. camera_info needs a camera, so last_sighting first."
        calls: [{name: last_sighting, arguments: {species: "tapir"}, result: "02:14 K31 tapir x2"}]
      - think: "It was camera K31. Still needed: its transect, from camera_info."
        calls: [{name: camera_info, arguments: {camera: "K31"}, result: '{"transect": "Oxbow", "battery": "74%"}'}]
      - think: "It is on Oxbow. That is all that was asked."
        say: "The tapir was last seen on the Oxbow transect, by camera K31."
    - - user: "I'd love footage of that ocelot. Switch the camera that caught it over to video."
      - think: "Wanted: the ocelot's camera on video. set_mode needs a camera, so last_sighting first."
        calls: [{name: last_sighting, arguments: {species: "ocelot"}, result: "23:40 K07 ocelot x1"}]
      - think: "It was camera K07. Still needed: the switch, by set_mode."
        calls: [{name: set_mode, arguments: {camera: "K07", mode: "video"}, result: "K07 mode=video"}]
      - think: "It is on video. That is all that was asked."
        say: "K07, which last caught the ocelot, is now recording video."
    - - user: "How would I get to where the jaguar turned up?"
      - think: "Wanted: the way to the jaguar sighting. transect_access needs a transect, camera_info needs a camera, so last_sighting first."
        calls: [{name: last_sighting, arguments: {species: "jaguar"}, result: "04:55 K44 jaguar x1"}]
      - think: "It was camera K44. Still needed: its transect, from camera_info."
        calls: [{name: camera_info, arguments: {camera: "K44"}, result: '{"transect": "Clay Lick", "battery": "39%"}'}]
      - think: "It is on Clay Lick. Still needed: the way, from transect_access."
        calls: [{name: transect_access, arguments: {transect: "Clay Lick"}, result: "By canoe, 50 minutes upstream."}]
      - think: "It is 50 minutes by canoe. That is all that was asked."
        say: "Go by canoe, 50 minutes upstream, to the Clay Lick transect."
    - - user: "Put wherever the flattest camera is on Tuesday's round."
      - think: "Wanted: a Tuesday visit to the flattest camera. plan_visit needs a transect, camera_info needs a camera, so weakest_battery first."
        calls: [{name: weakest_battery, arguments: {}, result: "K26 (6%)"}]
      - think: "K26 is flattest. Still needed: its transect, from camera_info."
        calls: [{name: camera_info, arguments: {camera: "K26"}, result: '{"transect": "Palm Swamp", "battery": "6%"}'}]
      - think: "It is on Palm Swamp. Still needed: the visit, by plan_visit."
        calls: [{name: plan_visit, arguments: {transect: "Palm Swamp", day: "Tuesday"}, result: "Added as stop 3."}]
      - think: "It is stop 3. That is all that was asked."
        say: "Palm Swamp, where K26 is down to 6%, is stop 3 on Tuesday's round."
    - - user: "What line did we last get a bush dog on?"
      - think: "Wanted: the transect of the last bush dog. camera_info needs a camera, so last_sighting first."
        calls: [{name: last_sighting, arguments: {species: "bush dog"}, result: "Error: no sightings of that species."}]
      - think: "There is no such sighting. I must say so."
        say: "No bush dog sighting is on record."
    - - user: "Which one's about to die?"
      - think: "Wanted: the camera with least charge. weakest_battery gives that."
        calls: [{name: weakest_battery, arguments: {}, result: "K53 (3%)"}]
      - think: "It is K53. That is all that was asked."
        say: "K53 has the least charge, at 3%."
      - user: "put it to sleep then"
      - think: "Wanted: K53 put to sleep. set_mode does that."
        calls: [{name: set_mode, arguments: {camera: "K53", mode: "sleep"}, result: "K53 mode=sleep"}]
      - think: "It is asleep. That is all that was asked."
        say: "K53 is now in sleep mode."
    - - user: "K18 back to stills please"
      - think: "Wanted: K18 set to photos. set_mode does that."
        calls: [{name: set_mode, arguments: {camera: "K18", mode: "photo"}, result: "Error: radio link busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: set_mode, arguments: {camera: "K18", mode: "photo"}, result: "K18 mode=photo"}]
      - think: "It is on photo. That is all that was asked."
        say: "K18 is back to taking photos."
- domain: power_lines
  tools:
    feeder_for:
      description: "The power line that supplies a hamlet."
      parameters: {hamlet: {type: string, description: "Place name."}}
    outage_cause:
      description: "Why a line is off, and how many homes it affects."
      parameters: {feeder: {type: string, description: "Line id."}}
    restore_estimate:
      description: "Typical time to repair a kind of damage."
      parameters: {cause: {type: string, description: "Kind of damage."}}
    spare_generators:
      description: "List the mobile generators in the depot."
    deploy_generator:
      description: "Take a generator to a hamlet."
      parameters: {generator: {type: string, description: "Unit id."}, hamlet: {type: string, description: "Place name."}}
    notify_customers:
      description: "Text a line's customers the hours until power returns."
      parameters: {feeder: {type: string, description: "Line id."}, hours: {type: number, description: "Expected wait."}}
  episodes:
    - - user: "How many homes are off on L62?"
      - think: "Wanted: the homes affected on L62. outage_cause gives that."
        calls: [{name: outage_cause, arguments: {feeder: "L62"}, result: '{"cause": "lightning", "homes": 230}'}]
      - think: "230 homes are off. That is all that was asked."
        say: "230 homes are off on L62."
    - - user: "why's Thornby in the dark"
      - think: "Wanted: the cause of Thornby's outage. outage_cause needs a line, so feeder_for first."
        calls: [{name: feeder_for, arguments: {hamlet: "Thornby"}, result: "line=L15 voltage=11kV"}]
      - think: "Its line is L15. Still needed: the cause, from outage_cause."
        calls: [{name: outage_cause, arguments: {feeder: "L15"}, result: '{"cause": "bird strike", "homes": 48}'}]
      - think: "It was a bird strike. That is all that was asked."
        say: "Thornby is off because of a bird strike on line L15."
    - - user: "The care home in Saxley needs power. Take them the biggest set we have."
      - think: "Wanted: the biggest generator sent to Saxley. deploy_generator needs a generator, so spare_generators first."
        calls: [{name: spare_generators, arguments: {}, result: "M2 60 kVA\nM5 200 kVA\nM9 100 kVA"}]
      - think: "M5 is biggest, 200 kVA. Still needed: the delivery, by deploy_generator."
        calls: [{name: deploy_generator, arguments: {generator: "M5", hamlet: "Saxley"}, result: "M5 en route, 45 min"}]
      - think: "It arrives in 45 minutes. That is all that was asked."
        say: "The 200 kVA set M5 will reach Saxley in 45 minutes."
    - - user: "Caller in Upper Wray has a freezer full of lamb. How long will she be without?"
      - think: "Wanted: the repair time for Upper Wray. restore_estimate needs a cause, outage_cause needs a line, so feeder_for first."
        calls: [{name: feeder_for, arguments: {hamlet: "Upper Wray"}, result: "line=L38 voltage=11kV"}]
      - think: "Its line is L38. Still needed: the cause, from outage_cause."
        calls: [{name: outage_cause, arguments: {feeder: "L38"}, result: '{"cause": "snapped pole", "homes": 75}'}]
      - think: "It is a snapped pole. Still needed: the time, from restore_estimate."
        calls: [{name: restore_estimate, arguments: {cause: "snapped pole"}, result: "Usually 9 hours, with a crew of 4."}]
      - think: "It usually takes 9 hours. That is all that was asked."
        say: "Upper Wray is off because of a snapped pole, which usually takes 9 hours to repair."
    - - user: "Let everyone on L47 know how long it'll be."
      - think: "Wanted: L47's customers told the wait. notify_customers needs the hours, restore_estimate needs a cause, so outage_cause first."
        calls: [{name: outage_cause, arguments: {feeder: "L47"}, result: '{"cause": "fallen tree", "homes": 164}'}]
      - think: "It is a fallen tree. Still needed: the time, from restore_estimate."
        calls: [{name: restore_estimate, arguments: {cause: "fallen tree"}, result: "Usually 5 hours, with a crew of 3."}]
      - think: "It usually takes 5 hours. Still needed: the texts, by notify_customers."
        calls: [{name: notify_customers, arguments: {feeder: "L47", hours: 5}, result: "164 texts sent"}]
      - think: "164 texts went out. That is all that was asked."
        say: "I texted 164 customers on L47 to expect power in 5 hours."
    - - user: "Are Coldham and Birk End on the same line?"
      - think: "Wanted: whether two hamlets share a line. feeder_for gives that, one hamlet at a time. Two calls."
        calls:
          - {name: feeder_for, arguments: {hamlet: "Coldham"}, result: "line=L21 voltage=11kV"}
          - {name: feeder_for, arguments: {hamlet: "Birk End"}, result: "line=L29 voltage=11kV"}
      - think: "L21 and L29 differ. That is all that was asked."
        say: "No, Coldham is on L21 and Birk End is on L29."
    - - user: "M3 to Fenwick Cross"
      - think: "Wanted: generator M3 sent to Fenwick Cross. deploy_generator does that."
        calls: [{name: deploy_generator, arguments: {generator: "M3", hamlet: "Fenwick Cross"}, result: "Error: M3 is being serviced, use its twin M4."}]
      - think: "It says to use M4. Still needed: the delivery, by deploy_generator."
        calls: [{name: deploy_generator, arguments: {generator: "M4", hamlet: "Fenwick Cross"}, result: "M4 en route, 30 min"}]
      - think: "It arrives in 30 minutes. That is all that was asked."
        say: "M3 is being serviced, so its twin M4 will reach Fenwick Cross in 30 minutes."
    - - user: "Long night. Thanks for all the help!"
      - think: "Wanted: a friendly reply to thanks. No tool is needed, it is small talk."
        say: "You're welcome. I hope you get some rest."
