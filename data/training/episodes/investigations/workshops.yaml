- domain: sawmill
  system: "You support the sawmill foreman. Logs pass from debarker to headrig, edger and stacker. Give a figure with every finding."
  tools:
    station_events:
      description: "What happened at a station this shift."
      parameters:
        station: {type: string, enum: [debarker, headrig, edger, stacker]}
        limit?: {type: integer, default: 10}
    station_gauges:
      description: "Gauge values of a station."
      parameters:
        station: {type: string, enum: [debarker, headrig, edger, stacker]}
    call_millwright:
      description: "Send the millwright to a station."
      parameters:
        station: {type: string, enum: [debarker, headrig, edger, stacker]}
  episodes:
    - - user: "Why are so few packs coming off the line?"
      - think: "Wanted: the cause of the low pack output. That takes events and a measurement, so station_events first."
        calls:
          - {name: station_events, arguments: {station: "stacker"}, result: "07:05 INFO strapping reel changed\n07:48 WARN idle, boards held up in edger"}
      - think: "The stacker reports: idle, boards held up in edger. Still needed: the edger's measurements, from station_gauges."
        calls:
          - {name: station_gauges, arguments: {station: "edger"}, result: "arbor_rpm: 2410 (normal 2400)\nfeed_m_min: 28 (normal 110)\nbearing_c: 52 (limit 80)"}
      - think: "Edger feed is 28 m/min against 110. That is all that was asked."
        say: "The edger's feed has slowed to 28 m/min against a normal 110, so the stacker waits for boards and makes fewer packs."
    - - user: "headrig cutting wavy"
      - think: "Wanted: the cause of the wavy cuts. That takes events and a measurement, so station_events first."
        calls:
          - {name: station_events, arguments: {station: "headrig"}, result: "09:10 INFO carriage rails swept\n09:34 WARN band slack, wandering in cut"}
      - think: "The headrig says: band slack, wandering in cut. Still needed: the headrig's measurements, from station_gauges."
        calls:
          - {name: station_gauges, arguments: {station: "headrig"}, result: "motor_a: 142 (limit 190)\nwheel_rpm: 618 (normal 620)\nband_tension_mpa: 64 (normal 105)"}
      - think: "Band tension on the headrig is 64 MPa, normal 105. That is all that was asked."
        say: "The headrig's band has gone slack, at 64 MPa against a normal 105, so it wanders and cuts wavy."
    - - user: "The stacker keeps getting boards with bark on them and I'm sick of it."
      - think: "Wanted: the cause of the bark on the boards. That takes events and a measurement, so station_events first."
        calls:
          - {name: station_events, arguments: {station: "stacker"}, result: "10:20 INFO pack 31 strapped, no faults"}
      - think: "The stacker shows no faults. Still needed: the debarker's events, from station_events."
        calls:
          - {name: station_events, arguments: {station: "debarker"}, result: "08:00 INFO ring greased\n09:52 WARN knife arms lifting off logs"}
      - think: "Knife arms lifting off logs, says the debarker. Still needed: the debarker's measurements, from station_gauges."
        calls:
          - {name: station_gauges, arguments: {station: "debarker"}, result: "arm_air_kpa: 190 (normal 550)\nring_rpm: 238 (normal 240)\nmotor_a: 71 (limit 120)"}
      - think: "Debarker arm air is only 190 kPa instead of 550. That is all that was asked."
        say: "The debarker's knife arms have lost air pressure, 190 kPa against a normal 550, so they lift off the logs and leave bark on your boards."
    - - user: "Get the millwright over to the edger."
      - think: "Wanted: the millwright sent to the edger. call_millwright does that."
        calls:
          - {name: call_millwright, arguments: {station: "edger"}, result: "Millwright paged to edger, arriving in 12 minutes."}
      - think: "Millwright paged to edger, arriving in 12 minutes. That is all that was asked."
        say: "The millwright is paged and will reach the edger in 12 minutes."

- domain: flour mill
  tools:
    millDiary:
      description: "The miller's notes on one machine."
      parameters:
        machine: {type: string, enum: [damper, rolls, sifter, packer]}
    takeReadings:
      description: "Measure one machine."
      parameters:
        machine: {type: string, enum: [damper, rolls, sifter, packer]}
  episodes:
    - - user: "Find out why the bagged flour has bran specks."
      - think: "Wanted: the cause of the bran specks. That takes notes and a measurement, so millDiary first."
        calls:
          - {name: millDiary, arguments: {machine: "packer"}, result: "New pallet of bags opened.\nFlour already specky when it leaves the sifter."}
      - think: "The packer notes flour already specky when it leaves the sifter. Still needed: the sifter's notes, from millDiary."
        calls:
          - {name: millDiary, arguments: {machine: "sifter"}, result: "Canes inspected, sound.\nTorn cloth suspected on deck 6."}
      - think: "Torn cloth suspected on the sifter. Still needed: the sifter's measurements, from takeReadings."
        calls:
          - {name: takeReadings, arguments: {machine: "sifter"}, result: "Speed 245 rpm (usual 245). Largest particle passed 870 microns (limit 180). Throw 64 mm (usual 65)."}
      - think: "The sifter passes particles of 870 microns, limit 180. That is all that was asked."
        say: "The sifter is passing particles of 870 microns against a limit of 180, probably through a torn cloth on deck 6. That lets bran into the bags."
    - - user: "Are the rolls running hot? The stock feels warm."
      - think: "Wanted: the cause of the warm stock. That takes notes and a measurement, so takeReadings first."
        calls:
          - {name: takeReadings, arguments: {machine: "rolls"}, result: "Speed 520 rpm (usual 520). Load 38 A (limit 55). Surface 87 C (limit 60)."}
      - think: "The rolls' surface is 87 C, limit 60. Still needed: the rolls' notes, from millDiary."
        calls:
          - {name: millDiary, arguments: {machine: "rolls"}, result: "Scrapers cleaned at six.\nCooling water valve seized shut."}
      - think: "Cooling water valve seized shut on the rolls. The rolls' surface is 87 C, limit 60. That is all that was asked."
        say: "Yes, the rolls are at 87 C against a limit of 60 because their cooling water valve seized shut. That is warming the stock."
    - - user: "ALERT rolls: bran shattering at first break"
      - think: "Wanted: the cause of the shattering bran. That takes notes and a measurement, so millDiary first."
        calls:
          - {name: millDiary, arguments: {machine: "rolls"}, result: "Wheat arriving dry and brittle from the damper.\nGuards checked."}
      - think: "The rolls get wheat dry and brittle from the damper. Still needed: the damper's measurements, from takeReadings."
        calls:
          - {name: takeReadings, arguments: {machine: "damper"}, result: "Water 45 l/h (usual 320). Wheat 8100 kg/h (usual 8000). Rotor 905 rpm (usual 900)."}
      - think: "Damper water is 45 l/h where 320 is usual. That is all that was asked."
        say: "The damper is adding only 45 l/h of water against a usual 320, so the wheat stays brittle and its bran shatters in the rolls."
    - - user: "What's semolina made from?"
      - think: "Wanted: what semolina is made from. No tool is needed, it is general knowledge."
        say: "Coarsely milled durum wheat."

- domain: copper mine haulage
  system: "Mine control assistant. Ore travels through crusher CR-2, belt CV-14, skip loader SL-5 and hoist HS-1."
  tools:
    asset_alarms:
      description: "Recent alarms of an asset."
      parameters:
        tag: {type: string, description: "Asset tag."}
    asset_sensors:
      description: "Sensor values of an asset."
      parameters:
        tag: {type: string, description: "Asset tag."}
    list_assets:
      description: "All asset tags."
  episodes:
    - - user: "Hardly any ore has reached the surface since lunch. What's going on?"
      - think: "Wanted: the cause of the ore shortfall. That takes events and a measurement, so asset_alarms first."
        calls:
          - {name: asset_alarms, arguments: {tag: "HS-1"}, result: "[N02] brake test passed\n[W41] long waits for SL-5 to fill skip"}
      - think: "HS-1 reports long waits for SL-5 to fill skip. Still needed: SL-5's measurements, from asset_sensors."
        calls:
          - {name: asset_sensors, arguments: {tag: "SL-5"}, result: '{"bin_pct":"82 (max 95)","oil_c":"44 (max 70)","gate_opening_mm":"140 (normal 900)"}'}
      - think: "The SL-5 gate opens 140 mm instead of 900. That is all that was asked."
        say: "Skip loader SL-5's gate opens only 140 mm against a normal 900, so skips fill slowly and little ore reaches the surface."
    - - user: "sl-5 bin empty again"
      - think: "Wanted: the cause of SL-5's empty bin. That takes events and a measurement, so asset_alarms first."
        calls:
          - {name: asset_alarms, arguments: {tag: "SL-5"}, result: "[W18] no ore arriving, CV-14 stopping"}
      - think: "No ore arriving, CV-14 stopping, says SL-5. Still needed: CV-14's events, from asset_alarms."
        calls:
          - {name: asset_alarms, arguments: {tag: "CV-14"}, result: "[N07] pull cord tested\n[T33] tripped on belt slip at drive drum"}
      - think: "CV-14 tripped on belt slip. Still needed: CV-14's measurements, from asset_sensors."
        calls:
          - {name: asset_sensors, arguments: {tag: "CV-14"}, result: '{"tension_kn":"17 (normal 48)","motor_a":"96 (max 160)","drift_mm":"11 (max 40)"}'}
      - think: "Tension on CV-14 is 17 kN, normal 48. That is all that was asked."
        say: "Belt CV-14 has lost tension, 17 kN against a normal 48, so it slips and trips, leaving the SL-5 bin empty."
    - - user: "Tell me why CR-2 keeps cutting out."
      - think: "Wanted: the cause of CR-2 cutting out. That takes events and a measurement, so asset_alarms first."
        calls:
          - {name: asset_alarms, arguments: {tag: "CR-2"}, result: "[N11] dust sprays on\n[T52] protective stop, lube filter clogged\n[N01] restarted"}
      - think: "CR-2 shows a protective stop, lube filter clogged. Still needed: CR-2's measurements, from asset_sensors."
        calls:
          - {name: asset_sensors, arguments: {tag: "CR-2"}, result: '{"power_kw":"205 (max 315)","lube_l_min":"23 (min 90)","gap_mm":"150 (normal 150)"}'}
      - think: "Lube flow in CR-2 is 23 l/min, minimum 90. That is all that was asked."
        say: "CR-2's lube filter is clogged, cutting oil flow to 23 l/min against a minimum of 90, so the crusher stops to protect itself."
    - - user: "Rope load on HS1?"
      - think: "Wanted: the rope load on HS1. asset_sensors gives that."
        calls:
          - {name: asset_sensors, arguments: {tag: "HS1"}, result: "Error: unknown tag. Did you mean HS-1?"}
      - think: "It says to use HS-1. Still needed: the rope load, from asset_sensors."
        calls:
          - {name: asset_sensors, arguments: {tag: "HS-1"}, result: '{"rope_load_kn":"212 (max 280)","speed_m_s":"12 (max 14)","motor_c":"66 (max 95)"}'}
      - think: "HS-1 rope load is 212 kN. That is all that was asked."
        say: "The rope load on HS-1 is 212 kN, within its 280 kN maximum."

- domain: paper machine
  system: "Help the paper machine crew trace faults. Keep it brief and never guess."
  tools:
    section_history:
      description: "Shift history of a machine section."
      parameters:
        section: {type: string, enum: [refiner, wire, press, dryer, reel]}
        hours?: {type: integer, default: 8}
    scan_section:
      description: "Process values with targets."
      parameters:
        section: {type: string, enum: [refiner, wire, press, dryer, reel]}
    set_crawl:
      description: "Switch crawl speed on or off."
      parameters:
        enabled: {type: boolean}
  episodes:
    - - user: "The paper is coming off damp. Is it the dryer?"
      - think: "Wanted: the cause of the damp paper. That takes events and a measurement, so section_history first."
        calls:
          - {name: section_history, arguments: {section: "dryer"}, result: "13:00 steam steady\n14:00 round complete, all normal"}
      - think: "The dryer is all normal. Still needed: the press's events, from section_history."
        calls:
          - {name: section_history, arguments: {section: "press"}, result: "12:40 felt washed\n13:25 loading cylinder leaking oil"}
      - think: "Loading cylinder leaking oil at the press. Still needed: the press's measurements, from scan_section."
        calls:
          - {name: scan_section, arguments: {section: "press"}, result: "felt vacuum | 46 kPa | target 45\nnip load | 38 kN/m | target 90\nspeed | 810 m/min | target 810"}
      - think: "Press nip load is 38 kN/m against 90. That is all that was asked."
        say: "It is the press: a leaking loading cylinder has cut nip load to 38 kN/m against a target of 90, so too much water stays in the paper."
    - - user: "check reel tension, rolls are baggy"
      - think: "Wanted: the cause of the baggy rolls. That takes events and a measurement, so scan_section first."
        calls:
          - {name: scan_section, arguments: {section: "reel"}, result: "tension | 115 N/m | target 340\ndrum speed | 812 m/min | target 810\nhood air | 31 C | target 30"}
      - think: "Reel tension is 115 N/m, target 340. Still needed: the reel's events, from section_history."
        calls:
          - {name: section_history, arguments: {section: "reel"}, result: "15:02 spool changed\n15:19 tension roll actuator stuck"}
      - think: "Tension roll actuator stuck at the reel. Reel tension is 115 N/m, target 340. That is all that was asked."
        say: "The reel's tension roll actuator is stuck, leaving 115 N/m against a target of 340, so the rolls wind baggy."
    - - user: "Third weak batch today. This paper tears if you look at it."
      - think: "Wanted: the cause of the weak paper. That takes events and a measurement, so section_history first."
        calls:
          - {name: section_history, arguments: {section: "reel"}, result: "10:15 roll labelled\n10:30 tensile sample failed, fibre under-beaten by refiner"}
      - think: "The reel reports fibre under-beaten by refiner. Still needed: the refiner's measurements, from scan_section."
        calls:
          - {name: scan_section, arguments: {section: "refiner"}, result: "flow | 2150 l/min | target 2100\ninlet | 205 kPa | target 200\nstock | 44 C | target 45\npower | 160 kW | target 480"}
      - think: "Refiner power is 160 kW instead of 480. That is all that was asked."
        say: "The refiner is working at only 160 kW against a target of 480, so the fibre is under-beaten and the paper tears easily."
    - - user: "Put the machine on crawl, we're threading."
      - think: "Wanted: the machine put on crawl. set_crawl does that."
        calls:
          - {name: set_crawl, arguments: {enabled: true}, result: "Crawl on. Speed now 25 m/min."}
      - think: "Crawl on, speed now 25 m/min. That is all that was asked."
        say: "The machine is on crawl at 25 m/min."

- domain: iron foundry
  system: "You are the foundry's troubleshooter. The mixer supplies sand to the moulder, the furnace supplies iron, and castings emerge at the shakeout."
  tools:
    read_probes:
      description: "Probe readings for an area."
      parameters:
        area: {type: string, enum: [mixer, moulder, furnace, shakeout]}
    floor_reports:
      description: "Incidents reported in an area."
      parameters:
        area: {type: string, enum: [mixer, moulder, furnace, shakeout]}
    safety_sheet:
      description: "Safety rule for a task."
      parameters:
        task: {type: string}
  episodes:
    - - user: "QC HOLD: castings incomplete, thin ribs not filled"
      - think: "Wanted: the cause of the incomplete castings. That takes reports and a measurement, so floor_reports first."
        calls:
          - {name: floor_reports, arguments: {area: "shakeout"}, result: "note: grid cleared\ndefect: misruns, iron from furnace freezing early"}
      - think: "The shakeout reports iron from furnace freezing early. Still needed: the furnace's reports, from floor_reports."
        calls:
          - {name: floor_reports, arguments: {area: "furnace"}, result: "fault: capacitor bank dropped out\nnote: slag skimmed"}
      - think: "Capacitor bank dropped out at the furnace. Still needed: the furnace's measurements, from read_probes."
        calls:
          - {name: read_probes, arguments: {area: "furnace"}, result: "charge=2950 kg (max 3200); iron=1290 C (min 1450); coil_water=39 C (max 60)"}
      - think: "Furnace iron is 1290 C, minimum 1450. That is all that was asked."
        say: "The furnace lost a capacitor bank and its iron is only 1290 C against a minimum of 1450, so it freezes before filling the thin ribs."
    - - user: "What's wrong with the moulder? The moulds are soft."
      - think: "Wanted: the cause of the soft moulds. That takes reports and a measurement, so floor_reports first."
        calls:
          - {name: floor_reports, arguments: {area: "moulder"}, result: "note: pattern swapped\nfault: squeeze ram seal blown"}
      - think: "The moulder reports: squeeze ram seal blown. Still needed: the moulder's measurements, from read_probes."
        calls:
          - {name: read_probes, arguments: {area: "moulder"}, result: "squeeze=42 bar (min 110); oil=47 C (max 65); sand_hopper=74% (min 30)"}
      - think: "Moulder squeeze is 42 bar, below 110. That is all that was asked."
        say: "The moulder's squeeze ram seal has blown, leaving 42 bar against a minimum of 110, so the moulds come out soft."
    - - user: "moulds crumbling at the edges"
      - think: "Wanted: the cause of the crumbling moulds. That takes reports and a measurement, so floor_reports first."
        calls:
          - {name: floor_reports, arguments: {area: "moulder"}, result: "note: running normally, no faults"}
      - think: "The moulder is running normally. Still needed: the mixer's reports, from floor_reports."
        calls:
          - {name: floor_reports, arguments: {area: "mixer"}, result: "note: blades inspected\nfault: clay feeder bridged"}
      - think: "Clay feeder bridged at the mixer. Still needed: the mixer's measurements, from read_probes."
        calls:
          - {name: read_probes, arguments: {area: "mixer"}, result: "sand=36 C (max 45); cycle=120 s (min 100); clay=11 kg/batch (min 28)"}
      - think: "The mixer adds 11 kg of clay per batch, minimum 28. That is all that was asked."
        say: "The mixer's clay feeder has bridged, giving 11 kg per batch against a minimum of 28, so the sand binds poorly and the moulds crumble."
    - - user: "Cheers, that's me off home."
      - think: "Wanted: a reply to a goodbye. No tool is needed, it is small talk."
        say: "Have a good trip home."

- domain: bottling line
  tools:
    get_stoppages:
      description: "Stops and notices for a unit."
      parameters:
        unit: {type: string, enum: [blower, filler, capper, labeller]}
    get_values:
      description: "How a unit's values moved this hour."
      parameters:
        unit: {type: string, enum: [blower, filler, capper, labeller]}
    bottle_count:
      description: "Bottles made this shift."
  episodes:
    - - user: "Why is the capper throwing out so many bottles?"
      - think: "Wanted: the cause of the capper's rejects. That takes events and a measurement, so get_stoppages first."
        calls:
          - {name: get_stoppages, arguments: {unit: "capper"}, result: "11:02 cap hopper topped up\n11:16 rejecting underfilled bottles from filler\n11:20 guard closed"}
      - think: "The capper is rejecting underfilled bottles from filler. Still needed: the filler's measurements, from get_values."
        calls:
          - {name: get_values, arguments: {unit: "filler"}, result: "product: from 12 to 12 C (max 16)\nbowl level: from 68 to 14% (min 50)\nspeed: from 300 to 302 per min (max 340)"}
      - think: "The filler's bowl level fell from 68 to 14%. That is all that was asked."
        say: "The filler's bowl level fell to 14% against a minimum of 50, so bottles are underfilled and the capper rejects them."
    - - user: "Check the labeller's glue temperature, labels are falling off."
      - think: "Wanted: the cause of the labels falling off. That takes events and a measurement, so get_values first."
        calls:
          - {name: get_values, arguments: {unit: "labeller"}, result: "vacuum: from 31 to 30 kPa (min 25)\nglue tank: from 77 to 71% (min 20)\nglue heat: from 148 to 96 C (min 135)"}
      - think: "Labeller glue heat dropped from 148 to 96 C. Still needed: the labeller's events, from get_stoppages."
        calls:
          - {name: get_stoppages, arguments: {unit: "labeller"}, result: "14:07 glue heater fuse blown"}
      - think: "Glue heater fuse blown on the labeller. Labeller glue heat dropped from 148 to 96 C. That is all that was asked."
        say: "The labeller's glue heater blew its fuse, and the glue cooled to 96 C against a minimum of 135. That is why labels fall off."
    - - user: "Bottles keep toppling in the filler and we've been mopping all morning."
      - think: "Wanted: the cause of the toppling bottles. That takes events and a measurement, so get_stoppages first."
        calls:
          - {name: get_stoppages, arguments: {unit: "filler"}, result: "08:00 rinse finished\n08:44 jam, misshapen bases from blower"}
      - think: "The filler reports misshapen bases from blower. Still needed: the blower's events, from get_stoppages."
        calls:
          - {name: get_stoppages, arguments: {unit: "blower"}, result: "08:10 preforms loaded\n08:39 air hose split"}
      - think: "Air hose split on the blower. Still needed: the blower's measurements, from get_values."
        calls:
          - {name: get_values, arguments: {unit: "blower"}, result: "blow air: from 36 to 19 bar (min 32)\noven: from 108 to 109 C (max 118)\nmould water: from 11 to 11 C (max 15)"}
      - think: "Blower air went from 36 to 19 bar, minimum 32. That is all that was asked."
        say: "A split hose dropped the blower's air to 19 bar against a minimum of 32, so bottle bases are misshapen and topple in the filler."
    - - user: "how many have we done so far"
      - think: "Wanted: the bottle count so far. bottle_count gives that."
        calls:
          - {name: bottle_count, arguments: {}, result: "48310 bottles since shift start"}
      - think: "48310 bottles since shift start. That is all that was asked."
        say: "48310 bottles so far this shift."

- domain: cotton spinning mill
  system: "You assist the spinning supervisor. Fibre goes from card K3 to drawframe D8, spinner R21 and winder W6. Quote real readings."
  tools:
    frame_notes:
      description: "Operator notes for a machine."
      parameters:
        code: {type: string, description: "Machine code."}
        shift?: {type: string, enum: [day, night]}
    frame_meters:
      description: "Meter values for a machine."
      parameters:
        code: {type: string, description: "Machine code."}
    request_cleaning:
      description: "Book a machine for cleaning."
      parameters:
        code: {type: string}
  episodes:
    - - user: "R21 has ends breaking all over. Why?"
      - think: "Wanted: the cause of R21's broken ends. That takes notes and a measurement, so frame_notes first."
        calls:
          - {name: frame_notes, arguments: {code: "R21"}, result: "- doffed on time\n- speed control stuck, spindles racing"}
      - think: "R21 notes: speed control stuck, spindles racing. Still needed: R21's measurements, from frame_meters."
        calls:
          - {name: frame_meters, arguments: {code: "R21"}, result: "humidity 56% [50-60], spindle drive 68 Hz [45-52], suction 910 Pa [800-1000]"}
      - think: "The R21 spindle drive is at 68 Hz, above 52. That is all that was asked."
        say: "R21's speed control is stuck, driving the spindles at 68 Hz against a normal 45-52, and the extra strain breaks the ends."
    - - user: "cones full of neps"
      - think: "Wanted: the cause of the neps in the cones. That takes notes and a measurement, so frame_notes first."
        calls:
          - {name: frame_notes, arguments: {code: "W6"}, result: "- winding normally, nothing to report"}
      - think: "W6 has nothing to report. Still needed: K3's notes, from frame_notes."
        calls:
          - {name: frame_notes, arguments: {code: "K3"}, result: "- waste bin emptied\n- flats chain jumping its sprocket"}
      - think: "Flats chain jumping its sprocket on K3. Still needed: K3's measurements, from frame_meters."
        calls:
          - {name: frame_meters, arguments: {code: "K3"}, result: "cylinder 455 rpm [430-480], output 62 kg/h [55-70], flats 40 mm/min [250-320]"}
      - think: "K3 flats move at 40 mm/min, far below 250. That is all that was asked."
        say: "Card K3's flats chain is jumping, so the flats move at 40 mm/min against a normal 250-320 and neps pass through to the cones."
    - - user: "W6 CLEARER ALARM: thick places over limit"
      - think: "Wanted: the cause of the thick places at W6. That takes notes and a measurement, so frame_notes first."
        calls:
          - {name: frame_notes, arguments: {code: "W6"}, result: "- thick places traced to uneven sliver from D8\n- wax discs replaced"}
      - think: "W6 traces it to uneven sliver from D8. Still needed: D8's measurements, from frame_meters."
        calls:
          - {name: frame_meters, arguments: {code: "D8"}, result: "roller load 125 N [300-360], delivery 610 m/min [550-650], suction 840 Pa [700-900]"}
      - think: "Roller load on D8 is 125 N, under 300. That is all that was asked."
        say: "Drawframe D8's roller load is only 125 N against a normal 300-360, so its sliver is uneven and W6 finds thick places."
    - - user: "12 cartons with 24 cones each, how many cones?"
      - think: "Wanted: 12 times 24. No tool is needed, it is easy arithmetic."
        say: "288 cones."

- domain: brickworks
  system: "Answer questions from the brickworks crew. A good answer names the faulty stage and one number."
  tools:
    stage_journal:
      description: "Journal lines for a stage."
      parameters:
        stage: {type: string, enum: [extruder, dryer, kiln, yard]}
    stage_instruments:
      description: "Instrument panel of a stage."
      parameters:
        stage: {type: string, enum: [extruder, dryer, kiln, yard]}
  episodes:
    - - user: "Half of today's bricks are burst. Explain."
      - think: "Wanted: the cause of the burst bricks. That takes events and a measurement, so stage_journal first."
        calls:
          - {name: stage_journal, arguments: {stage: "yard"}, result: "OK forklift refuelled\nBAD bricks burst by steam, left the dryer still wet"}
      - think: "The yard says bricks left the dryer still wet. Still needed: the dryer's events, from stage_journal."
        calls:
          - {name: stage_journal, arguments: {stage: "dryer"}, result: "OK cars pushed on schedule\nBAD exhaust flap jammed closed"}
      - think: "Exhaust flap jammed closed in the dryer. Still needed: the dryer's measurements, from stage_instruments."
        calls:
          - {name: stage_instruments, arguments: {stage: "dryer"}, result: "Air: 108 C, normal 110\nFan: 965 rpm, normal 960\nHumidity: 88%, normal 25"}
      - think: "Dryer humidity is 88% against 25. That is all that was asked."
        say: "The dryer's exhaust flap jammed closed, raising humidity to 88% against a normal 25, so bricks were fired wet and burst."
    - - user: "is the kiln up to temp? bricks look pale"
      - think: "Wanted: the cause of the pale bricks. That takes events and a measurement, so stage_instruments first."
        calls:
          - {name: stage_instruments, arguments: {stage: "kiln"}, result: "Draught: 22 Pa, normal 22\nFiring zone: 860 C, normal 1050\nPush interval: 45 min, normal 45"}
      - think: "The kiln's firing zone is 860 C, normal 1050. Still needed: the kiln's events, from stage_journal."
        calls:
          - {name: stage_journal, arguments: {stage: "kiln"}, result: "OK sand seals topped up\nBAD burner row C locked out\nOK door cycled"}
      - think: "Burner row C locked out in the kiln. The kiln's firing zone is 860 C, normal 1050. That is all that was asked."
        say: "No, the kiln is at 860 C against a normal 1050 because burner row C locked out. The bricks are pale from underfiring."
    - - user: "The extruder's column is full of air pockets again, it's hopeless."
      - think: "Wanted: the cause of the air pockets. That takes events and a measurement, so stage_journal first."
        calls:
          - {name: stage_journal, arguments: {stage: "extruder"}, result: "BAD vacuum chamber gasket leaking\nOK die oiled"}
      - think: "The extruder reports: vacuum chamber gasket leaking. Still needed: the extruder's measurements, from stage_instruments."
        calls:
          - {name: stage_instruments, arguments: {stage: "extruder"}, result: "Vacuum: 34 kPa, normal 90\nAuger: 26 rpm, normal 26\nDie: 21 bar, normal 20"}
      - think: "Extruder vacuum is just 34 kPa instead of 90. That is all that was asked."
        say: "The extruder's vacuum chamber gasket is leaking, leaving 34 kPa of vacuum against a normal 90, so air stays trapped in the column."
    - - user: "How many pallets are in the yard?"
      - think: "Wanted: the yard's pallet count. stage_instruments gives that."
        calls:
          - {name: stage_instruments, arguments: {stage: "yard"}, result: "Wrap rolls: 18, normal 20\nPallets: 436, normal 450\nLoading wait: 14 min, normal 15"}
      - think: "The yard has 436 pallets. That is all that was asked."
        say: "There are 436 pallets in the yard."

- domain: powder coating shop
  system: "Parts hang on a track through washer, booth and oven to inspection. Help the coaters find what spoils a finish."
  tools:
    zoneMessages:
      description: "Controller messages from a zone."
      parameters:
        zone: {type: string, enum: [washer, booth, oven, inspection]}
        level?: {type: string, enum: [info, warn, error]}
    zoneMeasurements:
      description: "Actual and set values in a zone."
      parameters:
        zone: {type: string, enum: [washer, booth, oven, inspection]}
    load_colour:
      description: "Queue a colour change."
      parameters:
        ral: {type: integer, description: "RAL number."}
  episodes:
    - - user: "Why does the finish scratch off with a fingernail?"
      - think: "Wanted: the cause of the soft finish. That takes events and a measurement, so zoneMessages first."
        calls:
          - {name: zoneMessages, arguments: {zone: "inspection"}, result: "info: gloss meter calibrated\nerror: rub test failed, undercured in oven"}
      - think: "Inspection reports: rub test failed, undercured in oven. Still needed: the oven's measurements, from zoneMeasurements."
        calls:
          - {name: zoneMeasurements, arguments: {zone: "oven"}, result: "dwell 20 min / set 20\nair 141 C / set 190\nfan 1440 rpm / set 1450"}
      - think: "Oven air is 141 C, set 190. That is all that was asked."
        say: "The oven is running cold, at 141 C against a set 190, so the powder does not cure and scratches off."
    - - user: "craters in the coat, maybe the booth"
      - think: "Wanted: the cause of the craters in the coat. That takes events and a measurement, so zoneMessages first."
        calls:
          - {name: zoneMessages, arguments: {zone: "booth"}, result: "info: guns purged\ninfo: no warnings today"}
      - think: "The booth has no warnings today. Still needed: the washer's events, from zoneMessages."
        calls:
          - {name: zoneMessages, arguments: {zone: "washer"}, result: "info: rinse refreshed\nwarn: degreaser drum empty, parts leaving oily"}
      - think: "Degreaser drum empty, parts leaving oily, says the washer. Still needed: the washer's measurements, from zoneMeasurements."
        calls:
          - {name: zoneMeasurements, arguments: {zone: "washer"}, result: "bath 55 C / set 55\nspray 148 kPa / set 150\ndegreaser 11 g/l / set 35"}
      - think: "Washer degreaser is 11 g/l against 35. That is all that was asked."
        say: "It is the washer: its degreaser drum is empty and the bath is down to 11 g/l against a set 35, so oil stays on the parts and craters the coat."
    - - user: "Measure the gun voltage in the booth. Powder won't cling."
      - think: "Wanted: the cause of the powder not clinging. That takes events and a measurement, so zoneMeasurements first."
        calls:
          - {name: zoneMeasurements, arguments: {zone: "booth"}, result: "gun 18 kV / set 75\npowder 152 g/min / set 150\nair 201 kPa / set 200"}
      - think: "The booth's gun is at 18 kV, set 75. Still needed: the booth's events, from zoneMessages."
        calls:
          - {name: zoneMessages, arguments: {zone: "booth"}, result: "info: hopper filled\nerror: gun electrode shorting"}
      - think: "Gun electrode shorting in the booth. The booth's gun is at 18 kV, set 75. That is all that was asked."
        say: "The booth's gun electrode is shorting, giving 18 kV against a set 75, so the powder has too little charge to cling."
    - - user: "Next job is RAL 7016, queue it please."
      - think: "Wanted: RAL 7016 queued next. load_colour does that."
        calls:
          - {name: load_colour, arguments: {ral: 7016}, result: "RAL 7016 queued after 14 more racks."}
      - think: "RAL 7016 queued after 14 more racks. That is all that was asked."
        say: "RAL 7016 is queued and starts after 14 more racks."

- domain: granite quarry
  system: "You work for the quarry manager. Rock runs feeder, jaw, screen, stockpile. State only what the plant shows."
  tools:
    plant_log:
      description: "Logged events for a plant item."
      parameters:
        item: {type: string, enum: [feeder, jaw, screen, stockpile]}
    condition_check:
      description: "Condition figures for a plant item."
      parameters:
        item: {type: string, enum: [feeder, jaw, screen, stockpile]}
    next_blast:
      description: "Details of the next planned blast."
  episodes:
    - - user: "A haulier says our chippings are full of fines. Not good enough."
      - think: "Wanted: the cause of the fines in the chippings. That takes events and a measurement, so plant_log first."
        calls:
          - {name: plant_log, arguments: {item: "stockpile"}, result: "0640 loader checked\n0915 fines carried over from screen"}
      - think: "The stockpile logs fines carried over from screen. Still needed: the screen's events, from plant_log."
        calls:
          - {name: plant_log, arguments: {item: "screen"}, result: "0700 springs inspected\n0850 drive belts slipping"}
      - think: "Drive belts slipping on the screen. Still needed: the screen's measurements, from condition_check."
        calls:
          - {name: condition_check, arguments: {item: "screen"}, result: "bearing 58 C vs limit 85; shaft 510 rpm vs normal 880; slope 18 deg vs normal 18"}
      - think: "The screen's shaft turns at 510 rpm, normal 880. That is all that was asked."
        say: "The screen's drive belts are slipping, so it runs at 510 rpm against a normal 880 and fails to shake the fines out of the chippings."
    - - user: "jaw making oversize"
      - think: "Wanted: the cause of the oversize stone. That takes events and a measurement, so plant_log first."
        calls:
          - {name: plant_log, arguments: {item: "jaw"}, result: "1005 auto-greaser ran\n1032 setting wedge worked loose"}
      - think: "The jaw logs: setting wedge worked loose. Still needed: the jaw's measurements, from condition_check."
        calls:
          - {name: condition_check, arguments: {item: "jaw"}, result: "motor 118 kW vs limit 160; flywheel 251 rpm vs normal 250; gap 185 mm vs normal 100"}
      - think: "Jaw gap is 185 mm instead of 100. That is all that was asked."
        say: "The jaw's setting wedge worked loose and the gap opened to 185 mm against a normal 100, letting oversize stone through."
    - - user: "Why is the jaw running empty half the time?"
      - think: "Wanted: the cause of the jaw running empty. That takes events and a measurement, so plant_log first."
        calls:
          - {name: plant_log, arguments: {item: "jaw"}, result: "1300 guard test passed\n1322 chamber empty, only a trickle from feeder"}
      - think: "Only a trickle from feeder, says the jaw. Still needed: the feeder's measurements, from condition_check."
        calls:
          - {name: condition_check, arguments: {item: "feeder"}, result: "vibrator 14 Hz vs normal 45; hopper 78% vs normal 75; oil 49 C vs limit 80"}
      - think: "The feeder's vibrator runs at 14 Hz, normal 45. That is all that was asked."
        say: "The feeder's vibrator has slowed to 14 Hz against a normal 45, so only a trickle of rock reaches the jaw."
    - - user: "When are they firing next?"
      - think: "Wanted: the time of the next blast. next_blast gives that."
        calls:
          - {name: next_blast, arguments: {}, result: "Thursday 12:30, north face, clear the pit by 12:00."}
      - think: "The next blast is Thursday 12:30, north face. That is all that was asked."
        say: "Thursday at 12:30 on the north face. Clear the pit by 12:00."

- domain: plastics moulding cell
  tools:
    device_trail:
      description: "Event trail of a device."
      parameters:
        device_id: {type: string, description: "Id on the device's plate."}
    device_snapshot:
      description: "Live values of a device."
      parameters:
        device_id: {type: string, description: "Id on the device's plate."}
    pause_device:
      description: "Pause a device after its cycle."
      parameters:
        device_id: {type: string}
  episodes:
    - - user: "REJECT RATE HIGH press-12: silver streaks"
      - think: "Wanted: the cause of press-12's silver streaks. That takes events and a measurement, so device_trail first."
        calls:
          - {name: device_trail, arguments: {device_id: "press-12"}, result: '["box changed", "streaks: damp resin from dryer-4"]'}
      - think: "The press-12 trail says damp resin from dryer-4. Still needed: dryer-4's events, from device_trail."
        calls:
          - {name: device_trail, arguments: {device_id: "dryer-4"}, result: '["hopper refilled", "heater element open circuit"]'}
      - think: "Heater element open circuit on dryer-4. Still needed: dryer-4's measurements, from device_snapshot."
        calls:
          - {name: device_snapshot, arguments: {device_id: "dryer-4"}, result: '{"fill_pct": 84, "fill_min": 40, "air_c": 37, "air_min": 110, "fan_rpm": 2810, "fan_min": 2600}'}
      - think: "Air in dryer-4 is 37 C, minimum 110. That is all that was asked."
        say: "The heater in dryer-4 has failed, leaving its air at 37 C against a minimum of 110, so damp resin streaks the parts on press-12."
    - - user: "Lids from press-7 are warping. What changed?"
      - think: "Wanted: the cause of the warping lids. That takes events and a measurement, so device_trail first."
        calls:
          - {name: device_trail, arguments: {device_id: "press-7"}, result: '["no faults or setting changes", "connected to: chiller-2"]'}
      - think: "No faults or setting changes on press-7. Still needed: chiller-2's measurements, from device_snapshot."
        calls:
          - {name: device_snapshot, arguments: {device_id: "chiller-2"}, result: '{"flow_l_min": 96, "flow_min": 80, "tank_pct": 91, "tank_min": 50, "water_c": 34, "water_max": 14}'}
      - think: "Water from chiller-2 is 34 C, maximum 14. That is all that was asked."
        say: "The water from chiller-2 is too warm, 34 C against a maximum of 14, so lids leave press-7 still soft and warp."
    - - user: "robot-3 dropping parts, hows its suction"
      - think: "Wanted: the cause of robot-3 dropping parts. That takes events and a measurement, so device_snapshot first."
        calls:
          - {name: device_snapshot, arguments: {device_id: "robot-3"}, result: '{"suction_kpa": 21, "suction_min": 60, "cycle_s": 14, "cycle_max": 18, "motor_c": 43, "motor_max": 70}'}
      - think: "Suction on robot-3 is 21 kPa, minimum 60. Still needed: robot-3's events, from device_trail."
        calls:
          - {name: device_trail, arguments: {device_id: "robot-3"}, result: '["homed normally", "gripper cup torn"]'}
      - think: "Gripper cup torn on robot-3. Suction on robot-3 is 21 kPa, minimum 60. That is all that was asked."
        say: "A gripper cup on robot-3 is torn, so suction is 21 kPa against a minimum of 60 and parts fall off."
    - - user: "Pause press-9 for a tool change."
      - think: "Wanted: a pause of press-9. pause_device does that."
        calls:
          - {name: pause_device, arguments: {device_id: "press-9"}, result: "press-9 paused, mould open"}
      - think: "press-9 is paused, mould open. That is all that was asked."
        say: "I paused press-9, and its mould is open."

- domain: steel rolling mill
  system: "Pulpit assistant for a hot strip mill. Operators are busy, so two sentences at most."
  tools:
    fault_list:
      description: "Coded events for a mill part."
      parameters:
        part: {type: string, enum: [furnace, descaler, stand, coiler]}
        last?: {type: integer, description: "Number of lines."}
    telemetry:
      description: "Present signals from a mill part."
      parameters:
        part: {type: string, enum: [furnace, descaler, stand, coiler]}
  episodes:
    - - user: "Work out why the stand is overloading."
      - think: "Wanted: the cause of the stand overloading. That takes events and a measurement, so fault_list first."
        calls:
          - {name: fault_list, arguments: {part: "stand"}, result: "I-104 roll change done\nE-317 force high, slabs too stiff from furnace"}
      - think: "The stand reports slabs too stiff from furnace. Still needed: the furnace's measurements, from telemetry."
        calls:
          - {name: telemetry, arguments: {part: "furnace"}, result: "draught 15 Pa (ref 15)\nsoak zone 1040 C (ref 1240)\nskid water 38 C (ref 38)\nhold 152 min (ref 150)"}
      - think: "Furnace soak zone is 1040 C against 1240. That is all that was asked."
        say: "The furnace's soak zone is too cold, 1040 C against a reference of 1240, so stiff slabs overload the stand."
    - - user: "Where are these black pits on the coils coming from?"
      - think: "Wanted: the cause of the black pits. That takes events and a measurement, so fault_list first."
        calls:
          - {name: fault_list, arguments: {part: "coiler"}, result: "I-200 all coils wound without fault"}
      - think: "The coiler wound without fault. Still needed: the descaler's events, from fault_list."
        calls:
          - {name: fault_list, arguments: {part: "descaler"}, result: "I-051 strainer flushed\nE-066 bypass valve stuck open"}
      - think: "Bypass valve stuck open on the descaler. Still needed: the descaler's measurements, from telemetry."
        calls:
          - {name: telemetry, arguments: {part: "descaler"}, result: "jets 72 bar (ref 190)\ntank 86% (ref 85)\nwater 27 C (ref 28)"}
      - think: "Descaler jets are at 72 bar, reference 190. That is all that was asked."
        say: "The descaler's bypass valve is stuck open, so its jets reach 72 bar against a reference of 190. Leftover scale is rolled in and pits the coils."
    - - user: "coiler telescoping every coil"
      - think: "Wanted: the cause of the telescoping coils. That takes events and a measurement, so fault_list first."
        calls:
          - {name: fault_list, arguments: {part: "coiler"}, result: "E-242 side guide not closing\nI-210 mandrel greased"}
      - think: "The coiler shows: side guide not closing. Still needed: the coiler's measurements, from telemetry."
        calls:
          - {name: telemetry, arguments: {part: "coiler"}, result: "tension 61 kN (ref 60)\nstrip 602 C (ref 600)\nguide clearance 135 mm (ref 20)"}
      - think: "Coiler guide clearance is 135 mm, reference 20. That is all that was asked."
        say: "The coiler's side guide is not closing, leaving 135 mm of clearance against a reference of 20, so the strip wanders and the coils telescope."
    - - user: "Is steel mostly iron?"
      - think: "Wanted: whether steel is mostly iron. No tool is needed, it is general knowledge."
        say: "Yes, it is iron with a little carbon and often other alloying elements."

- domain: furniture workshop
  system: "You help in a small joinery. Timber goes through the planer and sander to the spraybooth; one extractor serves them all."
  tools:
    bench_book:
      description: "What the joiners wrote about a machine."
      parameters:
        name: {type: string, enum: [planer, sander, spraybooth, extractor]}
    dial_readings:
      description: "Read a machine's dials."
      parameters:
        name: {type: string, enum: [planer, sander, spraybooth, extractor]}
    handbook:
      description: "Search the workshop handbook."
      parameters:
        query: {type: string}
  episodes:
    - - user: "The lacquer on these tables feels like sandpaper. I can't sell them."
      - think: "Wanted: the cause of the rough lacquer. That takes notes and a measurement, so bench_book first."
        calls:
          - {name: bench_book, arguments: {name: "spraybooth"}, result: "Ana opened a new tin.\nDust drifting in, extractor isn't clearing the shop."}
      - think: "The spraybooth notes: dust drifting in, extractor isn't clearing the shop. Still needed: the extractor's notes, from bench_book."
        calls:
          - {name: bench_book, arguments: {name: "extractor"}, result: "Sack emptied Monday.\nFilter shaker broken, filters caked."}
      - think: "Filter shaker broken, filters caked on the extractor. Still needed: the extractor's measurements, from dial_readings."
        calls:
          - {name: dial_readings, arguments: {name: "extractor"}, result: "The fan turns at 2870 rpm (should be 2900), the sack is 35% full (limit 80) and airflow is 950 m3/h (should be 3800)."}
      - think: "Extractor airflow is 950 m3/h, should be 3800. That is all that was asked."
        say: "The extractor's shaker is broken and its filters are caked, cutting airflow to 950 m3/h against a normal 3800. Uncleared dust settles in your lacquer."
    - - user: "Is the planer up to speed? It's leaving ripples."
      - think: "Wanted: the cause of the planer's ripples. That takes notes and a measurement, so dial_readings first."
        calls:
          - {name: dial_readings, arguments: {name: "planer"}, result: "The cutter turns at 2700 rpm (should be 5000), feed is 12 m/min (should be 12) and the motor is at 48 C (limit 75)."}
      - think: "The planer's cutter turns at 2700 rpm, not 5000. Still needed: the planer's notes, from bench_book."
        calls:
          - {name: bench_book, arguments: {name: "planer"}, result: "Drive belt glazed and squealing.\nBed waxed."}
      - think: "Drive belt glazed and squealing on the planer. The planer's cutter turns at 2700 rpm, not 5000. That is all that was asked."
        say: "No, the planer's drive belt is glazed and the cutter turns at 2700 rpm instead of 5000, which leaves the ripples."
    - - user: "scorch marks showing through the finish"
      - think: "Wanted: the cause of the scorch marks. That takes notes and a measurement, so bench_book first."
        calls:
          - {name: bench_book, arguments: {name: "spraybooth"}, result: "Gun cleaned.\nPanels arrive already burnt from the sander."}
      - think: "Panels arrive already burnt from the sander, says the spraybooth. Still needed: the sander's measurements, from dial_readings."
        calls:
          - {name: dial_readings, arguments: {name: "sander"}, result: "Belt speed is 18 m/s (should be 18), pad pressure is 420 kPa (limit 200) and feed is 10 m/min (should be 10)."}
      - think: "Sander pad pressure is 420 kPa, limit 200. That is all that was asked."
        say: "The sander's pad presses too hard, 420 kPa against a limit of 200, and burns the panels before they are finished."
    - - user: "What grit do we use between coats?"
      - think: "Wanted: the grit used between coats. handbook gives that."
        calls:
          - {name: handbook, arguments: {query: "grit between coats"}, result: "Between coats, sand lightly with 320 grit and wipe with a tack cloth."}
      - think: "The handbook says 320 grit between coats. That is all that was asked."
        say: "Use 320 grit lightly, then wipe with a tack cloth."

- domain: mine drainage
  tools:
    deputy_report:
      description: "The deputy's remarks on a drainage point."
      parameters:
        point: {type: string, enum: [sump, pump, pipeline, lagoon]}
    survey_point:
      description: "Measured values at a drainage point."
      parameters:
        point: {type: string, enum: [sump, pump, pipeline, lagoon]}
  episodes:
    - - user: "HIGH WATER, bottom level sump"
      - think: "Wanted: the cause of the sump's high water. That takes reports and a measurement, so deputy_report first."
        calls:
          - {name: deputy_report, arguments: {point: "sump"}, result: "02:15 handrail sound\n03:40 inflow as usual, but pump not keeping up"}
      - think: "The sump report says pump not keeping up. Still needed: the pump's reports, from deputy_report."
        calls:
          - {name: deputy_report, arguments: {point: "pump"}, result: "03:05 gland adjusted\n03:30 intake strainer choked with silt"}
      - think: "Intake strainer choked with silt at the pump. Still needed: the pump's measurements, from survey_point."
        calls:
          - {name: survey_point, arguments: {point: "pump"}, result: "speed: 1480 rpm, expected 1480 | casing: 39 C, expected 38 | delivery: 16 l/s, expected 65"}
      - think: "Pump delivery is 16 l/s, expected 65. That is all that was asked."
        say: "The pump's intake strainer is choked with silt, so it delivers 16 l/s against an expected 65 and the sump is filling."
    - - user: "Why is the lagoon discharging cloudy water?"
      - think: "Wanted: the cause of the cloudy discharge. That takes reports and a measurement, so deputy_report first."
        calls:
          - {name: deputy_report, arguments: {point: "lagoon"}, result: "09:00 fence intact\n09:20 settling agent nozzle blocked"}
      - think: "The lagoon has its settling agent nozzle blocked. Still needed: the lagoon's measurements, from survey_point."
        calls:
          - {name: survey_point, arguments: {point: "lagoon"}, result: "depth: 212 cm, expected 210 | dosing: 15 ml/min, expected 240 | inflow: 64 l/s, expected 65"}
      - think: "Lagoon dosing is 15 ml/min instead of 240. That is all that was asked."
        say: "The lagoon's settling agent nozzle is blocked, dosing 15 ml/min against an expected 240, so silt stays in the discharge."
    - - user: "The pump runs all night and barely anything comes out up top. Ridiculous."
      - think: "Wanted: the cause of the low outflow up top. That takes reports and a measurement, so deputy_report first."
        calls:
          - {name: deputy_report, arguments: {point: "pump"}, result: "23:00 running well, full delivery"}
      - think: "The pump is running well with full delivery. Still needed: the pipeline's reports, from deputy_report."
        calls:
          - {name: deputy_report, arguments: {point: "pipeline"}, result: "22:10 brackets tight\n23:45 flange spraying in the shaft"}
      - think: "Flange spraying in the shaft, on the pipeline. Still needed: the pipeline's measurements, from survey_point."
        calls:
          - {name: survey_point, arguments: {point: "pipeline"}, result: "outflow: 12 l/s, expected 65 | wall: 11 mm, expected 11 | water: 17 C, expected 17"}
      - think: "Pipeline outflow is 12 l/s against 65. That is all that was asked."
        say: "The pipeline is leaking at a flange in the shaft, so only 12 l/s of an expected 65 comes out up top."
    - - user: "sump depth pls"
      - think: "Wanted: the sump's depth. survey_point gives that."
        calls:
          - {name: survey_point, arguments: {point: "sump"}, result: "inflow: 58 l/s, expected 60 | depth: 124 cm, expected 120 | water: 16 C, expected 16"}
      - think: "Sump depth is 124 cm. That is all that was asked."
        say: "The sump is 124 cm deep, close to the expected 120."

- domain: biscuit line
  system: "You advise the biscuit line's shift leader. Support conclusions with measurements."
  tools:
    handover_notes:
      description: "Handover notes for a line step."
      parameters:
        step: {type: string, enum: [mixer, sheeter, oven, cooler, wrapper]}
    line_checks:
      description: "Latest measured checks at a step."
      parameters:
        step: {type: string, enum: [mixer, sheeter, oven, cooler, wrapper]}
    hold_batch:
      description: "Stop a batch from shipping."
      parameters:
        batch: {type: string}
  episodes:
    - - user: "Why are the packets fogging up inside?"
      - think: "Wanted: the cause of the fogged packets. That takes notes and a measurement, so handover_notes first."
        calls:
          - {name: handover_notes, arguments: {step: "wrapper"}, result: "1) Film spliced.\n2) Biscuits still hot off the cooler."}
      - think: "The wrapper notes biscuits still hot off the cooler. Still needed: the cooler's measurements, from line_checks."
        calls:
          - {name: line_checks, arguments: {step: "cooler"}, result: "belt 22 m/min (spec 20-24)\nfans 1390 rpm (spec 1350-1450)\nair 41 C (spec 16-22)"}
      - think: "Cooler air is 41 C, spec 16-22. That is all that was asked."
        say: "The cooler's air is 41 C against a spec of 16-22, so biscuits are wrapped hot and their steam fogs the packets."
    - - user: "get me the oven temps, everything's burnt"
      - think: "Wanted: the cause of the burnt biscuits. That takes notes and a measurement, so line_checks first."
        calls:
          - {name: line_checks, arguments: {step: "oven"}, result: "front 205 C (spec 195-215)\nmiddle 288 C (spec 215-235)\nrear 190 C (spec 180-200)"}
      - think: "The oven's middle is 288 C, spec 215-235. Still needed: the oven's notes, from handover_notes."
        calls:
          - {name: handover_notes, arguments: {step: "oven"}, result: "1) Band brushed.\n2) Middle gas valve sticking open."}
      - think: "Middle gas valve sticking open in the oven. The oven's middle is 288 C, spec 215-235. That is all that was asked."
        say: "The oven's middle gas valve is sticking open, taking that zone to 288 C against a spec of 215-235 and burning the biscuits. The front and rear are in spec."
    - - user: "Dough keeps tearing on the sheeter and we're binning loads of it."
      - think: "Wanted: the cause of the tearing dough. That takes notes and a measurement, so handover_notes first."
        calls:
          - {name: handover_notes, arguments: {step: "sheeter"}, result: "1) Dough arriving dry from mixer.\n2) Scrap belt cleaned."}
      - think: "Dough arriving dry from mixer, says the sheeter. Still needed: the mixer's notes, from handover_notes."
        calls:
          - {name: handover_notes, arguments: {step: "mixer"}, result: "1) Sugar delivered.\n2) Water meter shutting off early."}
      - think: "The mixer's water meter is shutting off early. Still needed: the mixer's measurements, from line_checks."
        calls:
          - {name: line_checks, arguments: {step: "mixer"}, result: "flour 251 kg (spec 248-252)\nfat 45 kg (spec 44-46)\nwater 31 l (spec 52-56)\nmix 18 min (spec 16-20)"}
      - think: "Mixer water is 31 l, spec 52-56. That is all that was asked."
        say: "The mixer's water meter shuts off early, adding 31 l against a spec of 52-56, so the dough is dry and tears on the sheeter."
    - - user: "Don't let batch GN-4471 go out."
      - think: "Wanted: a hold on batch GN-4471. hold_batch does that."
        calls:
          - {name: hold_batch, arguments: {batch: "GN-4471"}, result: "GN-4471 on hold, 16 pallets."}
      - think: "GN-4471 on hold, 16 pallets. That is all that was asked."
        say: "Batch GN-4471 is on hold, all 16 pallets."

- domain: machine shop
  system: "Shop floor helper. Saw S-10 cuts blanks for lathe L-22, which feeds grinder G-31. Coolant comes from tank T-40."
  tools:
    machine_record:
      description: "Today's events on a machine."
      parameters:
        machine_no: {type: string}
        include_older?: {type: boolean, default: false}
    inspect:
      description: "Measure a machine against its tolerances."
      parameters:
        machine_no: {type: string}
  episodes:
    - - user: "L-22 is chattering. Sort out what's causing it."
      - think: "Wanted: the cause of L-22's chatter. That takes events and a measurement, so machine_record first."
        calls:
          - {name: machine_record, arguments: {machine_no: "L-22"}, result: "7:30am warm-up complete\n9:12am tailstock creeping back under load"}
      - think: "L-22 records tailstock creeping back under load. Still needed: L-22's measurements, from inspect."
        calls:
          - {name: inspect, arguments: {machine_no: "L-22"}, result: "chuck -> 28 bar (at least 24)\ntailstock thrust -> 650 N (at least 3000)\nspindle -> 41 C (at most 60)"}
      - think: "Tailstock thrust on L-22 is 650 N, under 3000. That is all that was asked."
        say: "L-22's tailstock is creeping back and holds only 650 N against a minimum of 3000, so the work is poorly supported and chatters."
    - - user: "Any idea why shafts off G-31 are rusting overnight?"
      - think: "Wanted: the cause of the rusting shafts. That takes events and a measurement, so machine_record first."
        calls:
          - {name: machine_record, arguments: {machine_no: "G-31"}, result: "8:05am wheel dressed\n3:00pm shift ended, no problems"}
      - think: "G-31 had no problems. Still needed: T-40's measurements, from inspect."
        calls:
          - {name: inspect, arguments: {machine_no: "T-40"}, result: "concentrate -> 12 ml/l (at least 50)\nlevel -> 880 l (at least 600)\ncoolant -> 22 C (at most 30)"}
      - think: "T-40 concentrate is 12 ml/l, minimum 50. That is all that was asked."
        say: "The coolant in tank T-40 is too dilute, 12 ml/l against a minimum of 50, so it no longer protects the G-31 shafts from rust."
    - - user: "blade tension on S-10? cuts are crooked"
      - think: "Wanted: the cause of the crooked cuts. That takes events and a measurement, so inspect first."
        calls:
          - {name: inspect, arguments: {machine_no: "S-10"}, result: "band speed -> 70 m/min (at most 90)\nvice -> 35 bar (at least 30)\nblade tension -> 95 MPa (at least 200)"}
      - think: "S-10 blade tension is 95 MPa, below 200. Still needed: S-10's events, from machine_record."
        calls:
          - {name: machine_record, arguments: {machine_no: "S-10"}, result: "10:00am chips cleared\n10:48am tensioner spring cracked"}
      - think: "Tensioner spring cracked on S-10. S-10 blade tension is 95 MPa, below 200. That is all that was asked."
        say: "S-10's tensioner spring cracked, leaving the blade at 95 MPa against a minimum of 200, so it cuts crooked."
    - - user: "How many millimetres in two inches?"
      - think: "Wanted: two inches in millimetres. No tool is needed, it is easy arithmetic."
        say: "50.8 mm."

- domain: glass jar works
  system: "Molten glass flows from the melter through the feeder to the former, then jars cool in the lehr. Explain defects plainly."
  tools:
    recentOccurrences:
      description: "Things that occurred on a piece of equipment."
      parameters:
        equipment: {type: string, enum: [melter, feeder, former, lehr]}
    currentFigures:
      description: "Operating figures and their norms."
      parameters:
        equipment: {type: string, enum: [melter, feeder, former, lehr]}
    whoIsOnDuty:
      description: "The duty engineer."
  episodes:
    - - user: "Cold end alert: jars cracking after lehr exit"
      - think: "Wanted: the cause of the cracking jars. That takes events and a measurement, so recentOccurrences first."
        calls:
          - {name: recentOccurrences, arguments: {equipment: "lehr"}, result: "(routine) belt tracked\n(urgent) annealing heater tripped\n(routine) lamp replaced"}
      - think: "The lehr reports: annealing heater tripped. Still needed: the lehr's measurements, from currentFigures."
        calls:
          - {name: currentFigures, arguments: {equipment: "lehr"}, result: "Annealing zone 395 C, norm 550 / transit 48 min, norm 48 / fan 720 rpm, norm 725"}
      - think: "Lehr annealing zone is 395 C, norm 550. That is all that was asked."
        say: "The lehr's annealing heater tripped, leaving that zone at 395 C against a norm of 550, so the jars keep their stress and crack."
    - - user: "Why are jars off the former full of bubbles?"
      - think: "Wanted: the cause of the bubbles in the jars. That takes events and a measurement, so recentOccurrences first."
        calls:
          - {name: recentOccurrences, arguments: {equipment: "former"}, result: "(routine) moulds swabbed, all sections fine"}
      - think: "The former has all sections fine. Still needed: the melter's events, from recentOccurrences."
        calls:
          - {name: recentOccurrences, arguments: {equipment: "melter"}, result: "(routine) cullet charged\n(urgent) boost electrodes offline"}
      - think: "Boost electrodes offline in the melter. Still needed: the melter's measurements, from currentFigures."
        calls:
          - {name: currentFigures, arguments: {equipment: "melter"}, result: "Depth 1205 mm, norm 1200 / glass 1385 C, norm 1520 / pull 240 t/day, norm 240"}
      - think: "Melter glass is 1385 C against 1520. That is all that was asked."
        say: "The melter's boost electrodes are offline and the glass is 1385 C against a norm of 1520, too stiff for bubbles to escape before forming."
    - - user: "Check the feeder's gob weight, the jars feel light."
      - think: "Wanted: the cause of the light jars. That takes events and a measurement, so currentFigures first."
        calls:
          - {name: currentFigures, arguments: {equipment: "feeder"}, result: "Spout 1162 C, norm 1160 / cuts 140 per min, norm 140 / gob 168 g, norm 215"}
      - think: "The feeder's gob is 168 g, norm 215. Still needed: the feeder's events, from recentOccurrences."
        calls:
          - {name: recentOccurrences, arguments: {equipment: "feeder"}, result: "(urgent) metering tube slipped down, restricting flow"}
      - think: "Metering tube slipped down in the feeder. The feeder's gob is 168 g, norm 215. That is all that was asked."
        say: "The feeder's metering tube slipped down, so gobs weigh 168 g against a norm of 215 and the jars are light."
    - - user: "which engineer is on tonight"
      - think: "Wanted: tonight's duty engineer. whoIsOnDuty gives that."
        calls:
          - {name: whoIsOnDuty, arguments: {}, result: "Farida, radio channel 4, until 06:00"}
      - think: "Farida, radio channel 4, until 06:00. That is all that was asked."
        say: "Farida is on until 06:00, on radio channel 4."

- domain: feed pellet mill
  tools:
    what_happened:
      description: "Recent happenings at a process stage."
      parameters:
        stage: {type: string, enum: [grinder, conditioner, press, bagger]}
    sample_stage:
      description: "Take measurements at a stage."
      parameters:
        stage: {type: string, enum: [grinder, conditioner, press, bagger]}
    order_spare:
      description: "Draw a spare from stores."
      parameters:
        item: {type: string}
        quantity: {type: integer}
  episodes:
    - - user: "Farmers are moaning that our pellets crumble to dust in the bag."
      - think: "Wanted: the cause of the crumbling pellets. That takes events and a measurement, so what_happened first."
        calls:
          - {name: what_happened, arguments: {stage: "bagger"}, result: "05:50 - thread replaced\n06:35 - pellets soft, meal undercooked in conditioner"}
      - think: "The bagger reports meal undercooked in conditioner. Still needed: the conditioner's events, from what_happened."
        calls:
          - {name: what_happened, arguments: {stage: "conditioner"}, result: "05:30 - paddles cleaned\n06:10 - steam valve barely opening"}
      - think: "Steam valve barely opening on the conditioner. Still needed: the conditioner's measurements, from sample_stage."
        calls:
          - {name: sample_stage, arguments: {stage: "conditioner"}, result: "meal_temp=46C (want 82) retention=44s (want 45) shaft=298rpm (want 300)"}
      - think: "Conditioner meal is 46 C, wanted 82. That is all that was asked."
        say: "The conditioner's steam valve barely opens, so the meal reaches 46 C instead of 82 and the pellets bind too weakly to survive in the bag."
    - - user: "press keeps choking"
      - think: "Wanted: the cause of the press choking. That takes events and a measurement, so what_happened first."
        calls:
          - {name: what_happened, arguments: {stage: "press"}, result: "12:00 - rollers greased\n12:26 - die plugged by coarse grain from grinder"}
      - think: "The press says: die plugged by coarse grain from grinder. Still needed: the grinder's measurements, from sample_stage."
        calls:
          - {name: sample_stage, arguments: {stage: "grinder"}, result: "rotor=2960rpm (want 2950) particle=2400um (want 700) motor=131A (want 135)"}
      - think: "Grinder particles are 2400 um instead of 700. That is all that was asked."
        say: "The grinder is turning out coarse meal, 2400 um against a wanted 700, which plugs the die and chokes the press."
    - - user: "Is the bagger weighing right? The sacks seem small."
      - think: "Wanted: the cause of the small sacks. That takes events and a measurement, so sample_stage first."
        calls:
          - {name: sample_stage, arguments: {stage: "bagger"}, result: "air=605kPa (want 600) stitch=10mm (want 10) sack=19kg (want 25)"}
      - think: "Bagger sacks weigh 19 kg, wanted 25. Still needed: the bagger's events, from what_happened."
        calls:
          - {name: what_happened, arguments: {stage: "bagger"}, result: "14:00 - pallet wrapped\n14:18 - caked meal stuck in weigh pan"}
      - think: "Caked meal stuck in weigh pan at the bagger. Bagger sacks weigh 19 kg, wanted 25. That is all that was asked."
        say: "No, caked meal is stuck in the bagger's weigh pan, so sacks get 19 kg instead of 25 and look small."
    - - user: "Get a pair of roller shells from stores."
      - think: "Wanted: two roller shells from stores. order_spare does that."
        calls:
          - {name: order_spare, arguments: {item: "roller shells", quantity: 2}, result: "Error: use the stock name. Closest match: press roller shell"}
      - think: "It says to use press roller shell. Still needed: the order, by order_spare."
        calls:
          - {name: order_spare, arguments: {item: "press roller shell", quantity: 2}, result: "2 reserved, collect at hatch B."}
      - think: "Stores says 2 reserved, collect at hatch B. That is all that was asked."
        say: "2 press roller shells are reserved for collection at hatch B."
