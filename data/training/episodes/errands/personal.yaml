- domain: address_book
  tools:
    search_contacts:
      description: "Find contacts by name."
      parameters: {name: {type: string}}
    get_contact:
      description: "Full entry for a contact."
      parameters: {contact_id: {type: integer}}
    send_sms:
      description: "Send a text to a phone number."
      parameters: {number: {type: string}, text: {type: string}}
  episodes:
    - - user: "Text Sam the plumber that the gate is open."
      - think: "Wanted: a text to Sam the plumber. send_sms needs a number, get_contact needs a contact id, so search_contacts first."
        calls: [{name: search_contacts, arguments: {name: "Sam"}, result: '[{"id": 4, "label": "cousin"}, {"id": 19, "label": "plumber"}]'}]
      - think: "The plumber is contact 19. Still needed: the number, from get_contact."
        calls: [{name: get_contact, arguments: {contact_id: 19}, result: '{"mobile": "555-0136", "town": "Ely"}'}]
      - think: "The number is 555-0136. Still needed: the text, by send_sms."
        calls: [{name: send_sms, arguments: {number: "555-0136", text: "The gate is open."}, result: "sent"}]
      - think: "The text is sent. That is all that was asked."
        say: "I texted Sam the plumber that the gate is open."
    - - user: "Where does Anneke live these days?"
      - think: "Wanted: the town Anneke lives in. get_contact needs an id, so search_contacts first."
        calls: [{name: search_contacts, arguments: {name: "Anneke"}, result: '[{"id": 72, "label": "friend"}]'}]
      - think: "Anneke is contact 72. Still needed: her entry, from get_contact."
        calls: [{name: get_contact, arguments: {contact_id: 72}, result: '{"mobile": "555-0109", "town": "Delft"}'}]
      - think: "Her town is Delft. That is all that was asked."
        say: "Anneke lives in Delft."
    - - user: "send 'Outside now' to 555-0171"
      - think: "Wanted: a text to a given number. send_sms does that."
        calls: [{name: send_sms, arguments: {number: "555-0171", text: "Outside now"}, result: "Error: network busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: send_sms, arguments: {number: "555-0171", text: "Outside now"}, result: "sent"}]
      - think: "The text is sent. That is all that was asked."
        say: "I sent 'Outside now' to 555-0171."
    - - user: "Send a text to 555-0158."
      - think: "Wanted: a text sent. send_sms needs a message, which is not given, and no tool finds it. I must ask."
        say: "What should the text say?"
- domain: inbox
  system: "You look after Mira's mail. Send only what she asks you to."
  tools:
    list_mail:
      description: "Messages from a sender."
      parameters: {sender: {type: string}}
    read_mail:
      description: "Body of a message."
      parameters: {mail_id: {type: string}}
    reply:
      description: "Answer a message."
      parameters: {mail_id: {type: string}, body: {type: string}}
    unread_count:
      description: "How many messages are unread."
  episodes:
    - - user: "What did Tobias say in his newest mail?"
      - think: "Wanted: Tobias's newest message. read_mail needs an id, so list_mail first."
        calls: [{name: list_mail, arguments: {sender: "Tobias"}, result: "m8f 21 Feb Keys\nm2c 6 Feb Photos\nm5a 13 Feb Lunch"}]
      - think: "Dates: 21, 6, 13 Feb. The latest is 21 Feb, m8f. Still needed: its body, from read_mail."
        calls: [{name: read_mail, arguments: {mail_id: "m8f"}, result: "Your keys were in my coat. I'll drop them round on Sunday."}]
      - think: "He has the keys and brings them Sunday. That is all that was asked."
        say: "Tobias said your keys were in his coat and he will drop them round on Sunday."
    - - user: "If the party in m7d is on a Saturday, answer 'Count me in'."
      - think: "Wanted: a reply if the party is on Saturday. reply needs the day checked, so read_mail first."
        calls: [{name: read_mail, arguments: {mail_id: "m7d"}, result: "Housewarming this Saturday from 8! Can you come?"}]
      - think: "The party is on Saturday, so the condition holds. Still needed: the reply, by reply."
        calls: [{name: reply, arguments: {mail_id: "m7d", body: "Count me in"}, result: "Reply sent."}]
      - think: "The reply is sent. That is all that was asked."
        say: "The party is on Saturday, so I answered 'Count me in'."
    - - user: "How big is the pile I haven't opened?"
      - think: "Wanted: the number of unread messages. unread_count gives that."
        calls: [{name: unread_count, arguments: {}, result: "37"}]
      - think: "37 are unread. That is all that was asked."
        say: "You have 37 unread messages."
    - - user: "Anything from Wen?"
      - think: "Wanted: any messages from Wen. list_mail gives that."
        calls: [{name: list_mail, arguments: {sender: "Wen"}, result: "m1b 2 Mar Carpool\nm9e 4 Mar Tickets"}]
      - think: "There are two, Carpool and Tickets. That is all that was asked."
        say: "Wen sent two messages, Carpool and Tickets."
      - user: "read me the second"
      - think: "Wanted: the body of Tickets, m9e. read_mail gives that."
        calls: [{name: read_mail, arguments: {mail_id: "m9e"}, result: "Got us row F!"}]
      - think: "It says Got us row F. That is all that was asked."
        say: "Wen wrote, 'Got us row F!'"
- domain: shopping_lists
  tools:
    get_lists:
      description: "Return all lists with their ids."
    get_items:
      description: "Return what is on a list."
      parameters: {list_id: {type: string}}
    add_items:
      description: "Put things on a list."
      parameters: {list_id: {type: string}, items: {type: array, items: {type: string}}}
  episodes:
    - - user: "Stick wood glue and hinges on the hardware list."
      - think: "Wanted: two items on the hardware list. add_items needs a list id, so get_lists first."
        calls: [{name: get_lists, arguments: {}, result: '{"groceries": "li_3", "hardware": "li_8", "gifts": "li_5"}'}]
      - think: "Hardware is li_8. Still needed: adding the items, by add_items."
        calls: [{name: add_items, arguments: {list_id: "li_8", items: ["wood glue", "hinges"]}, result: '{"added": 2}'}]
      - think: "Both were added. That is all that was asked."
        say: "Wood glue and hinges are on the hardware list."
    - - user: "Add oats to groceries if they aren't on there."
      - think: "Wanted: oats added if missing. add_items needs the list checked, get_items needs a list id, so get_lists first."
        calls: [{name: get_lists, arguments: {}, result: '{"party": "li_1", "groceries": "li_6"}'}]
      - think: "The groceries list is li_6. Still needed: its items, from get_items."
        calls: [{name: get_items, arguments: {list_id: "li_6"}, result: '["leeks", "oats", "butter"]'}]
      - think: "Oats are already listed, so nothing to add. That is all that was asked."
        say: "Oats are already on the groceries list, so I added nothing."
    - - user: "How many things have I got to buy across all my lists?"
      - think: "Wanted: the item count over all lists. get_items needs list ids, so get_lists first."
        calls: [{name: get_lists, arguments: {}, result: '{"market": "li_2", "chemist": "li_9"}'}]
      - think: "The lists are li_2 and li_9. Still needed: the items on each, from get_items."
        calls:
          - {name: get_items, arguments: {list_id: "li_2"}, result: '["plums", "feta", "mint"]'}
          - {name: get_items, arguments: {list_id: "li_9"}, result: '["plasters", "floss"]'}
      - think: "Counts: 3 + 2 = 5. That is all that was asked."
        say: "You have 5 things to buy across your two lists."
    - - user: "li_4: add candles, napkins, ice"
      - think: "Wanted: three items on li_4. add_items does that."
        calls: [{name: add_items, arguments: {list_id: "li_4", items: ["candles", "napkins", "ice"]}, result: '{"added": 3}'}]
      - think: "All 3 were added. That is all that was asked."
        say: "I added candles, napkins and ice to li_4."
- domain: smart_home
  system: "You are the voice of the house. Keep replies short."
  tools:
    devices_in:
      description: "Devices in a room."
      parameters: {room: {type: string}}
    switch:
      description: "Turn a device on or off."
      parameters: {device_id: {type: string}, state: {type: boolean}}
    room_temperature:
      description: "Temperature of a room in Celsius."
      parameters: {room: {type: string}}
  episodes:
    - - user: "Kill the fan in the study."
      - think: "Wanted: the study fan off. switch needs a device id, so devices_in first."
        calls: [{name: devices_in, arguments: {room: "study"}, result: "d21: lamp\nd26: speaker\nd30: fan"}]
      - think: "The fan is d30. Still needed: switching it off, by switch."
        calls: [{name: switch, arguments: {device_id: "d30", state: false}, result: "d30: off"}]
      - think: "The fan is off. That is all that was asked."
        say: "The study fan is off."
    - - user: "If the nursery's below 18, put its heater on."
      - think: "Wanted: the heater on if below 18. switch needs the temperature from room_temperature and a device id from devices_in, so room_temperature first."
        calls: [{name: room_temperature, arguments: {room: "nursery"}, result: "16.4"}]
      - think: "16.4 is below 18, so it needs heat. Still needed: the heater's id, from devices_in."
        calls: [{name: devices_in, arguments: {room: "nursery"}, result: "d44: heater\nd47: night light"}]
      - think: "The heater is d44. Still needed: switching it on, by switch."
        calls: [{name: switch, arguments: {device_id: "d44", state: true}, result: "d44: on"}]
      - think: "The heater is on. That is all that was asked."
        say: "The nursery was 16.4°C, so I put the heater on."
    - - user: "Coolest place to sleep tonight: attic, bedroom or den?"
      - think: "Wanted: the coolest of three rooms. room_temperature gives that, one room at a time. Three calls."
        calls:
          - {name: room_temperature, arguments: {room: "attic"}, result: "28.1"}
          - {name: room_temperature, arguments: {room: "bedroom"}, result: "24.7"}
          - {name: room_temperature, arguments: {room: "den"}, result: "21.9"}
      - think: "Readings: 28.1, 24.7, 21.9. The lowest is 21.9, the den. That is all that was asked."
        say: "The den is coolest, at 21.9°C."
    - - user: "How warm is the lounge?"
      - think: "Wanted: the temperature of the lounge. room_temperature gives that."
        calls: [{name: room_temperature, arguments: {room: "lounge"}, result: "Error: unknown room. Rooms: attic, bedroom, living_room, nursery, study."}]
      - think: "It says to use living_room. Still needed: its temperature, from room_temperature."
        calls: [{name: room_temperature, arguments: {room: "living_room"}, result: "20.5"}]
      - think: "It is 20.5. That is all that was asked."
        say: "The lounge is 20.5°C."
- domain: recipes
  tools:
    find_recipes:
      description: "Recipes that use an ingredient."
      parameters: {ingredient: {type: string}}
    get_ingredients:
      description: "Quantities for a recipe."
      parameters: {recipe_id: {type: integer}}
    cups_to_grams:
      description: "Convert cups of a food to grams."
      parameters: {food: {type: string}, cups: {type: number}}
  episodes:
    - - user: "What goes into the quickest thing I can make with halloumi?"
      - think: "Wanted: the quickest halloumi recipe's ingredients. get_ingredients needs an id, so find_recipes first."
        calls: [{name: find_recipes, arguments: {ingredient: "halloumi"}, result: '[{"id": 61, "name": "traybake", "min": 45}, {"id": 88, "name": "wraps", "min": 12}, {"id": 23, "name": "skewers", "min": 25}]'}]
      - think: "Minutes: 45, 12, 25. The lowest is 12, recipe 88. Still needed: its ingredients, from get_ingredients."
        calls: [{name: get_ingredients, arguments: {recipe_id: 88}, result: "200 g halloumi, 2 flatbreads, 1 tomato"}]
      - think: "The wraps take halloumi, flatbreads and a tomato. That is all that was asked."
        say: "The wraps are quickest and take 200 g halloumi, 2 flatbreads and 1 tomato."
    - - user: "How much flour is in recipe 140, in grams? I don't own cups."
      - think: "Wanted: recipe 140's flour in grams. cups_to_grams needs the cups, so get_ingredients first."
        calls: [{name: get_ingredients, arguments: {recipe_id: 140}, result: "0.75 cups sugar, 2.5 cups flour, 3 eggs"}]
      - think: "The flour is 2.5 cups. Still needed: that in grams, from cups_to_grams."
        calls: [{name: cups_to_grams, arguments: {food: "flour", cups: 2.5}, result: "312.5"}]
      - think: "That is 312.5 grams. That is all that was asked."
        say: "Recipe 140 takes 312.5 g of flour."
    - - user: "A cup and a half of rice in grams?"
      - think: "Wanted: 1.5 cups of rice in grams. cups_to_grams gives that."
        calls: [{name: cups_to_grams, arguments: {food: "rice", cups: 1.5}, result: "278"}]
      - think: "That is 278 grams. That is all that was asked."
        say: "A cup and a half of rice is 278 g."
      - user: "same for honey"
      - think: "Wanted: 1.5 cups of honey in grams. cups_to_grams gives that."
        calls: [{name: cups_to_grams, arguments: {food: "honey", cups: 1.5}, result: "510"}]
      - think: "That is 510 grams. That is all that was asked."
        say: "A cup and a half of honey is 510 g."
    - - user: "What does al dente mean?"
      - think: "Wanted: the meaning of a cooking term. No tool is needed, it is general knowledge."
        say: "It means cooked but still firm to the bite."
- domain: music_player
  tools:
    nowPlaying:
      description: "The current track."
    searchTracks:
      description: "Find tracks by title."
      parameters: {title: {type: string}}
    play:
      description: "Play a track."
      parameters: {trackId: {type: string}}
    addToPlaylist:
      description: "Save a track to a named playlist."
      parameters: {trackId: {type: string}, playlist: {type: string}}
  episodes:
    - - user: "ooh I like this one, save it to Road Trip"
      - think: "Wanted: this track saved to Road Trip. addToPlaylist needs a track id, so nowPlaying first."
        calls: [{name: nowPlaying, arguments: {}, result: "Paper Kites [tr_905], 1:12 of 3:48"}]
      - think: "The track is tr_905. Still needed: saving it, by addToPlaylist."
        calls: [{name: addToPlaylist, arguments: {trackId: "tr_905", playlist: "Road Trip"}, result: "Saved."}]
      - think: "It is saved. That is all that was asked."
        say: "I saved Paper Kites to Road Trip."
    - - user: "Put on the live version of Slow River."
      - think: "Wanted: Slow River, live. play needs a track id, so searchTracks first."
        calls: [{name: searchTracks, arguments: {title: "Slow River"}, result: "studio [tr_110]; live [tr_342]; remix [tr_518]"}]
      - think: "The live version is tr_342. Still needed: playing it, by play."
        calls: [{name: play, arguments: {trackId: "tr_342"}, result: "Playing."}]
      - think: "It is playing. That is all that was asked."
        say: "The live version of Slow River is playing."
    - - user: "Play Marzipan Thunder."
      - think: "Wanted: Marzipan Thunder played. play needs a track id, so searchTracks first."
        calls: [{name: searchTracks, arguments: {title: "Marzipan Thunder"}, result: "0 matches"}]
      - think: "There is no such track. I must say so."
        say: "I couldn't find a track called Marzipan Thunder."
    - - user: "Start tr_77 and then add it to Focus."
      - think: "Wanted: tr_77 played, then saved. addToPlaylist needs the track started, so play first."
        calls: [{name: play, arguments: {trackId: "tr_77"}, result: "Playing."}]
      - think: "tr_77 is playing. Still needed: adding it to Focus, by addToPlaylist."
        calls: [{name: addToPlaylist, arguments: {trackId: "tr_77", playlist: "Focus"}, result: "Saved."}]
      - think: "It is saved. That is all that was asked."
        say: "Track tr_77 is playing and saved to Focus."
- domain: weather
  tools:
    geocode:
      description: "Coordinates of a place."
      parameters: {place: {type: string}}
    forecast:
      description: "Tomorrow's weather at a point."
      parameters: {lat: {type: number}, lon: {type: number}}
    pollen_index:
      description: "Today's pollen in a city, 0 to 10."
      parameters: {city: {type: string}}
    add_reminder:
      description: "Save a reminder."
      parameters: {text: {type: string}}
  episodes:
    - - user: "How windy will Galway be tomorrow?"
      - think: "Wanted: Galway's wind tomorrow. forecast needs coordinates, so geocode first."
        calls: [{name: geocode, arguments: {place: "Galway"}, result: '{"lat": 53.27, "lon": -9.05}'}]
      - think: "Galway is at 53.27, -9.05. Still needed: the forecast, from forecast."
        calls: [{name: forecast, arguments: {lat: 53.27, lon: -9.05}, result: '{"high_c": 13, "wind_kmh": 46, "rain_pct": 70}'}]
      - think: "The wind is 46 km/h. That is all that was asked."
        say: "Galway will have 46 km/h winds tomorrow."
    - - user: "Remind me to pack tissues if Seville's pollen is above 6."
      - think: "Wanted: a reminder if pollen is above 6. add_reminder needs the pollen checked, so pollen_index first."
        calls: [{name: pollen_index, arguments: {city: "Seville"}, result: "4"}]
      - think: "4 is not above 6, so no reminder. That is all that was asked."
        say: "Seville's pollen is only 4, so I set no reminder."
    - - user: "Is hay fever going to be worse in Lyon or Nantes today?"
      - think: "Wanted: the city with more pollen. pollen_index gives that, one city at a time. Two calls."
        calls:
          - {name: pollen_index, arguments: {city: "Lyon"}, result: "8"}
          - {name: pollen_index, arguments: {city: "Nantes"}, result: "3"}
      - think: "Levels: 8, 3. The higher is 8, Lyon. That is all that was asked."
        say: "Lyon is worse, with pollen at 8 against 3 in Nantes."
    - - user: "How much rain fell in Bergen last March?"
      - think: "Wanted: Bergen's rainfall last March. forecast gives tomorrow's weather, a different thing. No tool fits."
        say: "I can't look up past rainfall, only tomorrow's forecast."
- domain: trip_wallet
  system: "You keep track of the traveller's trips and spending."
  tools:
    list_trips:
      description: "Saved trips."
    trip_spend:
      description: "Money spent on a trip."
      parameters: {trip_id: {type: string}}
    trip_lodging:
      description: "Where the traveller stays on a trip."
      parameters: {trip_id: {type: string}}
    convert_currency:
      description: "Convert between ISO currency codes."
      parameters: {amount: {type: number}, source: {type: string}, target: {type: string}}
  episodes:
    - - user: "What did Kyoto cost me in euros?"
      - think: "Wanted: Kyoto's spending in euros. convert_currency needs an amount, trip_spend needs a trip id, so list_trips first."
        calls: [{name: list_trips, arguments: {}, result: "t12 Porto, t15 Kyoto, t19 Oslo"}]
      - think: "Kyoto is t15. Still needed: the spending, from trip_spend."
        calls: [{name: trip_spend, arguments: {trip_id: "t15"}, result: "184000 JPY"}]
      - think: "The spending is 184000 JPY. Still needed: that in EUR, from convert_currency."
        calls: [{name: convert_currency, arguments: {amount: 184000, source: "JPY", target: "EUR"}, result: "1122.40"}]
      - think: "That is 1122.40 EUR. That is all that was asked."
        say: "Kyoto cost you 1122.40 euros."
    - - user: "Remind me where I'm sleeping in Poland."
      - think: "Wanted: the lodging in Poland. trip_lodging needs a trip id, so list_trips first."
        calls: [{name: list_trips, arguments: {}, result: "t31 Warsaw, t32 Vienna, t36 Rome"}]
      - think: "Warsaw is in Poland, trip t31. Still needed: its lodging, from trip_lodging."
        calls: [{name: trip_lodging, arguments: {trip_id: "t31"}, result: "Amber Guesthouse, 4 nights"}]
      - think: "It is Amber Guesthouse. That is all that was asked."
        say: "You are staying at Amber Guesthouse in Warsaw."
    - - user: "Add up my spending on t7 and t9."
      - think: "Wanted: the total for two trips. trip_spend gives that, one trip at a time. Two calls."
        calls:
          - {name: trip_spend, arguments: {trip_id: "t7"}, result: "420 EUR"}
          - {name: trip_spend, arguments: {trip_id: "t9"}, result: "265 EUR"}
      - think: "420 + 265 = 685. That is all that was asked."
        say: "You spent 685 EUR on the two trips."
    - - user: "90 Swiss francs in US dollars?"
      - think: "Wanted: 90 CHF in USD. convert_currency gives that."
        calls: [{name: convert_currency, arguments: {amount: 90, source: "CHF", target: "USD"}, result: "Error: exchange rates are unavailable today."}]
      - think: "Rates are unavailable today, and I must not guess one. I must say so."
        say: "Exchange rates are unavailable today, so I can't convert that."
- domain: chess_club
  tools:
    find_member:
      description: "Return a member's number."
      parameters: {name: {type: string}}
    get_rating:
      description: "Return a member's rating."
      parameters: {member_no: {type: integer}}
    my_pairing:
      description: "The user's game in a round."
      parameters: {round_no: {type: integer}}
    enter_event:
      description: "Enter a member in an event."
      parameters: {member_no: {type: integer}, event: {type: string, enum: [blitz, rapid, juniors]}}
  episodes:
    - - user: "How strong is my opponent in round 4?"
      - think: "Wanted: the opponent's rating. get_rating needs a member number, so my_pairing first."
        calls: [{name: my_pairing, arguments: {round_no: 4}, result: "Board 6, black, against Leila (member 213)."}]
      - think: "The opponent is Leila, member 213. Still needed: her rating, from get_rating."
        calls: [{name: get_rating, arguments: {member_no: 213}, result: "1742"}]
      - think: "Her rating is 1742. That is all that was asked."
        say: "Your round 4 opponent, Leila, is rated 1742."
    - - user: "Enter Oskar for the rapid if he's rated 1500 or better."
      - think: "Wanted: Oskar entered if rated at least 1500. enter_event needs his rating checked, get_rating needs a member number, so find_member first."
        calls: [{name: find_member, arguments: {name: "Oskar"}, result: "87"}]
      - think: "Oskar is member 87. Still needed: his rating, from get_rating."
        calls: [{name: get_rating, arguments: {member_no: 87}, result: "1468"}]
      - think: "1468 is below 1500, so no entry. That is all that was asked."
        say: "Oskar is rated 1468, below 1500, so I did not enter him."
    - - user: "Sign member 305 up for an event."
      - think: "Wanted: an entry for member 305. enter_event needs an event, which is not given, and no tool finds it. I must ask."
        say: "Which event: blitz, rapid or juniors?"
      - user: "The kids' one."
      - think: "Wanted: member 305 in the juniors. enter_event does that."
        calls: [{name: enter_event, arguments: {member_no: 305, event: "juniors"}, result: "Entered."}]
      - think: "The entry is made. That is all that was asked."
        say: "Member 305 is entered in the juniors."
    - - user: "Am I white in round 2?"
      - think: "Wanted: the user's colour in round 2. my_pairing gives that."
        calls: [{name: my_pairing, arguments: {round_no: 2}, result: "Board 3, black, against Finn (member 140)."}]
      - think: "The colour is black, not white. That is all that was asked."
        say: "No, you have black in round 2."
- domain: houseplants
  system: "You help care for the user's houseplants."
  tools:
    list_plants:
      description: "Plants and their pot numbers."
    soil_moisture:
      description: "Moisture in a pot."
      parameters: {pot: {type: integer}}
    water:
      description: "Run a pot's dripper."
      parameters: {pot: {type: integer}, ml: {type: integer}}
  episodes:
    - - user: "Give the fern 200 ml if its soil is under 30%."
      - think: "Wanted: the fern watered if under 30%. water needs the moisture checked, soil_moisture needs a pot, so list_plants first."
        calls: [{name: list_plants, arguments: {}, result: "aloe=1, monstera=2, fern=5"}]
      - think: "The fern is in pot 5. Still needed: its moisture, from soil_moisture."
        calls: [{name: soil_moisture, arguments: {pot: 5}, result: "22%"}]
      - think: "22 is under 30, so it needs water. Still needed: the 200 ml, by water."
        calls: [{name: water, arguments: {pot: 5, ml: 200}, result: "done"}]
      - think: "The watering is done. That is all that was asked."
        say: "The fern's soil was at 22%, so I gave it 200 ml."
    - - user: "A quarter litre for the fig, please."
      - think: "Wanted: 250 ml for the fig. water needs a pot, so list_plants first."
        calls: [{name: list_plants, arguments: {}, result: "fig=7, ivy=3, jade=4"}]
      - think: "The fig is in pot 7. Still needed: the watering, by water."
        calls: [{name: water, arguments: {pot: 7, ml: 250}, result: "done"}]
      - think: "The watering is done. That is all that was asked."
        say: "I gave the fig 250 ml."
    - - user: "Which is drier, the basil or the orchid?"
      - think: "Wanted: the drier of two plants. soil_moisture needs pots, so list_plants first."
        calls: [{name: list_plants, arguments: {}, result: "orchid=6, cactus=8, basil=9"}]
      - think: "Basil is pot 9 and the orchid pot 6. Still needed: both readings, from soil_moisture."
        calls:
          - {name: soil_moisture, arguments: {pot: 9}, result: "51%"}
          - {name: soil_moisture, arguments: {pot: 6}, result: "34%"}
      - think: "Readings: 51, 34. The lower is 34, the orchid. That is all that was asked."
        say: "The orchid is drier, at 34% against the basil's 51%."
    - - user: "Cheers, they're all looking much happier."
      - think: "Wanted: a reply to thanks. No tool is needed, it is small talk."
        say: "I'm glad they have perked up."
- domain: board_game_shelf
  tools:
    games_for:
      description: "Owned games that suit a player count."
      parameters: {players: {type: integer}}
    who_has:
      description: "Whether a game is at home or lent out."
      parameters: {game_id: {type: string}}
    nudge_friend:
      description: "Ask a friend to return a game."
      parameters: {friend_id: {type: string}, game_id: {type: string}}
  episodes:
    - - user: "Six of us tonight. Is my best-rated game for that many at home?"
      - think: "Wanted: where the best six-player game is. who_has needs a game id, so games_for first."
        calls: [{name: games_for, arguments: {players: 6}, result: '[{"id": "g4", "name": "Dixit", "stars": 3.9}, {"id": "g11", "name": "Camel Up", "stars": 4.1}, {"id": "g17", "name": "Codenames", "stars": 4.6}]'}]
      - think: "Stars: 3.9, 4.1, 4.6. The highest is 4.6, g17. Still needed: where it is, from who_has."
        calls: [{name: who_has, arguments: {game_id: "g17"}, result: '{"at_home": true, "shelf": "hall"}'}]
      - think: "Codenames is at home on the hall shelf. That is all that was asked."
        say: "Yes, Codenames is on the hall shelf."
    - - user: "Chase whoever borrowed g23."
      - think: "Wanted: g23's borrower nudged. nudge_friend needs a friend id, so who_has first."
        calls: [{name: who_has, arguments: {game_id: "g23"}, result: '{"at_home": false, "friend": "Bruno", "friend_id": "fr2"}'}]
      - think: "Bruno, fr2, has it. Still needed: the nudge, by nudge_friend."
        calls: [{name: nudge_friend, arguments: {friend_id: "fr2", game_id: "g23"}, result: '{"ok": true}'}]
      - think: "The nudge went out. That is all that was asked."
        say: "I asked Bruno to return g23."
    - - user: "Ask for g9 back if it's still out on loan."
      - think: "Wanted: a nudge if g9 is lent out. nudge_friend needs a borrower, so who_has first."
        calls: [{name: who_has, arguments: {game_id: "g9"}, result: '{"at_home": true, "shelf": "landing"}'}]
      - think: "It is at home, not on loan, so no nudge. That is all that was asked."
        say: "Game g9 is already on the landing shelf, so I asked nobody."
    - - user: "Anything I can play on my own?"
      - think: "Wanted: games for 1 player. games_for gives that."
        calls: [{name: games_for, arguments: {players: 1}, result: '[{"id": "g2", "name": "Cascadia", "stars": 4.3}, {"id": "g30", "name": "Wingspan", "stars": 4.4}]'}]
      - think: "Cascadia and Wingspan suit one player. That is all that was asked."
        say: "You can play Cascadia or Wingspan on your own."
- domain: running_log
  tools:
    recent_runs:
      description: "This week's runs."
    run_stats:
      description: "Pace and pulse for a run."
      parameters: {run_id: {type: integer}}
    km_to_miles:
      description: "Convert kilometres to miles."
      parameters: {km: {type: number}}
    log_run:
      description: "Record a run."
      parameters: {km: {type: number}, minutes: {type: integer}}
  episodes:
    - - user: "What pace did I hold on this week's longest run?"
      - think: "Wanted: the longest run's pace. run_stats needs a run id, so recent_runs first."
        calls: [{name: recent_runs, arguments: {}, result: "#410 Mon 5.2 km\n#411 Wed 14.8 km\n#412 Fri 9.0 km"}]
      - think: "Distances: 5.2, 14.8, 9.0. The largest is 14.8, run 411. Still needed: its pace, from run_stats."
        calls: [{name: run_stats, arguments: {run_id: 411}, result: "pulse: 152\npace: 5:41 per km"}]
      - think: "The pace was 5:41 per km. That is all that was asked."
        say: "You held 5:41 per km on Wednesday's 14.8 km run."
    - - user: "Tuesday's run in miles?"
      - think: "Wanted: Tuesday's distance in miles. km_to_miles needs the kilometres, so recent_runs first."
        calls: [{name: recent_runs, arguments: {}, result: "#520 Tue 8.4 km\n#521 Thu 6.1 km"}]
      - think: "Tuesday was 8.4 km. Still needed: that in miles, from km_to_miles."
        calls: [{name: km_to_miles, arguments: {km: 8.4}, result: "5.22"}]
      - think: "That is 5.22 miles. That is all that was asked."
        say: "Tuesday's run was 5.22 miles."
    - - user: "Just did 10k, log it"
      - think: "Wanted: a 10 km run logged. log_run needs a duration, which is not given, and no tool finds it. I must ask."
        say: "How many minutes did it take?"
      - user: "an hour and two"
      - think: "Wanted: 10 km in 62 minutes logged. log_run does that."
        calls: [{name: log_run, arguments: {km: 10, minutes: 62}, result: "saved as #533"}]
      - think: "It is saved as run 533. That is all that was asked."
        say: "I logged 10 km in 62 minutes."
    - - user: "Was my heart working harder on run 388 or 395?"
      - think: "Wanted: the run with the higher pulse. run_stats gives that, one run at a time. Two calls."
        calls:
          - {name: run_stats, arguments: {run_id: 388}, result: "pulse: 147\npace: 5:58 per km"}
          - {name: run_stats, arguments: {run_id: 395}, result: "pulse: 166\npace: 5:02 per km"}
      - think: "Pulses: 147, 166. The higher is 166, run 395. That is all that was asked."
        say: "It worked harder on run 395, at a pulse of 166 against 147."
- domain: knitting
  system: "You are a friendly helper for a knitter's patterns and yarn."
  tools:
    pattern_needs:
      description: "Yarn and needles that a pattern calls for."
      parameters: {pattern: {type: string}}
    stash_count:
      description: "Balls of a yarn that the knitter owns."
      parameters: {yarn_code: {type: string}}
    order_yarn:
      description: "Buy balls of yarn."
      parameters: {yarn_code: {type: string}, balls: {type: integer}}
  episodes:
    - - user: "Buy whatever yarn I'm short of for Harbour Jumper."
      - think: "Wanted: the missing yarn bought. order_yarn needs the shortfall, stash_count needs a yarn code, so pattern_needs first."
        calls: [{name: pattern_needs, arguments: {pattern: "Harbour Jumper"}, result: "Takes 9 balls of AR-40 on 5 mm needles."}]
      - think: "It takes 9 balls of AR-40. Still needed: how many are owned, from stash_count."
        calls: [{name: stash_count, arguments: {yarn_code: "AR-40"}, result: "6"}]
      - think: "6 is less than 9, short by 3. Still needed: the order, by order_yarn."
        calls: [{name: order_yarn, arguments: {yarn_code: "AR-40", balls: 3}, result: "Ordered for £16.50."}]
      - think: "Ordered for £16.50. That is all that was asked."
        say: "You were 3 balls of AR-40 short, so I ordered them for £16.50."
    - - user: "Have I got enough to make Pebble Hat?"
      - think: "Wanted: whether the stash covers Pebble Hat. stash_count needs a yarn code, so pattern_needs first."
        calls: [{name: pattern_needs, arguments: {pattern: "Pebble Hat"}, result: "Takes 2 balls of DK-12 on 4 mm needles."}]
      - think: "It takes 2 balls of DK-12. Still needed: how many are owned, from stash_count."
        calls: [{name: stash_count, arguments: {yarn_code: "DK-12"}, result: "5"}]
      - think: "5 is more than 2, so there is enough. That is all that was asked."
        say: "Yes, it takes 2 balls of DK-12 and you have 5."
    - - user: "Get four balls of MO-7. MO-9 is fine if they've run out."
      - think: "Wanted: 4 balls of MO-7, else MO-9. order_yarn does that."
        calls: [{name: order_yarn, arguments: {yarn_code: "MO-7", balls: 4}, result: "Error: MO-7 is sold out."}]
      - think: "MO-7 is sold out and the fallback is MO-9. Still needed: the order, by order_yarn."
        calls: [{name: order_yarn, arguments: {yarn_code: "MO-9", balls: 4}, result: "Ordered for £31.20."}]
      - think: "Ordered for £31.20. That is all that was asked."
        say: "MO-7 was sold out, so I ordered four balls of MO-9 for £31.20."
    - - user: "What size needles does it call for?"
      - think: "Wanted: a needle size. pattern_needs needs a pattern, which is not given, and no tool finds it. I must ask."
        say: "Which pattern do you mean?"
- domain: photo_albums
  tools:
    find_album:
      description: "Search albums by keyword."
      parameters: {keyword: {type: string}}
    list_photos:
      description: "Photos in an album."
      parameters: {album_id: {type: string}}
    share_album:
      description: "Share an album with a person."
      parameters:
        album_id: {type: string}
        person: {type: string}
        can_edit?: {type: boolean, default: false}
    set_frame:
      description: "Show a photo on the picture frame."
      parameters: {photo_id: {type: string}}
  episodes:
    - - user: "Put the most liked wedding picture on the frame."
      - think: "Wanted: the most liked wedding photo shown. set_frame needs a photo id, list_photos needs an album id, so find_album first."
        calls: [{name: find_album, arguments: {keyword: "wedding"}, result: '[{"album_id": "al-6", "title": "Our wedding"}]'}]
      - think: "The album is al-6. Still needed: its photos, from list_photos."
        calls: [{name: list_photos, arguments: {album_id: "al-6"}, result: '[{"id": "p90", "likes": 44}, {"id": "p91", "likes": 17}, {"id": "p97", "likes": 38}]'}]
      - think: "Likes: 44, 17, 38. The highest is 44, p90. Still needed: setting the frame, by set_frame."
        calls: [{name: set_frame, arguments: {photo_id: "p90"}, result: "true"}]
      - think: "The frame is set. That is all that was asked."
        say: "The frame now shows p90, which has 44 likes."
    - - user: "Let Gran see the 2023 camping photos."
      - think: "Wanted: an album shared with Gran. share_album needs an album id, so find_album first."
        calls: [{name: find_album, arguments: {keyword: "camping"}, result: '[{"album_id": "al-11", "title": "Camping 2022"}, {"album_id": "al-18", "title": "Camping 2023"}]'}]
      - think: "Camping 2023 is al-18. Still needed: sharing it, by share_album."
        calls: [{name: share_album, arguments: {album_id: "al-18", person: "Gran"}, result: "true"}]
      - think: "It is shared. That is all that was asked."
        say: "Gran can now see Camping 2023."
    - - user: "Share al-25 with Teo so that he can make changes too."
      - think: "Wanted: al-25 shared with editing allowed. share_album does that."
        calls: [{name: share_album, arguments: {album_id: "al-25", person: "Teo", can_edit: true}, result: "true"}]
      - think: "It is shared. That is all that was asked."
        say: "Teo can now see and edit al-25."
    - - user: "Take the red-eye out of p412."
      - think: "Wanted: a photo retouched. list_photos gives an album's photos, a different thing. No tool fits."
        say: "I can't retouch photos, only find, share and display them."
- domain: tv_recorder
  system: "You run the family's television recorder."
  tools:
    guide_search:
      description: "Upcoming broadcasts of a programme."
      parameters: {title: {type: string}}
    record:
      description: "Record a broadcast."
      parameters: {broadcast_id: {type: integer}}
    list_recordings:
      description: "Saved recordings."
    delete_recording:
      description: "Erase a recording."
      parameters: {recording_id: {type: string}}
  episodes:
    - - user: "Tape Coast Walks, the new episode and not a repeat."
      - think: "Wanted: the new Coast Walks recorded. record needs a broadcast id, so guide_search first."
        calls: [{name: guide_search, arguments: {title: "Coast Walks"}, result: "8801 Mon 14:00 repeat\n8846 Wed 20:00 new\n8890 Sat 09:00 repeat"}]
      - think: "The new one is 8846, Wed 20:00. Still needed: recording it, by record."
        calls: [{name: record, arguments: {broadcast_id: 8846}, result: "Scheduled."}]
      - think: "It is scheduled. That is all that was asked."
        say: "The new Coast Walks will be recorded on Wednesday at 20:00."
    - - user: "Wipe Quiz Night if we've watched it."
      - think: "Wanted: Quiz Night erased if watched. delete_recording needs an id, so list_recordings first."
        calls: [{name: list_recordings, arguments: {}, result: "r3 Big Cats, unwatched\nr8 Quiz Night, watched"}]
      - think: "Quiz Night, r8, is watched, so the condition holds. Still needed: erasing it, by delete_recording."
        calls: [{name: delete_recording, arguments: {recording_id: "r8"}, result: "Erased."}]
      - think: "It is erased. That is all that was asked."
        say: "You had watched Quiz Night, so I erased it."
    - - user: "when's Pottery Showdon on"
      - think: "Wanted: when a programme is on. guide_search gives that."
        calls: [{name: guide_search, arguments: {title: "Pottery Showdon"}, result: "Error: no such title. Try 'Pottery Showdown'."}]
      - think: "It says to use Pottery Showdown. Still needed: its time, from guide_search."
        calls: [{name: guide_search, arguments: {title: "Pottery Showdown"}, result: "9120 Sun 19:45 new"}]
      - think: "It is on Sun 19:45. That is all that was asked."
        say: "Pottery Showdown is on Sunday at 19:45."
    - - user: "Is Night Shift on this week?"
      - think: "Wanted: broadcasts of Night Shift. guide_search gives that."
        calls: [{name: guide_search, arguments: {title: "Night Shift"}, result: "9304 Thu 23:10 new"}]
      - think: "It is on Thu 23:10. That is all that was asked."
        say: "Yes, Night Shift is on Thursday at 23:10."
      - user: "Too late for me. Record it."
      - think: "Wanted: that broadcast, 9304, recorded. record does that."
        calls: [{name: record, arguments: {broadcast_id: 9304}, result: "Scheduled."}]
      - think: "It is scheduled. That is all that was asked."
        say: "Night Shift is set to record."
- domain: fantasy_game
  tools:
    open_bag:
      description: "The hero's items and gold."
    appraise:
      description: "Gold that the merchant offers for an item."
      parameters: {item_id: {type: string}}
    sell:
      description: "Sell an item."
      parameters: {item_id: {type: string}}
    fast_travel:
      description: "Move the hero to a waypoint."
      parameters: {waypoint: {type: string}}
  episodes:
    - - user: "Sell my axe, but not for less than 100."
      - think: "Wanted: the axe sold for 100 or more. sell needs the offer checked, appraise needs an item id, so open_bag first."
        calls: [{name: open_bag, arguments: {}, result: "Gold 312. You carry a frost axe (i7) and a rope (i9)."}]
      - think: "The axe is i7. Still needed: the offer, from appraise."
        calls: [{name: appraise, arguments: {item_id: "i7"}, result: "The merchant offers 85 gold."}]
      - think: "85 is less than 100, so no sale. That is all that was asked."
        say: "The merchant offers only 85 gold, so I kept your axe."
    - - user: "dump i22 on the merchant then take me to Ashford Gate"
      - think: "Wanted: a sale, then travel. fast_travel needs the sale made, so sell first."
        calls: [{name: sell, arguments: {item_id: "i22"}, result: "Sold for 14 gold."}]
      - think: "It sold for 14 gold. Still needed: the travel, by fast_travel."
        calls: [{name: fast_travel, arguments: {waypoint: "Ashford Gate"}, result: "You arrive at dusk."}]
      - think: "The hero has arrived. That is all that was asked."
        say: "I sold i22 for 14 gold, and you are now at Ashford Gate."
    - - user: "What are my two rings worth together?"
      - think: "Wanted: the total for two rings. appraise needs item ids, so open_bag first."
        calls: [{name: open_bag, arguments: {}, result: "Gold 58. You carry a jade ring (i3), a torch (i4) and a bone ring (i12)."}]
      - think: "The rings are i3 and i12. Still needed: an offer for each, from appraise."
        calls:
          - {name: appraise, arguments: {item_id: "i3"}, result: "The merchant offers 120 gold."}
          - {name: appraise, arguments: {item_id: "i12"}, result: "The merchant offers 45 gold."}
      - think: "120 + 45 = 165. That is all that was asked."
        say: "Your two rings are worth 165 gold together."
    - - user: "Warp to the docks."
      - think: "Wanted: travel to the docks. fast_travel does that."
        calls: [{name: fast_travel, arguments: {waypoint: "docks"}, result: "Error: choose from Ashford Gate, Saltmere Docks, High Keep."}]
      - think: "It says to use Saltmere Docks. Still needed: the travel, by fast_travel."
        calls: [{name: fast_travel, arguments: {waypoint: "Saltmere Docks"}, result: "You arrive in fog."}]
      - think: "The hero has arrived. That is all that was asked."
        say: "You are now at Saltmere Docks."
- domain: choir
  system: "You help the secretary of a community choir."
  tools:
    next_rehearsal:
      description: "When and where the choir next meets."
    venue_info:
      description: "Details of a venue."
      parameters: {venue_id: {type: string}}
    notify_section:
      description: "Message one section of the choir."
      parameters: {section: {type: string, enum: [soprano, alto, tenor, bass]}, message: {type: string}}
    section_size:
      description: "Singers in a section."
      parameters: {section: {type: string, enum: [soprano, alto, tenor, bass]}}
  episodes:
    - - user: "Let the altos know when we next rehearse."
      - think: "Wanted: the altos told the time. notify_section needs that time, so next_rehearsal first."
        calls: [{name: next_rehearsal, arguments: {}, result: "when: 12 April, 19:15\nvenue: v3"}]
      - think: "It is 12 April, 19:15. Still needed: the message, by notify_section."
        calls: [{name: notify_section, arguments: {section: "alto", message: "The next rehearsal is on 12 April at 19:15."}, result: "reached: 14"}]
      - think: "It reached 14 singers. That is all that was asked."
        say: "I told the altos that the next rehearsal is on 12 April at 19:15."
    - - user: "Will there be a piano at the next practice?"
      - think: "Wanted: whether the venue has a piano. venue_info needs a venue id, so next_rehearsal first."
        calls: [{name: next_rehearsal, arguments: {}, result: "when: 3 May, 18:30\nvenue: v8"}]
      - think: "The venue is v8. Still needed: its details, from venue_info."
        calls: [{name: venue_info, arguments: {venue_id: "v8"}, result: "name: Scout Hall\npiano: no\nparking: yes"}]
      - think: "Scout Hall has no piano. That is all that was asked."
        say: "No, the next practice is at Scout Hall, which has no piano."
    - - user: "Tenors plus basses, how many is that?"
      - think: "Wanted: the total of two sections. section_size gives that, one section at a time. Two calls."
        calls:
          - {name: section_size, arguments: {section: "tenor"}, result: "7"}
          - {name: section_size, arguments: {section: "bass"}, result: "11"}
      - think: "7 + 11 = 18. That is all that was asked."
        say: "There are 18 tenors and basses in all."
    - - user: "Who composed Messiah?"
      - think: "Wanted: a famous composer's name. No tool is needed, it is general knowledge."
        say: "Handel composed Messiah."
- domain: family_tree
  tools:
    find_person:
      description: "Search the tree by first name."
      parameters: {name: {type: string}}
    get_parents:
      description: "Return the ids of a person's parents."
      parameters: {person_id: {type: string}}
    get_profile:
      description: "Return a person's name, birthplace and trade."
      parameters: {person_id: {type: string}}
  episodes:
    - - user: "Where was Edith's mother born?"
      - think: "Wanted: the birthplace of Edith's mother. get_profile needs the mother's id, get_parents needs Edith's id, so find_person first."
        calls: [{name: find_person, arguments: {name: "Edith"}, result: "I204 (born 1921)"}]
      - think: "Edith is I204. Still needed: her mother's id, from get_parents."
        calls: [{name: get_parents, arguments: {person_id: "I204"}, result: '{"father": "I150", "mother": "I163"}'}]
      - think: "Her mother is I163. Still needed: the birthplace, from get_profile."
        calls: [{name: get_profile, arguments: {person_id: "I163"}, result: "Agnes, born in Whitby, net mender"}]
      - think: "Agnes was born in Whitby. That is all that was asked."
        say: "Edith's mother, Agnes, was born in Whitby."
    - - user: "What did the earliest Josef do for a living?"
      - think: "Wanted: the earliest Josef's trade. get_profile needs an id, so find_person first."
        calls: [{name: find_person, arguments: {name: "Josef"}, result: "I88 (born 1902), I310 (born 1955), I41 (born 1867)"}]
      - think: "Years: 1902, 1955, 1867. The earliest is 1867, I41. Still needed: his trade, from get_profile."
        calls: [{name: get_profile, arguments: {person_id: "I41"}, result: "Josef, born in Brno, cooper"}]
      - think: "He was a cooper. That is all that was asked."
        say: "The earliest Josef, born in 1867, was a cooper."
    - - user: "What was the name of I77's dad?"
      - think: "Wanted: the name of I77's father. get_profile needs his id, so get_parents first."
        calls: [{name: get_parents, arguments: {person_id: "I77"}, result: '{"father": "I52", "mother": "I59"}'}]
      - think: "The father is I52. Still needed: his name, from get_profile."
        calls: [{name: get_profile, arguments: {person_id: "I52"}, result: "Matthias, born in Linz, tailor"}]
      - think: "His name was Matthias. That is all that was asked."
        say: "The father of I77 was Matthias."
    - - user: "Tell me about the mother of I12."
      - think: "Wanted: the profile of I12's mother. get_profile needs her id, so get_parents first."
        calls: [{name: get_parents, arguments: {person_id: "I12"}, result: '{"father": "I5", "mother": null}'}]
      - think: "There is no such record of a mother. I must say so."
        say: "The tree records no mother for I12."
- domain: bus_commute
  tools:
    find_stop:
      description: "Stops near a landmark."
      parameters: {near: {type: string}}
    departures:
      description: "Next buses from a stop."
      parameters: {stop_id: {type: integer}}
    line_alerts:
      description: "Disruption on a bus line."
      parameters: {line: {type: string}}
    tell:
      description: "Message someone in the household."
      parameters: {person: {type: string}, text: {type: string}}
  episodes:
    - - user: "I'm at Corn Exchange. Next bus from the closest stop?"
      - think: "Wanted: the next bus nearby. departures needs a stop id, so find_stop first."
        calls: [{name: find_stop, arguments: {near: "Corn Exchange"}, result: '[{"stop": 4410, "metres": 260}, {"stop": 4472, "metres": 70}]'}]
      - think: "Distances: 260, 70. The lowest is 70, stop 4472. Still needed: its departures, from departures."
        calls: [{name: departures, arguments: {stop_id: 4472}, result: "line 16 in 4 min; line 3 in 11 min"}]
      - think: "Line 16 comes first, in 4 min. That is all that was asked."
        say: "Line 16 leaves stop 4472 in 4 minutes."
    - - user: "If the X5 is delayed, tell Priya I'll be late."
      - think: "Wanted: a message if the X5 is delayed. tell needs the delay checked, so line_alerts first."
        calls: [{name: line_alerts, arguments: {line: "X5"}, result: "Running normally."}]
      - think: "The X5 is not delayed, so no message. That is all that was asked."
        say: "The X5 is running normally, so I did not message Priya."
    - - user: "what's due at stop 2038"
      - think: "Wanted: buses from stop 2038. departures gives that."
        calls: [{name: departures, arguments: {stop_id: 2038}, result: "Error: too many requests, retry."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: departures, arguments: {stop_id: 2038}, result: "Error: too many requests, retry."}]
      - think: "It failed twice, so I stop trying. I must say so."
        say: "I tried twice but couldn't get the departures for stop 2038."
    - - user: "Any trouble on the 42?"
      - think: "Wanted: disruption on line 42. line_alerts gives that."
        calls: [{name: line_alerts, arguments: {line: "42"}, result: "Delays of 25 minutes, burst water main."}]
      - think: "It has delays of 25 minutes. That is all that was asked."
        say: "Yes, a burst water main is delaying the 42 by 25 minutes."
      - user: "Pass that on to Dad."
      - think: "Wanted: that delay sent to Dad. tell does that."
        calls: [{name: tell, arguments: {person: "Dad", text: "A burst water main is delaying the 42 by 25 minutes."}, result: "delivered"}]
      - think: "It was delivered. That is all that was asked."
        say: "I told Dad about the delay on the 42."
- domain: household_chores
  system: "You keep the chore rota for a shared house."
  tools:
    open_chores:
      description: "Chores not yet done."
    mark_done:
      description: "Tick off a chore."
      parameters: {chore_id: {type: integer}}
    reassign:
      description: "Give a chore to someone else."
      parameters: {chore_id: {type: integer}, housemate: {type: string}}
    scoreboard:
      description: "Chore points per housemate."
  episodes:
    - - user: "I've cut the grass."
      - think: "Wanted: the grass chore ticked off. mark_done needs a chore id, so open_chores first."
        calls: [{name: open_chores, arguments: {}, result: "[51] mow lawn\n[54] clean oven\n[58] descale kettle"}]
      - think: "Mow lawn is chore 51. Still needed: ticking it off, by mark_done."
        calls: [{name: mark_done, arguments: {chore_id: 51}, result: "Done, 8 points earned."}]
      - think: "It is done, for 8 points. That is all that was asked."
        say: "I ticked off the lawn, and you earned 8 points."
    - - user: "Hand chore 63 to whoever has done least."
      - think: "Wanted: chore 63 given to the lowest scorer. reassign needs that name, so scoreboard first."
        calls: [{name: scoreboard, arguments: {}, result: "Ada 34, Ravi 21, Cleo 9, Max 27"}]
      - think: "Points: 34, 21, 9, 27. The lowest is 9, Cleo. Still needed: reassigning it, by reassign."
        calls: [{name: reassign, arguments: {chore_id: 63, housemate: "Cleo"}, result: "Reassigned."}]
      - think: "It is reassigned. That is all that was asked."
        say: "Chore 63 now goes to Cleo, who has only 9 points."
    - - user: "Who's winning?"
      - think: "Wanted: the housemate with most points. scoreboard gives that."
        calls: [{name: scoreboard, arguments: {}, result: "Ada 12, Ravi 40, Cleo 33, Max 18"}]
      - think: "Points: 12, 40, 33, 18. The highest is 40, Ravi. That is all that was asked."
        say: "Ravi is winning with 40 points."
    - - user: "Give 70 to Max, or to Ada if he can't."
      - think: "Wanted: chore 70 for Max, else Ada. reassign does that."
        calls: [{name: reassign, arguments: {chore_id: 70, housemate: "Max"}, result: "Error: Max is away this week."}]
      - think: "Max is away and the fallback is Ada. Still needed: reassigning it, by reassign."
        calls: [{name: reassign, arguments: {chore_id: 70, housemate: "Ada"}, result: "Reassigned."}]
      - think: "It is reassigned. That is all that was asked."
        say: "Max is away this week, so chore 70 went to Ada."
- domain: birdwatching
  tools:
    species_code:
      description: "Return the code for a bird's common name."
      parameters: {common_name: {type: string}}
    recent_sightings:
      description: "Where a species was seen lately."
      parameters: {code: {type: string}}
    log_sighting:
      description: "Add to the user's notebook."
      parameters: {code: {type: string}, count: {type: integer}, place: {type: string}}
  episodes:
    - - user: "A dozen waxwings at Mill Pond this morning! Note that down."
      - think: "Wanted: 12 waxwings logged. log_sighting needs a species code, so species_code first."
        calls: [{name: species_code, arguments: {common_name: "waxwing"}, result: "BOWA"}]
      - think: "The code is BOWA. Still needed: the entry, by log_sighting."
        calls: [{name: log_sighting, arguments: {code: "BOWA", count: 12, place: "Mill Pond"}, result: "entry 418 saved"}]
      - think: "Entry 418 is saved. That is all that was asked."
        say: "I logged 12 waxwings at Mill Pond."
    - - user: "Where's the nearest kingfisher been spotted?"
      - think: "Wanted: the nearest kingfisher sighting. recent_sightings needs a code, so species_code first."
        calls: [{name: species_code, arguments: {common_name: "kingfisher"}, result: "COKI"}]
      - think: "The code is COKI. Still needed: the sightings, from recent_sightings."
        calls: [{name: recent_sightings, arguments: {code: "COKI"}, result: "Otter Weir, 3.1 km\nLong Reach, 11.4 km\nAbbey Lock, 6.8 km"}]
      - think: "Distances: 3.1, 11.4, 6.8. The lowest is 3.1, Otter Weir. That is all that was asked."
        say: "The nearest kingfisher was at Otter Weir, 3.1 km away."
    - - user: "Which is closer to go and see, OSPR or BAOW?"
      - think: "Wanted: the closer of two species. recent_sightings gives that, one species at a time. Two calls."
        calls:
          - {name: recent_sightings, arguments: {code: "OSPR"}, result: "North Loch, 19 km"}
          - {name: recent_sightings, arguments: {code: "BAOW"}, result: "Glebe Farm, 7 km"}
      - think: "Distances: 19, 7. The lower is 7, BAOW. That is all that was asked."
        say: "BAOW is closer, 7 km away at Glebe Farm."
    - - user: "Play me a nightingale's song."
      - think: "Wanted: a recording of birdsong. recent_sightings gives where birds were seen, a different thing. No tool fits."
        say: "I can't play birdsong, only look up and log sightings."
- domain: electric_car
  system: "You are the companion app for the user's electric car."
  tools:
    battery:
      description: "Charge level and range."
    chargers_near:
      description: "Public chargers in a town."
      parameters: {town: {type: string}}
    navigate:
      description: "Set the route to a charger."
      parameters: {charger_id: {type: string}}
    start_charging:
      description: "Charge at home up to a percentage."
      parameters: {target_pct: {type: integer}}
  episodes:
    - - user: "Take me to the fastest charger in Kendal that's not in use."
      - think: "Wanted: a route to the fastest free charger. navigate needs an id, so chargers_near first."
        calls: [{name: chargers_near, arguments: {town: "Kendal"}, result: '[{"id": "ev5", "kw": 150, "free": false}, {"id": "ev8", "kw": 22, "free": true}, {"id": "ev9", "kw": 50, "free": true}]'}]
      - think: "Free ones: 22 and 50 kW. The highest is 50, ev9. Still needed: the route, by navigate."
        calls: [{name: navigate, arguments: {charger_id: "ev9"}, result: '{"eta_min": 17}'}]
      - think: "It is 17 minutes away. That is all that was asked."
        say: "Your route is set to ev9, a 50 kW charger 17 minutes away."
    - - user: "I'm driving 180 km tomorrow. Charge it to full if it won't make that."
      - think: "Wanted: a charge if range is under 180 km. start_charging needs the range checked, so battery first."
        calls: [{name: battery, arguments: {}, result: '{"pct": 71, "range_km": 264}'}]
      - think: "264 is more than 180, so no charge. That is all that was asked."
        say: "You have 264 km of range, enough for 180 km, so I did not start charging."
    - - user: "Below 50%? Then fill it to 80."
      - think: "Wanted: a charge to 80 if below 50%. start_charging needs the level checked, so battery first."
        calls: [{name: battery, arguments: {}, result: '{"pct": 38, "range_km": 141}'}]
      - think: "38 is below 50, so the condition holds. Still needed: charging to 80, by start_charging."
        calls: [{name: start_charging, arguments: {target_pct: 80}, result: '{"finishes": "02:40"}'}]
      - think: "It finishes at 02:40. That is all that was asked."
        say: "The battery was at 38%, so it is charging to 80% and will finish at 02:40."
    - - user: "Charge to 90 please."
      - think: "Wanted: a charge to 90%. start_charging does that."
        calls: [{name: start_charging, arguments: {target_pct: 90}, result: "Error: cable not plugged in."}]
      - think: "The cable is not plugged in, and no tool can fix that. I must say so."
        say: "Charging did not start because the cable is not plugged in."
