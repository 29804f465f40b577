- domain: city tram
  system: "You assist tram drivers. Quote a measurement for each fault."
  tools:
    cab_messages: {description: "Messages from a system.", parameters: {system: &a {type: string, enum: [pantograph, traction, compressor, doors]}}}
    cab_gauges: {description: "Gauges of a system.", parameters: {system: *a}}
  episodes:
    - - user: "Why are the doors closing so slowly?"
      - {think: "Wanted: the cause of the slow doors. That takes events and a measurement, so cab_messages first.", calls: [{name: cab_messages, arguments: {system: "doors"}, result: "08:10 edge test passed\n08:32 low air from compressor"}]}
      - {think: "The doors report: low air from compressor. Still needed: the compressor's measurements, from cab_gauges.", calls: [{name: cab_gauges, arguments: {system: "compressor"}, result: "oil: 62 C (max 95)\nair: 340 kPa (normal 850)\nspeed: 1450 rpm (normal 1450)"}]}
      - {think: "Compressor air is 340 kPa against 850. That is all that was asked.", say: "The compressor delivers 340 kPa instead of 850, so the doors lack the air to close quickly."}
    - - user: "She jerks every time I pull away. Passengers are furious."
      - {think: "Wanted: the cause of the jerky starts. That takes events and a measurement, so cab_messages first.", calls: [{name: cab_messages, arguments: {system: "traction"}, result: "09:00 cooling normal\n09:14 supply interrupted at pantograph"}]}
      - {think: "Supply interrupted at pantograph, says traction. Still needed: the pantograph's events, from cab_messages.", calls: [{name: cab_messages, arguments: {system: "pantograph"}, result: "05:30 raised\n09:13 head bouncing off wire"}]}
      - {think: "The pantograph shows head bouncing off wire. Still needed: the pantograph's measurements, from cab_gauges.", calls: [{name: cab_gauges, arguments: {system: "pantograph"}, result: "contact force: 28 N (normal 80)\ncarbon: 16 mm (min 5)\nline: 748 V (normal 750)"}]}
      - {think: "Pantograph contact force is 28 N instead of 80. That is all that was asked.", say: "The pantograph presses with 28 N instead of 80, so it bounces off the wire and the tram jerks."}
    - - user: "traction stuck at half power"
      - {think: "Wanted: the cause of traction's half power. That takes events and a measurement, so cab_messages first.", calls: [{name: cab_messages, arguments: {system: "traction"}, result: "14:05 derated, air intake blocked by leaves"}]}
      - {think: "Traction says: derated, air intake blocked by leaves. Still needed: traction's measurements, from cab_gauges.", calls: [{name: cab_gauges, arguments: {system: "traction"}, result: "supply: 751 V (normal 750)\nwheel slip: 2% (max 10)\nwinding: 178 C (max 150)"}]}
      - {think: "The traction winding is 178 C, maximum 150. That is all that was asked.", say: "Leaves block the traction intake, and its winding is at 178 C against a maximum of 150, so power is cut back."}
    - - user: "Shift's over, see you tomorrow."
      - {think: "Wanted: a reply to a goodbye. No tool is needed, it is small talk.", say: "See you tomorrow!"}

- domain: car ferry
  tools:
    engineers_notes: {description: "Watch notes on a plant item.", parameters: {item: &b {type: string, enum: [engine, generator, thruster, ramp]}, "watches?": {type: integer, default: 1}}}
    dials: {description: "Dial readings of an item.", parameters: {item: *b}}
  episodes:
    - - user: "The saloon lights keep dimming. Find out why."
      - {think: "Wanted: the cause of the dimming saloon lights. That takes notes and a measurement, so engineers_notes first.", calls: [{name: engineers_notes, arguments: {item: "engine"}, result: "Running sweetly all watch."}]}
      - {think: "The engine is running sweetly. Still needed: the generator's notes, from engineers_notes.", calls: [{name: engineers_notes, arguments: {item: "generator"}, result: "Day tank filled. Voltage regulator hunting."}]}
      - {think: "Voltage regulator hunting on the generator. Still needed: the generator's measurements, from dials.", calls: [{name: dials, arguments: {item: "generator"}, result: "Frequency 50 Hz, normal 50. Output 335 V, normal 400. Load 120 kW, limit 250."}]}
      - {think: "Generator output is 335 V against 400. That is all that was asked.", say: "The generator's regulator is hunting, dropping output to 335 V from 400, which dims the lights."}
    - - user: "what's the ramp pressure, it hardly lifts"
      - {think: "Wanted: the cause of the ramp hardly lifting. That takes notes and a measurement, so dials first.", calls: [{name: dials, arguments: {item: "ramp"}, result: "Pressure 70 bar, normal 190. Oil 41 C, limit 70. Pump 1470 rpm, normal 1470."}]}
      - {think: "Ramp pressure is 70 bar, normally 190. Still needed: the ramp's notes, from engineers_notes.", calls: [{name: engineers_notes, arguments: {item: "ramp"}, result: "Hinges greased. Port ram seal weeping badly."}]}
      - {think: "Port ram seal weeping badly on the ramp. Ramp pressure is 70 bar, normally 190. That is all that was asked.", say: "The ramp's port ram seal leaks, leaving 70 bar instead of 190, so it hardly lifts."}
    - - user: "BRIDGE ALARM: bow thruster tripped"
      - {think: "Wanted: the cause of the bow thruster's trip. That takes notes and a measurement, so engineers_notes first.", calls: [{name: engineers_notes, arguments: {item: "thruster"}, result: "Tunnel clear. Shed automatically to protect the generator."}]}
      - {think: "The thruster was shed to protect the generator. Still needed: the generator's measurements, from dials.", calls: [{name: dials, arguments: {item: "generator"}, result: "Frequency 50 Hz, normal 50. Output 398 V, normal 400. Load 292 kW, limit 250."}]}
      - {think: "Generator load is 292 kW, limit 250. That is all that was asked.", say: "The generator is overloaded, at 292 kW against a limit of 250, so the thruster was shed."}
    - - user: "Which side is starboard?"
      - {think: "Wanted: the meaning of starboard. No tool is needed, it is general knowledge.", say: "The right side, facing forward."}

- domain: weather satellite
  system: "Units: SA-1 (solar array) feeds BAT-2, which powers RW-3 (reaction wheel) and TX-4 (transmitter)."
  tools:
    pass_events: {description: "Events of a unit since the last pass.", parameters: {unit_id: &c {type: string}}}
    housekeeping: {description: "Telemetry of a unit.", parameters: {unit_id: *c}}
  episodes:
    - - user: "Why does BAT-2 run flat in every eclipse?"
      - {think: "Wanted: the cause of BAT-2 running flat. That takes events and a measurement, so pass_events first.", calls: [{name: pass_events, arguments: {unit_id: "BAT-2"}, result: "T+010 heater_ok\nT+055 charge_short src=SA-1"}]}
      - {think: "BAT-2 shows charge_short src=SA-1. Still needed: SA-1's events, from pass_events.", calls: [{name: pass_events, arguments: {unit_id: "SA-1"}, result: "T+002 sunrise\nT+004 drive_stalled"}]}
      - {think: "Drive_stalled on SA-1. Still needed: SA-1's measurements, from housekeeping.", calls: [{name: housekeeping, arguments: {unit_id: "SA-1"}, result: "panel_c=48 (max 110) sun_error_deg=67 (max 10) strings=24 (nominal 24)"}]}
      - {think: "SA-1 points 67 degrees off the sun, maximum 10. That is all that was asked.", say: "SA-1's drive stalled 67 degrees off the sun, against a maximum of 10, so BAT-2 cannot charge enough for eclipse."}
    - - user: "tx-4 signal faint"
      - {think: "Wanted: the cause of TX-4's faint signal. That takes events and a measurement, so pass_events first.", calls: [{name: pass_events, arguments: {unit_id: "TX-4"}, result: "T+020 carrier_on\nT+021 amplifier_degraded"}]}
      - {think: "TX-4 reports amplifier_degraded. Still needed: TX-4's measurements, from housekeeping.", calls: [{name: housekeeping, arguments: {unit_id: "TX-4"}, result: "rf_out_mw=600 (nominal 5000) bus_v=28 (nominal 28) case_c=31 (max 60)"}]}
      - {think: "TX-4 radiates 600 mW instead of 5000. That is all that was asked.", say: "TX-4's amplifier has degraded to 600 mW from 5000, so the signal is faint."}
    - - user: "The cloud pictures are all smeared."
      - {think: "Wanted: the cause of the smeared pictures. That takes events and a measurement, so pass_events first.", calls: [{name: pass_events, arguments: {unit_id: "TX-4"}, result: "T+030 downlink_clean"}]}
      - {think: "Downlink_clean on TX-4. Still needed: RW-3's measurements, from housekeeping.", calls: [{name: housekeeping, arguments: {unit_id: "RW-3"}, result: "speed_rpm=3100 (max 6000) bearing_c=35 (max 65) jitter_arcsec=140 (max 12)"}]}
      - {think: "RW-3 jitters by 140 arcseconds, maximum 12. That is all that was asked.", say: "Reaction wheel RW-3 jitters by 140 arcseconds against a maximum of 12, which smears the pictures."}
    - - user: "Wheel speed?"
      - {think: "Wanted: the wheel's speed. housekeeping gives that.", calls: [{name: housekeeping, arguments: {unit_id: "RW-3"}, result: "speed_rpm=2740 (max 6000) bearing_c=33 (max 65) jitter_arcsec=6 (max 12)"}]}
      - {think: "Speed_rpm is 2740 on RW-3. That is all that was asked.", say: "RW-3 is turning at 2740 rpm."}

- domain: roller coaster
  system: "You support the ride's operators. Safety findings need a number."
  tools:
    blockAlerts: {description: "Alerts for a track block.", parameters: {block: &d {type: string, enum: [station, lift, course, brakes]}}}
    blockSensors: {description: "Sensors in a block.", parameters: {block: *d}}
    closeRide: {description: "Close the ride to guests."}
  episodes:
    - - user: "How fast is the lift going? Riders say the climb takes forever."
      - {think: "Wanted: the cause of the slow climb. That takes events and a measurement, so blockSensors first.", calls: [{name: blockSensors, arguments: {block: "lift"}, result: "motor 58 C [max 90], chain 45 m/min [set 150], oil 80% [min 30]"}]}
      - {think: "The lift chain runs at 45 m/min, set 150. Still needed: the lift's events, from blockAlerts.", calls: [{name: blockAlerts, arguments: {block: "lift"}, result: "INFO catwalk gate shut\nWARN jog mode left selected"}]}
      - {think: "Jog mode left selected on the lift. The lift chain runs at 45 m/min, set 150. That is all that was asked.", say: "The lift was left in jog mode, running at 45 m/min instead of 150, so the climb drags."}
    - - user: "trains overshooting the platform"
      - {think: "Wanted: the cause of the trains overshooting. That takes events and a measurement, so blockAlerts first.", calls: [{name: blockAlerts, arguments: {block: "station"}, result: "INFO gates cycled\nWARN train arrived fast from brakes"}]}
      - {think: "The station warns: train arrived fast from brakes. Still needed: the brakes' measurements, from blockSensors.", calls: [{name: blockSensors, arguments: {block: "brakes"}, result: "clamp air 260 kPa [set 600], lining 14 mm [min 6], fin 39 C [max 120]"}]}
      - {think: "The brakes clamp with 260 kPa instead of 600. That is all that was asked.", say: "The brakes have only 260 kPa of air instead of 600, so trains overshoot. Do not run the ride until they are fixed."}
    - - user: "FAULT station: dispatch inhibited"
      - {think: "Wanted: the cause of the inhibited dispatch. That takes events and a measurement, so blockAlerts first.", calls: [{name: blockAlerts, arguments: {block: "station"}, result: "INFO lap bars locked\nHOLD requested by course"}]}
      - {think: "HOLD requested by course, the station says. Still needed: the course's events, from blockAlerts.", calls: [{name: blockAlerts, arguments: {block: "course"}, result: "INFO track clear\nWARN gusts at top of loop"}]}
      - {think: "Gusts at top of loop on the course. Still needed: the course's measurements, from blockSensors.", calls: [{name: blockSensors, arguments: {block: "course"}, result: "rail 18 C [min 5], last lap 74 s [set 73], wind 72 km/h [max 50]"}]}
      - {think: "Wind on the course is 72 km/h, maximum 50. That is all that was asked.", say: "Wind on the course is 72 km/h against a maximum of 50, so dispatch is being held."}
    - - user: "Lightning nearby. Shut it down."
      - {think: "Wanted: the ride shut down. closeRide does that.", calls: [{name: closeRide, arguments: {}, result: "Ride closed; queue gate locked."}]}
      - {think: "Ride closed, queue gate locked. That is all that was asked.", say: "The ride is closed and the queue gate is locked."}

- domain: canal lock
  system: "Answer boaters on behalf of the lock keeper."
  tools:
    keepers_diary: {description: "The keeper's entries for a part.", parameters: {part: &e {type: string, enum: [pound, paddles, chamber, gates]}}}
    survey: {description: "Levels and measurements of a part.", parameters: {part: *e}}
  episodes:
    - - user: "The gates won't shut properly behind us."
      - {think: "Wanted: the cause of the gates not shutting. That takes notes and a measurement, so keepers_diary first.", calls: [{name: keepers_diary, arguments: {part: "gates"}, result: "Beams painted.\nBranch wedged in the mitre."}]}
      - {think: "Branch wedged in the mitre of the gates. Still needed: the gates' measurements, from survey.", calls: [{name: survey, arguments: {part: "gates"}, result: "lean: 3 mm (limit 15) - gap: 180 mm (limit 10) - collar wear: 2 mm (limit 6)"}]}
      - {think: "The gates have a 180 mm gap, limit 10. That is all that was asked.", say: "A branch is wedged between the gates, leaving a 180 mm gap against a limit of 10, so they cannot shut."}
    - - user: "Why did we run aground by the lock?"
      - {think: "Wanted: the cause of the boat running aground. That takes notes and a measurement, so keepers_diary first.", calls: [{name: keepers_diary, arguments: {part: "chamber"}, result: "Dredged last week, all clear."}]}
      - {think: "The chamber is all clear. Still needed: the pound's notes, from keepers_diary.", calls: [{name: keepers_diary, arguments: {part: "pound"}, result: "Towpath mown.\nFeeder stream dried up."}]}
      - {think: "Feeder stream dried up at the pound. Still needed: the pound's measurements, from survey.", calls: [{name: survey, arguments: {part: "pound"}, result: "depth: 55 cm (normal 130) - width: 12 m (normal 12) - weed: 10% (limit 40)"}]}
      - {think: "The pound is 55 cm deep instead of 130. That is all that was asked.", say: "The pound's feeder dried up, leaving 55 cm of water instead of 130, so you grounded."}
    - - user: "how far do the paddles open, filling takes ages"
      - {think: "Wanted: the cause of the slow filling. That takes notes and a measurement, so survey first.", calls: [{name: survey, arguments: {part: "paddles"}, result: "rod: 40 mm (normal 40) - silt: 5 cm (limit 20) - lift: 14 cm (normal 60)"}]}
      - {think: "The paddles lift 14 cm, normally 60. Still needed: the paddles' notes, from keepers_diary.", calls: [{name: keepers_diary, arguments: {part: "paddles"}, result: "Rack teeth stripped.\nSpare windlass hung up."}]}
      - {think: "Rack teeth stripped on the paddles. The paddles lift 14 cm, normally 60. That is all that was asked.", say: "The paddles' rack teeth are stripped, so they open 14 cm instead of 60 and the lock fills slowly."}
    - - user: "What's a windlass?"
      - {think: "Wanted: the meaning of windlass. No tool is needed, it is general knowledge.", say: "The crank handle used to wind a lock's paddles."}

- domain: lifting bridge
  tools:
    lift_record: {description: "Events of a mechanism during the last lift.", parameters: {mechanism: &f {type: string, enum: [barriers, bolts, hydraulics, deck]}}}
    instruments: {description: "Instrument values of a mechanism.", parameters: {mechanism: *f}}
  episodes:
    - - user: "Why did the bridge stop halfway up? My mast won't clear."
      - {think: "Wanted: the cause of the bridge stopping halfway. That takes events and a measurement, so lift_record first.", calls: [{name: lift_record, arguments: {mechanism: "deck"}, result: "step 3 roadway empty\nstep 5 stalled, no push from hydraulics"}]}
      - {think: "The deck records: no push from hydraulics. Still needed: the hydraulics' measurements, from instruments.", calls: [{name: instruments, arguments: {mechanism: "hydraulics"}, result: "oil_l | 820 | min 600\npressure_bar | 95 | min 210\noil_c | 38 | max 65"}]}
      - {think: "The hydraulics give 95 bar, minimum 210. That is all that was asked.", say: "The hydraulics reach only 95 bar against a minimum of 210, so the deck stalled halfway."}
    - - user: "Bridge is down and the barriers still won't let us across!"
      - {think: "Wanted: the cause of the barriers staying shut. That takes events and a measurement, so lift_record first.", calls: [{name: lift_record, arguments: {mechanism: "barriers"}, result: "step 8 lamps working\nstep 9 held, bolts not proved"}]}
      - {think: "Held, bolts not proved, say the barriers. Still needed: the bolts' events, from lift_record.", calls: [{name: lift_record, arguments: {mechanism: "bolts"}, result: "step 7 drive started\nstep 8 grit packed in socket"}]}
      - {think: "Grit packed in socket for the bolts. Still needed: the bolts' measurements, from instruments.", calls: [{name: instruments, arguments: {mechanism: "bolts"}, result: "travel_mm | 110 | min 250\nsupply_v | 400 | min 380\nmotor_c | 44 | max 90"}]}
      - {think: "The bolts travel 110 mm, minimum 250. That is all that was asked.", say: "Grit stops the bolts at 110 mm of the 250 needed, so the deck is not locked and the barriers stay down."}
    - - user: "deck bangs when it lands"
      - {think: "Wanted: the cause of the deck's bang. That takes events and a measurement, so lift_record first.", calls: [{name: lift_record, arguments: {mechanism: "deck"}, result: "step 6 lowering\nstep 7 buffer collapsed"}]}
      - {think: "The deck shows buffer collapsed. Still needed: the deck's measurements, from instruments.", calls: [{name: instruments, arguments: {mechanism: "deck"}, result: "skew_mm | 4 | max 15\nwind_kmh | 18 | max 60\nlanding_mm_s | 85 | max 20"}]}
      - {think: "The deck lands at 85 mm/s, maximum 20. That is all that was asked.", say: "The deck's buffer has collapsed, so it lands at 85 mm/s against a maximum of 20 and bangs."}
    - - user: "How much oil is in the hydraulics?"
      - {think: "Wanted: the oil in the hydraulics. instruments gives that.", calls: [{name: instruments, arguments: {mechanism: "hydraulics"}, result: "oil_l | 795 | min 600\npressure_bar | 228 | min 210\noil_c | 35 | max 65"}]}
      - {think: "Oil_l is 795 in the hydraulics. That is all that was asked.", say: "795 litres."}

- domain: steam locomotive
  system: "You help a heritage railway's footplate crew."
  tools:
    defect_slips: {description: "Crew's remarks on a part.", parameters: {part: &g {type: string, enum: [firebox, injector, boiler, cylinders]}}}
    footplate_readings: {description: "Readings for a part.", parameters: {part: *g}}
  episodes:
    - - user: "She's got no pull on the hill today."
      - {think: "Wanted: the cause of the weak pull uphill. That takes notes and a measurement, so defect_slips first.", calls: [{name: defect_slips, arguments: {part: "boiler"}, result: "Steaming freely, no defects."}]}
      - {think: "The boiler is steaming freely. Still needed: the cylinders' measurements, from footplate_readings.", calls: [{name: footplate_readings, arguments: {part: "cylinders"}, result: "Cut-off 45% (usual 45); steam leakage 38% (limit 5); oil 12 drops/min (usual 12)"}]}
      - {think: "The cylinders leak 38% of their steam, limit 5. That is all that was asked.", say: "The cylinders leak 38% of their steam against a limit of 5%, so she has little pull on the hill."}
    - - user: "Check what the injector is delivering, it keeps spluttering."
      - {think: "Wanted: the cause of the spluttering injector. That takes notes and a measurement, so footplate_readings first.", calls: [{name: footplate_readings, arguments: {part: "injector"}, result: "Delivery 25 l/min (usual 140); feed 14 C (limit 40); steam 195 psi (usual 200)"}]}
      - {think: "The injector delivers 25 l/min, usually 140. Still needed: the injector's notes, from defect_slips.", calls: [{name: defect_slips, arguments: {part: "injector"}, result: "Handle polished. Cone furred with scale."}]}
      - {think: "Cone furred with scale in the injector. The injector delivers 25 l/min, usually 140. That is all that was asked.", say: "The injector's cone is scaled, so it splutters and delivers 25 l/min instead of 140."}
    - - user: "why is boiler pressure falling"
      - {think: "Wanted: the cause of the falling boiler pressure. That takes notes and a measurement, so defect_slips first.", calls: [{name: defect_slips, arguments: {part: "boiler"}, result: "Safety valves tight. Too little heat from the firebox."}]}
      - {think: "The boiler has too little heat from the firebox. Still needed: the firebox's measurements, from footplate_readings.", calls: [{name: footplate_readings, arguments: {part: "firebox"}, result: "Bed 20 cm (usual 20); damper 80% (usual 80); fire 690 C (usual 1250)"}]}
      - {think: "The firebox burns at 690 C against 1250. That is all that was asked.", say: "The firebox is burning at only 690 C instead of 1250, so the boiler cannot hold pressure."}
    - - user: "What does a tender carry?"
      - {think: "Wanted: what a tender carries. No tool is needed, it is general knowledge.", say: "The locomotive's fuel and water."}

- domain: railway junction
  system: "Assets: signal SG14, points PT22, track circuit TC31, crossing LX40. Assist the signaller."
  tools:
    asset_events: {description: "Recorded events of an asset.", parameters: {asset: &h {type: string, description: "Asset code."}}}
    asset_condition: {description: "Condition readings of an asset.", parameters: {asset: *h}}
  episodes:
    - - user: "SG14 won't clear and I have two trains waiting."
      - {think: "Wanted: the cause of SG14 not clearing. That takes events and a measurement, so asset_events first.", calls: [{name: asset_events, arguments: {asset: "SG14"}, result: "06:40 LAMP PROVED\n06:41 ROUTE REFUSED, PT22 UNDETECTED"}]}
      - {think: "SG14 shows ROUTE REFUSED, PT22 UNDETECTED. Still needed: PT22's events, from asset_events.", calls: [{name: asset_events, arguments: {asset: "PT22"}, result: "06:40 CALLED REVERSE\n06:41 ICE IN SWITCH"}]}
      - {think: "ICE IN SWITCH at PT22. Still needed: PT22's measurements, from asset_condition.", calls: [{name: asset_condition, arguments: {asset: "PT22"}, result: "supply 110 V (nom 110) / blade gap 17 mm (max 3) / throws 4200 (max 9000)"}]}
      - {think: "PT22's blade gap is 17 mm, maximum 3. That is all that was asked.", say: "Ice holds PT22's blade 17 mm open against a maximum of 3, so SG14 cannot clear."}
    - - user: "TC31 showing occupied, no train there. Why?"
      - {think: "Wanted: the cause of TC31's false occupation. That takes events and a measurement, so asset_events first.", calls: [{name: asset_events, arguments: {asset: "TC31"}, result: "15:02 TRAIN CLEARED\n15:30 BALLAST FLOODED"}]}
      - {think: "TC31 records BALLAST FLOODED. Still needed: TC31's measurements, from asset_condition.", calls: [{name: asset_condition, arguments: {asset: "TC31"}, result: "relay 210 mV (min 900) / feed 12 V (nom 12) / cabinet 16 C (max 50)"}]}
      - {think: "The TC31 relay sees 210 mV, minimum 900. That is all that was asked.", say: "Flooded ballast drops TC31's relay to 210 mV against a minimum of 900, so it reads as occupied."}
    - - user: "motorists say the road stays shut for ages after trains"
      - {think: "Wanted: the cause of the long road closures. That takes events and a measurement, so asset_events first.", calls: [{name: asset_events, arguments: {asset: "TC31"}, result: "17:12 CLEARED NORMALLY"}]}
      - {think: "TC31 cleared normally. Still needed: LX40's events, from asset_events.", calls: [{name: asset_events, arguments: {asset: "LX40"}, result: "17:12 LIGHTS OK\n17:13 BOOM PUMP LABOURING"}]}
      - {think: "BOOM PUMP LABOURING at LX40. Still needed: LX40's measurements, from asset_condition.", calls: [{name: asset_condition, arguments: {asset: "LX40"}, result: "battery 26 V (min 22) / alarm 78 dB (nom 78) / rise 95 s (max 10)"}]}
      - {think: "LX40 takes 95 s to rise, maximum 10. That is all that was asked.", say: "LX40's boom pump is labouring, taking 95 seconds to rise against a maximum of 10, so the road stays shut."}
    - - user: "Battery voltage at LX 40?"
      - {think: "Wanted: the battery voltage at LX 40. asset_condition gives that.", calls: [{name: asset_condition, arguments: {asset: "LX 40"}, result: "Error: asset codes contain no spaces."}]}
      - {think: "It says to use no spaces, so LX40. Still needed: the battery voltage, from asset_condition.", calls: [{name: asset_condition, arguments: {asset: "LX40"}, result: "battery 27 V (min 22) / alarm 78 dB (nom 78) / rise 7 s (max 10)"}]}
      - {think: "Battery 27 V at LX40. That is all that was asked.", say: "It is 27 V."}

- domain: electric bus
  system: "You are the bus garage's fault assistant."
  tools:
    trouble_codes: {description: "Codes raised by a module.", parameters: {module: &i {type: string, enum: [charger, battery, motor, suspension]}}}
    live_values: {description: "A module's live values.", parameters: {module: *i}}
  episodes:
    - - user: "Read the suspension, the bus is leaning."
      - {think: "Wanted: the cause of the leaning bus. That takes events and a measurement, so live_values first.", calls: [{name: live_values, arguments: {module: "suspension"}, result: "tank_kpa: 880 (ref 900)\nleft_bag_kpa: 130 (ref 520)\nright_bag_kpa: 515 (ref 520)"}]}
      - {think: "The suspension's left bag has 130 kPa against 520. Still needed: the suspension's events, from trouble_codes.", calls: [{name: trouble_codes, arguments: {module: "suspension"}, result: "S01 kneel_cycle_done\nS44 left_bag_puncture"}]}
      - {think: "Left_bag_puncture in the suspension. The suspension's left bag has 130 kPa against 520. That is all that was asked.", say: "The suspension's left air bag is punctured, holding 130 kPa instead of 520, so the bus leans."}
    - - user: "Why is it crawling at 20 on the ring road?"
      - {think: "Wanted: the cause of the bus crawling. That takes events and a measurement, so trouble_codes first.", calls: [{name: trouble_codes, arguments: {module: "motor"}, result: "M00 selftest_pass\nM19 torque_capped by battery"}]}
      - {think: "The motor shows torque_capped by battery. Still needed: the battery's measurements, from live_values.", calls: [{name: live_values, arguments: {module: "battery"}, result: "charge_pct: 71 (min 15)\npack_v: 655 (ref 660)\ncell_c: 63 (max 45)"}]}
      - {think: "Battery cells are at 63 C, maximum 45. That is all that was asked.", say: "The battery is overheating, at 63 C against a maximum of 45, so it caps the motor and the bus crawls."}
    - - user: "plugged in all night, still nearly empty"
      - {think: "Wanted: the cause of the poor overnight charge. That takes events and a measurement, so trouble_codes first.", calls: [{name: trouble_codes, arguments: {module: "battery"}, result: "B02 cells_balanced\nB27 low_input from charger"}]}
      - {think: "Low_input from charger, says the battery. Still needed: the charger's events, from trouble_codes.", calls: [{name: trouble_codes, arguments: {module: "charger"}, result: "C31 power_stage_failed\nC01 plug_latched"}]}
      - {think: "The charger has power_stage_failed. Still needed: the charger's measurements, from live_values.", calls: [{name: live_values, arguments: {module: "charger"}, result: "output_kw: 4 (ref 60)\ngrid_v: 400 (ref 400)\nplug_c: 24 (max 70)"}]}
      - {think: "The charger gives 4 kW instead of 60. That is all that was asked.", say: "The charger's power stage failed and it gives 4 kW instead of 60, so the battery barely charged."}
    - - user: "38 seated plus 25 standing is how many?"
      - {think: "Wanted: 38 plus 25. No tool is needed, it is easy arithmetic.", say: "63 passengers."}

- domain: fishing trawler
  tools:
    deckBook: {description: "Deck book entries for some gear.", parameters: {gear: &j {type: string, enum: [net, winch, engine, hold]}}}
    gearReadout: {description: "Readout for some gear.", parameters: {gear: *j}}
  episodes:
    - - user: "Fish in the hold is going soft. What happened?"
      - {think: "Wanted: the cause of the soft fish. That takes notes and a measurement, so deckBook first.", calls: [{name: deckBook, arguments: {gear: "hold"}, result: "0400 boxes stacked\n0930 chiller belt snapped"}]}
      - {think: "The hold's entry says: chiller belt snapped. Still needed: the hold's measurements, from gearReadout.", calls: [{name: gearReadout, arguments: {gear: "hold"}, result: "boxes 210, max 400; air 13 C, max 2; bilge 4 cm, max 20"}]}
      - {think: "Hold air is 13 C, maximum 2. That is all that was asked.", say: "The hold's chiller belt snapped and it is at 13 C against a maximum of 2, so the fish is softening."}
    - - user: "three hauls, next to nothing"
      - {think: "Wanted: the cause of the poor hauls. That takes notes and a measurement, so deckBook first.", calls: [{name: deckBook, arguments: {gear: "winch"}, result: "1100 hauled without trouble"}]}
      - {think: "The winch hauled without trouble. Still needed: the net's measurements, from gearReadout.", calls: [{name: gearReadout, arguments: {gear: "net"}, result: "mouth spread 11 m, normal 45; depth 90 m, normal 90; mesh 100 mm, normal 100"}]}
      - {think: "The net spreads 11 m instead of 45. That is all that was asked.", say: "The net's mouth opens only 11 m instead of 45, so it catches very little."}
    - - user: "Give me the engine temperature, there's steam coming up."
      - {think: "Wanted: the cause of the steam coming up. That takes notes and a measurement, so gearReadout first.", calls: [{name: gearReadout, arguments: {gear: "engine"}, result: "speed 1200 rpm, normal 1200; oil 410 kPa, normal 400; coolant 109 C, max 90"}]}
      - {think: "Engine coolant is 109 C, maximum 90. Still needed: the engine's notes, from deckBook.", calls: [{name: deckBook, arguments: {gear: "engine"}, result: "0600 oil topped up\n1315 weed in the seawater intake"}]}
      - {think: "Weed in the seawater intake of the engine. Engine coolant is 109 C, maximum 90. That is all that was asked.", say: "Weed is blocking the engine's seawater intake, so its coolant is at 109 C against a maximum of 90 and steaming."}
    - - user: "How many boxes have we got below?"
      - {think: "Wanted: the box count below. gearReadout gives that.", calls: [{name: gearReadout, arguments: {gear: "hold"}, result: "boxes 327, max 400; air 1 C, max 2; bilge 5 cm, max 20"}]}
      - {think: "The hold has 327 boxes. That is all that was asked.", say: "327 boxes."}

- domain: planetary rover
  system: "You brief the rover's drive team. Cite telemetry."
  tools:
    sol_report: {description: "Event records of a subsystem.", parameters: {subsystem: &k {type: string, enum: [panels, battery, wheels, drill]}, "sols?": {type: integer, default: 1}}}
    channel_values: {description: "Telemetry of a subsystem.", parameters: {subsystem: *k}}
  episodes:
    - - user: "Why did yesterday's drive end early?"
      - {think: "Wanted: the cause of the drive ending early. That takes reports and a measurement, so sol_report first.", calls: [{name: sol_report, arguments: {subsystem: "wheels"}, result: "ACT steering_ok\nWARN halted by battery"}]}
      - {think: "The wheels record: halted by battery. Still needed: the battery's measurements, from channel_values.", calls: [{name: channel_values, arguments: {subsystem: "battery"}, result: '{"cell_c": 10, "cell_min_c": -20, "bus_v": 28, "bus_min_v": 24, "charge_pct": 19, "charge_min_pct": 40}'}]}
      - {think: "Battery charge is 19%, minimum 40. That is all that was asked.", say: "The battery fell to 19% against a minimum of 40%, so it halted the drive."}
    - - user: "WARN battery: morning recharge incomplete"
      - {think: "Wanted: the cause of the incomplete recharge. That takes reports and a measurement, so sol_report first.", calls: [{name: sol_report, arguments: {subsystem: "battery"}, result: "ACT heater_cycled\nWARN weak input from panels"}]}
      - {think: "Weak input from panels, the battery says. Still needed: the panels' reports, from sol_report.", calls: [{name: sol_report, arguments: {subsystem: "panels"}, result: "ACT sunrise_seen\nWARN dust_deposit after storm"}]}
      - {think: "Dust_deposit after storm on the panels. Still needed: the panels' measurements, from channel_values.", calls: [{name: channel_values, arguments: {subsystem: "panels"}, result: '{"output_w": 38, "output_min_w": 110, "tilt_deg": 12, "tilt_max_deg": 30, "panel_c": 15, "panel_max_c": 80}'}]}
      - {think: "The panels produce 38 W, minimum 110. That is all that was asked.", say: "Dust on the panels cut their output to 38 W against a minimum of 110, so the battery did not recharge."}
    - - user: "drill barely scratched the rock"
      - {think: "Wanted: the cause of the drill barely cutting. That takes reports and a measurement, so sol_report first.", calls: [{name: sol_report, arguments: {subsystem: "drill"}, result: "WARN feed_slipping\nACT stowed"}]}
      - {think: "The drill warns of feed_slipping. Still needed: the drill's measurements, from channel_values.", calls: [{name: channel_values, arguments: {subsystem: "drill"}, result: '{"spin_rpm": 107, "spin_min_rpm": 100, "bit_c": 22, "bit_max_c": 90, "thrust_n": 45, "thrust_min_n": 250}'}]}
      - {think: "Drill thrust is 45 N, minimum 250. That is all that was asked.", say: "The drill's feed slips and pushes with 45 N against a minimum of 250, so it barely cut the rock."}
    - - user: "What's a sol?"
      - {think: "Wanted: the meaning of sol. No tool is needed, it is general knowledge.", say: "One Martian day, about 24 hours and 40 minutes."}

- domain: carousel
  system: "Help the showman keep the carousel running."
  tools:
    showmans_notes: {description: "Notes on a part of the ride.", parameters: {part: &l {type: string, enum: [motor, clutch, platform, cranks]}}}
    check_part: {description: "Measure a part of the ride.", parameters: {part: *l}}
  episodes:
    - - user: "The horses go round but hardly bob any more."
      - {think: "Wanted: the cause of the horses hardly bobbing. That takes notes and a measurement, so showmans_notes first.", calls: [{name: showmans_notes, arguments: {part: "platform"}, result: "Level and turning well."}]}
      - {think: "The platform is turning well. Still needed: the cranks' notes, from showmans_notes.", calls: [{name: showmans_notes, arguments: {part: "cranks"}, result: "Brass polished. Drive key half sheared."}]}
      - {think: "Drive key half sheared on the cranks. Still needed: the cranks' measurements, from check_part.", calls: [{name: check_part, arguments: {part: "cranks"}, result: "Bearing: 30 C, up to 60. Rise: 40 mm, should be 300. Rods: 24, should be 24."}]}
      - {think: "The cranks rise 40 mm instead of 300. That is all that was asked.", say: "The cranks' drive key is half sheared, giving 40 mm of rise instead of 300, so the horses hardly bob."}
    - - user: "is the clutch hot? smells burnt"
      - {think: "Wanted: the cause of the burnt smell. That takes notes and a measurement, so check_part first.", calls: [{name: check_part, arguments: {part: "clutch"}, result: "Plate: 185 C, up to 90. Lining: 6 mm, at least 3. Input: 960 rpm, should be 960."}]}
      - {think: "The clutch plate is 185 C, limit 90. Still needed: the clutch's notes, from showmans_notes.", calls: [{name: showmans_notes, arguments: {part: "clutch"}, result: "Guard refitted. Adjuster loose, slipping all afternoon."}]}
      - {think: "Adjuster loose, slipping all afternoon, on the clutch. The clutch plate is 185 C, limit 90. That is all that was asked.", say: "Yes, the clutch is slipping on a loose adjuster and is at 185 C against a limit of 90, hence the smell."}
    - - user: "Tell me why the ride's so slow tonight."
      - {think: "Wanted: the cause of the slow ride. That takes notes and a measurement, so showmans_notes first.", calls: [{name: showmans_notes, arguments: {part: "platform"}, result: "Steps swept. Rolls freely, but the motor is sluggish."}]}
      - {think: "The platform's note says the motor is sluggish. Still needed: the motor's measurements, from check_part.", calls: [{name: check_part, arguments: {part: "motor"}, result: "Case: 45 C, up to 80. Brushes: 22 mm, at least 10. Supply: 68 V, should be 110."}]}
      - {think: "The motor gets 68 V instead of 110. That is all that was asked.", say: "The motor is getting only 68 V instead of 110, so the ride turns slowly."}
    - - user: "12 rows of 3 horses, how many?"
      - {think: "Wanted: 12 times 3. No tool is needed, it is easy arithmetic.", say: "36 horses."}

- domain: research submersible
  system: "Pods: PWR-1 (power), THR-2 (thrusters), BAL-3 (ballast), AIR-4 (cabin air). Advise the pilot."
  tools:
    dive_alerts: {description: "Alerts from a pod this dive.", parameters: {pod: &m {type: string}}}
    pod_readings: {description: "Readings from a pod.", parameters: {pod: *m}}
  episodes:
    - - user: "We're making no headway against the current."
      - {think: "Wanted: the cause of the lack of headway. That takes events and a measurement, so dive_alerts first.", calls: [{name: dive_alerts, arguments: {pod: "THR-2"}, result: "10:12 props clear\n10:40 starved by PWR-1"}]}
      - {think: "THR-2 reports: starved by PWR-1. Still needed: PWR-1's events, from dive_alerts.", calls: [{name: dive_alerts, arguments: {pod: "PWR-1"}, result: "09:00 insulation good\n10:39 one battery string dropped out"}]}
      - {think: "One battery string dropped out in PWR-1. Still needed: PWR-1's measurements, from pod_readings.", calls: [{name: pod_readings, arguments: {pod: "PWR-1"}, result: "bus 238 V (normal 240)\navailable 45 A (normal 90)\ncells 12 C (max 45)"}]}
      - {think: "PWR-1 offers 45 A instead of 90. That is all that was asked.", say: "PWR-1 lost a battery string and supplies 45 A instead of 90, so the thrusters cannot beat the current."}
    - - user: "BAL-3 slow to pump out, why?"
      - {think: "Wanted: the cause of BAL-3's slow pumping. That takes events and a measurement, so dive_alerts first.", calls: [{name: dive_alerts, arguments: {pod: "BAL-3"}, result: "11:05 valve open\n11:06 silt in strainer"}]}
      - {think: "BAL-3 shows silt in strainer. Still needed: BAL-3's measurements, from pod_readings.", calls: [{name: pod_readings, arguments: {pod: "BAL-3"}, result: "flow 300 ml/min (normal 2500)\npump 1800 rpm (normal 1800)\ntank 120 l (max 200)"}]}
      - {think: "BAL-3 moves 300 ml/min against 2500. That is all that was asked.", say: "Silt in BAL-3's strainer cuts its flow to 300 ml/min from 2500, so it pumps out slowly."}
    - - user: "both of us getting headaches"
      - {think: "Wanted: the cause of the headaches. That takes events and a measurement, so dive_alerts first.", calls: [{name: dive_alerts, arguments: {pod: "PWR-1"}, result: "13:00 no alerts"}]}
      - {think: "PWR-1 has no alerts. Still needed: AIR-4's measurements, from pod_readings.", calls: [{name: pod_readings, arguments: {pod: "AIR-4"}, result: "oxygen 21% (normal 21)\ncabin 1010 mbar (normal 1013)\nCO2 9600 ppm (max 5000)"}]}
      - {think: "AIR-4 shows CO2 at 9600 ppm, maximum 5000. That is all that was asked.", say: "AIR-4 is not clearing CO2, now 9600 ppm against a maximum of 5000, which can cause headaches. Start your emergency air procedure."}
    - - user: "Oxygen level?"
      - {think: "Wanted: the oxygen level. pod_readings gives that.", calls: [{name: pod_readings, arguments: {pod: "AIR-4"}, result: "oxygen 21% (normal 21)\ncabin 1012 mbar (normal 1013)\nCO2 1400 ppm (max 5000)"}]}
      - {think: "Oxygen 21% in AIR-4, which is normal. That is all that was asked.", say: "Oxygen is normal, at 21%."}

- domain: funicular
  tools:
    trip_history: {description: "Recent events for an installation.", parameters: {installation: &n {type: string, enum: [car, rope, drive, brake]}}}
    measure: {description: "Measure an installation.", parameters: {installation: *n}}
    announce: {description: "Speak to the platforms.", parameters: {text: {type: string}}}
  episodes:
    - - user: "Measure the car's load. It refuses to leave."
      - {think: "Wanted: the cause of the car not leaving. That takes events and a measurement, so measure first.", calls: [{name: measure, arguments: {installation: "car"}, result: "door gap 0 mm, limit 5 | load 4650 kg, limit 4000 | battery 25 V, minimum 22"}]}
      - {think: "The car carries 4650 kg, limit 4000. Still needed: the car's events, from trip_history.", calls: [{name: trip_history, arguments: {installation: "car"}, result: "10:00 doors tested\n10:20 coach party boarded past the counter"}]}
      - {think: "Coach party boarded past the counter, the car records. The car carries 4650 kg, limit 4000. That is all that was asked.", say: "A coach party took the car to 4650 kg against a limit of 4000, so it will not leave."}
    - - user: "Why does the car stop below the platform edge?"
      - {think: "Wanted: the cause of the car stopping low. That takes events and a measurement, so trip_history first.", calls: [{name: trip_history, arguments: {installation: "car"}, result: "08:15 lights on\n08:22 stopped low, rope running long"}]}
      - {think: "The car notes: stopped low, rope running long. Still needed: the rope's measurements, from measure.", calls: [{name: measure, arguments: {installation: "rope"}, result: "stretch 340 mm, limit 120 | broken wires 0, limit 6 | diameter 32 mm, minimum 30"}]}
      - {think: "The rope has stretched 340 mm, limit 120. That is all that was asked.", say: "The rope has stretched 340 mm against a limit of 120, so the car stops below the platform."}
    - - user: "drive straining on every trip"
      - {think: "Wanted: the cause of the straining drive. That takes events and a measurement, so trip_history first.", calls: [{name: trip_history, arguments: {installation: "drive"}, result: "12:00 gearbox oil fine\n12:10 drag from brake"}]}
      - {think: "Drag from brake, says the drive. Still needed: the brake's events, from trip_history.", calls: [{name: trip_history, arguments: {installation: "brake"}, result: "06:30 holding test passed\n12:09 left shoe not lifting"}]}
      - {think: "Left shoe not lifting on the brake. Still needed: the brake's measurements, from measure.", calls: [{name: measure, arguments: {installation: "brake"}, result: "lining 15 mm, minimum 8 | oil 118 bar, minimum 100 | drum 214 C, limit 90"}]}
      - {think: "The brake drum is 214 C, limit 90. That is all that was asked.", say: "The brake's left shoe is not lifting, heating the drum to 214 C against a limit of 90 and straining the drive."}
    - - user: "Announce: Last car leaves in five minutes."
      - {think: "Wanted: the last car announced. announce does that.", calls: [{name: announce, arguments: {text: "Last car leaves in five minutes."}, result: "Played on both platforms."}]}
      - {think: "It was played on both platforms. That is all that was asked.", say: "The announcement played on both platforms."}

- domain: fire engine
  system: "You advise the pump operator. Water goes from hydrant to tank, pump and hose."
  tools:
    panel_warnings: {description: "Warnings for a stage.", parameters: {stage: &o {type: string, enum: [hydrant, tank, pump, hose]}}}
    panel_gauges: {description: "Gauges for a stage.", parameters: {stage: *o}}
  episodes:
    - - user: "pump is rattling like gravel"
      - {think: "Wanted: the cause of the pump's rattle. That takes events and a measurement, so panel_warnings first.", calls: [{name: panel_warnings, arguments: {stage: "pump"}, result: "OK primed\nWARN cavitation, throttle too high"}]}
      - {think: "The pump warns: cavitation, throttle too high. Still needed: the pump's measurements, from panel_gauges.", calls: [{name: panel_gauges, arguments: {stage: "pump"}, result: "casing 32 C (max 60), speed 4300 rpm (max 3400), oil 90% (min 50)"}]}
      - {think: "The pump runs at 4300 rpm, maximum 3400. That is all that was asked.", say: "The pump is overspeeding at 4300 rpm against a maximum of 3400, so it cavitates and rattles."}
    - - user: "Crew say the jet won't reach the roof!"
      - {think: "Wanted: the cause of the weak jet. That takes events and a measurement, so panel_warnings first.", calls: [{name: panel_warnings, arguments: {stage: "pump"}, result: "OK delivering normally"}]}
      - {think: "The pump is delivering normally. Still needed: the hose's events, from panel_warnings.", calls: [{name: panel_warnings, arguments: {stage: "hose"}, result: "OK couplings locked\nWARN kink in second length"}]}
      - {think: "Kink in second length of the hose. Still needed: the hose's measurements, from panel_gauges.", calls: [{name: panel_gauges, arguments: {stage: "hose"}, result: "inlet 800 kPa (normal 800), length 75 m (max 200), nozzle 190 kPa (normal 700)"}]}
      - {think: "The hose nozzle gets 190 kPa instead of 700. That is all that was asked.", say: "The hose is kinked in its second length, leaving 190 kPa at the nozzle instead of 700, so the jet falls short."}
    - - user: "What's the hydrant giving us? Supply line looks limp."
      - {think: "Wanted: the cause of the limp supply line. That takes events and a measurement, so panel_gauges first.", calls: [{name: panel_gauges, arguments: {stage: "hydrant"}, result: "flow 280 l/min (normal 1500), main 400 kPa (normal 400), water 10 C (normal 10)"}]}
      - {think: "The hydrant gives 280 l/min against 1500. Still needed: the hydrant's events, from panel_warnings.", calls: [{name: panel_warnings, arguments: {stage: "hydrant"}, result: "WARN valve only part open\nOK standpipe seated"}]}
      - {think: "Valve only part open at the hydrant. The hydrant gives 280 l/min against 1500. That is all that was asked.", say: "The hydrant's valve is only part open, giving 280 l/min instead of 1500, so the line is limp."}
    - - user: "How many kPa in a bar?"
      - {think: "Wanted: the kPa in a bar. No tool is needed, it is general knowledge.", say: "100 kPa."}

- domain: sailing yacht
  system: "Help the skipper. Say which equipment is at fault and give the reading."
  tools:
    passage_notes: {description: "Notes on some equipment.", parameters: {equipment: &p {type: string, enum: [alternator, batteries, compass, autopilot]}}}
    read_display: {description: "Displayed values of some equipment.", parameters: {equipment: *p}}
  episodes:
    - - user: "Why are we steering so far off course?"
      - {think: "Wanted: the cause of the wrong course. That takes notes and a measurement, so passage_notes first.", calls: [{name: passage_notes, arguments: {equipment: "autopilot"}, result: "Ram greased at noon. Following a doubtful heading from the compass."}]}
      - {think: "The autopilot has a doubtful heading from the compass. Still needed: the compass's measurements, from read_display.", calls: [{name: read_display, arguments: {equipment: "compass"}, result: "HEEL 12 deg (max 35) DEVIATION 28 deg (max 4) SUPPLY 13 V (min 11)"}]}
      - {think: "Compass deviation is 28 degrees, maximum 4. That is all that was asked.", say: "The compass is off by 28 degrees against a maximum of 4, so the autopilot steers the wrong course."}
    - - user: "Motored for three hours and the batteries are still flat."
      - {think: "Wanted: the cause of the flat batteries. That takes notes and a measurement, so passage_notes first.", calls: [{name: passage_notes, arguments: {equipment: "batteries"}, result: "Terminals clean. Little coming in from the alternator."}]}
      - {think: "Little coming in from the alternator, the batteries show. Still needed: the alternator's notes, from passage_notes.", calls: [{name: passage_notes, arguments: {equipment: "alternator"}, result: "Bracket painted. Belt squealing and glazed."}]}
      - {think: "Belt squealing and glazed on the alternator. Still needed: the alternator's measurements, from read_display.", calls: [{name: read_display, arguments: {equipment: "alternator"}, result: "OUTPUT 6 A (normal 70) CASE 44 C (max 100) HOURS 820 (max 3000)"}]}
      - {think: "The alternator gives 6 A instead of 70. That is all that was asked.", say: "The alternator's glazed belt slips, giving 6 A instead of 70, so the batteries stay flat."}
    - - user: "AUTOPILOT: DRIVE STOPPED"
      - {think: "Wanted: the cause of the autopilot's stop. That takes notes and a measurement, so passage_notes first.", calls: [{name: passage_notes, arguments: {equipment: "autopilot"}, result: "Engaged at dawn. Fighting heavy weather helm since the squall."}]}
      - {think: "The autopilot is fighting heavy weather helm. Still needed: the autopilot's measurements, from read_display.", calls: [{name: read_display, arguments: {equipment: "autopilot"}, result: "SUPPLY 13 V (min 11) RUDDER 18 deg (max 35) LOAD 3900 N (max 2800)"}]}
      - {think: "Autopilot load is 3900 N, maximum 2800. That is all that was asked.", say: "Weather helm loaded the autopilot to 3900 N against a maximum of 2800, so its drive stopped."}
    - - user: "Lovely evening out here."
      - {think: "Wanted: a reply to a remark. No tool is needed, it is small talk.", say: "Enjoy it, and fair winds!"}

- domain: rocket test stand
  system: "Propellant runs from TK-10 (tank) through VLV-20 and TP-30 (turbopump) to CH-40 (chamber)."
  tools:
    sequenceEvents: {description: "Test events for a tag.", parameters: {tag: &q {type: string, description: "Component tag."}}}
    peakValues: {description: "Measured values for a tag.", parameters: {tag: *q}}
  episodes:
    - - user: "Why was thrust low on that run?"
      - {think: "Wanted: the cause of the low thrust. That takes events and a measurement, so sequenceEvents first.", calls: [{name: sequenceEvents, arguments: {tag: "CH-40"}, result: "T+0 ignition_ok\nT+8 no_flags"}]}
      - {think: "CH-40 has no_flags. Still needed: TP-30's measurements, from peakValues.", calls: [{name: peakValues, arguments: {tag: "TP-30"}, result: "bearing_c 46 (redline 120); outlet_bar 58 (target 95); inlet_kpa 410 (target 400)"}]}
      - {think: "TP-30 delivers 58 bar against 95. That is all that was asked.", say: "Turbopump TP-30 delivered 58 bar instead of 95, so the chamber was underfed and thrust was low."}
    - - user: "pull VLV-20 timing, start felt late"
      - {think: "Wanted: the cause of the late start. That takes events and a measurement, so peakValues first.", calls: [{name: peakValues, arguments: {tag: "VLV-20"}, result: "open_ms 940 (target 150); travel_pct 100 (target 100); coil_v 28 (target 28)"}]}
      - {think: "VLV-20 opened in 940 ms, target 150. Still needed: VLV-20's events, from sequenceEvents.", calls: [{name: sequenceEvents, arguments: {tag: "VLV-20"}, result: "T-5 armed\nT-1 stem_iced"}]}
      - {think: "Stem_iced on VLV-20. VLV-20 opened in 940 ms, target 150. That is all that was asked.", say: "VLV-20's stem iced, so it took 940 ms to open instead of 150 and the start came late."}
    - - user: "AUTO-ABORT T+3: TP-30 cavitation"
      - {think: "Wanted: the cause of TP-30's cavitation. That takes events and a measurement, so sequenceEvents first.", calls: [{name: sequenceEvents, arguments: {tag: "TP-30"}, result: "T+1 spin_up_ok\nT+3 suction_low upstream=TK-10"}]}
      - {think: "TP-30 flags suction_low upstream=TK-10. Still needed: TK-10's measurements, from peakValues.", calls: [{name: peakValues, arguments: {tag: "TK-10"}, result: "level_pct 86 (min 20); liquid_k 90 (target 90); ullage_kpa 140 (target 400)"}]}
      - {think: "TK-10 held 140 kPa instead of 400. That is all that was asked.", say: "Tank TK-10 was pressurised to only 140 kPa instead of 400, so TP-30 cavitated and the test aborted."}
    - - user: "How full was the tank?"
      - {think: "Wanted: the tank's fill level. peakValues gives that.", calls: [{name: peakValues, arguments: {tag: "TK-10"}, result: "level_pct 73 (min 20); liquid_k 90 (target 90); ullage_kpa 402 (target 400)"}]}
      - {think: "Level_pct 73 in TK-10. That is all that was asked.", say: "TK-10 was 73% full."}

- domain: log flume
  system: "You explain ride problems to the park's attendants."
  tools:
    ride_diary: {description: "Today's entries for a section.", parameters: {section: &r {type: string, enum: [pumps, channel, conveyor, splashdown]}}}
    section_readings: {description: "Readings for a section.", parameters: {section: *r}}
  episodes:
    - - user: "Boats are scraping along the bottom and guests are moaning."
      - {think: "Wanted: the cause of the scraping boats. That takes notes and a measurement, so ride_diary first.", calls: [{name: ride_diary, arguments: {section: "channel"}, result: "09:30 litter netted\n11:10 shallow, little water from pumps"}]}
      - {think: "The channel notes: little water from pumps. Still needed: the pumps' notes, from ride_diary.", calls: [{name: ride_diary, arguments: {section: "pumps"}, result: "08:45 started\n11:00 poncho sucked onto intake screen"}]}
      - {think: "Poncho sucked onto intake screen at the pumps. Still needed: the pumps' measurements, from section_readings.", calls: [{name: section_readings, arguments: {section: "pumps"}, result: "* speed 980 rpm, normal 980\n* flow 210 l/s, normal 650\n* bearing 47 C, limit 80"}]}
      - {think: "The pumps move 210 l/s instead of 650. That is all that was asked.", say: "A poncho is blocking the pumps' intake, cutting flow to 210 l/s from 650, so the boats scrape."}
    - - user: "conveyor keeps losing its grip on boats"
      - {think: "Wanted: the cause of the conveyor losing grip. That takes notes and a measurement, so ride_diary first.", calls: [{name: ride_diary, arguments: {section: "conveyor"}, result: "10:00 rollers greased\n13:25 cleats worn smooth"}]}
      - {think: "Cleats worn smooth on the conveyor. Still needed: the conveyor's measurements, from section_readings.", calls: [{name: section_readings, arguments: {section: "conveyor"}, result: "* cleats 4 mm, minimum 18\n* belt 40 m/min, normal 40\n* motor 52 C, limit 85"}]}
      - {think: "Conveyor cleats are 4 mm, minimum 18. That is all that was asked.", say: "The conveyor's cleats are worn to 4 mm against a minimum of 18, so boats slip on it."}
    - - user: "Why are people on the footpath getting drenched?"
      - {think: "Wanted: the cause of the drenched footpath. That takes notes and a measurement, so ride_diary first.", calls: [{name: ride_diary, arguments: {section: "channel"}, result: "14:00 level steady, no spills"}]}
      - {think: "The channel has no spills. Still needed: the splashdown's measurements, from section_readings.", calls: [{name: section_readings, arguments: {section: "splashdown"}, result: "* entry 48 km/h, normal 48\n* water 17 C, normal 17\n* depth 85 cm, normal 50"}]}
      - {think: "The splashdown is 85 cm deep instead of 50. That is all that was asked.", say: "The splashdown is overfilled, 85 cm against a normal 50, so boats throw a bigger wave over the footpath."}
    - - user: "Thanks, big help."
      - {think: "Wanted: a reply to thanks. No tool is needed, it is small talk.", say: "Glad to help."}
