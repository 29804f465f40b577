- domain: vending machine
  system: "You diagnose a snack machine for its route operator."
  tools:
    module_events: {description: "Event lines of a module.", parameters: {module: &a {type: string, enum: [chute, spirals, chiller, keypad]}}}
    module_sensors: {description: "Sensor values of a module.", parameters: {module: *a}}
  episodes:
    - - user: "Why does nothing drop when I pick crisps?"
      - {think: "Wanted: the cause of the crisps not dropping. That takes events and a measurement, so module_events first.", calls: [{name: module_events, arguments: {module: "chute"}, result: "10:02 I flap_closed\n10:04 E no_drop, spirals turn incomplete"}]}
      - {think: "The chute reports: no_drop, spirals turn incomplete. Still needed: the spirals' measurements, from module_sensors.", calls: [{name: module_sensors, arguments: {module: "spirals"}, result: "supply_v=24 (nominal 24) turn_deg=140 (nominal 360) motor_c=31 (max 70)"}]}
      - {think: "The spirals turn 140 degrees instead of 360. That is all that was asked.", say: "The spirals turn only 140 degrees instead of 360, so the crisps never reach the edge."}
    - - user: "The chocolate came out melted. Disgusting."
      - {think: "Wanted: the cause of the melted chocolate. That takes events and a measurement, so module_events first.", calls: [{name: module_events, arguments: {module: "chute"}, result: "12:10 I drop_ok\n12:11 W warm_air from chiller"}]}
      - {think: "Warm_air from chiller, says the chute. Still needed: the chiller's events, from module_events.", calls: [{name: module_events, arguments: {module: "chiller"}, result: "06:00 I defrost_done\n08:41 E fan_stalled"}]}
      - {think: "The chiller shows fan_stalled. Still needed: the chiller's measurements, from module_sensors.", calls: [{name: module_sensors, arguments: {module: "chiller"}, result: "outlet_c=33 (max 10) supply_v=231 (nominal 230) run_hours=4120 (max 9000)"}]}
      - {think: "Chiller outlet_c is 33, maximum 10. That is all that was asked.", say: "The chiller's fan stalled and its air is 33 C against a maximum of 10, which melted the chocolate."}
    - - user: "keypad types 7777 by itself"
      - {think: "Wanted: the cause of the phantom key presses. That takes events and a measurement, so module_events first.", calls: [{name: module_events, arguments: {module: "keypad"}, result: "09:15 W key_7 stuck_down"}]}
      - {think: "The keypad warns: key_7 stuck_down. Still needed: the keypad's measurements, from module_sensors.", calls: [{name: module_sensors, arguments: {module: "keypad"}, result: "backlight_pct=80 (nominal 80) scan_hz=100 (nominal 100) key_hold_s=940 (max 10)"}]}
      - {think: "Keypad key_hold_s is 940, maximum 10. That is all that was asked.", say: "The keypad's 7 is stuck, held for 940 seconds against a maximum of 10, so it keeps repeating."}
    - - user: "What's 8 rows of 12 cans?"
      - {think: "Wanted: 8 times 12. No tool is needed, it is easy arithmetic.", say: "96 cans."}

- domain: car wash
  tools:
    stageAlarms: {description: "Alarms of a wash stage.", parameters: {stage: &b {type: string, enum: [foam, brushes, rinse, blower]}, "count?": {type: integer, default: 5}}}
    stageValues: {description: "Live values of a stage.", parameters: {stage: *b}}
    haltStage: {description: "Stop a stage.", parameters: {stage: *b}}
  episodes:
    - - user: "Cars are leaving with suds still on them."
      - {think: "Wanted: the cause of the leftover suds. That takes events and a measurement, so stageAlarms first.", calls: [{name: stageAlarms, arguments: {stage: "blower"}, result: "A00 no alarms"}]}
      - {think: "The blower has no alarms. Still needed: the rinse's events, from stageAlarms.", calls: [{name: stageAlarms, arguments: {stage: "rinse"}, result: "A01 cycle_start\nA37 nozzles_blocked"}]}
      - {think: "The rinse shows nozzles_blocked. Still needed: the rinse's measurements, from stageValues.", calls: [{name: stageValues, arguments: {stage: "rinse"}, result: "tank_pct: 88 [min 30]\nflow_l_min: 14 [set 90]\nwater_c: 18 [set 18]"}]}
      - {think: "Rinse flow is 14 l/min against 90. That is all that was asked.", say: "The rinse nozzles are blocked, giving 14 l/min instead of 90, so suds stay on the cars."}
    - - user: "Are the brushes slow? Doors stay muddy."
      - {think: "Wanted: the cause of the muddy doors. That takes events and a measurement, so stageValues first.", calls: [{name: stageValues, arguments: {stage: "brushes"}, result: "spin_rpm: 35 [set 110]\nbristle_mm: 410 [min 350]\nmotor_c: 44 [max 85]"}]}
      - {think: "The brushes spin at 35 rpm, set 110. Still needed: the brushes' events, from stageAlarms.", calls: [{name: stageAlarms, arguments: {stage: "brushes"}, result: "A02 arms_homed\nA51 belt_slip"}]}
      - {think: "Belt_slip on the brushes. The brushes spin at 35 rpm, set 110. That is all that was asked.", say: "Yes, the brushes' belt slips and they spin at 35 rpm instead of 110, leaving mud on the doors."}
    - - user: "WARN brushes: friction high"
      - {think: "Wanted: the cause of the high brush friction. That takes events and a measurement, so stageAlarms first.", calls: [{name: stageAlarms, arguments: {stage: "brushes"}, result: "A01 cycle_start\nA44 paint_dry, no lather from foam"}]}
      - {think: "The brushes report no lather from foam. Still needed: the foam stage's measurements, from stageValues.", calls: [{name: stageValues, arguments: {stage: "foam"}, result: "air_kpa: 300 [set 300]\nwater_l_min: 20 [set 20]\nsoap_ml: 12 [set 150]"}]}
      - {think: "Foam doses 12 ml of soap instead of 150. That is all that was asked.", say: "The foam stage doses 12 ml of soap instead of 150, so the brushes rub on unlathered paint."}
    - - user: "Stop the blower now."
      - {think: "Wanted: the blower stopped. haltStage does that.", calls: [{name: haltStage, arguments: {stage: "blower"}, result: "blower halted"}]}
      - {think: "The blower is halted. That is all that was asked.", say: "The blower is stopped."}

- domain: bowling alley
  system: "You assist the lane mechanic. Name the faulty unit and quote a reading."
  tools:
    fault_tape: {description: "Recent messages from a lane unit.", parameters: {unit: &c {type: string, enum: [pinsetter, elevator, accelerator, oiler]}}}
    probe_unit: {description: "Measure a lane unit.", parameters: {unit: *c}}
  episodes:
    - - user: "Only seven pins get set. What's wrong?"
      - {think: "Wanted: the cause of the missing pins. That takes events and a measurement, so fault_tape first.", calls: [{name: fault_tape, arguments: {unit: "pinsetter"}, result: "SWEEP OK\nRACK SHORT, WAITING ON ELEVATOR"}]}
      - {think: "The pinsetter says: RACK SHORT, WAITING ON ELEVATOR. Still needed: the elevator's events, from fault_tape.", calls: [{name: fault_tape, arguments: {unit: "elevator"}, result: "GUARD CLOSED\nPINS FALLING FROM WORN CUPS"}]}
      - {think: "Pins falling from worn cups in the elevator. Still needed: the elevator's measurements, from probe_unit.", calls: [{name: probe_unit, arguments: {unit: "elevator"}, result: "wheel_rpm 12 / normal 12; pins_per_min 19 / normal 60; motor_c 42 / max 80"}]}
      - {think: "The elevator lifts 19 pins a minute, normally 60. That is all that was asked.", say: "The elevator's worn cups deliver 19 pins a minute instead of 60, so the rack is set short."}
    - - user: "accelerator not sending balls back"
      - {think: "Wanted: the cause of the balls not returning. That takes events and a measurement, so fault_tape first.", calls: [{name: fault_tape, arguments: {unit: "accelerator"}, result: "BALL SEEN\nBELT SLACK"}]}
      - {think: "BELT SLACK, reports the accelerator. Still needed: the accelerator's measurements, from probe_unit.", calls: [{name: probe_unit, arguments: {unit: "accelerator"}, result: "belt_tension_n 85 / normal 320; motor_rpm 1420 / normal 1425; supply_v 229 / normal 230"}]}
      - {think: "Accelerator belt tension is 85 N against 320. That is all that was asked.", say: "The accelerator's belt is slack, at 85 N instead of 320, so it cannot drive balls back."}
    - - user: "Every ball hooks into the gutter and comes back scuffed. Sort it out."
      - {think: "Wanted: the cause of the hooking, scuffed balls. That takes events and a measurement, so fault_tape first.", calls: [{name: fault_tape, arguments: {unit: "accelerator"}, result: "RETURNS NORMAL"}]}
      - {think: "Returns normal at the accelerator. Still needed: the oiler's measurements, from probe_unit.", calls: [{name: probe_unit, arguments: {unit: "oiler"}, result: "pattern_ft 40 / normal 40; battery_pct 76 / min 20; oil_ml 3 / normal 24"}]}
      - {think: "The oiler lays 3 ml instead of 24. That is all that was asked.", say: "The oiler lays only 3 ml of oil instead of 24, so the dry lane hooks and scuffs the balls."}
    - - user: "What's a perfect score?"
      - {think: "Wanted: the perfect bowling score. No tool is needed, it is general knowledge.", say: "300, from twelve strikes."}

- domain: pipe organ
  system: "You help an organist. Wind passes from blower to reservoir to chest; the console controls it."
  tools:
    tuners_book: {description: "The tuner's notes on a part.", parameters: {part: &d {type: string, enum: [blower, reservoir, chest, console]}}}
    gauge_part: {description: "Gauge readings for a part.", parameters: {part: *d}}
  episodes:
    - - user: "How hot is the blower? I can smell it from the bench."
      - {think: "Wanted: the cause of the blower's smell. That takes notes and a measurement, so gauge_part first.", calls: [{name: gauge_part, arguments: {part: "blower"}, result: "Speed 1440 rpm (normal 1440). Bearing 104 C (limit 70). Supply 230 V (normal 230)."}]}
      - {think: "The blower's bearing is 104 C, limit 70. Still needed: the blower's notes, from tuners_book.", calls: [{name: tuners_book, arguments: {part: "blower"}, result: "Intake dusted.\nOil cup found empty."}]}
      - {think: "Oil cup found empty on the blower. The blower's bearing is 104 C, limit 70. That is all that was asked.", say: "The blower's oil cup is empty and its bearing is at 104 C against a limit of 70, hence the smell. Switch it off."}
    - - user: "Big chords sag horribly flat."
      - {think: "Wanted: the cause of the sagging chords. That takes notes and a measurement, so tuners_book first.", calls: [{name: tuners_book, arguments: {part: "chest"}, result: "Sliders move freely.\nStarved of wind by the reservoir."}]}
      - {think: "The chest is starved of wind by the reservoir. Still needed: the reservoir's measurements, from gauge_part.", calls: [{name: gauge_part, arguments: {part: "reservoir"}, result: "Wind 410 Pa (normal 750). Weights 60 kg (normal 60). Air 17 C (normal 17)."}]}
      - {think: "Reservoir wind is 410 Pa against 750. That is all that was asked.", say: "The reservoir holds only 410 Pa against a normal 750, so big chords run short of wind and go flat."}
    - - user: "middle C keeps sounding after i let go"
      - {think: "Wanted: the cause of the hanging middle C. That takes notes and a measurement, so tuners_book first.", calls: [{name: tuners_book, arguments: {part: "console"}, result: "Keys return well; the note hangs on in the chest."}]}
      - {think: "The note hangs on in the chest, the console's entry says. Still needed: the chest's notes, from tuners_book.", calls: [{name: tuners_book, arguments: {part: "chest"}, result: "Rackboards dusted.\nMiddle C pallet spring tired."}]}
      - {think: "Middle C pallet spring tired in the chest. Still needed: the chest's measurements, from gauge_part.", calls: [{name: gauge_part, arguments: {part: "chest"}, result: "Wind 745 Pa (normal 750). Humidity 55% (normal 55). Spring force 15 g (normal 90)."}]}
      - {think: "The chest's spring gives 15 g instead of 90. That is all that was asked.", say: "The chest's middle C pallet spring gives 15 g instead of 90, so the pallet stays open and the note sounds on."}
    - - user: "How many semitones in an octave?"
      - {think: "Wanted: the semitones in an octave. No tool is needed, it is general knowledge.", say: "Twelve."}

- domain: heat pump
  system: "Explain heating problems to the householder in plain words."
  tools:
    get_codes: {description: "Stored codes of a component.", parameters: {component: &e {type: string, enum: [fan, compressor, circulator, cylinder]}}}
    get_live_data: {description: "Live data of a component.", parameters: {component: *e}}
  episodes:
    - - user: "Why is the outdoor fan making that racket?"
      - {think: "Wanted: the cause of the fan's racket. That takes events and a measurement, so get_codes first.", calls: [{name: get_codes, arguments: {component: "fan"}, result: "i03 night_mode_off\nF22 blade_ice imbalance"}]}
      - {think: "The fan stores F22 blade_ice imbalance. Still needed: the fan's measurements, from get_live_data.", calls: [{name: get_live_data, arguments: {component: "fan"}, result: '{"speed_rpm":"620 (normal 630)","vibration_um":"480 (max 90)","power_w":"72 (max 120)"}'}]}
      - {think: "Fan vibration is 480 microns, maximum 90. That is all that was asked.", say: "Ice has unbalanced the fan, which vibrates by 480 microns against a maximum of 90. That is the racket."}
    - - user: "radiators cold but hot water fine"
      - {think: "Wanted: the cause of the cold radiators. That takes events and a measurement, so get_codes first.", calls: [{name: get_codes, arguments: {component: "compressor"}, result: "i00 no_faults"}]}
      - {think: "The compressor has no_faults. Still needed: the circulator's events, from get_codes.", calls: [{name: get_codes, arguments: {component: "circulator"}, result: "i01 heating_demand\nF75 air_lock"}]}
      - {think: "F75 air_lock in the circulator. Still needed: the circulator's measurements, from get_live_data.", calls: [{name: get_live_data, arguments: {component: "circulator"}, result: '{"flow_l_h":"90 (normal 1100)","speed_rpm":"2800 (normal 2800)","inlet_c":"44 (normal 45)"}'}]}
      - {think: "Circulator flow is 90 l/h against 1100. That is all that was asked.", say: "The circulator is air-locked, moving 90 l/h instead of 1100, so no heat reaches the radiators."}
    - - user: "Read the cylinder temperature. The tap nearly scalded me."
      - {think: "Wanted: the cause of the scalding tap water. That takes events and a measurement, so get_live_data first.", calls: [{name: get_live_data, arguments: {component: "cylinder"}, result: '{"pressure_kpa":"290 (max 600)","volume_l":"210 (normal 210)","water_c":"78 (max 60)"}'}]}
      - {think: "Cylinder water is 78 C, maximum 60. Still needed: the cylinder's events, from get_codes.", calls: [{name: get_codes, arguments: {component: "cylinder"}, result: "F41 immersion_relay_stuck_on\ni07 schedule_loaded"}]}
      - {think: "Immersion_relay_stuck_on, the cylinder reports. Cylinder water is 78 C, maximum 60. That is all that was asked.", say: "The cylinder's immersion relay is stuck on, heating to 78 C against a maximum of 60, so the taps can scald."}
    - - user: "circulation pump flow?"
      - {think: "Wanted: the circulation pump's flow. get_live_data gives that.", calls: [{name: get_live_data, arguments: {component: "circulator"}, result: "Error: sensor asleep. Use get_codes for its last reading."}]}
      - {think: "The sensor is asleep. It says to use get_codes. Still needed: the circulator's flow, from get_codes.", calls: [{name: get_codes, arguments: {component: "circulator"}, result: "i09 last_flow_l_h 1085"}]}
      - {think: "The circulator's last_flow_l_h is 1085. That is all that was asked.", say: "The sensor is asleep, but the last reading was 1085 l/h."}

- domain: concert sound rig
  system: "Signal runs from RX-1 (radio mic) to MIX-2, AMP-3 and SPK-4."
  tools:
    device_history: {description: "Status lines of a device.", parameters: {device_id: &f {type: string}}}
    device_meters: {description: "Meters of a device.", parameters: {device_id: *f}}
  episodes:
    - - user: "SPK-4 went silent in the second song!"
      - {think: "Wanted: the cause of SPK-4's silence. That takes events and a measurement, so device_history first.", calls: [{name: device_history, arguments: {device_id: "SPK-4"}, result: "20:01 selftest_pass\n20:14 no_drive src=AMP-3"}]}
      - {think: "SPK-4 shows no_drive src=AMP-3. Still needed: AMP-3's measurements, from device_meters.", calls: [{name: device_meters, arguments: {device_id: "AMP-3"}, result: "mains_v 228 (ref 230)\nheatsink_c 112 (cutout 95)\nload_ohm 8 (ref 8)"}]}
      - {think: "AMP-3's heatsink is 112 C, cutout 95. That is all that was asked.", say: "AMP-3 overheated to 112 C, past its cutout of 95, and stopped driving SPK-4."}
    - - user: "Why does the vocal keep dropping out?"
      - {think: "Wanted: the cause of the vocal dropouts. That takes events and a measurement, so device_history first.", calls: [{name: device_history, arguments: {device_id: "MIX-2"}, result: "21:00 scene_recalled\n21:06 ch1_gaps src=RX-1"}]}
      - {think: "Ch1_gaps src=RX-1, says MIX-2. Still needed: RX-1's events, from device_history.", calls: [{name: device_history, arguments: {device_id: "RX-1"}, result: "19:30 paired\n21:05 antenna_disconnected"}]}
      - {think: "RX-1 reports antenna_disconnected. Still needed: RX-1's measurements, from device_meters.", calls: [{name: device_meters, arguments: {device_id: "RX-1"}, result: "rf_pct 11 (min 50)\nbattery_pct 84 (min 20)\ngain_db 18 (ref 18)"}]}
      - {think: "RF on RX-1 is 11%, minimum 50. That is all that was asked.", say: "RX-1's antenna is disconnected, leaving 11% signal against a minimum of 50%, so the vocal drops out."}
    - - user: "mix-2 sounds crunchy"
      - {think: "Wanted: the cause of MIX-2's crunchy sound. That takes events and a measurement, so device_history first.", calls: [{name: device_history, arguments: {device_id: "MIX-2"}, result: "18:20 ch4_clipping\n18:22 scene_saved"}]}
      - {think: "MIX-2 shows ch4_clipping. Still needed: MIX-2's measurements, from device_meters.", calls: [{name: device_meters, arguments: {device_id: "MIX-2"}, result: "phantom_v 48 (ref 48)\ncase_c 36 (max 60)\nch4_gain_db 58 (ref 25)"}]}
      - {think: "Channel 4 gain on MIX-2 is 58 dB against 25. That is all that was asked.", say: "MIX-2's channel 4 gain is 58 dB instead of 25, so it clips and sounds crunchy."}
    - - user: "Mic battery level?"
      - {think: "Wanted: the mic's battery level. device_meters gives that.", calls: [{name: device_meters, arguments: {device_id: "RX-1"}, result: "rf_pct 92 (min 50)\nbattery_pct 67 (min 20)\ngain_db 18 (ref 18)"}]}
      - {think: "Battery_pct 67 on RX-1. That is all that was asked.", say: "The battery is at 67%."}

- domain: espresso machine
  tools:
    brew_trace: {description: "Recent events of an assembly.", parameters: {assembly: &g {type: string, enum: [grinder, pump, boiler, spout]}}}
    diagnostics: {description: "Measured values of an assembly.", parameters: {assembly: *g}}
  episodes:
    - - user: "My coffee is thin and sour. Why?"
      - {think: "Wanted: the cause of the thin, sour coffee. That takes events and a measurement, so brew_trace first.", calls: [{name: brew_trace, arguments: {assembly: "spout"}, result: "evt=cup_detected\nevt=pour_complete"}]}
      - {think: "The spout shows only pour_complete, nothing wrong. Still needed: the grinder's measurements, from diagnostics.", calls: [{name: diagnostics, arguments: {assembly: "grinder"}, result: "dose_g: 18, target 18 | grind_um: 820, target 300 | beans_g: 240, min 30"}]}
      - {think: "The grinder's grind_um is 820 against 300. That is all that was asked.", say: "The grinder is far too coarse, 820 microns instead of 300, which makes the coffee thin and sour."}
    - - user: "check boiler temp, drinks lukewarm"
      - {think: "Wanted: the cause of the lukewarm drinks. That takes events and a measurement, so diagnostics first.", calls: [{name: diagnostics, arguments: {assembly: "boiler"}, result: "water_c: 61, target 93 | fill_pct: 80, min 50 | mains_v: 230, target 230"}]}
      - {think: "Boiler water is 61 C, target 93. Still needed: the boiler's events, from brew_trace.", calls: [{name: brew_trace, arguments: {assembly: "boiler"}, result: "evt=refill_ok\nevt=element_scaled"}]}
      - {think: "Element_scaled in the boiler. Boiler water is 61 C, target 93. That is all that was asked.", say: "The boiler's element is scaled and reaches 61 C instead of 93, so drinks are lukewarm."}
    - - user: "Display: CUP NOT FILLED"
      - {think: "Wanted: the cause of the unfilled cup. That takes events and a measurement, so brew_trace first.", calls: [{name: brew_trace, arguments: {assembly: "spout"}, result: "evt=cup_detected\nevt=trickle cause=pump"}]}
      - {think: "The spout reports trickle cause=pump. Still needed: the pump's measurements, from diagnostics.", calls: [{name: diagnostics, arguments: {assembly: "pump"}, result: "tank_ml: 1400, min 200 | coil_c: 39, max 90 | pressure_kpa: 210, target 900"}]}
      - {think: "Pump pressure is 210 kPa instead of 900. That is all that was asked.", say: "The pump makes only 210 kPa instead of 900, so the coffee trickles and the cup stays unfilled."}
    - - user: "What's an americano?"
      - {think: "Wanted: the meaning of americano. No tool is needed, it is general knowledge.", say: "Espresso topped up with hot water."}

- domain: dishwasher
  system: "You are an appliance helpline. Base each diagnosis on a measured value."
  tools:
    cycle_record: {description: "Last cycle's events for a part.", parameters: {part: &h {type: string, enum: [inlet, heater, sprayer, drain]}}}
    test_part: {description: "Run a measurement on a part.", parameters: {part: *h}}
  episodes:
    - - user: "The top rack comes out as dirty as it went in."
      - {think: "Wanted: the cause of the dirty top rack. That takes events and a measurement, so cycle_record first.", calls: [{name: cycle_record, arguments: {part: "sprayer"}, result: "t+02 start\nt+03 running_dry, short fill from inlet"}]}
      - {think: "The sprayer records: short fill from inlet. Still needed: the inlet's events, from cycle_record.", calls: [{name: cycle_record, arguments: {part: "inlet"}, result: "t+00 valve_open\nt+02 mesh_clogged"}]}
      - {think: "Mesh_clogged at the inlet. Still needed: the inlet's measurements, from test_part.", calls: [{name: test_part, arguments: {part: "inlet"}, result: "mains_kpa 310 (ok 300), fill_ml 900 (ok 3200), water_c 14 (ok 15)"}]}
      - {think: "The inlet fills 900 ml instead of 3200. That is all that was asked.", say: "The inlet mesh is clogged and admits 900 ml instead of 3200, too little to spray the top rack."}
    - - user: "drain leaves a puddle in the bottom"
      - {think: "Wanted: the cause of the leftover puddle. That takes events and a measurement, so cycle_record first.", calls: [{name: cycle_record, arguments: {part: "drain"}, result: "t+88 pump_on\nt+89 impeller_obstructed"}]}
      - {think: "The drain shows impeller_obstructed. Still needed: the drain's measurements, from test_part.", calls: [{name: test_part, arguments: {part: "drain"}, result: "pump_rpm 450 (ok 2900), coil_ohm 210 (ok 210), supply_v 232 (ok 230)"}]}
      - {think: "The drain pump turns at 450 rpm against 2900. That is all that was asked.", say: "The drain's impeller is obstructed and turns at 450 rpm instead of 2900, leaving a puddle."}
    - - user: "Why is everything still wet at the end?"
      - {think: "Wanted: the cause of the wet dishes. That takes events and a measurement, so cycle_record first.", calls: [{name: cycle_record, arguments: {part: "drain"}, result: "t+90 emptied_ok"}]}
      - {think: "The drain emptied_ok. Still needed: the heater's events, from cycle_record.", calls: [{name: cycle_record, arguments: {part: "heater"}, result: "t+70 relay_on\nt+78 element_open_circuit"}]}
      - {think: "Element_open_circuit, says the heater. Still needed: the heater's measurements, from test_part.", calls: [{name: test_part, arguments: {part: "heater"}, result: "supply_v 230 (ok 230), relay_ms 12 (ok 12), power_w 0 (ok 1800)"}]}
      - {think: "The heater draws 0 W instead of 1800. That is all that was asked.", say: "The heater's element has failed, drawing 0 W instead of 1800, so the dishes never dry."}
    - - user: "Cheers, bye."
      - {think: "Wanted: a reply to a goodbye. No tool is needed, it is small talk.", say: "Goodbye!"}

- domain: photo booth
  system: "You look after a photo booth for the attendant."
  tools:
    readJournal: {description: "Journal lines of a unit.", parameters: {unit: &i {type: string, enum: [flash, camera, printer, cutter]}}}
    readCounters: {description: "Counters and sensors of a unit.", parameters: {unit: *i}}
    reprintLast: {description: "Print the last strip again."}
  episodes:
    - - user: "Is the printer head too hot? Strips look scorched."
      - {think: "Wanted: the cause of the scorched strips. That takes events and a measurement, so readCounters first.", calls: [{name: readCounters, arguments: {unit: "printer"}, result: "paper_left=310 min=20\nhead_c=97 max=65\nribbon_pct=58 min=5"}]}
      - {think: "The printer's head is 97 C, maximum 65. Still needed: the printer's events, from readJournal.", calls: [{name: readJournal, arguments: {unit: "printer"}, result: "[info] roll_loaded\n[err] cooling_fan_stopped"}]}
      - {think: "Cooling_fan_stopped in the printer. The printer's head is 97 C, maximum 65. That is all that was asked.", say: "Yes, the printer's fan stopped and its head is at 97 C against a maximum of 65, scorching the strips."}
    - - user: "All four of my pictures are nearly black."
      - {think: "Wanted: the cause of the dark pictures. That takes events and a measurement, so readJournal first.", calls: [{name: readJournal, arguments: {unit: "camera"}, result: "[info] focus_locked\n[warn] underexposed, flash weak"}]}
      - {think: "The camera warns: underexposed, flash weak. Still needed: the flash's measurements, from readCounters.", calls: [{name: readCounters, arguments: {unit: "flash"}, result: "charge_v=95 min=300\ntube_c=34 max=80\nfirings=6200 max=9999"}]}
      - {think: "The flash charges to 95 V, minimum 300. That is all that was asked.", say: "The flash charges to only 95 V against a minimum of 300, so your pictures come out dark."}
    - - user: "ERR printer: output path blocked"
      - {think: "Wanted: the cause of the blocked printer output. That takes events and a measurement, so readJournal first.", calls: [{name: readJournal, arguments: {unit: "printer"}, result: "[info] print_done\n[err] strip_held_by cutter"}]}
      - {think: "Strip_held_by cutter, the printer says. Still needed: the cutter's events, from readJournal.", calls: [{name: readJournal, arguments: {unit: "cutter"}, result: "[err] blade_jammed_midway"}]}
      - {think: "The cutter reports blade_jammed_midway. Still needed: the cutter's measurements, from readCounters.", calls: [{name: readCounters, arguments: {unit: "cutter"}, result: "motor_c=38 max=70\nsupply_v=24 min=22\nblade_travel_mm=41 min=102"}]}
      - {think: "Cutter travel is 41 mm, minimum 102. That is all that was asked.", say: "The cutter's blade jams at 41 mm of the 102 it needs, trapping the strip in the printer's output."}
    - - user: "Run that last strip off again."
      - {think: "Wanted: a reprint of the last strip. reprintLast does that.", calls: [{name: reprintLast, arguments: {}, result: "printing, ready_in_s=25"}]}
      - {think: "The strip is printing, ready in 25 seconds. That is all that was asked.", say: "It is printing and will be ready in 25 seconds."}

- domain: liquid chromatograph
  system: "Solvent flows through DG1 (degasser), P2 (pump), COL3 (column) and UV4 (detector)."
  tools:
    run_messages: {description: "Messages from a module.", parameters: {module_id: &j {type: string, description: "Module id."}}}
    actuals: {description: "Actual values against setpoints.", parameters: {module_id: *j}}
  episodes:
    - - user: "UV4 baseline is all noise"
      - {think: "Wanted: the cause of UV4's noisy baseline. That takes events and a measurement, so run_messages first.", calls: [{name: run_messages, arguments: {module_id: "UV4"}, result: "EV100 autozero\nEV412 lamp_intensity_low"}]}
      - {think: "UV4 reports lamp_intensity_low. Still needed: UV4's measurements, from actuals.", calls: [{name: actuals, arguments: {module_id: "UV4"}, result: "wavelength_nm 254 (set 254); lamp_counts 1150 (min 5000); cell_c 35 (set 35)"}]}
      - {think: "UV4's lamp gives 1150 counts, minimum 5000. That is all that was asked.", say: "UV4's lamp is weak, at 1150 counts against a minimum of 5000, which makes the baseline noisy."}
    - - user: "Why are my peaks all coming out late?"
      - {think: "Wanted: the cause of the late peaks. That takes events and a measurement, so run_messages first.", calls: [{name: run_messages, arguments: {module_id: "COL3"}, result: "EV101 oven_stable"}]}
      - {think: "COL3 shows oven_stable and nothing wrong. Still needed: P2's measurements, from actuals.", calls: [{name: actuals, arguments: {module_id: "P2"}, result: "flow_ul_min 640 (set 1000); mix_b_pct 40 (set 40); motor_c 37 (max 60)"}]}
      - {think: "P2 delivers 640 ul/min instead of 1000. That is all that was asked.", say: "Pump P2 delivers 640 ul/min instead of 1000, so every peak elutes late."}
    - - user: "Check DG1's vacuum, I can see bubbles in the line."
      - {think: "Wanted: the cause of the bubbles in the line. That takes events and a measurement, so actuals first.", calls: [{name: actuals, arguments: {module_id: "DG1"}, result: "pump_rpm 400 (set 400); case_c 28 (max 45); chamber_mbar 870 (max 120)"}]}
      - {think: "DG1's chamber is at 870 mbar, maximum 120. Still needed: DG1's events, from run_messages.", calls: [{name: run_messages, arguments: {module_id: "DG1"}, result: "EV001 power_on\nEV230 vacuum_tube_leak"}]}
      - {think: "Vacuum_tube_leak in DG1. DG1's chamber is at 870 mbar, maximum 120. That is all that was asked.", say: "DG1's vacuum tube leaks, leaving 870 mbar against a maximum of 120, so gas stays in the solvent and bubbles."}
    - - user: "what wavelength is the detector on"
      - {think: "Wanted: the detector's wavelength. actuals gives that.", calls: [{name: actuals, arguments: {module_id: "UV4"}, result: "wavelength_nm 280 (set 280); lamp_counts 8400 (min 5000); cell_c 35 (set 35)"}]}
      - {think: "Wavelength_nm 280 on UV4. That is all that was asked.", say: "It is on 280 nm."}

- domain: autoclave
  tools:
    printout: {description: "Cycle printout for a section.", parameters: {section: &k {type: string, enum: [generator, chamber, door, vacuum]}, "cycles?": {type: integer, default: 1}}}
    transducers: {description: "Sensor readings for a section.", parameters: {section: *k}}
  episodes:
    - - user: "The indicator tape didn't change colour. Why?"
      - {think: "Wanted: the cause of the unchanged indicator tape. That takes events and a measurement, so printout first.", calls: [{name: printout, arguments: {section: "chamber"}, result: "00:01 LOAD_OK\n00:24 HOLD_MISSED low steam from generator"}]}
      - {think: "The chamber printed: low steam from generator. Still needed: the generator's measurements, from transducers.", calls: [{name: transducers, arguments: {section: "generator"}, result: "water_pct 70 <ref 70>\nsteam_kpa 35 <ref 210>\nsupply_v 400 <ref 400>"}]}
      - {think: "Generator steam is 35 kPa against 210. That is all that was asked.", say: "The generator makes 35 kPa of steam instead of 210, so the load never got hot enough. Treat it as unsterile."}
    - - user: "ABORT 17: chamber pressure loss"
      - {think: "Wanted: the cause of the chamber's pressure loss. That takes events and a measurement, so printout first.", calls: [{name: printout, arguments: {section: "chamber"}, result: "00:12 HEAT_OK\n00:15 LEAK at door"}]}
      - {think: "LEAK at door, says the chamber. Still needed: the door's events, from printout.", calls: [{name: printout, arguments: {section: "door"}, result: "00:00 BOLTS_IN\n00:14 GASKET_DEFLATING"}]}
      - {think: "The door shows GASKET_DEFLATING. Still needed: the door's measurements, from transducers.", calls: [{name: transducers, arguments: {section: "door"}, result: "gasket_kpa 80 <ref 350>\nbolt_mm 25 <ref 25>\nskin_c 41 <max 55>"}]}
      - {think: "The door gasket holds 80 kPa instead of 350. That is all that was asked.", say: "The door's gasket deflated to 80 kPa against 350, letting steam out and aborting the cycle."}
    - - user: "vacuum stage leaves packs damp"
      - {think: "Wanted: the cause of the damp packs. That takes events and a measurement, so printout first.", calls: [{name: printout, arguments: {section: "vacuum"}, result: "00:40 PUMP_ON\n00:46 STRAINER_BLOCKED"}]}
      - {think: "STRAINER_BLOCKED in the vacuum section. Still needed: the vacuum's measurements, from transducers.", calls: [{name: transducers, arguments: {section: "vacuum"}, result: "pump_rpm 2850 <ref 2850>\nseal_water_c 15 <max 25>\nabs_mbar 540 <max 70>"}]}
      - {think: "The vacuum reaches only 540 mbar, maximum 70. That is all that was asked.", say: "The vacuum strainer is blocked, so it reaches only 540 mbar instead of 70 or less and the packs stay damp."}
    - - user: "At what temperature does water boil at sea level?"
      - {think: "Wanted: the boiling point of water. No tool is needed, it is general knowledge.", say: "100 C."}

- domain: stage flying system
  system: "You advise the stage crew. Never guess at a load."
  tools:
    cue_faults: {description: "Faults of a rigging element.", parameters: {element: &l {type: string, enum: [batten, winch, brake, encoder]}}}
    telemetry: {description: "Measurements of an element.", parameters: {element: *l}}
  episodes:
    - - user: "The backdrop stops at a different height every night."
      - {think: "Wanted: the cause of the backdrop's varying height. That takes events and a measurement, so cue_faults first.", calls: [{name: cue_faults, arguments: {element: "batten"}, result: "Q12 none"}]}
      - {think: "The batten has no faults. Still needed: the encoder's events, from cue_faults.", calls: [{name: cue_faults, arguments: {element: "encoder"}, result: "Q01 homed\nQ12 coupling_slip"}]}
      - {think: "Coupling_slip on the encoder. Still needed: the encoder's measurements, from telemetry.", calls: [{name: telemetry, arguments: {element: "encoder"}, result: "supply_v: 24 (rated 24); drift_mm: 260 (limit 10); temp_c: 29 (limit 70)"}]}
      - {think: "The encoder drifts 260 mm, limit 10. That is all that was asked.", say: "The encoder's coupling slips, drifting 260 mm against a limit of 10, so the backdrop lands at different heights."}
    - - user: "What's the batten carrying? It's bowing."
      - {think: "Wanted: the cause of the bowing batten. That takes events and a measurement, so telemetry first.", calls: [{name: telemetry, arguments: {element: "batten"}, result: "load_kg: 615 (limit 450); height_mm: 7200 (limit 9000); lines: 6 (rated 6)"}]}
      - {think: "The batten carries 615 kg, limit 450. Still needed: the batten's events, from cue_faults.", calls: [{name: cue_faults, arguments: {element: "batten"}, result: "Q00 level_ok\nQ03 chandelier_added overload"}]}
      - {think: "Chandelier_added overload on the batten. The batten carries 615 kg, limit 450. That is all that was asked.", say: "The added chandelier brings the batten to 615 kg against a limit of 450, so it bows. Clear the stage beneath it."}
    - - user: "winch groans and crawls"
      - {think: "Wanted: the cause of the groaning, slow winch. That takes events and a measurement, so cue_faults first.", calls: [{name: cue_faults, arguments: {element: "winch"}, result: "Q20 enabled\nQ21 pulling_against brake"}]}
      - {think: "The winch is pulling_against brake. Still needed: the brake's measurements, from telemetry.", calls: [{name: telemetry, arguments: {element: "brake"}, result: "pad_mm: 11 (min 6); spring_n: 2400 (rated 2400); release_v: 74 (rated 180)"}]}
      - {think: "The brake's release gets 74 V instead of 180. That is all that was asked.", say: "The brake gets 74 V to release instead of 180, so it drags and the winch crawls."}
    - - user: "What's 3 lamps at 15 kg each?"
      - {think: "Wanted: 3 times 15 kg. No tool is needed, it is easy arithmetic.", say: "45 kg."}

- domain: robot lawn mower
  system: "Help the owner of a robot mower."
  tools:
    activity: {description: "Recent activity of a component.", parameters: {component: &m {type: string, enum: [dock, battery, wheels, blades]}}}
    health: {description: "Health figures of a component.", parameters: {component: *m}}
    send_home: {description: "Send the mower to its dock."}
  episodes:
    - - user: "Why does it give up after ten minutes?"
      - {think: "Wanted: the cause of the mower's short runs. That takes events and a measurement, so activity first.", calls: [{name: activity, arguments: {component: "battery"}, result: "07:00 cells_balanced\n07:01 undercharged, weak supply from dock"}]}
      - {think: "The battery says: weak supply from dock. Still needed: the dock's events, from activity.", calls: [{name: activity, arguments: {component: "dock"}, result: "22:10 mower_parked\n22:11 contacts_corroded"}]}
      - {think: "Contacts_corroded at the dock. Still needed: the dock's measurements, from health.", calls: [{name: health, arguments: {component: "dock"}, result: "charge_ma 140 (expected 2100), mains_v 230 (expected 230), loop_ohm 12 (max 20)"}]}
      - {think: "The dock charges at 140 mA instead of 2100. That is all that was asked.", say: "The dock's corroded contacts pass 140 mA instead of 2100, so the battery barely charges and runs out early."}
    - - user: "blades just flatten the grass"
      - {think: "Wanted: the cause of the flattened grass. That takes events and a measurement, so activity first.", calls: [{name: activity, arguments: {component: "blades"}, result: "09:00 height_set\n09:12 twine_wrapped on shaft"}]}
      - {think: "The blades report twine_wrapped on shaft. Still needed: the blades' measurements, from health.", calls: [{name: health, arguments: {component: "blades"}, result: "height_mm 40 (expected 40), disc_rpm 680 (expected 2300), use_h 55 (max 200)"}]}
      - {think: "The blades spin at 680 rpm against 2300. That is all that was asked.", say: "Twine is wrapped round the blades' shaft, slowing them to 680 rpm from 2300, too slow to cut."}
    - - user: "It keeps getting stranded on the slope and I'm tired of rescuing it."
      - {think: "Wanted: the cause of the mower getting stranded. That takes events and a measurement, so activity first.", calls: [{name: activity, arguments: {component: "battery"}, result: "11:00 charge_normal"}]}
      - {think: "Charge_normal for the battery. Still needed: the wheels' measurements, from health.", calls: [{name: health, arguments: {component: "wheels"}, result: "motor_c 36 (max 75), drive_rpm 32 (expected 32), slip_pct 78 (max 15)"}]}
      - {think: "The wheels slip 78%, maximum 15. That is all that was asked.", say: "The wheels slip by 78% against a maximum of 15%, so the mower gets stranded on the slope."}
    - - user: "Rain's coming, park it."
      - {think: "Wanted: the mower parked. send_home does that.", calls: [{name: send_home, arguments: {}, result: "returning, eta_min=4"}]}
      - {think: "The mower is returning, 4 minutes away. That is all that was asked.", say: "It is heading to the dock and should arrive in 4 minutes."}

- domain: pinball table
  system: "Boards: PSU-A powers FLIP-L (flipper) and KICK-2 (ball kicker). Help the arcade owner."
  tools:
    audit_lines: {description: "Audit entries for a board.", parameters: {board: &n {type: string, description: "Board label."}}}
    meter_board: {description: "Meter readings for a board.", parameters: {board: *n}}
  episodes:
    - - user: "Meter FLIP-L, the cabinet smells hot on that side."
      - {think: "Wanted: the cause of the hot smell at FLIP-L. That takes events and a measurement, so meter_board first.", calls: [{name: meter_board, arguments: {board: "FLIP-L"}, result: "rail_v=50/spec 50, stroke_deg=52/spec 52, coil_c=118/max 70"}]}
      - {think: "FLIP-L's coil is 118 C, maximum 70. Still needed: FLIP-L's events, from audit_lines.", calls: [{name: audit_lines, arguments: {board: "FLIP-L"}, result: "0412 button_ok\n0413 eos_switch_stuck, full power held"}]}
      - {think: "Eos_switch_stuck, full power held on FLIP-L. FLIP-L's coil is 118 C, maximum 70. That is all that was asked.", say: "FLIP-L's end-of-stroke switch is stuck, heating the coil to 118 C against a maximum of 70. That is the smell."}
    - - user: "flipper too weak to make the ramp"
      - {think: "Wanted: the cause of the weak flipper. That takes events and a measurement, so audit_lines first.", calls: [{name: audit_lines, arguments: {board: "FLIP-L"}, result: "0520 coil_test_ok\n0521 undervolt from PSU-A"}]}
      - {think: "FLIP-L notes undervolt from PSU-A. Still needed: PSU-A's measurements, from meter_board.", calls: [{name: meter_board, arguments: {board: "PSU-A"}, result: "mains_v=231/spec 230, output_v=29/spec 50, case_c=40/max 75"}]}
      - {think: "PSU-A puts out 29 V instead of 50. That is all that was asked.", say: "PSU-A supplies 29 V instead of 50, so the flipper is too weak for the ramp."}
    - - user: "Why won't a new ball pop out?"
      - {think: "Wanted: the cause of the missing new ball. That takes events and a measurement, so audit_lines first.", calls: [{name: audit_lines, arguments: {board: "KICK-2"}, result: "0601 ball_present\n0602 no_feed from PSU-A"}]}
      - {think: "No_feed from PSU-A, says KICK-2. Still needed: PSU-A's events, from audit_lines.", calls: [{name: audit_lines, arguments: {board: "PSU-A"}, result: "0600 kicker_fuse_blown\n0603 lamps_ok"}]}
      - {think: "PSU-A shows kicker_fuse_blown. Still needed: PSU-A's measurements, from meter_board.", calls: [{name: meter_board, arguments: {board: "PSU-A"}, result: "kicker_v=0/spec 50, mains_v=229/spec 230, case_c=38/max 75"}]}
      - {think: "The kicker line of PSU-A reads 0 V against 50. That is all that was asked.", say: "PSU-A's kicker fuse has blown, giving 0 V instead of 50, so no ball is served."}
    - - user: "kicker coil temp?"
      - {think: "Wanted: the kicker coil's temperature. meter_board gives that.", calls: [{name: meter_board, arguments: {board: "KICK-2"}, result: "rail_v=50/spec 50, pulse_ms=30/spec 30, coil_c=33/max 70"}]}
      - {think: "Coil_c is 33 on KICK-2. That is all that was asked.", say: "The kicker coil is at 33 C."}

- domain: ice maker
  tools:
    list_events: {description: "Controller events for a subsystem.", parameters: {subsystem: &o {type: string, enum: [water, condenser, plate, bin]}}}
    sample: {description: "Sample a subsystem's sensors.", parameters: {subsystem: *o}}
  episodes:
    - - user: "Why is the ice in the bin one wet lump?"
      - {think: "Wanted: the cause of the wet lump of ice. That takes events and a measurement, so list_events first.", calls: [{name: list_events, arguments: {subsystem: "bin"}, result: "ok level_check\nfault lid_ajar"}]}
      - {think: "The bin has fault lid_ajar. Still needed: the bin's measurements, from sample.", calls: [{name: sample, arguments: {subsystem: "bin"}, result: "ice_kg: 22 (max 40)\nair_c: 17 (max 4)\ndrain_ml_min: 30 (max 200)"}]}
      - {think: "Bin air is 17 C, maximum 4. That is all that was asked.", say: "The bin's lid is ajar and its air is 17 C against a maximum of 4, so the cubes melt together."}
    - - user: "cubes hollow and tiny"
      - {think: "Wanted: the cause of the hollow, tiny cubes. That takes events and a measurement, so list_events first.", calls: [{name: list_events, arguments: {subsystem: "plate"}, result: "ok freeze\nok harvest"}]}
      - {think: "The plate shows nothing wrong. Still needed: the water's events, from list_events.", calls: [{name: list_events, arguments: {subsystem: "water"}, result: "ok purge\nfault filter_exhausted"}]}
      - {think: "Filter_exhausted in the water subsystem. Still needed: the water's measurements, from sample.", calls: [{name: sample, arguments: {subsystem: "water"}, result: "fill_ml: 650 (normal 2400)\ninlet_c: 13 (max 30)\npump_rpm: 2700 (normal 2700)"}]}
      - {think: "Water fill is 650 ml against 2400. That is all that was asked.", say: "The water filter is exhausted and passes 650 ml instead of 2400, so cubes form small and hollow."}
    - - user: "Take the condenser's readings. It's like an oven behind the bar."
      - {think: "Wanted: the cause of the heat behind the bar. That takes events and a measurement, so sample first.", calls: [{name: sample, arguments: {subsystem: "condenser"}, result: "fan_rpm: 1300 (normal 1300)\nsupply_v: 230 (normal 230)\ncoil_c: 79 (max 50)"}]}
      - {think: "The condenser coil is 79 C, maximum 50. Still needed: the condenser's events, from list_events.", calls: [{name: list_events, arguments: {subsystem: "condenser"}, result: "ok fan_start\nfault fins_clogged"}]}
      - {think: "Fins_clogged on the condenser. The condenser coil is 79 C, maximum 50. That is all that was asked.", say: "The condenser's fins are clogged, so its coil runs at 79 C against a maximum of 50 and heats the bar."}
    - - user: "Why does ice float?"
      - {think: "Wanted: the reason ice floats. No tool is needed, it is general knowledge.", say: "Ice is less dense than liquid water."}

- domain: bottle return machine
  system: "Shoppers report trouble with the bottle return machine. Find the part at fault."
  tools:
    eventDump: {description: "Latest events of a part.", parameters: {part: &p {type: string, enum: [mouth, scanner, belt, crusher]}}}
    sensorDump: {description: "Sensor snapshot of a part.", parameters: {part: *p}}
  episodes:
    - - user: "It spits every one of my bottles back at me!"
      - {think: "Wanted: the cause of the rejected bottles. That takes events and a measurement, so eventDump first.", calls: [{name: eventDump, arguments: {part: "mouth"}, result: "INF item_in\nWRN reject by=scanner"}]}
      - {think: "The mouth shows reject by=scanner. Still needed: the scanner's measurements, from sensorDump.", calls: [{name: sensorDump, arguments: {part: "scanner"}, result: "lamp_ma 350 nominal 350 | glass_clarity_pct 22 min 80 | temp_c 30 max 55"}]}
      - {think: "Scanner glass clarity is 22%, minimum 80. That is all that was asked.", say: "The scanner's glass is dirty, at 22% clarity against a minimum of 80%, so it rejects your bottles."}
    - - user: "Why do cans pile up on the belt?"
      - {think: "Wanted: the cause of the cans piling up. That takes events and a measurement, so eventDump first.", calls: [{name: eventDump, arguments: {part: "belt"}, result: "INF speed_ok\nWRN paused wait=crusher"}]}
      - {think: "Paused wait=crusher, says the belt. Still needed: the crusher's events, from eventDump.", calls: [{name: eventDump, arguments: {part: "crusher"}, result: "INF bag_changed\nERR hard_object_in_rollers"}]}
      - {think: "The crusher reports hard_object_in_rollers. Still needed: the crusher's measurements, from sensorDump.", calls: [{name: sensorDump, arguments: {part: "crusher"}, result: "roller_rpm 0 min 85 | bag_pct 14 max 95 | supply_v 400 nominal 400"}]}
      - {think: "Crusher rollers are at 0 rpm, minimum 85. That is all that was asked.", say: "A hard object has stopped the crusher, at 0 rpm against a minimum of 85, so cans back up on the belt."}
    - - user: "mouth flap barely opens"
      - {think: "Wanted: the cause of the flap barely opening. That takes events and a measurement, so eventDump first.", calls: [{name: eventDump, arguments: {part: "mouth"}, result: "ERR hinge_gummed\nINF light_green"}]}
      - {think: "Hinge_gummed at the mouth. Still needed: the mouth's measurements, from sensorDump.", calls: [{name: sensorDump, arguments: {part: "mouth"}, result: "servo_v 12 nominal 12 | temp_c 22 max 55 | opening_mm 38 min 130"}]}
      - {think: "The mouth opens 38 mm, minimum 130. That is all that was asked.", say: "The mouth's hinge is gummed up, so the flap opens 38 mm against a minimum of 130."}
    - - user: "I've 14 cans and 9 bottles. How many is that?"
      - {think: "Wanted: 14 plus 9. No tool is needed, it is easy arithmetic.", say: "23 in all."}

- domain: freeze dryer
  system: "Units: SH-1 (shelves), TRAP-2 (cold trap), VP-3 (vacuum pump). You assist the lab technician."
  tools:
    batch_alarms: {description: "Alarms of a unit this batch.", parameters: {tag: &q {type: string, description: "Unit tag."}}}
    process_values: {description: "Current values of a unit.", parameters: {tag: *q}}
  episodes:
    - - user: "Samples are still wet after two days. Why?"
      - {think: "Wanted: the cause of the wet samples. That takes events and a measurement, so batch_alarms first.", calls: [{name: batch_alarms, arguments: {tag: "SH-1"}, result: "h00 recipe_start\nh48 no_alarms"}]}
      - {think: "SH-1 has no_alarms. Still needed: VP-3's measurements, from process_values.", calls: [{name: process_values, arguments: {tag: "VP-3"}, result: "oil_c = 58 (max 85)\npressure_mtorr = 2600 (max 150)\nmotor_rpm = 1440 (set 1440)"}]}
      - {think: "VP-3 reaches only 2600 mTorr, maximum 150. That is all that was asked.", say: "VP-3 pulls only 2600 mTorr against a maximum of 150, too poor a vacuum to dry the samples."}
    - - user: "how warm is SH-1, the cakes collapsed"
      - {think: "Wanted: the cause of the collapsed cakes. That takes events and a measurement, so process_values first.", calls: [{name: process_values, arguments: {tag: "SH-1"}, result: "shelf_c = 46 (max 20)\nvials = 240 (max 300)\nfluid_l_min = 12 (set 12)"}]}
      - {think: "SH-1 is at 46 C, maximum 20. Still needed: SH-1's events, from batch_alarms.", calls: [{name: batch_alarms, arguments: {tag: "SH-1"}, result: "h02 freeze_done\nh09 heater_latched_on"}]}
      - {think: "Heater_latched_on in SH-1. SH-1 is at 46 C, maximum 20. That is all that was asked.", say: "SH-1's heater latched on and the shelves are at 46 C against a maximum of 20, which collapsed the cakes."}
    - - user: "ALARM VP-3 oil_milky"
      - {think: "Wanted: the cause of VP-3's milky oil. That takes events and a measurement, so batch_alarms first.", calls: [{name: batch_alarms, arguments: {tag: "VP-3"}, result: "h01 ballast_closed\nh20 vapour_carryover from TRAP-2"}]}
      - {think: "VP-3 shows vapour_carryover from TRAP-2. Still needed: TRAP-2's measurements, from process_values.", calls: [{name: process_values, arguments: {tag: "TRAP-2"}, result: "ice_g = 900 (max 4000)\nfan_rpm = 1250 (set 1250)\ncoil_c = -12 (set -55)"}]}
      - {think: "The TRAP-2 coil is -12 C instead of -55. That is all that was asked.", say: "TRAP-2 is too warm, -12 C instead of -55, so water vapour reaches VP-3 and turns its oil milky."}
    - - user: "Ice load on trap2?"
      - {think: "Wanted: the ice load on trap2. process_values gives that.", calls: [{name: process_values, arguments: {tag: "trap2"}, result: "Error: bad tag. Did you mean TRAP-2?"}]}
      - {think: "It says to use TRAP-2. Still needed: the ice load, from process_values.", calls: [{name: process_values, arguments: {tag: "TRAP-2"}, result: "ice_g = 1730 (max 4000)\nfan_rpm = 1250 (set 1250)\ncoil_c = -55 (set -55)"}]}
      - {think: "Ice_g is 1730 in TRAP-2. That is all that was asked.", say: "TRAP-2 holds 1730 g of ice."}

- domain: garage door
  system: "You troubleshoot an automatic garage door. Keep replies short."
  tools:
    opener_memory: {description: "Stored events for a piece.", parameters: {piece: &r {type: string, enum: [receiver, motor, spring, beam]}}}
    self_test: {description: "Self-test figures for a piece.", parameters: {piece: *r}}
  episodes:
    - - user: "The door starts to close, then goes back up."
      - {think: "Wanted: the cause of the door reversing. That takes events and a measurement, so opener_memory first.", calls: [{name: opener_memory, arguments: {piece: "motor"}, result: "#1 close_cmd\n#2 reverse trigger=beam"}]}
      - {think: "The motor stored reverse trigger=beam. Still needed: the beam's events, from opener_memory.", calls: [{name: opener_memory, arguments: {piece: "beam"}, result: "#1 power_ok\n#2 misaligned"}]}
      - {think: "The beam is misaligned. Still needed: the beam's measurements, from self_test.", calls: [{name: self_test, arguments: {piece: "beam"}, result: "supply_v 12 (want 12), signal_pct 14 (want 90), height_mm 150 (want 150)"}]}
      - {think: "Beam signal is 14% instead of 90. That is all that was asked.", say: "The safety beam is misaligned, with 14% signal instead of 90%, so the door senses an obstacle and reverses."}
    - - user: "Why does the receiver only work from right up close?"
      - {think: "Wanted: the cause of the receiver's short range. That takes events and a measurement, so opener_memory first.", calls: [{name: opener_memory, arguments: {piece: "receiver"}, result: "#7 remote_paired\n#8 aerial_wire_broken"}]}
      - {think: "Aerial_wire_broken on the receiver. Still needed: the receiver's measurements, from self_test.", calls: [{name: self_test, arguments: {piece: "receiver"}, result: "range_m 2 (want 40), band_mhz 433 (want 433), supply_v 24 (want 24)"}]}
      - {think: "Receiver range is 2 m against 40. That is all that was asked.", say: "The receiver's aerial wire is broken, cutting its range to 2 m from 40."}
    - - user: "heard a bang, door now weighs a ton"
      - {think: "Wanted: the cause of the heavy door. That takes events and a measurement, so opener_memory first.", calls: [{name: opener_memory, arguments: {piece: "motor"}, result: "#4 idle, no faults"}]}
      - {think: "The motor is idle with no faults. Still needed: the spring's measurements, from self_test.", calls: [{name: self_test, arguments: {piece: "spring"}, result: "cycles 8200 (max 9999), temp_c 12 (max 60), lift_n 40 (want 780)"}]}
      - {think: "The spring lifts 40 N instead of 780. That is all that was asked.", say: "The spring has probably snapped: it lifts 40 N instead of 780, so the door feels heavy. Leave it shut until it is repaired."}
    - - user: "hi, you there?"
      - {think: "Wanted: a reply to a greeting. No tool is needed, it is small talk.", say: "Yes. What is the door doing?"}
