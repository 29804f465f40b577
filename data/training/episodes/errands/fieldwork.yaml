- domain: dairy_herd
  tools:
    tag_for: {description: "Return the ear tag of a named cow.", parameters: {name: {type: string}}}
    milk_yield: {description: "Yesterday's yield of one cow.", parameters: {tag: {type: integer}}}
    move_cow: {description: "Move a cow to a paddock.", parameters: {tag: {type: integer}, paddock: {type: string}}}
  episodes:
    - - user: "What did Bramble give yesterday?"
      - think: "Wanted: Bramble's milk yield yesterday. milk_yield needs an ear tag, so tag_for first."
        calls: [{name: tag_for, arguments: {name: "Bramble"}, result: "2047"}]
      - think: "Bramble's tag is 2047. Still needed: her yield, from milk_yield."
        calls: [{name: milk_yield, arguments: {tag: 2047}, result: "27.4 litres, 2 milkings"}]
      - think: "She gave 27.4 litres. That is all that was asked."
        say: "Bramble gave 27.4 litres yesterday."
    - - user: "If 1186 has dropped below 10 litres she can go out to Long Acre."
      - think: "Wanted: 1186 moved if below 10 litres. move_cow needs her yield checked, so milk_yield first."
        calls: [{name: milk_yield, arguments: {tag: 1186}, result: "7.9 litres, 1 milking"}]
      - think: "Yield: 7.9. 7.9 is below 10, so the condition holds. Still needed: the move, by move_cow."
        calls: [{name: move_cow, arguments: {tag: 1186, paddock: "Long Acre"}, result: "1186 moved to Long Acre"}]
      - think: "She is moved to Long Acre. That is all that was asked."
        say: "She gave 7.9 litres, so I moved 1186 to Long Acre."
    - - user: "Better milker, 3302 or 3419?"
      - think: "Wanted: the higher yield of two cows. milk_yield gives that, one cow at a time. Two calls."
        calls:
          - {name: milk_yield, arguments: {tag: 3302}, result: "31.2 litres, 2 milkings"}
          - {name: milk_yield, arguments: {tag: 3419}, result: "28.8 litres, 3 milkings"}
      - think: "Yields: 31.2, 28.8. The higher is 31.2, cow 3302. That is all that was asked."
        say: "Cow 3302 gave more yesterday, 31.2 litres against 28.8."
    - - user: "What's a young cow called before her first calf?"
      - think: "Wanted: the word for a young cow. No tool is needed, it is general knowledge."
        say: "She is called a heifer."

- domain: harbour
  system: "You assist the duty harbour master."
  tools:
    vessel_particulars: {description: "Registry number and draught of a vessel.", parameters: {name: {type: string}}}
    free_berths: {description: "Empty berths and their depths."}
    allocate_berth: {description: "Give a berth to a vessel.", parameters: {registry_no: {type: string}, berth: {type: integer}}}
    dues_owed: {description: "Unpaid harbour dues.", parameters: {registry_no: {type: string}}}
  episodes:
    - - user: "Put the Solveig somewhere deep enough for her."
      - think: "Wanted: a berth for the Solveig. allocate_berth needs her number and draught from vessel_particulars and a berth from free_berths, so vessel_particulars first."
        calls: [{name: vessel_particulars, arguments: {name: "Solveig"}, result: '{"registry_no": "NO-4471", "draught_m": 5.8}'}]
      - think: "She is NO-4471 and draws 5.8 m. Still needed: a deep enough berth, from free_berths."
        calls: [{name: free_berths, arguments: {}, result: '[{"berth": 2, "depth_m": 4.5}, {"berth": 7, "depth_m": 7.2}, {"berth": 9, "depth_m": 5.1}]'}]
      - think: "Depths: 4.5, 7.2, 5.1. Only 7.2 exceeds 5.8, berth 7. Still needed: the allocation, by allocate_berth."
        calls: [{name: allocate_berth, arguments: {registry_no: "NO-4471", berth: 7}, result: '{"allocated": true, "berth": 7}'}]
      - think: "Berth 7 is allocated. That is all that was asked."
        say: "The Solveig has berth 7, which is 7.2 m deep for her 5.8 m draught."
    - - user: "Give Petrel berth 4, but only if she owes us nothing."
      - think: "Wanted: berth 4 if Petrel owes nothing. allocate_berth needs her dues checked, dues_owed needs a registry number, so vessel_particulars first."
        calls: [{name: vessel_particulars, arguments: {name: "Petrel"}, result: '{"registry_no": "IE-0938", "draught_m": 2.4}'}]
      - think: "Petrel is IE-0938. Still needed: her unpaid dues, from dues_owed."
        calls: [{name: dues_owed, arguments: {registry_no: "IE-0938"}, result: '{"owed_eur": 415}'}]
      - think: "She owes 415, not 0, so no berth. That is all that was asked."
        say: "Petrel owes 415 euros, so I did not give her berth 4."
    - - user: "FR-2260 to berth 11, failing that 12."
      - think: "Wanted: berth 11 for FR-2260, or else 12. allocate_berth does that."
        calls: [{name: allocate_berth, arguments: {registry_no: "FR-2260", berth: 11}, result: "Error: berth 11 is closed for dredging."}]
      - think: "Berth 11 is closed and the fallback is 12. Still needed: the allocation, by allocate_berth."
        calls: [{name: allocate_berth, arguments: {registry_no: "FR-2260", berth: 12}, result: '{"allocated": true, "berth": 12}'}]
      - think: "Berth 12 is allocated. That is all that was asked."
        say: "Berth 11 is closed for dredging, so FR-2260 has berth 12."
    - - user: "Any room alongside?"
      - think: "Wanted: the berths that are empty. free_berths gives that."
        calls: [{name: free_berths, arguments: {}, result: '[{"berth": 3, "depth_m": 6.4}, {"berth": 15, "depth_m": 3.9}]'}]
      - think: "Berths 3 and 15 are empty. That is all that was asked."
        say: "Yes, berths 3 and 15 are free."

- domain: railway_control
  tools:
    departures: {description: "Trains leaving a station.", parameters: {station: {type: string}}}
    train_running: {description: "Latest report on a train.", parameters: {headcode: {type: string}}}
    announce: {description: "Make a station announcement.", parameters: {station: {type: string}, text: {type: string}}}
  episodes:
    - - user: "Is the Carlisle train out of Hexham on time?"
      - think: "Wanted: how the Carlisle train is running. train_running needs a headcode, so departures first."
        calls: [{name: departures, arguments: {station: "Hexham"}, result: "2N14 09:05 Newcastle\n2C33 09:18 Carlisle\n2W07 09:40 Whitby"}]
      - think: "The Carlisle train is 2C33. Still needed: its running report, from train_running."
        calls: [{name: train_running, arguments: {headcode: "2C33"}, result: "09:02 passed Prudhoe, 6 min late"}]
      - think: "It is 6 minutes late. That is all that was asked."
        say: "No, 2C33 is running 6 minutes late."
    - - user: "Tell the passengers at Perth how late 1A58 is."
      - think: "Wanted: the delay announced at Perth. announce needs the delay, so train_running first."
        calls: [{name: train_running, arguments: {headcode: "1A58"}, result: "17:31 held at Dunblane, 24 min late"}]
      - think: "1A58 is 24 minutes late. Still needed: the announcement, by announce."
        calls: [{name: announce, arguments: {station: "Perth", text: "Train 1A58 is running 24 minutes late."}, result: "17:33 played at Perth"}]
      - think: "It played at Perth. That is all that was asked."
        say: "I announced at Perth that 1A58 is 24 minutes late."
    - - user: "next one out of Machynleth?"
      - think: "Wanted: the next departure from Machynleth. departures gives that."
        calls: [{name: departures, arguments: {station: "Machynleth"}, result: "Error: unknown station. Closest match: Machynlleth."}]
      - think: "It says to use Machynlleth. Still needed: its departures, from departures."
        calls: [{name: departures, arguments: {station: "Machynlleth"}, result: "2J10 12:51 Pwllheli\n1G45 13:08 Shrewsbury"}]
      - think: "Times: 12:51, 13:08. The earliest is 12:51, to Pwllheli. That is all that was asked."
        say: "The next train from Machynlleth is the 12:51 to Pwllheli."
    - - user: "How much is a return from Hexham to Leeds?"
      - think: "Wanted: a ticket price. departures gives train times, a different thing. No tool fits."
        say: "I can't look up fares with the tools here."

- domain: water_laboratory
  system: "You help technicians in a water testing laboratory. Always give units."
  tools:
    samples_from: {description: "Samples taken at a place.", parameters: {place: {type: string}}}
    get_assay: {description: "One measurement of a sample.", parameters: {sample_id: {type: string}, analyte: {type: string}}}
    flag_for_retest: {description: "Queue samples to be tested again.", parameters: {sample_ids: {type: array, items: {type: string}}}}
  episodes:
    - - user: "Nitrate in the newest Mill Brook sample, please."
      - think: "Wanted: nitrate in the newest sample. get_assay needs a sample id, so samples_from first."
        calls: [{name: samples_from, arguments: {place: "Mill Brook"}, result: '[{"id": "W-918", "taken": "2025-04-22"}, {"id": "W-874", "taken": "2025-03-30"}]'}]
      - think: "Dates: 04-22, 03-30. The newest is 04-22, W-918. Still needed: its nitrate, from get_assay."
        calls: [{name: get_assay, arguments: {sample_id: "W-918", analyte: "nitrate"}, result: "38.6 mg/L"}]
      - think: "Nitrate is 38.6 mg/L. That is all that was asked."
        say: "The newest sample, W-918, has 38.6 mg/L of nitrate."
    - - user: "W-702 needs redoing if its lead is over 10 µg/L."
      - think: "Wanted: a retest if lead exceeds 10. flag_for_retest needs the lead checked, so get_assay first."
        calls: [{name: get_assay, arguments: {sample_id: "W-702", analyte: "lead"}, result: "4.1 µg/L"}]
      - think: "Lead: 4.1. 4.1 is not over 10, so no retest. That is all that was asked."
        say: "Lead is 4.1 µg/L, under the 10 µg/L limit, so I did not queue a retest."
    - - user: "The cool box failed. Redo everything from Otter Weir."
      - think: "Wanted: all Otter Weir samples retested. flag_for_retest needs their ids, so samples_from first."
        calls: [{name: samples_from, arguments: {place: "Otter Weir"}, result: '[{"id": "W-931"}, {"id": "W-932"}, {"id": "W-940"}]'}]
      - think: "The samples are W-931, W-932 and W-940. Still needed: queuing all three, by flag_for_retest."
        calls: [{name: flag_for_retest, arguments: {sample_ids: ["W-931", "W-932", "W-940"]}, result: "3 samples queued"}]
      - think: "All 3 are queued. That is all that was asked."
        say: "I queued W-931, W-932 and W-940 for retesting."
    - - user: "Read me the result for W-655."
      - think: "Wanted: a result for W-655. get_assay needs an analyte, which is not given, and no tool finds it. I must ask."
        say: "Which substance do you want the result for?"
      - user: "Copper."
      - think: "Wanted: the copper in W-655. get_assay gives that."
        calls: [{name: get_assay, arguments: {sample_id: "W-655", analyte: "copper"}, result: "0.27 mg/L"}]
      - think: "Copper is 0.27 mg/L. That is all that was asked."
        say: "W-655 has 0.27 mg/L of copper."

- domain: mine
  tools:
    locate_crew: {description: "The heading where a crew is working.", parameters: {crew: {type: string}}}
    gas_reading: {description: "Air readings in a heading.", parameters: {heading: {type: string}}}
    set_fan: {description: "Set a heading's fan speed.", parameters: {heading: {type: string}, percent: {type: integer}}}
    tonnes_hauled: {description: "Ore moved by a crew this shift.", parameters: {crew: {type: string}}}
  episodes:
    - - user: "What's the methane like where Blue crew are?"
      - think: "Wanted: methane at Blue crew's place. gas_reading needs a heading, so locate_crew first."
        calls: [{name: locate_crew, arguments: {crew: "Blue"}, result: "heading: 7-West\nminers: 6"}]
      - think: "Blue crew is in 7-West. Still needed: the methane there, from gas_reading."
        calls: [{name: gas_reading, arguments: {heading: "7-West"}, result: "oxygen: 20.6%\nmethane: 0.3%\nCO: 4 ppm"}]
      - think: "Methane reads 0.3%. That is all that was asked."
        say: "Methane is 0.3% in 7-West, where Blue crew is working."
    - - user: "Run the 3-North fan flat out if CO is above 25 ppm."
      - think: "Wanted: full fan if CO exceeds 25. set_fan needs the CO checked, so gas_reading first."
        calls: [{name: gas_reading, arguments: {heading: "3-North"}, result: "CO: 41 ppm\noxygen: 20.1%\nmethane: 0.2%"}]
      - think: "CO: 41. 41 is above 25, so the condition holds. Still needed: the fan at 100, by set_fan."
        calls: [{name: set_fan, arguments: {heading: "3-North", percent: 100}, result: "fan: 100%\nwas: 55%"}]
      - think: "The fan is at 100%. That is all that was asked."
        say: "CO is 41 ppm, so I set the 3-North fan to 100%."
    - - user: "Combined tonnage for Red and Gold?"
      - think: "Wanted: the total of two crews. tonnes_hauled gives that, one crew at a time. Two calls."
        calls:
          - {name: tonnes_hauled, arguments: {crew: "Red"}, result: "tonnes: 240\nloads: 8"}
          - {name: tonnes_hauled, arguments: {crew: "Gold"}, result: "tonnes: 315\nloads: 11"}
      - think: "Tonnes: 240 + 315 = 555. That is all that was asked."
        say: "Red and Gold have hauled 555 tonnes together."
    - - user: "Is the air OK in 9-East?"
      - think: "Wanted: the air in 9-East. gas_reading gives that."
        calls: [{name: gas_reading, arguments: {heading: "9-East"}, result: "Error: detector cable cut; no readings."}]
      - think: "The detector is down, so I have no reading. I must say so."
        say: "I can't confirm the air in 9-East, because its detector cable is cut."

- domain: forestry
  tools:
    list_stands: {description: "Tree stands in a forest.", parameters: {forest: {type: string}}}
    timber_volume: {description: "Standing timber in a stand.", parameters: {stand_id: {type: string}}}
    lorry_loads: {description: "Loads needed to haul a volume.", parameters: {cubic_metres: {type: number}}}
    mark_for_thinning: {description: "Add a stand to the thinning plan.", parameters: {stand_id: {type: string}}}
  episodes:
    - - user: "How many lorries to clear the larch in Glen Orrin?"
      - think: "Wanted: loads for the larch. lorry_loads needs a volume, timber_volume needs a stand id, so list_stands first."
        calls: [{name: list_stands, arguments: {forest: "Glen Orrin"}, result: "GO-1 is spruce, GO-4 is birch and GO-6 is larch."}]
      - think: "The larch is GO-6. Still needed: its volume, from timber_volume."
        calls: [{name: timber_volume, arguments: {stand_id: "GO-6"}, result: "About 870 m3 on 3.1 hectares."}]
      - think: "The volume is 870 m3. Still needed: the loads, from lorry_loads."
        calls: [{name: lorry_loads, arguments: {cubic_metres: 870}, result: "That takes 29 loads."}]
      - think: "It takes 29 loads. That is all that was asked."
        say: "Clearing the larch takes 29 lorry loads."
    - - user: "Put the most crowded part of Ashdown down for thinning."
      - think: "Wanted: the densest stand marked. mark_for_thinning needs a stand id, so list_stands first."
        calls: [{name: list_stands, arguments: {forest: "Ashdown"}, result: "Stems per hectare: AD-2 has 2350, AD-3 has 1100, AD-8 has 1920."}]
      - think: "Densities: 2350, 1100, 1920. The highest is 2350, AD-2. Still needed: marking it, by mark_for_thinning."
        calls: [{name: mark_for_thinning, arguments: {stand_id: "AD-2"}, result: "AD-2 added to the autumn plan."}]
      - think: "AD-2 is in the autumn plan. That is all that was asked."
        say: "I added AD-2, with 2350 stems per hectare, to the autumn thinning plan."
    - - user: "How much wood is there in all of Fenn Copse?"
      - think: "Wanted: Fenn Copse's total timber. timber_volume needs stand ids, so list_stands first."
        calls: [{name: list_stands, arguments: {forest: "Fenn Copse"}, result: "FC-1 is oak and FC-2 is hazel."}]
      - think: "The stands are FC-1 and FC-2. Still needed: both volumes, from timber_volume."
        calls:
          - {name: timber_volume, arguments: {stand_id: "FC-1"}, result: "About 410 m3 on 2 hectares."}
          - {name: timber_volume, arguments: {stand_id: "FC-2"}, result: "About 65 m3 on 0.8 hectares."}
      - think: "Volumes: 410 + 65 = 475. That is all that was asked."
        say: "Fenn Copse holds about 475 m3 of timber."
    - - user: "Add that stand we talked about to the thinning list."
      - think: "Wanted: a stand marked. mark_for_thinning needs a stand, which is not given, and no tool finds it. I must ask."
        say: "Which stand do you mean?"

- domain: polar_expedition
  system: "You are base camp's logistics aide. Radio time is scarce, so be brief."
  tools:
    party_position: {description: "Last fix of a field party.", parameters: {party: {type: string}}}
    forecast_at: {description: "Tomorrow's weather at a point.", parameters: {lat: {type: number}, lon: {type: number}}}
    cache_contents: {description: "Supplies in a cache.", parameters: {cache: {type: string}}}
    radio: {description: "Send a message to a party.", parameters: {party: {type: string}, message: {type: string}}}
  episodes:
    - - user: "What weather is Skua in for tomorrow?"
      - think: "Wanted: tomorrow's forecast for Skua. forecast_at needs coordinates, so party_position first."
        calls: [{name: party_position, arguments: {party: "Skua"}, result: "lat=-78.42 lon=163.75 alt=910m"}]
      - think: "Skua is at -78.42, 163.75. Still needed: the forecast there, from forecast_at."
        calls: [{name: forecast_at, arguments: {lat: -78.42, lon: 163.75}, result: "blowing snow, -31 C, wind 45 kt"}]
      - think: "Blowing snow, -31 C and 45 kt are forecast. That is all that was asked."
        say: "Skua can expect blowing snow, -31 C and 45 kt winds."
    - - user: "Let Tern know how much fuel is at Bluff."
      - think: "Wanted: Tern told Bluff's fuel. radio needs the amount, so cache_contents first."
        calls: [{name: cache_contents, arguments: {cache: "Bluff"}, result: "rations=36 fuel=85L rope=120m"}]
      - think: "Bluff holds 85 L of fuel. Still needed: the message to Tern, by radio."
        calls: [{name: radio, arguments: {party: "Tern", message: "Bluff cache has 85 L of fuel."}, result: "Tern acknowledged 19:04"}]
      - think: "Tern acknowledged the message. That is all that was asked."
        say: "I told Tern that Bluff has 85 L of fuel, and they acknowledged."
    - - user: "Radio Fulmar: Return to base."
      - think: "Wanted: a message sent to Fulmar. radio does that."
        calls: [{name: radio, arguments: {party: "Fulmar", message: "Return to base."}, result: "Error: channel busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: radio, arguments: {party: "Fulmar", message: "Return to base."}, result: "Fulmar acknowledged 20:17"}]
      - think: "Fulmar acknowledged at 20:17. That is all that was asked."
        say: "Fulmar acknowledged the message at 20:17."
    - - user: "Rations at Corner?"
      - think: "Wanted: the rations at Corner. cache_contents gives that."
        calls: [{name: cache_contents, arguments: {cache: "Corner"}, result: "fuel=20L rations=14"}]
      - think: "Corner has 14 rations. That is all that was asked."
        say: "Corner has 14 rations."
      - user: "And Dome?"
      - think: "Wanted: the rations at Dome too. cache_contents gives that."
        calls: [{name: cache_contents, arguments: {cache: "Dome"}, result: "fuel=140L rations=52"}]
      - think: "Dome has 52 rations. That is all that was asked."
        say: "Dome has 52 rations."

- domain: handball_league
  tools:
    getStandings: {description: "Teams and points in a division.", parameters: {division: {type: integer}}}
    getNextMatch: {description: "A team's next fixture.", parameters: {teamId: {type: string}}}
    getTopScorer: {description: "A team's leading scorer.", parameters: {teamId: {type: string}}}
  episodes:
    - - user: "Who do the division 2 leaders play next?"
      - think: "Wanted: the leaders' next match. getNextMatch needs a team id, so getStandings first."
        calls: [{name: getStandings, arguments: {division: 2}, result: '[{"id": "t21", "team": "Comets", "pts": 17}, {"id": "t25", "team": "Herons", "pts": 19}, {"id": "t28", "team": "Otters", "pts": 24}]'}]
      - think: "Points: 17, 19, 24. The highest is 24, Otters, t28. Still needed: their fixture, from getNextMatch."
        calls: [{name: getNextMatch, arguments: {teamId: "t28"}, result: '{"opponent": "Comets", "date": "8 March"}'}]
      - think: "They play the Comets on 8 March. That is all that was asked."
        say: "The Otters play the Comets on 8 March."
    - - user: "who's got the most goals for the Lynx in div 1"
      - think: "Wanted: the Lynx's top scorer. getTopScorer needs a team id, so getStandings first."
        calls: [{name: getStandings, arguments: {division: 1}, result: '[{"id": "t11", "team": "Lynx", "pts": 12}, {"id": "t14", "team": "Anvils", "pts": 20}]'}]
      - think: "The Lynx are t11. Still needed: their top scorer, from getTopScorer."
        calls: [{name: getTopScorer, arguments: {teamId: "t11"}, result: '{"player": "Zofia", "goals": 63}'}]
      - think: "Zofia leads with 63 goals. That is all that was asked."
        say: "Zofia leads the Lynx with 63 goals."
    - - user: "Whose star scorer has more, t32's or t37's?"
      - think: "Wanted: two top scorers compared. getTopScorer gives that, one team at a time. Two calls."
        calls:
          - {name: getTopScorer, arguments: {teamId: "t32"}, result: '{"player": "Emeka", "goals": 48}'}
          - {name: getTopScorer, arguments: {teamId: "t37"}, result: '{"player": "Jonas", "goals": 55}'}
      - think: "Goals: 48, 55. The higher is 55, Jonas of t37. That is all that was asked."
        say: "Jonas of t37 has more, with 55 goals to Emeka's 48."
    - - user: "Who refereed last year's final?"
      - think: "Wanted: the referee of a past match. getNextMatch gives the next fixture, a different thing. No tool fits."
        say: "I can't look up referees or past matches here."

- domain: power_grid
  system: "You support the distribution control room. Act only as instructed."
  tools:
    feeder_for: {description: "The feeder that supplies a village.", parameters: {village: {type: string}}}
    feeder_status: {description: "Load and faults on a feeder.", parameters: {feeder_id: {type: string}}}
    list_batteries: {description: "Grid batteries and their charge."}
    discharge: {description: "Export power from a battery.", parameters: {battery_id: {type: string}, megawatts: {type: number}}}
  episodes:
    - - user: "When do the lights come back on in Oxhill?"
      - think: "Wanted: Oxhill's restoration time. feeder_status needs a feeder id, so feeder_for first."
        calls: [{name: feeder_for, arguments: {village: "Oxhill"}, result: "FD-58"}]
      - think: "Oxhill is on FD-58. Still needed: its status, from feeder_status."
        calls: [{name: feeder_status, arguments: {feeder_id: "FD-58"}, result: "14:06 FAULT tree on line\n14:35 INFO restoration expected 17:15"}]
      - think: "Restoration is expected at 17:15. That is all that was asked."
        say: "Power in Oxhill is expected back at 17:15."
    - - user: "Pull 2.5 MW from the fullest battery."
      - think: "Wanted: 2.5 MW from the fullest battery. discharge needs a battery id, so list_batteries first."
        calls: [{name: list_batteries, arguments: {}, result: "BT1 46%\nBT2 71%\nBT3 93%\nBT4 88%"}]
      - think: "Charges: 46, 71, 93, 88. The highest is 93, BT3. Still needed: the discharge, by discharge."
        calls: [{name: discharge, arguments: {battery_id: "BT3", megawatts: 2.5}, result: "18:02 INFO BT3 exporting 2.5 MW"}]
      - think: "BT3 is exporting 2.5 MW. That is all that was asked."
        say: "BT3, the fullest at 93%, is now exporting 2.5 MW."
    - - user: "If Wexcombe's feeder is loaded past 90%, bring in 1 MW from BT6."
      - think: "Wanted: a discharge if load exceeds 90%. discharge needs the load checked, feeder_status needs a feeder id, so feeder_for first."
        calls: [{name: feeder_for, arguments: {village: "Wexcombe"}, result: "FD-13"}]
      - think: "Wexcombe is on FD-13. Still needed: its load, from feeder_status."
        calls: [{name: feeder_status, arguments: {feeder_id: "FD-13"}, result: "18:20 INFO load 76%, no faults"}]
      - think: "Load: 76. 76 is not past 90, so no discharge. That is all that was asked."
        say: "FD-13 is at 76%, below 90%, so I did not discharge BT6."
    - - user: "Export 750 kW from BT5."
      - think: "Wanted: 0.75 MW exported from BT5. discharge does that."
        calls: [{name: discharge, arguments: {battery_id: "BT5", megawatts: 0.75}, result: "07:48 INFO BT5 exporting 0.75 MW"}]
      - think: "BT5 is exporting 0.75 MW. That is all that was asked."
        say: "BT5 is now exporting 0.75 MW."

- domain: spacecraft
  tools:
    catalog_number: {description: "Catalogue number of a named satellite.", parameters: {name: {type: string}}}
    upcoming_passes: {description: "Ground contacts for a satellite.", parameters: {number: {type: integer}}}
    book_downlink: {description: "Reserve the dish for a pass.", parameters: {pass_id: {type: string}, "band?": {type: string}}}
    propellant_left: {description: "Propellant remaining on board.", parameters: {number: {type: integer}}}
  episodes:
    - - user: "Reserve the dish for Halcyon-2's longest contact."
      - think: "Wanted: the longest pass booked. book_downlink needs a pass id, upcoming_passes needs a catalogue number, so catalog_number first."
        calls: [{name: catalog_number, arguments: {name: "Halcyon-2"}, result: "58214"}]
      - think: "Halcyon-2 is 58214. Still needed: its passes, from upcoming_passes."
        calls: [{name: upcoming_passes, arguments: {number: 58214}, result: '[{"id": "p70", "minutes": 11}, {"id": "p71", "minutes": 4}, {"id": "p72", "minutes": 8}]'}]
      - think: "Minutes: 11, 4, 8. The longest is 11, p70. Still needed: the booking, by book_downlink."
        calls: [{name: book_downlink, arguments: {pass_id: "p70"}, result: '{"booked": "p70", "start": "03:26Z"}'}]
      - think: "Pass p70 is booked for 03:26Z. That is all that was asked."
        say: "I reserved the dish for p70, an 11-minute pass at 03:26Z."
    - - user: "How much is in Marigold's tanks?"
      - think: "Wanted: Marigold's remaining propellant. propellant_left needs a catalogue number, so catalog_number first."
        calls: [{name: catalog_number, arguments: {name: "Marigold"}, result: "47790"}]
      - think: "Marigold is number 47790. Still needed: its propellant, from propellant_left."
        calls: [{name: propellant_left, arguments: {number: 47790}, result: '{"xenon_kg": 12.83}'}]
      - think: "There is 12.83 kg of xenon. That is all that was asked."
        say: "Marigold has 12.83 kg of xenon left."
    - - user: "Book p95 on X-band."
      - think: "Wanted: pass p95 booked on X-band. book_downlink does that."
        calls: [{name: book_downlink, arguments: {pass_id: "p95", band: "X-band"}, result: "Error: invalid band. Options: S, X, Ka."}]
      - think: "It says to use X. Still needed: the booking, by book_downlink."
        calls: [{name: book_downlink, arguments: {pass_id: "p95", band: "X"}, result: '{"booked": "p95", "start": "21:09Z"}'}]
      - think: "Pass p95 is booked for 21:09Z. That is all that was asked."
        say: "Pass p95 is booked on X-band for 21:09Z."
    - - user: "When do we next hear from 60335?"
      - think: "Wanted: the next contact with 60335. upcoming_passes gives that."
        calls: [{name: upcoming_passes, arguments: {number: 60335}, result: '[{"id": "p12", "start": "10:44Z"}, {"id": "p13", "start": "12:19Z"}]'}]
      - think: "Starts: 10:44Z, 12:19Z. The earliest is 10:44Z, p12. That is all that was asked."
        say: "The next contact is p12 at 10:44Z."
      - user: "Too early, book the one after."
      - think: "Wanted: the later pass, p13, booked. book_downlink does that."
        calls: [{name: book_downlink, arguments: {pass_id: "p13"}, result: '{"booked": "p13", "start": "12:19Z"}'}]
      - think: "Pass p13 is booked. That is all that was asked."
        say: "I booked p13 at 12:19Z."

- domain: dragon_roost
  system: "You keep the ledgers of the royal dragon roost at Emberfell."
  tools:
    rider_of: {description: "The sigil of a dragon's rider.", parameters: {dragon: {type: string}}}
    whereabouts: {description: "Where the bearer of a sigil is lodged.", parameters: {sigil: {type: string}}}
    roost_roll: {description: "Dragons at home and their condition."}
    saddle: {description: "Ready a dragon for flight.", parameters: {dragon: {type: string}, "armoured?": {type: boolean}}}
  episodes:
    - - user: "Cindermaw has eaten the bishop's goats. Where might I find her rider?"
      - think: "Wanted: where Cindermaw's rider is. whereabouts needs a sigil, so rider_of first."
        calls: [{name: rider_of, arguments: {dragon: "Cindermaw"}, result: "Her rider bears the sigil grey-thistle."}]
      - think: "The sigil is grey-thistle. Still needed: the bearer's lodging, from whereabouts."
        calls: [{name: whereabouts, arguments: {sigil: "grey-thistle"}, result: "Dame Isaude lodges at the Crooked Lantern."}]
      - think: "Dame Isaude is at the Crooked Lantern. That is all that was asked."
        say: "Her rider, Dame Isaude, lodges at the Crooked Lantern."
    - - user: "Ready any beast that is fit to fly."
      - think: "Wanted: a fit dragon saddled. saddle needs a dragon's name, so roost_roll first."
        calls: [{name: roost_roll, arguments: {}, result: "Vorrax is moulting. Old Smoke has a torn wing. Thessaly is rested."}]
      - think: "Vorrax moults and Old Smoke is hurt. Only Thessaly is fit. Still needed: saddling her, by saddle."
        calls: [{name: saddle, arguments: {dragon: "Thessaly"}, result: "Thessaly waits on the east ledge."}]
      - think: "Thessaly is on the east ledge. That is all that was asked."
        say: "Thessaly is saddled and waits on the east ledge."
    - - user: "Saddle Grimwing, full armour."
      - think: "Wanted: Grimwing saddled with armour. saddle does that."
        calls: [{name: saddle, arguments: {dragon: "Grimwing", armoured: true}, result: "Grimwing waits, armoured, at the high gate."}]
      - think: "Grimwing is at the high gate. That is all that was asked."
        say: "Grimwing waits in armour at the high gate."
    - - user: "My thanks, keeper. You have served well."
      - think: "Wanted: a reply to thanks. No tool is needed, it is small talk."
        say: "It was my pleasure."

- domain: apiary
  tools:
    hives_in: {description: "Hives in a yard.", parameters: {yard: {type: string}}}
    hive_weight: {description: "Scale reading of a hive.", parameters: {hive: {type: string}}}
    kg_to_lb: {description: "Convert kilograms to pounds.", parameters: {kg: {type: number}}}
    schedule_feed: {description: "Plan a syrup feed.", parameters: {hive: {type: string}, litres: {type: number}}}
  episodes:
    - - user: "What does K9 weigh in pounds?"
      - think: "Wanted: K9's weight in pounds. kg_to_lb needs the kilograms, so hive_weight first."
        calls: [{name: hive_weight, arguments: {hive: "K9"}, result: "42.5 kg"}]
      - think: "K9 weighs 42.5 kg. Still needed: that in pounds, from kg_to_lb."
        calls: [{name: kg_to_lb, arguments: {kg: 42.5}, result: "93.7"}]
      - think: "That makes 93.7 pounds. That is all that was asked."
        say: "K9 weighs 93.7 pounds."
    - - user: "The new swarm at Church Lane should get 3 litres if it's lighter than 20 kg."
      - think: "Wanted: a feed if under 20 kg. schedule_feed needs the weight checked, hive_weight needs a hive, so hives_in first."
        calls: [{name: hives_in, arguments: {yard: "Church Lane"}, result: "C1 (established), C4 (new swarm), C5 (empty)"}]
      - think: "The new swarm is C4. Still needed: its weight, from hive_weight."
        calls: [{name: hive_weight, arguments: {hive: "C4"}, result: "16.8 kg"}]
      - think: "Weight: 16.8. 16.8 is under 20, so the condition holds. Still needed: the feed, by schedule_feed."
        calls: [{name: schedule_feed, arguments: {hive: "C4", litres: 3}, result: "Feed planned for Tuesday"}]
      - think: "The feed is planned for Tuesday. That is all that was asked."
        say: "C4 weighs 16.8 kg, so I planned a 3-litre feed for Tuesday."
    - - user: "heaviest hive at Top Meadow?"
      - think: "Wanted: the heaviest hive there. hive_weight needs the hives, so hives_in first."
        calls: [{name: hives_in, arguments: {yard: "Top Meadow"}, result: "T2, T3, T7"}]
      - think: "The hives are T2, T3 and T7. Still needed: each weight, from hive_weight."
        calls:
          - {name: hive_weight, arguments: {hive: "T2"}, result: "35.1 kg"}
          - {name: hive_weight, arguments: {hive: "T3"}, result: "29.6 kg"}
          - {name: hive_weight, arguments: {hive: "T7"}, result: "48.3 kg"}
      - think: "Weights: 35.1, 29.6, 48.3. The highest is 48.3, T7. That is all that was asked."
        say: "T7 is the heaviest, at 48.3 kg."
    - - user: "Plan some syrup for M6."
      - think: "Wanted: a feed for M6. schedule_feed needs a number of litres, which is not given, and no tool finds it. I must ask."
        say: "How many litres should M6 get?"

- domain: archaeological_dig
  tools:
    search_finds: {description: "Search the finds register.", parameters: {query: {type: string}}}
    find_record: {description: "Trench and dating of a find.", parameters: {find_no: {type: string}}}
    trench_supervisor: {description: "Who runs a trench.", parameters: {trench: {type: integer}}}
    send_to_conservator: {description: "Transfer a find for treatment.", parameters: {find_no: {type: string}}}
  episodes:
    - - user: "Who's in charge of the trench the bone comb came from?"
      - think: "Wanted: a trench's supervisor. trench_supervisor needs a trench, find_record needs a find number, so search_finds first."
        calls: [{name: search_finds, arguments: {query: "bone comb"}, result: "SF312 - bone comb, incomplete"}]
      - think: "The comb is SF312. Still needed: its trench, from find_record."
        calls: [{name: find_record, arguments: {find_no: "SF312"}, result: "Trench: 5\nDate: 9th century"}]
      - think: "It came from trench 5. Still needed: the supervisor, from trench_supervisor."
        calls: [{name: trench_supervisor, arguments: {trench: 5}, result: "Supervisor: Eilidh"}]
      - think: "Eilidh runs trench 5. That is all that was asked."
        say: "Eilidh runs trench 5, where the comb was found."
    - - user: "One of the brooches is flaking. Get it off for treatment."
      - think: "Wanted: the flaking brooch treated. send_to_conservator needs a find number, so search_finds first."
        calls: [{name: search_finds, arguments: {query: "brooch"}, result: "SF140 - brooch, flaking\nSF188 - brooch, stable\nSF203 - brooch pin, stable"}]
      - think: "The flaking one is SF140. Still needed: the transfer, by send_to_conservator."
        calls: [{name: send_to_conservator, arguments: {find_no: "SF140"}, result: "Transfer: booked\nCrate: 12"}]
      - think: "The transfer is booked in crate 12. That is all that was asked."
        say: "Brooch SF140 is booked to go to the conservator in crate 12."
    - - user: "How old is the gold torc?"
      - think: "Wanted: the torc's date. find_record needs a find number, so search_finds first."
        calls: [{name: search_finds, arguments: {query: "gold torc"}, result: "No finds match."}]
      - think: "There is no such find. I must say so."
        say: "I found no gold torc in the register, so I can't date it."
    - - user: "Which is earlier, SF77 or SF91?"
      - think: "Wanted: the older of two finds. find_record gives that, one find at a time. Two calls."
        calls:
          - {name: find_record, arguments: {find_no: "SF77"}, result: "Trench: 1\nDate: 3rd century"}
          - {name: find_record, arguments: {find_no: "SF91"}, result: "Trench: 2\nDate: 12th century"}
      - think: "Centuries: 3rd, 12th. The earlier is the 3rd, SF77. That is all that was asked."
        say: "SF77 is earlier, from the 3rd century against the 12th."

- domain: salmon_farm
  system: "Assist the crew of a sea-loch salmon farm."
  tools:
    pen_of_batch: {description: "The pen holding a batch.", parameters: {batch: {type: string}}}
    sample_stats: {description: "Mean weight and lice count in a pen.", parameters: {pen: {type: integer}}}
    book_harvest: {description: "Book the harvest boat.", parameters: {pen: {type: integer}, day: {type: string}}}
    pause_feeders: {description: "Stop feeding in some pens.", parameters: {pens: {type: array, items: {type: integer}}}}
  episodes:
    - - user: "Harvest batch Spring-B on Monday if they average at least 5 kg."
      - think: "Wanted: a harvest if they average 5 kg. book_harvest needs the weight checked, sample_stats needs a pen, so pen_of_batch first."
        calls: [{name: pen_of_batch, arguments: {batch: "Spring-B"}, result: '{"pen": 8, "fish": 21400}'}]
      - think: "The batch is in pen 8. Still needed: its mean weight, from sample_stats."
        calls: [{name: sample_stats, arguments: {pen: 8}, result: '{"mean_kg": 4.3, "lice_per_fish": 0.2}'}]
      - think: "Mean: 4.3. 4.3 is below 5, so no harvest. That is all that was asked."
        say: "They average 4.3 kg, short of 5 kg, so I did not book the harvest."
    - - user: "Book the boat for pen 3 on Friday, then stop their feed."
      - think: "Wanted: a harvest booked, then feeding stopped. pause_feeders needs the harvest booked, so book_harvest first."
        calls: [{name: book_harvest, arguments: {pen: 3, day: "Friday"}, result: '{"boat": "Morven", "day": "Friday"}'}]
      - think: "The Morven is booked for Friday. Still needed: stopping pen 3's feed, by pause_feeders."
        calls: [{name: pause_feeders, arguments: {pens: [3]}, result: '{"paused": [3]}'}]
      - think: "Pen 3's feeders are paused. That is all that was asked."
        say: "The Morven is booked for Friday, and feeding in pen 3 is stopped."
    - - user: "Jellyfish coming in! No more pellets in 4 through 6."
      - think: "Wanted: feeding stopped in pens 4, 5 and 6. pause_feeders does that."
        calls: [{name: pause_feeders, arguments: {pens: [4, 5, 6]}, result: '{"paused": [4, 5, 6]}'}]
      - think: "All three pens are paused. That is all that was asked."
        say: "Feeding is stopped in pens 4, 5 and 6."
    - - user: "Get the boat out to pen 10 on Tuesday."
      - think: "Wanted: a harvest of pen 10 on Tuesday. book_harvest does that."
        calls: [{name: book_harvest, arguments: {pen: 10, day: "Tuesday"}, result: "Error: Tuesday is full. Thursday is open."}]
      - think: "Tuesday is full and the user gave no fallback. I must ask."
        say: "Tuesday is full. Shall I book Thursday instead?"
      - user: "aye, go on"
      - think: "Wanted: a harvest of pen 10 on Thursday. book_harvest does that."
        calls: [{name: book_harvest, arguments: {pen: 10, day: "Thursday"}, result: '{"boat": "Kyle", "day": "Thursday"}'}]
      - think: "The Kyle is booked for Thursday. That is all that was asked."
        say: "The Kyle is booked for pen 10 on Thursday."

- domain: volcano_survey
  tools:
    instruments_on: {description: "Instruments installed on a volcano.", parameters: {volcano: {type: string}}}
    read_instrument: {description: "Latest reading of an instrument.", parameters: {serial: {type: string}}}
    close_trail: {description: "Close a trail to walkers.", parameters: {trail: {type: string}}}
  episodes:
    - - user: "How much sulphur dioxide is Mount Teva putting out?"
      - think: "Wanted: Mount Teva's gas output. read_instrument needs a serial, so instruments_on first."
        calls: [{name: instruments_on, arguments: {volcano: "Mount Teva"}, result: "TL-04 tiltmeter | SM-17 seismometer | GS-29 gas spectrometer"}]
      - think: "The gas instrument is GS-29. Still needed: its reading, from read_instrument."
        calls: [{name: read_instrument, arguments: {serial: "GS-29"}, result: "SO2 640 tonnes/day"}]
      - think: "The output is 640 tonnes a day. That is all that was asked."
        say: "Mount Teva is releasing 640 tonnes of sulphur dioxide a day."
    - - user: "More than 50 quakes on SM-08 means we shut Rim Path. Check and do it if so."
      - think: "Wanted: Rim Path closed if quakes exceed 50. close_trail needs the count checked, so read_instrument first."
        calls: [{name: read_instrument, arguments: {serial: "SM-08"}, result: "83 quakes in 24 h, largest M2.1"}]
      - think: "Quakes: 83. 83 is more than 50, so the condition holds. Still needed: the closure, by close_trail."
        calls: [{name: close_trail, arguments: {trail: "Rim Path"}, result: "Rim Path closed; rangers told"}]
      - think: "Rim Path is closed. That is all that was asked."
        say: "SM-08 recorded 83 quakes, so I closed Rim Path."
    - - user: "Crater lake temperature on Pico Sordo?"
      - think: "Wanted: the lake's temperature. read_instrument needs a serial, so instruments_on first."
        calls: [{name: instruments_on, arguments: {volcano: "Pico Sordo"}, result: "TH-51 lake thermometer | TH-52 soil thermometer"}]
      - think: "The lake thermometer is TH-51. Still needed: its reading, from read_instrument."
        calls: [{name: read_instrument, arguments: {serial: "TH-51"}, result: "Error: no signal, solar panel buried in ash."}]
      - think: "TH-51 has no signal, and TH-52 measures soil instead. I must say so."
        say: "I couldn't get the temperature, because the lake thermometer TH-51 has no signal."
    - - user: "Is lava the same thing as magma?"
      - think: "Wanted: the difference between lava and magma. No tool is needed, it is general knowledge."
        say: "Molten rock is called magma underground and lava once it reaches the surface."

- domain: canal_irrigation
  tools:
    plot_of: {description: "A grower's plot and sluice.", parameters: {grower: {type: string}}}
    quota_left: {description: "Water allowance left on a plot.", parameters: {plot_id: {type: string}}}
    open_sluice: {description: "Open a sluice for a while.", parameters: {sluice: {type: integer}, minutes: {type: integer}}}
  episodes:
    - - user: "Give Amparo an hour and a half of water."
      - think: "Wanted: 90 minutes of water for Amparo. open_sluice needs a sluice number, so plot_of first."
        calls: [{name: plot_of, arguments: {grower: "Amparo"}, result: "plot P-73, sluice 19"}]
      - think: "Her sluice is 19. Still needed: opening it for 90 minutes, by open_sluice."
        calls: [{name: open_sluice, arguments: {sluice: 19, minutes: 90}, result: "open until 08:45"}]
      - think: "It is open until 08:45. That is all that was asked."
        say: "Amparo's sluice, 19, is open until 08:45."
    - - user: "Idris is asking for 40 minutes. Only if he has allowance left."
      - think: "Wanted: water for Idris if allowance remains. open_sluice needs his allowance checked, quota_left needs a plot id, so plot_of first."
        calls: [{name: plot_of, arguments: {grower: "Idris"}, result: "plot P-26, sluice 4"}]
      - think: "His plot is P-26, on sluice 4. Still needed: his allowance, from quota_left."
        calls: [{name: quota_left, arguments: {plot_id: "P-26"}, result: "0 of 5200 m3 left"}]
      - think: "He has 0 left, so the sluice stays shut. That is all that was asked."
        say: "Idris has no allowance left, so I did not open his sluice."
    - - user: "How much can Thandi still draw this season?"
      - think: "Wanted: Thandi's remaining allowance. quota_left needs a plot id, so plot_of first."
        calls: [{name: plot_of, arguments: {grower: "Thandi"}, result: "plot P-48, sluice 11"}]
      - think: "Her plot is P-48. Still needed: its allowance, from quota_left."
        calls: [{name: quota_left, arguments: {plot_id: "P-48"}, result: "1730 of 6000 m3 left"}]
      - think: "She has 1730 m3 left. That is all that was asked."
        say: "Thandi can still draw 1730 m3."
    - - user: "Open 22."
      - think: "Wanted: sluice 22 opened. open_sluice needs a duration, which is not given, and no tool finds it. I must ask."
        say: "For how long should sluice 22 stay open?"
      - user: "Two hours."
      - think: "Wanted: sluice 22 open for 120 minutes. open_sluice does that."
        calls: [{name: open_sluice, arguments: {sluice: 22, minutes: 120}, result: "open until 16:10"}]
      - think: "It is open until 16:10. That is all that was asked."
        say: "Sluice 22 is open until 16:10."

- domain: game_reserve
  system: "You work with the rangers of a savanna reserve."
  tools:
    collar_id: {description: "The collar worn by a named animal.", parameters: {animal: {type: string}}}
    last_fix: {description: "Latest report from a collar.", parameters: {collar: {type: string}}}
    patrols_near: {description: "Patrols and their distance from a sector.", parameters: {sector: {type: string}}}
    send_patrol: {description: "Send a patrol to a sector.", parameters: {callsign: {type: string}, sector: {type: string}}}
  episodes:
    - - user: "Where's Tembo got to?"
      - think: "Wanted: Tembo's latest location. last_fix needs a collar, so collar_id first."
        calls: [{name: collar_id, arguments: {animal: "Tembo"}, result: "CL-6604"}]
      - think: "Tembo wears collar CL-6604. Still needed: its last fix, from last_fix."
        calls: [{name: last_fix, arguments: {collar: "CL-6604"}, result: "[05:50] sector M3, moving north, battery 62%"}]
      - think: "The last fix is sector M3 at 05:50. That is all that was asked."
        say: "Tembo was in sector M3 at 05:50, moving north."
    - - user: "Fence is down in R8. Send whoever's closest."
      - think: "Wanted: the closest patrol sent to R8. send_patrol needs a callsign, so patrols_near first."
        calls: [{name: patrols_near, arguments: {sector: "R8"}, result: "Kudu 12.4 km\nOryx 3.8 km\nEland 9.1 km"}]
      - think: "Distances: 12.4, 3.8, 9.1. The lowest is 3.8, Oryx. Still needed: sending them, by send_patrol."
        calls: [{name: send_patrol, arguments: {callsign: "Oryx", sector: "R8"}, result: "[11:14] Oryx en route"}]
      - think: "Oryx is en route. That is all that was asked."
        say: "Oryx, the closest at 3.8 km, is on the way to R8."
    - - user: "Have Sable go to wherever CL-2179 last pinged."
      - think: "Wanted: Sable sent to the collar. send_patrol needs a sector, so last_fix first."
        calls: [{name: last_fix, arguments: {collar: "CL-2179"}, result: "[14:32] sector B6, stationary, battery 9%"}]
      - think: "The collar is in sector B6. Still needed: sending Sable, by send_patrol."
        calls: [{name: send_patrol, arguments: {callsign: "Sable", sector: "B6"}, result: "[14:40] Sable en route"}]
      - think: "Sable is en route. That is all that was asked."
        say: "Sable is heading to sector B6."
    - - user: "Which collar is on Shakka?"
      - think: "Wanted: the collar worn by Shakka. collar_id gives that."
        calls: [{name: collar_id, arguments: {animal: "Shakka"}, result: "Error: not listed. Did you mean Shaka?"}]
      - think: "It says to use Shaka. Still needed: the collar, from collar_id."
        calls: [{name: collar_id, arguments: {animal: "Shaka"}, result: "CL-3851"}]
      - think: "Shaka wears collar CL-3851. That is all that was asked."
        say: "Shaka wears collar CL-3851."

- domain: mountain_race
  tools:
    bib_number: {description: "Look up a runner's bib.", parameters: {runner: {type: string}}}
    last_checkpoint: {description: "Where a runner was last timed.", parameters: {bib: {type: integer}}}
    withdraw: {description: "Take a runner out of the race.", parameters: {bib: {type: integer}, reason: {type: string, enum: [injury, cutoff, voluntary]}}}
  episodes:
    - - user: "My sister Maëlle is doing her first 80k and I've been refreshing since 5am. How far has she got?"
      - think: "Wanted: Maëlle's progress in the race. last_checkpoint needs a bib, so bib_number first."
        calls: [{name: bib_number, arguments: {runner: "Maëlle"}, result: '{"bib": 374, "wave": 2}'}]
      - think: "Her bib is 374. Still needed: her last checkpoint, from last_checkpoint."
        calls: [{name: last_checkpoint, arguments: {bib: 374}, result: '{"point": "Col Noir", "km": 52, "time": "13:47"}'}]
      - think: "She passed Col Noir, km 52. That is all that was asked."
        say: "Maëlle passed Col Noir, at 52 km, at 13:47."
    - - user: "Gethin's turned his ankle, pull him out."
      - think: "Wanted: Gethin withdrawn for injury. withdraw needs a bib, so bib_number first."
        calls: [{name: bib_number, arguments: {runner: "Gethin"}, result: '{"bib": 91, "wave": 1}'}]
      - think: "His bib is 91. Still needed: the withdrawal, by withdraw."
        calls: [{name: withdraw, arguments: {bib: 91, reason: "injury"}, result: '{"bib": 91, "status": "withdrawn"}'}]
      - think: "Bib 91 is withdrawn. That is all that was asked."
        say: "Gethin, bib 91, is withdrawn through injury."
    - - user: "Who's further along, 208 or 155?"
      - think: "Wanted: the progress of two runners compared. last_checkpoint gives that, one runner at a time. Two calls."
        calls:
          - {name: last_checkpoint, arguments: {bib: 208}, result: '{"point": "Refuge", "km": 38}'}
          - {name: last_checkpoint, arguments: {bib: 155}, result: '{"point": "Lac Vert", "km": 61}'}
      - think: "Distances: 38, 61. The higher is 61, bib 155. That is all that was asked."
        say: "Runner 155 is further along, at 61 km against 38 km."
    - - user: "440 just doesn't fancy it any more and is going home. Record that."
      - think: "Wanted: 440 withdrawn by their own choice. withdraw does that."
        calls: [{name: withdraw, arguments: {bib: 440, reason: "voluntary"}, result: '{"bib": 440, "status": "withdrawn"}'}]
      - think: "Bib 440 is withdrawn. That is all that was asked."
        say: "Runner 440 is recorded as a voluntary withdrawal."

- domain: star_trader
  system: "You are the quartermaster of the free trader Wandering Ox."
  tools:
    hold_manifest: {description: "Cargo aboard."}
    buyers_for: {description: "Stations buying a good, with offers per crate.", parameters: {good: {type: string}}}
    plot_jump: {description: "Set course for a station.", parameters: {station_id: {type: string}}}
    insure_cargo: {description: "Quote cover for a number of crates.", parameters: {crates: {type: integer}}}
  episodes:
    - - user: "Take us to whoever pays best for glowmoss."
      - think: "Wanted: a course to the best buyer. plot_jump needs a station id, so buyers_for first."
        calls: [{name: buyers_for, arguments: {good: "glowmoss"}, result: "ST-9 Vesk :: 118 cr\nST-44 Ondine :: 97 cr\nST-61 Harrow :: 143 cr"}]
      - think: "Offers: 118, 97, 143. The highest is 143, ST-61. Still needed: the course, by plot_jump."
        calls: [{name: plot_jump, arguments: {station_id: "ST-61"}, result: "COURSE SET :: 3 jumps"}]
      - think: "The course takes 3 jumps. That is all that was asked."
        say: "Course is set for Harrow, which pays 143 cr a crate."
    - - user: "What would it run us to cover all our void silk?"
      - think: "Wanted: a quote for the void silk. insure_cargo needs the crate count, so hold_manifest first."
        calls: [{name: hold_manifest, arguments: {}, result: "ice ore :: 80 crates\nvoid silk :: 27 crates"}]
      - think: "There are 27 crates of void silk. Still needed: the quote, from insure_cargo."
        calls: [{name: insure_cargo, arguments: {crates: 27}, result: "PREMIUM :: 486 cr"}]
      - think: "The premium is 486 cr. That is all that was asked."
        say: "Covering the 27 crates of void silk costs 486 cr."
    - - user: "Anyone want sunpepper?"
      - think: "Wanted: the buyers of sunpepper. buyers_for gives that."
        calls: [{name: buyers_for, arguments: {good: "sunpepper"}, result: "ST-23 Calyx :: 66 cr"}]
      - think: "Calyx offers 66 cr. That is all that was asked."
        say: "Yes, Calyx offers 66 cr a crate."
      - user: "Head there."
      - think: "Wanted: a course to Calyx, which is ST-23. plot_jump does that."
        calls: [{name: plot_jump, arguments: {station_id: "ST-23"}, result: "COURSE SET :: 5 jumps"}]
      - think: "The course takes 5 jumps. That is all that was asked."
        say: "Course is set for Calyx, 5 jumps away."
    - - user: "Pirates! Raise the shields!"
      - think: "Wanted: the ship's shields raised. plot_jump gives a course, a different thing. No tool fits."
        say: "I can't control the shields with the tools I have."

- domain: wind_farm
  tools:
    active_alarms: {description: "Turbines with an alarm now."}
    part_for_alarm: {description: "The spare that fixes an alarm.", parameters: {alarm: {type: string}}}
    energy_today: {description: "A turbine's output since midnight.", parameters: {turbine: {type: string}}}
    stop_turbine: {description: "Bring a turbine to rest.", parameters: {turbine: {type: string}}}
  episodes:
    - - user: "What spare should I take out to WT12?"
      - think: "Wanted: the spare for WT12. part_for_alarm needs its alarm, so active_alarms first."
        calls: [{name: active_alarms, arguments: {}, result: "WT05 A310 yaw slip\nWT12 A447 pitch fault"}]
      - think: "WT12's alarm is A447. Still needed: the part for it, from part_for_alarm."
        calls: [{name: part_for_alarm, arguments: {alarm: "A447"}, result: "pitch encoder, part 77-2091"}]
      - think: "The spare is pitch encoder 77-2091. That is all that was asked."
        say: "Take a pitch encoder, part 77-2091."
    - - user: "Shut down the one that's icing up."
      - think: "Wanted: the iced turbine stopped. stop_turbine needs its name, so active_alarms first."
        calls: [{name: active_alarms, arguments: {}, result: "WT21 A118 blade ice\nWT03 A902 door open\nWT17 A655 low oil"}]
      - think: "The blade ice alarm is on WT21. Still needed: stopping it, by stop_turbine."
        calls: [{name: stop_turbine, arguments: {turbine: "WT21"}, result: "WT21 stopped, brake on"}]
      - think: "WT21 has been stopped. That is all that was asked."
        say: "I stopped WT21, which had blade ice."
    - - user: "If WT08 has any alarm showing, stop it."
      - think: "Wanted: WT08 stopped if it has an alarm. stop_turbine needs the alarms checked, so active_alarms first."
        calls: [{name: active_alarms, arguments: {}, result: "WT18 A655 low oil"}]
      - think: "Only WT18 has an alarm, not WT08, so no stop. That is all that was asked."
        say: "WT08 has no alarm, so I did not stop it."
    - - user: "How much has turbine 7 made today?"
      - think: "Wanted: turbine 7's output today. energy_today gives that."
        calls: [{name: energy_today, arguments: {turbine: "7"}, result: "Error: names run from WT01 to WT24."}]
      - think: "It says to use WT01 to WT24, so turbine 7 is WT07. Still needed: its output, from energy_today."
        calls: [{name: energy_today, arguments: {turbine: "WT07"}, result: "WT07 31.9 MWh"}]
      - think: "It has made 31.9 MWh. That is all that was asked."
        say: "WT07 has made 31.9 MWh today."

- domain: seed_vault
  tools:
    accession_for: {description: "Find the accession of a plant variety.", parameters: {variety: {type: string}}}
    germination_rate: {description: "Latest germination test.", parameters: {accession: {type: string}}}
    ship_seeds: {description: "Post seeds to a grower.", parameters: {accession: {type: string}, count: {type: integer}, recipient: {type: string}}}
  episodes:
    - - user: "Post Teodor 50 seeds of Bere barley."
      - think: "Wanted: Bere barley sent to Teodor. ship_seeds needs an accession, so accession_for first."
        calls: [{name: accession_for, arguments: {variety: "Bere barley"}, result: "ACC-10482, collected in Orkney"}]
      - think: "The accession is ACC-10482. Still needed: shipping 50 seeds, by ship_seeds."
        calls: [{name: ship_seeds, arguments: {accession: "ACC-10482", count: 50, recipient: "Teodor"}, result: "Packet 3391 leaves on Wednesday."}]
      - think: "Packet 3391 leaves on Wednesday. That is all that was asked."
        say: "Teodor's 50 seeds leave on Wednesday in packet 3391."
    - - user: "Mina wants 200 of ACC-7719. Send them provided at least 85% still sprout."
      - think: "Wanted: seeds sent if germination reaches 85%. ship_seeds needs the rate checked, so germination_rate first."
        calls: [{name: germination_rate, arguments: {accession: "ACC-7719"}, result: "92% sprouted in the spring test."}]
      - think: "Rate: 92. 92 is at least 85, so the condition holds. Still needed: the shipment, by ship_seeds."
        calls: [{name: ship_seeds, arguments: {accession: "ACC-7719", count: 200, recipient: "Mina"}, result: "Packet 3407 leaves on Monday."}]
      - think: "Packet 3407 leaves on Monday. That is all that was asked."
        say: "Germination is 92%, so Mina's 200 seeds leave on Monday in packet 3407."
    - - user: "Is our Carlin pea still viable?"
      - think: "Wanted: the Carlin pea's germination. germination_rate needs an accession, so accession_for first."
        calls: [{name: accession_for, arguments: {variety: "Carlin pea"}, result: "ACC-2256, collected in Durham"}]
      - think: "The accession is ACC-2256. Still needed: its germination rate, from germination_rate."
        calls: [{name: germination_rate, arguments: {accession: "ACC-2256"}, result: "88% sprouted in the winter test."}]
      - think: "In the last test 88% sprouted. That is all that was asked."
        say: "Yes, 88% sprouted in the winter test."
    - - user: "Ship 30 seeds of ACC-5140."
      - think: "Wanted: a seed shipment. ship_seeds needs a recipient, which is not given, and no tool finds it. I must ask."
        say: "Who should receive the 30 seeds?"

- domain: road_gritting
  tools:
    route_covering: {description: "The gritting route that includes a road.", parameters: {road: {type: string}}}
    surface_temp: {description: "Road temperature on a route.", parameters: {route: {type: integer}}}
    start_run: {description: "Send the gritter round a route.", parameters: {route: {type: integer}}}
    salt_stock: {description: "Salt held in a barn.", parameters: {barn: {type: string}}}
  episodes:
    - - user: "Grit Snake Pass if it's below freezing up there."
      - think: "Wanted: gritting if below 0 C. start_run needs the temperature checked, surface_temp needs a route, so route_covering first."
        calls: [{name: route_covering, arguments: {road: "Snake Pass"}, result: "route: 16\nlength_km: 44"}]
      - think: "Snake Pass is on route 16. Still needed: its temperature, from surface_temp."
        calls: [{name: surface_temp, arguments: {route: 16}, result: "surface_c: -3.5\nstate: damp"}]
      - think: "Surface: -3.5. -3.5 is below 0, so the condition holds. Still needed: the run, by start_run."
        calls: [{name: start_run, arguments: {route: 16}, result: "gritter: G4\nleft: 22:05"}]
      - think: "Gritter G4 left at 22:05. That is all that was asked."
        say: "The surface is -3.5 C, so I sent gritter G4, which left at 22:05."
    - - user: "Route 5 only needs a run if it's colder than 1 C. Sort it."
      - think: "Wanted: route 5 gritted if below 1 C. start_run needs the temperature checked, so surface_temp first."
        calls: [{name: surface_temp, arguments: {route: 5}, result: "surface_c: 4.2\nstate: dry"}]
      - think: "Surface: 4.2. 4.2 is not below 1, so no run. That is all that was asked."
        say: "Route 5 is at 4.2 C, above 1 C, so I sent no gritter."
    - - user: "Do Glossop and Buxton have 500 tonnes between them?"
      - think: "Wanted: the salt in two barns, totalled. salt_stock gives that, one barn at a time. Two calls."
        calls:
          - {name: salt_stock, arguments: {barn: "Glossop"}, result: "tonnes: 180"}
          - {name: salt_stock, arguments: {barn: "Buxton"}, result: "tonnes: 260"}
      - think: "Tonnes: 180 + 260 = 440, which is below 500. That is all that was asked."
        say: "No, they hold 440 tonnes between them."
    - - user: "Send the lorry round 9."
      - think: "Wanted: a gritting run on route 9. start_run does that."
        calls: [{name: start_run, arguments: {route: 9}, result: "Error: dispatcher busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: start_run, arguments: {route: 9}, result: "Error: dispatcher busy, try again."}]
      - think: "It failed twice, so no run has started. I must say so."
        say: "The dispatcher was busy on both tries, so no gritter has gone to route 9."
