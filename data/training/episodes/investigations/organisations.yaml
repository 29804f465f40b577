- domain: permit office
  system: "You answer residents for the permit office. Applications pass through intake, review and dispatch."
  tools:
    desk_diary: {description: "Recent notes from a desk.", parameters: {desk: &a {type: string, enum: [intake, review, dispatch]}}}
    desk_figures: {description: "Workload figures of a desk.", parameters: {desk: *a}}
  episodes:
    - - user: "Why has my fence permit still not come in the post?"
      - {think: "Wanted: the cause of the late fence permit. That takes notes and a figure, so desk_diary first.", calls: [{name: desk_diary, arguments: {desk: "dispatch"}, result: "09:05 envelopes restocked\n10:20 nothing to send, permits stuck in review"}]}
      - {think: "Dispatch reports: permits stuck in review. Still needed: review's figures, from desk_figures.", calls: [{name: desk_figures, arguments: {desk: "review"}, result: "officers: 12 (usual 12)\nwaiting cases: 486 (limit 120)\nrefused: 11% (usual 10%)"}]}
      - {think: "Review has 486 waiting cases, limit 120. That is all that was asked.", say: "Review is backed up with 486 cases against a limit of 120, so permits like yours are not reaching the post."}
    - - user: "My neighbour's permit took ages to assess because half her drawings were unreadable. They were fine when she brought them!"
      - {think: "Wanted: the cause of the unreadable drawings. That takes notes and a figure, so desk_diary first.", calls: [{name: desk_diary, arguments: {desk: "review"}, result: "08:30 team meeting held\n11:10 blurred copies coming from intake"}]}
      - {think: "Review notes blurred copies coming from intake. Still needed: intake's notes, from desk_diary.", calls: [{name: desk_diary, arguments: {desk: "intake"}, result: "08:00 counter opened\n08:45 scanner stuck in draft mode"}]}
      - {think: "Scanner stuck in draft mode at intake. Still needed: intake's figures, from desk_figures.", calls: [{name: desk_figures, arguments: {desk: "intake"}, result: "scan resolution: 72 dpi (usual 300)\nvisitors: 84 (usual 80)\nwait: 12 min (limit 20)"}]}
      - {think: "Intake scans at 72 dpi instead of 300. That is all that was asked.", say: "Intake's scanner is stuck in draft mode, at 72 dpi instead of 300, which made her drawings unreadable."}
    - - user: "dispatch sent my letter with no stamp"
      - {think: "Wanted: the cause of the unstamped letter. That takes notes and a figure, so desk_diary first.", calls: [{name: desk_diary, arguments: {desk: "dispatch"}, result: "13:15 franking machine printing blanks"}]}
      - {think: "Dispatch says: franking machine printing blanks. Still needed: dispatch's figures, from desk_figures.", calls: [{name: desk_figures, arguments: {desk: "dispatch"}, result: "letters: 210 (usual 200)\nenvelopes: 940 (minimum 300)\nfranking ink: 0 ml (minimum 15)"}]}
      - {think: "Franking ink at dispatch is 0 ml, minimum 15. That is all that was asked.", say: "Dispatch ran out of franking ink, 0 ml against a minimum of 15, so your letter left without a stamp."}
    - - user: "Thanks, that's all I needed."
      - {think: "Wanted: a reply to thanks. No tool is needed, it is small talk.", say: "You're welcome."}

- domain: school canteen
  tools:
    shiftNotes: {description: "What staff wrote about an area.", parameters: {area: &b {type: string, enum: [larder, kitchen, servery, scullery]}}}
    areaCheck: {description: "Counts and temperatures in an area.", parameters: {area: *b}}
  episodes:
    - - user: "My son says his lunch plate was greasy. How come?"
      - {think: "Wanted: the cause of the greasy plate. That takes notes and a figure, so shiftNotes first.", calls: [{name: shiftNotes, arguments: {area: "servery"}, result: "Opened on time. No problems."}]}
      - {think: "The servery shows no problems. Still needed: the scullery's notes, from shiftNotes.", calls: [{name: shiftNotes, arguments: {area: "scullery"}, result: "Floor mopped.\nDishwasher not heating."}]}
      - {think: "Dishwasher not heating, says the scullery. Still needed: the scullery's figures, from areaCheck.", calls: [{name: areaCheck, arguments: {area: "scullery"}, result: "Racks 46 (usual 45). Wash water 28 C (needs 60). Soap 14 l (minimum 5)."}]}
      - {think: "Scullery wash water is 28 C and needs 60. That is all that was asked.", say: "The scullery's dishwasher is not heating, washing at 28 C instead of 60, so plates stay greasy."}
    - - user: "Check how warm the servery is keeping the food. Mine was cold."
      - {think: "Wanted: the cause of the cold food. That takes notes and a figure, so areaCheck first.", calls: [{name: areaCheck, arguments: {area: "servery"}, result: "Queue 18 (limit 40). Trays 230 (minimum 100). Hot counter 37 C (minimum 63)."}]}
      - {think: "The servery's hot counter is 37 C, minimum 63. Still needed: the servery's notes, from shiftNotes.", calls: [{name: shiftNotes, arguments: {area: "servery"}, result: "Menu board changed.\nHot counter fuse blew at 11:40."}]}
      - {think: "Hot counter fuse blew at the servery. The servery's hot counter is 37 C, minimum 63. That is all that was asked.", say: "The servery's hot counter blew a fuse and is at 37 C against a minimum of 63, so your food went cold."}
    - - user: "kitchen cooked no pasta again"
      - {think: "Wanted: the cause of the missing pasta. That takes notes and a figure, so shiftNotes first.", calls: [{name: shiftNotes, arguments: {area: "kitchen"}, result: "Ovens lit at 9.\nPasta cancelled, larder could not supply."}]}
      - {think: "The kitchen wrote: larder could not supply. Still needed: the larder's figures, from areaCheck.", calls: [{name: areaCheck, arguments: {area: "larder"}, result: "Pasta 2 kg (needs 35). Rice 48 kg (needs 30). Air 14 C (limit 18)."}]}
      - {think: "The larder holds 2 kg of pasta and needs 35. That is all that was asked.", say: "The larder is down to 2 kg of pasta when 35 kg is needed, so the kitchen cancelled the dish."}
    - - user: "How many trays has the servery got?"
      - {think: "Wanted: the servery's tray count. areaCheck gives that.", calls: [{name: areaCheck, arguments: {area: "servery"}, result: "Queue 11 (limit 40). Trays 184 (minimum 100). Hot counter 70 C (minimum 63)."}]}
      - {think: "The servery has 184 trays. That is all that was asked.", say: "The servery has 184 trays."}

- domain: music festival
  system: "Help festival-goers. Support each explanation with a figure."
  tools:
    radio_calls: {description: "Radio messages from a crew.", parameters: {crew: &c {type: string, enum: [gates, shuttle, wristbands, water]}, "last?": {type: integer, default: 5}}}
    crew_numbers: {description: "A crew's live numbers.", parameters: {crew: *c}}
    send_stewards: {description: "Send stewards to help.", parameters: {crew: *c, count: {type: integer}}}
  episodes:
    - - user: "We've stood outside for two hours and nobody is getting in!"
      - {think: "Wanted: the cause of the wait to get in. That takes messages and a figure, so radio_calls first.", calls: [{name: radio_calls, arguments: {crew: "gates"}, result: "14:02 all lanes staffed\n14:20 holding crowd, wristbands crew has stopped issuing"}]}
      - {think: "The gates report: wristbands crew has stopped issuing. Still needed: the wristbands crew's messages, from radio_calls.", calls: [{name: radio_calls, arguments: {crew: "wristbands"}, result: "13:30 lunch cover arrived\n14:10 last carton opened, resupply lost"}]}
      - {think: "Last carton opened, resupply lost, says wristbands. Still needed: the wristbands crew's figures, from crew_numbers.", calls: [{name: crew_numbers, arguments: {crew: "wristbands"}, result: "staff=16 (plan 16); bands_left=40 (plan 6500); booths=8 (plan 8)"}]}
      - {think: "Wristbands has 40 bands left against 6500 planned. That is all that was asked.", say: "The wristbands crew lost its resupply and has 40 bands instead of 6500, so the gates are holding you outside."}
    - - user: "why r the water taps just dribbling"
      - {think: "Wanted: the cause of the dribbling taps. That takes messages and a figure, so radio_calls first.", calls: [{name: radio_calls, arguments: {crew: "water"}, result: "15:05 cups delivered\n15:31 truck split the supply hose"}]}
      - {think: "Water reports: truck split the supply hose. Still needed: the water crew's figures, from crew_numbers.", calls: [{name: crew_numbers, arguments: {crew: "water"}, result: "pressure_kpa=45 (plan 300); tank_l=8200 (min 2000); taps=60 (plan 60)"}]}
      - {think: "Water pressure is 45 kPa, planned 300. That is all that was asked.", say: "A truck split the water crew's supply hose, dropping pressure to 45 kPa from 300, so the taps dribble."}
    - - user: "NOTICE: arena half empty, ticket holders not arriving"
      - {think: "Wanted: the cause of the half-empty arena. That takes messages and a figure, so radio_calls first.", calls: [{name: radio_calls, arguments: {crew: "gates"}, result: "12:15 lanes clear, no faults"}]}
      - {think: "Lanes clear, no faults at the gates. Still needed: the shuttle's figures, from crew_numbers.", calls: [{name: crew_numbers, arguments: {crew: "shuttle"}, result: "trip_min=18 (plan 17); seats_per_bus=52 (plan 52); buses=3 (plan 24)"}]}
      - {think: "The shuttle runs 3 buses of 24 planned. That is all that was asked.", say: "The shuttle is running only 3 buses instead of 24, so ticket holders cannot reach the arena."}
    - - user: "Send a dozen stewards to the gates."
      - {think: "Wanted: 12 stewards sent to the gates. send_stewards does that.", calls: [{name: send_stewards, arguments: {crew: "gates", count: 12}, result: "12 stewards on their way."}]}
      - {think: "12 stewards on their way. That is all that was asked.", say: "12 stewards are on their way to the gates."}

- domain: town newspaper
  system: "You handle readers' complaints. Pages go from newsroom to layout, press and vans."
  tools:
    night_report: {description: "Last night's incidents in a department.", parameters: {department: &d {type: string, enum: [newsroom, layout, press, vans]}}}
    tally: {description: "A department's totals against target.", parameters: {department: *d}}
  episodes:
    - - user: "How many rounds did the vans manage? Our street got nothing."
      - {think: "Wanted: the cause of the missed street. That takes reports and a figure, so tally first.", calls: [{name: tally, arguments: {department: "vans"}, result: "rounds | 19 | target 32\nbundles loaded | 640 | target 640\ndrivers | 16 | target 16"}]}
      - {think: "The vans made 19 rounds of 32. Still needed: the vans' reports, from night_report.", calls: [{name: night_report, arguments: {department: "vans"}, result: "04:00 fuelled\n05:10 turned back by flooded ford"}]}
      - {think: "Turned back by flooded ford, the vans report. The vans made 19 rounds of 32. That is all that was asked.", say: "The vans were turned back by a flooded ford and made 19 rounds of 32, leaving streets like yours without papers."}
    - - user: "Paper didn't come until ten. Useless."
      - {think: "Wanted: the cause of the late paper. That takes reports and a figure, so night_report first.", calls: [{name: night_report, arguments: {department: "vans"}, result: "03:30 drivers signed in\n04:15 waiting, press still running"}]}
      - {think: "The vans say: waiting, press still running. Still needed: the press's figures, from tally.", calls: [{name: tally, arguments: {department: "press"}, result: "reels | 14 | target 14\ncopies per hour | 6200 | target 9800\ncrew | 10 | target 10"}]}
      - {think: "The press made 6200 copies per hour against 9800. That is all that was asked.", say: "The press ran slowly, at 6200 copies per hour against 9800, so the vans left late with your paper."}
    - - user: "Explain why the press printed page 5 blank."
      - {think: "Wanted: the cause of the blank page 5. That takes reports and a figure, so night_report first.", calls: [{name: night_report, arguments: {department: "press"}, result: "01:05 layout supplied empty pages"}]}
      - {think: "Layout supplied empty pages, says the press. Still needed: layout's reports, from night_report.", calls: [{name: night_report, arguments: {department: "layout"}, result: "21:00 crossword placed\n23:20 two designers sent home ill"}]}
      - {think: "Two designers sent home ill in layout. Still needed: layout's figures, from tally.", calls: [{name: tally, arguments: {department: "layout"}, result: "stories received | 88 | target 85\nphotos received | 41 | target 40\npages finished | 36 | target 48"}]}
      - {think: "Layout finished 36 pages of 48. That is all that was asked.", say: "Layout lost two designers to illness and finished 36 pages of 48, so page 5 went to press blank."}
    - - user: "What is an obituary?"
      - {think: "Wanted: the meaning of obituary. No tool is needed, it is general knowledge.", say: "It is a notice of someone's death, usually with an account of their life."}

- domain: parcel depot
  system: "Parcels move through DOCK-1, SORT-4 and BAY-9. Tell customers what went wrong."
  tools:
    zone_incidents: {description: "Incidents in a zone.", parameters: {zone_id: &e {type: string, description: "Zone id."}}}
    zone_stats: {description: "Throughput and load of a zone.", parameters: {zone_id: *e}}
  episodes:
    - - user: "Tracking says my box is sitting at BAY-9. Why?"
      - {think: "Wanted: the cause of the box waiting at BAY-9. That takes events and a figure, so zone_incidents first.", calls: [{name: zone_incidents, arguments: {zone_id: "BAY-9"}, result: "INFO bay swept\nWARN vans did not charge overnight"}]}
      - {think: "BAY-9 warns: vans did not charge overnight. Still needed: BAY-9's figures, from zone_stats.", calls: [{name: zone_stats, arguments: {zone_id: "BAY-9"}, result: "loaders 14 (norm 14), vans ready 6 (norm 38), doors open 10 (norm 10)"}]}
      - {think: "Vans ready at BAY-9: 6 against 38. That is all that was asked.", say: "BAY-9's vans did not charge overnight, leaving 6 ready instead of 38, so your box is waiting."}
    - - user: "my parcel turned up soaking wet"
      - {think: "Wanted: the cause of the wet parcel. That takes events and a figure, so zone_incidents first.", calls: [{name: zone_incidents, arguments: {zone_id: "BAY-9"}, result: "INFO normal shift"}]}
      - {think: "BAY-9 had a normal shift. Still needed: DOCK-1's events, from zone_incidents.", calls: [{name: zone_incidents, arguments: {zone_id: "DOCK-1"}, result: "INFO trailer emptied\nWARN drain blocked, floor flooding"}]}
      - {think: "Drain blocked, floor flooding at DOCK-1. Still needed: DOCK-1's figures, from zone_stats.", calls: [{name: zone_stats, arguments: {zone_id: "DOCK-1"}, result: "trailers 22 (norm 21), cages 310 (max 400), floor water 65 mm (norm 0)"}]}
      - {think: "DOCK-1 has 65 mm of floor water, normally none. That is all that was asked.", say: "A blocked drain left 65 mm of water on DOCK-1's floor, against a normal 0, which soaked your parcel."}
    - - user: "Look at the SORT-4 error rate. My gift went to the wrong town."
      - {think: "Wanted: the cause of the misdirected gift. That takes events and a figure, so zone_stats first.", calls: [{name: zone_stats, arguments: {zone_id: "SORT-4"}, result: "missorts 417 (max 25), parcels 8900 (norm 9000), staff 20 (norm 20)"}]}
      - {think: "SORT-4 made 417 missorts, maximum 25. Still needed: SORT-4's events, from zone_incidents.", calls: [{name: zone_incidents, arguments: {zone_id: "SORT-4"}, result: "WARN label reader lens cracked\nINFO belt oiled"}]}
      - {think: "Label reader lens cracked in SORT-4. SORT-4 made 417 missorts, maximum 25. That is all that was asked.", say: "SORT-4's label reader has a cracked lens, causing 417 missorts against a maximum of 25, which would explain your gift's detour."}
    - - user: "cages at dock 1?"
      - {think: "Wanted: the cage count at dock 1. zone_stats gives that.", calls: [{name: zone_stats, arguments: {zone_id: "dock 1"}, result: "Error: unknown zone. Use DOCK-1."}]}
      - {think: "It says to use DOCK-1. Still needed: the cage count, from zone_stats.", calls: [{name: zone_stats, arguments: {zone_id: "DOCK-1"}, result: "trailers 20 (norm 21), cages 274 (max 400), floor water 0 mm (norm 0)"}]}
      - {think: "DOCK-1 has 274 cages. That is all that was asked.", say: "DOCK-1 has 274 cages."}

- domain: food charity
  system: "You assist a food charity's coordinator. Be kind and exact."
  tools:
    volunteer_book: {description: "Volunteers' remarks on a room.", parameters: {room: &f {type: string, enum: [donations, coldroom, packing, counter]}}}
    stocktake: {description: "Counts for a room.", parameters: {room: *f}}
  episodes:
    - - user: "Why was there no tinned food in my bag this week?"
      - {think: "Wanted: the cause of the missing tinned food. That takes notes and a figure, so volunteer_book first.", calls: [{name: volunteer_book, arguments: {room: "packing"}, result: "New aprons came. No tins sent up from donations."}]}
      - {think: "Packing wrote: no tins sent up from donations. Still needed: donations' figures, from stocktake.", calls: [{name: stocktake, arguments: {room: "donations"}, result: "- loaves: 140, usual 130\n- tins: 18, usual 900\n- cereal boxes: 210, usual 200"}]}
      - {think: "Donations has 18 tins, usually 900. That is all that was asked.", say: "Donations received only 18 tins against a usual 900, so packing had none for your bag."}
    - - user: "The milk you gave my mum was off."
      - {think: "Wanted: the cause of the sour milk. That takes notes and a figure, so volunteer_book first.", calls: [{name: volunteer_book, arguments: {room: "counter"}, result: "Leaflets topped up. Milk feels warm straight from the coldroom."}]}
      - {think: "Milk feels warm straight from the coldroom, the counter says. Still needed: the coldroom's notes, from volunteer_book.", calls: [{name: volunteer_book, arguments: {room: "coldroom"}, result: "Shelves wiped. Door will not latch."}]}
      - {think: "The coldroom's door will not latch. Still needed: the coldroom's figures, from stocktake.", calls: [{name: stocktake, arguments: {room: "coldroom"}, result: "- air: 16 C, limit 5\n- crates: 44, limit 60\n- cartons: 320, usual 300"}]}
      - {think: "Coldroom air is 16 C, limit 5. That is all that was asked.", say: "The coldroom's door will not latch and it is at 16 C against a limit of 5, which spoiled the milk. I'm sorry."}
    - - user: "counter queue is round the block"
      - {think: "Wanted: the cause of the long counter queue. That takes notes and a figure, so volunteer_book first.", calls: [{name: volunteer_book, arguments: {room: "counter"}, result: "Most helpers off with flu. Kettle descaled."}]}
      - {think: "Most helpers off with flu at the counter. Still needed: the counter's figures, from stocktake.", calls: [{name: stocktake, arguments: {room: "counter"}, result: "- bags: 260, usual 250\n- visitors: 190, usual 185\n- helpers: 2, usual 11"}]}
      - {think: "The counter has 2 helpers instead of 11. That is all that was asked.", say: "Flu has left the counter with 2 helpers instead of 11, so the queue moves slowly."}
    - - user: "What's 6 bags times 4 tins?"
      - {think: "Wanted: 6 times 4. No tool is needed, it is easy arithmetic.", say: "24 tins."}

- domain: football stadium
  tools:
    steward_reports: {description: "Matchday reports for a sector.", parameters: {sector: &g {type: string, enum: [tickets, turnstiles, kiosks, cellar]}}}
    sector_counts: {description: "Live counts for a sector.", parameters: {sector: *g}}
  episodes:
    - - user: "Someone else has a ticket for my seat! What's going on?"
      - {think: "Wanted: the cause of the double-booked seat. That takes reports and a figure, so steward_reports first.", calls: [{name: steward_reports, arguments: {sector: "turnstiles"}, result: "[14:30] Entry smooth, nothing to report."}]}
      - {think: "The turnstiles have nothing to report. Still needed: tickets' figures, from sector_counts.", calls: [{name: sector_counts, arguments: {sector: "tickets"}, result: "Windows: 10 (normal 10) / Seats sold: 4380 (capacity 4200) / Clerks: 12 (normal 12)"}]}
      - {think: "Tickets sold 4380 seats with capacity 4200. That is all that was asked.", say: "The tickets sector oversold, 4380 seats against a capacity of 4200, so some seats like yours were sold twice."}
    - - user: "how fast are the turnstiles going, we'll miss kickoff"
      - {think: "Wanted: the cause of the slow turnstiles. That takes reports and a figure, so sector_counts first.", calls: [{name: sector_counts, arguments: {sector: "turnstiles"}, result: "Entries: 35/min (normal 160) / Lanes: 16 (normal 16) / Stewards: 24 (normal 24)"}]}
      - {think: "The turnstiles admit 35 a minute, normally 160. Still needed: the turnstiles' reports, from steward_reports.", calls: [{name: steward_reports, arguments: {sector: "turnstiles"}, result: "[14:00] Opened on time.\n[14:12] Readers dead, checking by eye."}]}
      - {think: "Readers dead, checking by eye at the turnstiles. The turnstiles admit 35 a minute, normally 160. That is all that was asked.", say: "The turnstiles' readers are dead, so only 35 fans a minute get in instead of 160, which is holding you up."}
    - - user: "Find out why my pint is all froth."
      - {think: "Wanted: the cause of the frothy pint. That takes reports and a figure, so steward_reports first.", calls: [{name: steward_reports, arguments: {sector: "kiosks"}, result: "[15:10] Pies restocked.\n[15:40] Beer arriving warm from the cellar."}]}
      - {think: "Beer arriving warm from the cellar, the kiosks say. Still needed: the cellar's figures, from sector_counts.", calls: [{name: sector_counts, arguments: {sector: "cellar"}, result: "Kegs: 74 (minimum 20) / Gas: 180 kPa (normal 180) / Beer: 21 C (limit 12)"}]}
      - {think: "Cellar beer is 21 C, limit 12. That is all that was asked.", say: "The cellar's beer is too warm, 21 C against a limit of 12, so it pours as froth."}
    - - user: "How long is a football match?"
      - {think: "Wanted: the length of a football match. No tool is needed, it is general knowledge.", say: "90 minutes, plus stoppage time."}

- domain: public library
  system: "You are the library's enquiry assistant. Quote the number behind any delay."
  tools:
    staff_memos: {description: "Memos from one team.", parameters: {team: &h {type: string, enum: [returns, shelving, holds, bindery]}}}
    backlog: {description: "A team's queue and supplies.", parameters: {team: *h}}
  episodes:
    - - user: "My reserved novel is listed as in, so why can't I collect it?"
      - {think: "Wanted: the cause of the unavailable reserved novel. That takes notes and a figure, so staff_memos first.", calls: [{name: staff_memos, arguments: {team: "holds"}, result: "Mon: slips reprinted\nTue: cannot find books, shelving is behind"}]}
      - {think: "Holds writes: shelving is behind. Still needed: shelving's notes, from staff_memos.", calls: [{name: staff_memos, arguments: {team: "shelving"}, result: "Mon: atlas section dusted\nTue: book lift out of order"}]}
      - {think: "Book lift out of order in shelving. Still needed: shelving's figures, from backlog.", calls: [{name: backlog, arguments: {team: "shelving"}, result: "staff 10 [10 normal]; unshelved books 2140 [300 max]; trolleys 25 [25 normal]"}]}
      - {think: "Shelving has 2140 unshelved books, maximum 300. That is all that was asked.", say: "Shelving's lift is broken and 2140 books are unshelved, against a maximum of 300, so holds cannot find your novel."}
    - - user: "the bindery has had that cookbook for months"
      - {think: "Wanted: the cause of the bindery's delay. That takes notes and a figure, so staff_memos first.", calls: [{name: staff_memos, arguments: {team: "bindery"}, result: "Wed: guillotine sharpened\nThu: repairs paused, glue never delivered"}]}
      - {think: "The bindery says: repairs paused, glue never delivered. Still needed: the bindery's figures, from backlog.", calls: [{name: backlog, arguments: {team: "bindery"}, result: "glue 40 ml [2000 min]; cloth 36 m [10 min]; boards 180 [50 min]"}]}
      - {think: "Bindery glue is 40 ml against 2000. That is all that was asked.", say: "The bindery has 40 ml of glue against a minimum of 2000, so repairs, including the cookbook, are paused."}
    - - user: "I got this: OVERDUE 3 ITEMS. But I brought them back!"
      - {think: "Wanted: the cause of the wrong overdue notice. That takes notes and a figure, so staff_memos first.", calls: [{name: staff_memos, arguments: {team: "shelving"}, result: "Fri: all up to date"}]}
      - {think: "Shelving is all up to date. Still needed: returns' figures, from backlog.", calls: [{name: backlog, arguments: {team: "returns"}, result: "bins 12 [12 normal]; scanners 4 [4 normal]; unscanned books 765 [80 max]"}]}
      - {think: "Returns has 765 unscanned books, maximum 80. That is all that was asked.", say: "Returns has 765 books unscanned against a maximum of 80, so yours probably still show as overdue."}
    - - user: "Who wrote Emma?"
      - {think: "Wanted: the author of Emma. No tool is needed, it is general knowledge.", say: "Jane Austen."}

- domain: seaside hotel
  system: "Look into guests' complaints for the duty manager."
  tools:
    handover: {description: "Handover notes of a service.", parameters: {service: &i {type: string, enum: [reception, housekeeping, porters, breakfast]}}}
    service_levels: {description: "Measured levels of a service.", parameters: {service: *i}}
    page_lead: {description: "Page a service's leader.", parameters: {service: *i}}
  episodes:
    - - user: "What's the wait at breakfast? We gave up on our eggs."
      - {think: "Wanted: the cause of the wait at breakfast. That takes notes and a figure, so service_levels first.", calls: [{name: service_levels, arguments: {service: "breakfast"}, result: "Guests 96, limit 120. Wait 47 min, limit 15. Waiters 10, usual 10."}]}
      - {think: "Breakfast's wait is 47 min, limit 15. Still needed: breakfast's notes, from handover.", calls: [{name: handover, arguments: {service: "breakfast"}, result: "Juice refilled.\nGriddle broke, using one pan."}]}
      - {think: "Griddle broke at breakfast, using one pan. Breakfast's wait is 47 min, limit 15. That is all that was asked.", say: "Breakfast's griddle broke, pushing the wait to 47 minutes against a limit of 15, which held up your eggs."}
    - - user: "It's five o'clock and we still can't check in."
      - {think: "Wanted: the cause of the delayed check-in. That takes notes and a figure, so handover first.", calls: [{name: handover, arguments: {service: "reception"}, result: "Keys counted.\nNo rooms released by housekeeping.\nFlowers changed."}]}
      - {think: "Reception notes: no rooms released by housekeeping. Still needed: housekeeping's figures, from service_levels.", calls: [{name: service_levels, arguments: {service: "housekeeping"}, result: "Rooms uncleaned 58, limit 10. Carts 12, usual 12. Soap 640, minimum 200."}]}
      - {think: "Housekeeping has 58 rooms uncleaned, limit 10. That is all that was asked.", say: "Housekeeping has 58 rooms uncleaned against a limit of 10, so reception cannot check you in."}
    - - user: "suitcases never came up"
      - {think: "Wanted: the cause of the missing suitcases. That takes notes and a figure, so handover first.", calls: [{name: handover, arguments: {service: "reception"}, result: "Bags tagged, but porters are not collecting."}]}
      - {think: "Porters are not collecting, says reception. Still needed: the porters' notes, from handover.", calls: [{name: handover, arguments: {service: "porters"}, result: "Umbrellas put out.\nGoods lift stuck, carrying by the stairs."}]}
      - {think: "Goods lift stuck for the porters. Still needed: the porters' figures, from service_levels.", calls: [{name: service_levels, arguments: {service: "porters"}, result: "Staff 4, usual 4. Trolleys 10, usual 10. Bags waiting 113, limit 20."}]}
      - {think: "The porters have 113 bags waiting, limit 20. That is all that was asked.", say: "The porters' lift is stuck and 113 bags are waiting against a limit of 20, so your suitcases are delayed."}
    - - user: "Page whoever runs housekeeping."
      - {think: "Wanted: the housekeeping lead paged. page_lead does that.", calls: [{name: page_lead, arguments: {service: "housekeeping"}, result: "Paged Ines."}]}
      - {think: "Ines is paged. That is all that was asked.", say: "I have paged Ines."}

- domain: polling station
  system: "The station has tables T1 (register), T2 (ballots) and T3 (booths). Explain voters' problems."
  tools:
    clerkRecord: {description: "The clerk's record for a table.", parameters: {table: &j {type: string, description: "Table id."}}}
    tableCount: {description: "Current counts at a table.", parameters: {table: *j}}
  episodes:
    - - user: "T2 told me to come back later. Can they do that?"
      - {think: "Wanted: the cause of T2 turning a voter away. That takes notes and a figure, so clerkRecord first.", calls: [{name: clerkRecord, arguments: {table: "T2"}, result: "07:00 seals checked\n16:40 ballot papers nearly gone"}]}
      - {think: "T2 records: ballot papers nearly gone. Still needed: T2's figures, from tableCount.", calls: [{name: tableCount, arguments: {table: "T2"}, result: "issued: 812 (expected 800)\nspoilt: 4 (limit 20)\nblank papers: 3 (minimum 150)"}]}
      - {think: "T2 has 3 blank papers, minimum 150. That is all that was asked.", say: "T2 has only 3 ballot papers against a minimum of 150, which is why they asked you to return. Ask the presiding officer about your right to stay in line."}
    - - user: "Tell me why the line isn't moving."
      - {think: "Wanted: the cause of the stalled line. That takes notes and a figure, so clerkRecord first.", calls: [{name: clerkRecord, arguments: {table: "T2"}, result: "09:00 no difficulties"}]}
      - {think: "No difficulties at T2. Still needed: T1's notes, from clerkRecord.", calls: [{name: clerkRecord, arguments: {table: "T1"}, result: "07:05 signs put up\n07:20 register pages out of order"}]}
      - {think: "Register pages out of order at T1. Still needed: T1's figures, from tableCount.", calls: [{name: tableCount, arguments: {table: "T1"}, result: "lookup: 190 s (expected 25)\nclerks: 3 (expected 3)\nnames: 2460 (expected 2460)"}]}
      - {think: "A lookup at T1 takes 190 s instead of 25. That is all that was asked.", say: "T1's register pages are out of order, so each lookup takes 190 seconds instead of 25 and the line stalls."}
    - - user: "measure the light at T3, i couldn't read a thing"
      - {think: "Wanted: the cause of the poor light at T3. That takes notes and a figure, so tableCount first.", calls: [{name: tableCount, arguments: {table: "T3"}, result: "booths: 10 (expected 10)\nlight: 35 lux (minimum 300)\npencils: 24 (minimum 10)"}]}
      - {think: "Light at T3 is 35 lux, minimum 300. Still needed: T3's notes, from clerkRecord.", calls: [{name: clerkRecord, arguments: {table: "T3"}, result: "18:10 ceiling lamp failed"}]}
      - {think: "Ceiling lamp failed over T3. Light at T3 is 35 lux, minimum 300. That is all that was asked.", say: "T3's ceiling lamp failed, leaving 35 lux against a minimum of 300, too dim to read by."}
    - - user: "Good morning!"
      - {think: "Wanted: a reply to a greeting. No tool is needed, it is small talk.", say: "Good morning! How can I help?"}

- domain: recycling centre
  tools:
    yard_notes: {description: "Attendants' notes on a spot.", parameters: {spot: &k {type: string, enum: [barrier, skips, baler, shop]}, "days?": {type: integer}}}
    yard_measure: {description: "Measure a spot.", parameters: {spot: *k}}
  episodes:
    - - user: "Why was I turned away with my garden waste?"
      - {think: "Wanted: the cause of the refused garden waste. That takes notes and a figure, so yard_notes first.", calls: [{name: yard_notes, arguments: {spot: "barrier"}, result: "Cones set out. Refusing green waste, no room in skips."}]}
      - {think: "The barrier notes: no room in skips. Still needed: the skips' figures, from yard_measure.", calls: [{name: yard_measure, arguments: {spot: "skips"}, result: "wood 41% (max 90), green 100% (max 90), metal 33% (max 90)"}]}
      - {think: "Green skips are 100% full, maximum 90. That is all that was asked.", say: "The green skips are 100% full against a maximum of 90%, so the barrier is refusing garden waste."}
    - - user: "Cardboard from your skips is blowing all over my garden."
      - {think: "Wanted: the cause of the blowing cardboard. That takes notes and a figure, so yard_notes first.", calls: [{name: yard_notes, arguments: {spot: "skips"}, result: "Steps gritted. Card piling up, baler not taking it."}]}
      - {think: "Baler not taking it, say the skips. Still needed: the baler's notes, from yard_notes.", calls: [{name: yard_notes, arguments: {spot: "baler"}, result: "Ram hose leaking. Wire reel changed."}]}
      - {think: "Ram hose leaking on the baler. Still needed: the baler's figures, from yard_measure.", calls: [{name: yard_measure, arguments: {spot: "baler"}, result: "ram 42 bar (normal 180), wire 600 m (min 100), motor 48 C (max 80)"}]}
      - {think: "The baler's ram has 42 bar against 180. That is all that was asked.", say: "The baler's hose leaks, giving 42 bar instead of 180, so cardboard piles up loose and blows into your garden."}
    - - user: "shop won't take my old chairs"
      - {think: "Wanted: the cause of the refused chairs. That takes notes and a figure, so yard_notes first.", calls: [{name: yard_notes, arguments: {spot: "shop"}, result: "Window washed. Furniture intake stopped, floor crammed."}]}
      - {think: "The shop wrote: furniture intake stopped, floor crammed. Still needed: the shop's figures, from yard_measure.", calls: [{name: yard_measure, arguments: {spot: "shop"}, result: "books 420 (max 800), bikes 14 (max 30), furniture 137 (max 70)"}]}
      - {think: "The shop holds 137 pieces of furniture, maximum 70. That is all that was asked.", say: "The shop is crammed with 137 pieces of furniture against a maximum of 70, so it cannot take your chairs."}
    - - user: "How full is the metal skip?"
      - {think: "Wanted: the metal skip's fill level. yard_measure gives that.", calls: [{name: yard_measure, arguments: {spot: "skips"}, result: "wood 52% (max 90), green 60% (max 90), metal 27% (max 90)"}]}
      - {think: "Metal 27% in the skips. That is all that was asked.", say: "It is 27% full."}

- domain: leisure centre
  system: "You reply to members of the leisure centre, briefly and with evidence."
  tools:
    duty_sheet: {description: "Today's entries for a facility.", parameters: {facility: &l {type: string, enum: [foyer, lockers, pool, creche]}}}
    spot_check: {description: "Take a facility's figures.", parameters: {facility: *l}}
  episodes:
    - - user: "People are wandering about carrying all their coats and bags. Why?"
      - {think: "Wanted: the cause of people carrying their belongings. That takes notes and a figure, so duty_sheet first.", calls: [{name: duty_sheet, arguments: {facility: "foyer"}, result: "10:00 OK, quiet morning"}]}
      - {think: "The foyer had a quiet morning. Still needed: the lockers' figures, from spot_check.", calls: [{name: spot_check, arguments: {facility: "lockers"}, result: "benches: 14 of 14\nworking locks: 31 of 220\nlights: 18 of 18"}]}
      - {think: "The lockers have 31 working locks of 220. That is all that was asked.", say: "Only 31 of the 220 lockers have working locks, so people must carry their things."}
    - - user: "Take the pool's temperature, my kids came out blue."
      - {think: "Wanted: the cause of the cold swimmers. That takes notes and a figure, so spot_check first.", calls: [{name: spot_check, arguments: {facility: "pool"}, result: "water: 22 C, target 29\nswimmers: 38, limit 90\nlifeguards: 3, target 3"}]}
      - {think: "Pool water is 22 C, target 29. Still needed: the pool's notes, from duty_sheet.", calls: [{name: duty_sheet, arguments: {facility: "pool"}, result: "06:00 lanes roped\n06:15 cover found left off overnight"}]}
      - {think: "Cover found left off overnight at the pool. Pool water is 22 C, target 29. That is all that was asked.", say: "The pool's cover was left off overnight and the water is 22 C instead of 29, which chilled your children."}
    - - user: "Text says: YOUR TODDLER SESSION IS CANCELLED"
      - {think: "Wanted: the cause of the cancelled toddler session. That takes notes and a figure, so duty_sheet first.", calls: [{name: duty_sheet, arguments: {facility: "foyer"}, result: "08:00 doors open\n08:25 cancelling toddlers, creche overbooked"}]}
      - {think: "The foyer says: creche overbooked. Still needed: the creche's figures, from spot_check.", calls: [{name: spot_check, arguments: {facility: "creche"}, result: "carers: 4, target 4\nroom: 21 C, target 21\nbooked: 34, limit 16"}]}
      - {think: "The creche has 34 booked, limit 16. That is all that was asked.", say: "The creche is overbooked, with 34 children against a limit of 16, so your session was cancelled."}
    - - user: "How many metres is 10 lengths of a 25 m pool?"
      - {think: "Wanted: 10 times 25 m. No tool is needed, it is easy arithmetic.", say: "250 metres."}

- domain: lost property office
  system: "Found items pass through R10 (tagging), R20 (store) and R30 (claims)."
  tools:
    room_journal: {description: "Journal of a room.", parameters: {room_id: &m {type: string}}}
    room_totals: {description: "Totals for a room.", parameters: {room_id: *m}}
  episodes:
    - - user: "I collected my coat and it stinks of mould."
      - {think: "Wanted: the cause of the mouldy coat. That takes notes and a figure, so room_journal first.", calls: [{name: room_journal, arguments: {room_id: "R30"}, result: "#41 umbrella returned\n#42 clothes coming damp from R20"}]}
      - {think: "R30 notes clothes coming damp from R20. Still needed: R20's notes, from room_journal.", calls: [{name: room_journal, arguments: {room_id: "R20"}, result: "#17 hats boxed\n#18 dehumidifier dead"}]}
      - {think: "Dehumidifier dead in R20. Still needed: R20's figures, from room_totals.", calls: [{name: room_totals, arguments: {room_id: "R20"}, result: "items 3120 (max 5000) | humidity 91% (max 55) | air 17 C (max 24)"}]}
      - {think: "R20's humidity is 91%, maximum 55. That is all that was asked.", say: "The dehumidifier in store R20 is dead and humidity is 91% against a maximum of 55%, so your coat went mouldy."}
    - - user: "R30 never picks up the phone, why?"
      - {think: "Wanted: the cause of R30's unanswered phone. That takes notes and a figure, so room_journal first.", calls: [{name: room_journal, arguments: {room_id: "R30"}, result: "#50 post opened\n#51 phone ringer turned right down and stuck"}]}
      - {think: "Phone ringer turned right down and stuck, says R30. Still needed: R30's figures, from room_totals.", calls: [{name: room_totals, arguments: {room_id: "R30"}, result: "missed calls 146 (max 10) | visitors 52 (usual 50) | clerks 3 (usual 3)"}]}
      - {think: "R30 missed 146 calls, maximum 10. That is all that was asked.", say: "R30's phone ringer is stuck on low, so it missed 146 calls, like yours, against a maximum of 10."}
    - - user: "driver handed in my bag last week but you have no record"
      - {think: "Wanted: the cause of the unrecorded bag. That takes notes and a figure, so room_journal first.", calls: [{name: room_journal, arguments: {room_id: "R20"}, result: "#23 shelves match the list"}]}
      - {think: "R20's shelves match the list. Still needed: R10's notes, from room_journal.", calls: [{name: room_journal, arguments: {room_id: "R10"}, result: "#66 out of tags, sacks left unopened"}]}
      - {think: "Out of tags, sacks left unopened in R10. Still needed: R10's figures, from room_totals.", calls: [{name: room_totals, arguments: {room_id: "R10"}, result: "clerks 2 (usual 2) | daily arrivals 85 (usual 80) | untagged 610 (max 100)"}]}
      - {think: "R10 holds 610 untagged items, maximum 100. That is all that was asked.", say: "R10 ran out of tags and has 610 untagged items against a maximum of 100, so your bag is probably there unrecorded."}
    - - user: "How many items are in the store?"
      - {think: "Wanted: the store's item count. room_totals gives that.", calls: [{name: room_totals, arguments: {room_id: "R20"}, result: "items 2875 (max 5000) | humidity 48% (max 55) | air 18 C (max 24)"}]}
      - {think: "R20 holds 2875 items. That is all that was asked.", say: "The store holds 2875 items."}

- domain: city marathon
  system: "You are race control's assistant. Runners write in with problems."
  tools:
    marshal_messages: {description: "Messages from a post.", parameters: {post: &n {type: string, enum: [start, drinks, finish, baggage]}}}
    post_status: {description: "Numbers at a post.", parameters: {post: *n}}
  episodes:
    - - user: "How many cups has drinks got? I was handed nothing."
      - {think: "Wanted: the cause of the missing drinks. That takes messages and a figure, so post_status first.", calls: [{name: post_status, arguments: {post: "drinks"}, result: "water 3400 l (need 2000); cups 60 (need 7000); helpers 30 (need 28)"}]}
      - {think: "Drinks has 60 cups and needs 7000. Still needed: drinks' messages, from marshal_messages.", calls: [{name: marshal_messages, arguments: {post: "drinks"}, result: "08:10 tables up\n08:50 cup van stopped by road closure"}]}
      - {think: "Cup van stopped by road closure, drinks reports. Drinks has 60 cups and needs 7000. That is all that was asked.", say: "A road closure stopped the cup van, leaving drinks with 60 cups of the 7000 needed, so you got nothing."}
    - - user: "We were crushed after crossing the line. Dangerous!"
      - {think: "Wanted: the cause of the crush at the finish. That takes messages and a figure, so marshal_messages first.", calls: [{name: marshal_messages, arguments: {post: "finish"}, result: "11:30 medals unpacked\n12:05 exit blocked by baggage queue"}]}
      - {think: "The finish says: exit blocked by baggage queue. Still needed: baggage's figures, from post_status.", calls: [{name: post_status, arguments: {post: "baggage"}, result: "trucks 12 (need 12); bags 5100 (max 6000); queue 940 (max 150)"}]}
      - {think: "The baggage queue is 940, maximum 150. That is all that was asked.", say: "Baggage has 940 runners queuing against a maximum of 150, blocking the finish exit and causing the crush."}
    - - user: "finished but got no time"
      - {think: "Wanted: the cause of the missing race time. That takes messages and a figure, so marshal_messages first.", calls: [{name: marshal_messages, arguments: {post: "finish"}, result: "10:40 mat working\n10:55 many chips have no reading from start"}]}
      - {think: "Many chips have no reading from start, the finish reports. Still needed: start's messages, from marshal_messages.", calls: [{name: marshal_messages, arguments: {post: "start"}, result: "09:00 gun fired\n09:04 mat cable kicked loose"}]}
      - {think: "Mat cable kicked loose at start. Still needed: start's figures, from post_status.", calls: [{name: post_status, arguments: {post: "start"}, result: "chips read 2210 (need 6400); waves 4 (need 4); marshals 22 (need 20)"}]}
      - {think: "Start read 2210 chips of 6400. That is all that was asked.", say: "The start mat's cable came loose and it read only 2210 chips of 6400, so runners like you have no time."}
    - - user: "How far is a marathon?"
      - {think: "Wanted: the length of a marathon. No tool is needed, it is general knowledge.", say: "42.195 km."}

- domain: repertory theatre
  tools:
    show_report: {description: "Tonight's remarks from a team.", parameters: {team: &o {type: string, enum: [ushers, cloakroom, bar, wardrobe]}}}
    house_figures: {description: "A team's figures tonight.", parameters: {team: *o}}
  episodes:
    - - user: "The bar served my gin in a paper cup. Really?"
      - {think: "Wanted: the cause of the paper cup. That takes reports and a figure, so show_report first.", calls: [{name: show_report, arguments: {team: "bar"}, result: "Lemons sliced.\nShelf collapsed, glasses smashed."}]}
      - {think: "Shelf collapsed, glasses smashed at the bar. Still needed: the bar's figures, from house_figures.", calls: [{name: house_figures, arguments: {team: "bar"}, result: "Ice: 40 kg (par 40). Glasses: 26 (par 350). Tonics: 190 (par 180)."}]}
      - {think: "The bar has 26 glasses, par 350. That is all that was asked.", say: "A shelf collapsed at the bar, leaving 26 glasses instead of 350, hence the paper cup."}
    - - user: "Why did the curtain go up so late?"
      - {think: "Wanted: the cause of the late curtain. That takes reports and a figure, so show_report first.", calls: [{name: show_report, arguments: {team: "ushers"}, result: "House seated on time, no issues."}]}
      - {think: "The ushers had no issues. Still needed: wardrobe's reports, from show_report.", calls: [{name: show_report, arguments: {team: "wardrobe"}, result: "Wigs brushed.\nLead's gown tore, sewn on her."}]}
      - {think: "Lead's gown tore, wardrobe reports. Still needed: wardrobe's figures, from house_figures.", calls: [{name: house_figures, arguments: {team: "wardrobe"}, result: "Dressers: 4 (par 4). Costumes: 62 (par 62). Dressing time: 58 min (par 25)."}]}
      - {think: "Wardrobe took 58 min against 25. That is all that was asked.", say: "Wardrobe had to sew the lead's torn gown, taking 58 minutes instead of 25, which held the curtain."}
    - - user: "count the coats in the cloakroom, mine was on the floor"
      - {think: "Wanted: the cause of the coat on the floor. That takes reports and a figure, so house_figures first.", calls: [{name: house_figures, arguments: {team: "cloakroom"}, result: "Coats: 412 (limit 260). Attendants: 3 (par 3). Tickets: 500 (par 500)."}]}
      - {think: "The cloakroom has 412 coats, limit 260. Still needed: the cloakroom's reports, from show_report.", calls: [{name: show_report, arguments: {team: "cloakroom"}, result: "Opened at 18:30.\nDownpour, everyone checking coats."}]}
      - {think: "Downpour, everyone checking coats, says the cloakroom. The cloakroom has 412 coats, limit 260. That is all that was asked.", say: "A downpour filled the cloakroom with 412 coats against a limit of 260, so yours ended up on the floor."}
    - - user: "What's a matinee?"
      - {think: "Wanted: the meaning of matinee. No tool is needed, it is general knowledge.", say: "An afternoon performance."}

- domain: meals on wheels
  system: "Units: KIT-A cooks, PACK-B boxes, RUN-C delivers. Answer clients and their families."
  tools:
    unit_updates: {description: "Today's updates from a unit.", parameters: {unit: &p {type: string, description: "Unit code."}}}
    unit_sheet: {description: "A unit's check sheet.", parameters: {unit: *p}}
  episodes:
    - - user: "Dad's gravy had leaked everywhere when it arrived."
      - {think: "Wanted: the cause of the leaked gravy. That takes reports and a figure, so unit_updates first.", calls: [{name: unit_updates, arguments: {unit: "RUN-C"}, result: "11:00 left on time\n11:20 lids from PACK-B not sealed"}]}
      - {think: "RUN-C reports lids from PACK-B not sealed. Still needed: PACK-B's figures, from unit_sheet.", calls: [{name: unit_sheet, arguments: {unit: "PACK-B"}, result: "trays = 320 (plan 320)\nsealer = 95 C (plan 170)\npackers = 6 (plan 6)"}]}
      - {think: "PACK-B's sealer is 95 C instead of 170. That is all that was asked.", say: "PACK-B's sealer is too cool, 95 C instead of 170, so the lid did not seal and the gravy leaked."}
    - - user: "Why are the portions so tiny today?"
      - {think: "Wanted: the cause of the tiny portions. That takes reports and a figure, so unit_updates first.", calls: [{name: unit_updates, arguments: {unit: "PACK-B"}, result: "09:30 labels printed\n10:05 stretching stew, KIT-A sent too little"}]}
      - {think: "KIT-A sent too little, PACK-B says. Still needed: KIT-A's reports, from unit_updates.", calls: [{name: unit_updates, arguments: {unit: "KIT-A"}, result: "07:00 carrots peeled\n09:10 big pot burnt, thrown out"}]}
      - {think: "Big pot burnt at KIT-A. Still needed: KIT-A's figures, from unit_sheet.", calls: [{name: unit_sheet, arguments: {unit: "KIT-A"}, result: "stew = 54 kg (plan 110)\ncore = 82 C (min 75)\ncooks = 4 (plan 4)"}]}
      - {think: "KIT-A made 54 kg of stew against 110. That is all that was asked.", say: "KIT-A burnt a pot and produced 54 kg of stew instead of 110, so portions were cut."}
    - - user: "MISSED WINDOW: RUN-C, lunch not delivered by 13:00"
      - {think: "Wanted: the cause of RUN-C's late lunch. That takes reports and a figure, so unit_updates first.", calls: [{name: unit_updates, arguments: {unit: "RUN-C"}, result: "10:45 one van will not start, routes merged"}]}
      - {think: "One van will not start, routes merged, on RUN-C. Still needed: RUN-C's figures, from unit_sheet.", calls: [{name: unit_sheet, arguments: {unit: "RUN-C"}, result: "hot box = 68 C (min 63)\nfuel = 45 l (min 15)\nstops per van = 64 (max 35)"}]}
      - {think: "RUN-C has 64 stops per van, maximum 35. That is all that was asked.", say: "A RUN-C van would not start, leaving 64 stops per van against a maximum of 35, so lunch is late."}
    - - user: "You're all doing a lovely job."
      - {think: "Wanted: a reply to a compliment. No tool is needed, it is small talk.", say: "Thank you, that is good to hear!"}

- domain: exam board
  system: "You help candidates understand problems with their exams."
  tools:
    sectionBulletin: {description: "Latest bulletin of a section.", parameters: {section: &q {type: string, enum: [entries, marking, results, certificates]}}}
    sectionProgress: {description: "A section's progress figures.", parameters: {section: *q}}
  episodes:
    - - user: "Why was there no desk for me in the exam hall? Was it something in results?"
      - {think: "Wanted: the cause of the missing exam desk. That takes reports and a figure, so sectionBulletin first.", calls: [{name: sectionBulletin, arguments: {section: "results"}, result: "Nothing unusual this week."}]}
      - {think: "Results has nothing unusual. Still needed: entries' figures, from sectionProgress.", calls: [{name: sectionProgress, arguments: {section: "entries"}, result: "Clerks 15, normally 15; unprocessed forms 730, limit 50; centres 88, normally 88"}]}
      - {think: "Entries has 730 unprocessed forms, limit 50. That is all that was asked.", say: "Entries has 730 unprocessed forms against a limit of 50, so candidates like you were not given desks."}
    - - user: "Check the reprint count at certificates. Mine is smudged."
      - {think: "Wanted: the cause of the smudged certificate. That takes reports and a figure, so sectionProgress first.", calls: [{name: sectionProgress, arguments: {section: "certificates"}, result: "Printed 4100, normally 4000; blanks 9000, minimum 2000; reprints 385, limit 30"}]}
      - {think: "Certificates has 385 reprints, limit 30. Still needed: certificates' reports, from sectionBulletin.", calls: [{name: sectionBulletin, arguments: {section: "certificates"}, result: "Seals delivered. Ink not drying on the new glossy card."}]}
      - {think: "Ink not drying on the new glossy card in certificates. Certificates has 385 reprints, limit 30. That is all that was asked.", say: "Ink is not drying on the certificates section's new card, causing smudges like yours and 385 reprints against a limit of 30."}
    - - user: "still no history grade"
      - {think: "Wanted: the cause of the missing history grade. That takes reports and a figure, so sectionBulletin first.", calls: [{name: sectionBulletin, arguments: {section: "results"}, result: "Maths released. History withheld, awaiting marking."}]}
      - {think: "Results says: history withheld, awaiting marking. Still needed: marking's figures, from sectionProgress.", calls: [{name: sectionProgress, arguments: {section: "marking"}, result: "Examiners 23, normally 70; scripts 8600, normally 8500; days per batch 4, limit 5"}]}
      - {think: "Marking has 23 examiners instead of 70. That is all that was asked.", say: "Marking has only 23 examiners against a normal 70, so your history grade is delayed."}
    - - user: "What is 45 out of 50 as a percentage?"
      - {think: "Wanted: 45 of 50 as a percentage. No tool is needed, it is easy arithmetic.", say: "90%."}

- domain: campsite
  system: "Assist the campsite warden with what campers report."
  tools:
    warden_rounds: {description: "What the warden saw at a place.", parameters: {place: &r {type: string, enum: [office, pitches, showers, woodshed]}}}
    place_readings: {description: "Readings for a place.", parameters: {place: *r}}
  episodes:
    - - user: "We've been given a pitch with a tent already on it!"
      - {think: "Wanted: the cause of the double-booked pitch. That takes notes and a figure, so warden_rounds first.", calls: [{name: warden_rounds, arguments: {place: "pitches"}, result: "3pm grass mown\n5pm office sending more parties than fit"}]}
      - {think: "Office sending more parties than fit, the pitches show. Still needed: the office's notes, from warden_rounds.", calls: [{name: warden_rounds, arguments: {place: "office"}, result: "9am maps refilled\n2pm phone bookings were never copied to the chart"}]}
      - {think: "Phone bookings were never copied at the office. Still needed: the office's figures, from place_readings.", calls: [{name: place_readings, arguments: {place: "office"}, result: "bookings: 141 (max 120), staff: 2 (usual 2), maps: 300 (min 50)"}]}
      - {think: "The office took 141 bookings, maximum 120. That is all that was asked.", say: "The office left phone bookings off its chart and took 141 against a maximum of 120, so your pitch was given twice."}
    - - user: "showers freezing"
      - {think: "Wanted: the cause of the freezing showers. That takes notes and a figure, so warden_rounds first.", calls: [{name: warden_rounds, arguments: {place: "showers"}, result: "6am floors hosed\n7am heater pilot blown out"}]}
      - {think: "Heater pilot blown out in the showers. Still needed: the showers' figures, from place_readings.", calls: [{name: place_readings, arguments: {place: "showers"}, result: "flow: 10 l/min (usual 10), water: 13 C (usual 40), stalls: 12 (usual 12)"}]}
      - {think: "Shower water is 13 C, usually 40. That is all that was asked.", say: "The showers' heater pilot blew out, so the water is 13 C instead of 40."}
    - - user: "Why won't anybody's campfire light?"
      - {think: "Wanted: the cause of the campfires not lighting. That takes notes and a figure, so warden_rounds first.", calls: [{name: warden_rounds, arguments: {place: "pitches"}, result: "7pm fire pits dry and in order"}]}
      - {think: "The pitches are dry and in order. Still needed: the woodshed's figures, from place_readings.", calls: [{name: place_readings, arguments: {place: "woodshed"}, result: "sacks: 85 (min 30), kindling: 40 kg (min 10), log moisture: 46% (max 20)"}]}
      - {think: "Woodshed logs hold 46% moisture, maximum 20. That is all that was asked.", say: "The woodshed's logs are wet, at 46% moisture against a maximum of 20%, so they will not light."}
    - - user: "How many sacks are left in the shed?"
      - {think: "Wanted: the shed's sack count. place_readings gives that.", calls: [{name: place_readings, arguments: {place: "woodshed"}, result: "sacks: 63 (min 30), kindling: 28 kg (min 10), log moisture: 17% (max 20)"}]}
      - {think: "The woodshed has 63 sacks. That is all that was asked.", say: "63 sacks are left."}
