- domain: primary_school_office
  system: "You help in the office of Alder Lane Primary."
  tools:
    pupil_record: {description: "Show a pupil's class and lunch choice.", parameters: {name: {type: string}}}
    class_teacher: {description: "Who teaches a class.", parameters: {class_name: {type: string}}}
    free_period: {description: "When a teacher is out of lessons.", parameters: {teacher: {type: string}}}
    leave_note: {description: "Put a note in a teacher's tray.", parameters: {teacher: {type: string}, text: {type: string}}}
    current_assembly: {description: "The class leading this week's assembly."}
  episodes:
    - - user: "A parent's asking who takes Otters."
      - think: "Wanted: the teacher of Otters. class_teacher gives that."
        calls: [{name: class_teacher, arguments: {class_name: "Otters"}, result: '{"teacher": "Maeve", "assistant": "Colin"}'}]
      - think: "The teacher is Maeve. That is all that was asked."
        say: "Maeve teaches Otters."
    - - user: "who's little Idris's teacher"
      - think: "Wanted: the teacher of Idris. class_teacher needs a class, so pupil_record first."
        calls: [{name: pupil_record, arguments: {name: "Idris"}, result: "class=Wrens lunch=packed"}]
      - think: "Idris is in Wrens. Still needed: its teacher, from class_teacher."
        calls: [{name: class_teacher, arguments: {class_name: "Wrens"}, result: '{"teacher": "Paolo", "assistant": "Bea"}'}]
      - think: "The teacher is Paolo. That is all that was asked."
        say: "Paolo teaches Idris, in Wrens."
    - - user: "Tell whoever has Badgers 'swimming is off'. The pool just rang."
      - think: "Wanted: a note to the Badgers teacher. leave_note needs a teacher, so class_teacher first."
        calls: [{name: class_teacher, arguments: {class_name: "Badgers"}, result: '{"teacher": "Sunita", "assistant": "Rob"}'}]
      - think: "The teacher is Sunita. Still needed: the note, by leave_note."
        calls: [{name: leave_note, arguments: {teacher: "Sunita", text: "swimming is off"}, result: "Note left in tray 4."}]
      - think: "The note is in tray 4. That is all that was asked."
        say: "I left Sunita the note that swimming is off, in tray 4."
    - - user: "Lottie's dad would like a word with her teacher. When could he catch them?"
      - think: "Wanted: when Lottie's teacher is free. free_period needs a teacher, class_teacher needs a class, so pupil_record first."
        calls: [{name: pupil_record, arguments: {name: "Lottie"}, result: "class=Hares lunch=hot"}]
      - think: "Lottie is in Hares. Still needed: its teacher, from class_teacher."
        calls: [{name: class_teacher, arguments: {class_name: "Hares"}, result: '{"teacher": "Gwen", "assistant": "Amir"}'}]
      - think: "The teacher is Gwen. Still needed: her free time, from free_period."
        calls: [{name: free_period, arguments: {teacher: "Gwen"}, result: "Free on Tuesday at 14:15, for 45 minutes."}]
      - think: "Tuesday at 14:15. That is all that was asked."
        say: "Lottie's teacher, Gwen, is free on Tuesday at 14:15."
    - - user: "Could you pass 'the piano is tuned' to the teacher doing this week's assembly?"
      - think: "Wanted: a note to the assembly teacher. leave_note needs a teacher, class_teacher needs a class, so current_assembly first."
        calls: [{name: current_assembly, arguments: {}, result: "Led by Foxes; theme: kindness"}]
      - think: "Foxes lead it. Still needed: their teacher, from class_teacher."
        calls: [{name: class_teacher, arguments: {class_name: "Foxes"}, result: '{"teacher": "Declan", "assistant": "Joy"}'}]
      - think: "The teacher is Declan. Still needed: the note, by leave_note."
        calls: [{name: leave_note, arguments: {teacher: "Declan", text: "the piano is tuned"}, result: "Note left in tray 9."}]
      - think: "The note is in tray 9. That is all that was asked."
        say: "I left the note for Declan, who teaches Foxes, in tray 9."
    - - user: "Kitchen wants to know what Zara and Finn are doing for lunch."
      - think: "Wanted: two pupils' lunch choices. pupil_record gives that, one pupil at a time. Two calls."
        calls:
          - {name: pupil_record, arguments: {name: "Zara"}, result: "class=Owls lunch=hot"}
          - {name: pupil_record, arguments: {name: "Finn"}, result: "class=Moles lunch=packed"}
      - think: "Zara hot, Finn packed. That is all that was asked."
        say: "Zara has a hot lunch and Finn has a packed one."
    - - user: "when's Harriet not teaching"
      - think: "Wanted: when Harriet is free. free_period gives that."
        calls: [{name: free_period, arguments: {teacher: "Harriet"}, result: "Error: timetable busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: free_period, arguments: {teacher: "Harriet"}, result: "Free on Friday at 09:30, for 60 minutes."}]
      - think: "Friday at 09:30. That is all that was asked."
        say: "Harriet is free on Friday at 09:30, for 60 minutes."
    - - user: "Let Casper's teacher know 'gran is collecting'."
      - think: "Wanted: a note to Casper's teacher. leave_note needs a teacher, class_teacher needs a class, so pupil_record first."
        calls: [{name: pupil_record, arguments: {name: "Casper"}, result: "Error: no pupil named Casper."}]
      - think: "There is no such pupil. I must say so."
        say: "I found no pupil named Casper, so I have not left the note."
- domain: community_pharmacy
  tools:
    get_prescription: {description: "Read a prescription.", parameters: {rx: {type: integer}}}
    drug_supplier: {description: "The wholesaler that carries a medicine.", parameters: {drug: {type: string}}}
    next_van: {description: "A wholesaler's next delivery.", parameters: {wholesaler: {type: string}}}
    shelf_count: {description: "Packs of a medicine in stock.", parameters: {drug: {type: string}}}
    order_packs: {description: "Order a medicine from a wholesaler.", parameters: {wholesaler: {type: string}, drug: {type: string}, packs: {type: integer}}}
  episodes:
    - - user: "what's on 55102"
      - think: "Wanted: the contents of prescription 55102. get_prescription gives that."
        calls: [{name: get_prescription, arguments: {rx: 55102}, result: '{"drug": "ramipril", "patient": "Alf"}'}]
      - think: "It is for ramipril. That is all that was asked."
        say: "Prescription 55102 is ramipril, for Alf."
    - - user: "Lady at the counter with script 61877. Have we got it in?"
      - think: "Wanted: the stock for prescription 61877. shelf_count needs a drug, so get_prescription first."
        calls: [{name: get_prescription, arguments: {rx: 61877}, result: '{"drug": "sertraline", "patient": "Nadia"}'}]
      - think: "It is sertraline. Still needed: the stock, from shelf_count."
        calls: [{name: shelf_count, arguments: {drug: "sertraline"}, result: "packs=14 drawer=22"}]
      - think: "14 packs. That is all that was asked."
        say: "Yes, there are 14 packs of sertraline in stock."
    - - user: "Hay fever season. Get thirty more cetirizine in."
      - think: "Wanted: an order of 30 cetirizine. order_packs needs a wholesaler, so drug_supplier first."
        calls: [{name: drug_supplier, arguments: {drug: "cetirizine"}, result: "Carried by Medway at 0.90 a pack."}]
      - think: "Medway carries it. Still needed: the order, by order_packs."
        calls: [{name: order_packs, arguments: {wholesaler: "Medway", drug: "cetirizine", packs: 30}, result: "ACCEPTED order W-310"}]
      - think: "Accepted as W-310. That is all that was asked."
        say: "I ordered 30 packs of cetirizine from Medway, order W-310."
    - - user: "When does the firm that supplies the stuff on 70431 next come round?"
      - think: "Wanted: the next delivery for prescription 70431. next_van needs a wholesaler, drug_supplier needs a drug, so get_prescription first."
        calls: [{name: get_prescription, arguments: {rx: 70431}, result: '{"drug": "apixaban", "patient": "Ron"}'}]
      - think: "It is apixaban. Still needed: its wholesaler, from drug_supplier."
        calls: [{name: drug_supplier, arguments: {drug: "apixaban"}, result: "Carried by Norpharm at 4.20 a pack."}]
      - think: "Norpharm carries it. Still needed: the delivery, from next_van."
        calls: [{name: next_van, arguments: {wholesaler: "Norpharm"}, result: "arrives: Thursday 08:00\ncut-off: Wednesday 17:00"}]
      - think: "It arrives Thursday 08:00. That is all that was asked."
        say: "Norpharm, which supplies the apixaban, next comes on Thursday at 08:00."
    - - user: "We're out of whatever 48209 is for, please order two packs."
      - think: "Wanted: two packs for prescription 48209. order_packs needs a wholesaler, drug_supplier needs a drug, so get_prescription first."
        calls: [{name: get_prescription, arguments: {rx: 48209}, result: '{"drug": "montelukast", "patient": "Eve"}'}]
      - think: "It is montelukast. Still needed: its wholesaler, from drug_supplier."
        calls: [{name: drug_supplier, arguments: {drug: "montelukast"}, result: "Carried by Calder at 1.75 a pack."}]
      - think: "Calder carries it. Still needed: the order, by order_packs."
        calls: [{name: order_packs, arguments: {wholesaler: "Calder", drug: "montelukast", packs: 2}, result: "ACCEPTED order W-344"}]
      - think: "Accepted as W-344. That is all that was asked."
        say: "I ordered 2 packs of montelukast from Calder, order W-344."
    - - user: "Order omeprazole from Brightwell."
      - think: "Wanted: an order of omeprazole. order_packs needs a number of packs, which is not given, and no tool finds it. I must ask."
        say: "How many packs of omeprazole should I order?"
      - user: "a dozen"
      - think: "Wanted: an order of 12 omeprazole. order_packs does that."
        calls: [{name: order_packs, arguments: {wholesaler: "Brightwell", drug: "omeprazole", packs: 12}, result: "ACCEPTED order W-359"}]
      - think: "Accepted as W-359. That is all that was asked."
        say: "I ordered 12 packs of omeprazole from Brightwell, order W-359."
    - - user: "What do Americans call paracetamol?"
      - think: "Wanted: the American name for paracetamol. No tool is needed, it is general knowledge."
        say: "Americans call it acetaminophen."
    - - user: "Who do we get metformin from?"
      - think: "Wanted: the wholesaler for metformin. drug_supplier gives that."
        calls: [{name: drug_supplier, arguments: {drug: "metformin"}, result: "Carried by Ashgrove at 1.10 a pack."}]
      - think: "Ashgrove carries it. That is all that was asked."
        say: "Metformin comes from Ashgrove."
      - user: "and when are they next here?"
      - think: "Wanted: the next Ashgrove delivery. next_van gives that."
        calls: [{name: next_van, arguments: {wholesaler: "Ashgrove"}, result: "arrives: Monday 13:30\ncut-off: Monday 09:00"}]
      - think: "It arrives Monday 13:30. That is all that was asked."
        say: "Ashgrove next delivers on Monday at 13:30."
- domain: care_home_kitchen
  tools:
    resident_diet: {description: "A resident's diet and room.", parameters: {name: {type: string}}}
    dish_for_diet: {description: "Tonight's main dish for a diet.", parameters: {diet: {type: string}}}
    portions_left: {description: "How much of a dish remains.", parameters: {dish: {type: string}}}
    send_tray: {description: "Send food to a room.", parameters: {room: {type: integer}, items: {type: array, items: {type: string}}}}
    puddings: {description: "List tonight's puddings with their sugar."}
  episodes:
    - - user: "What are the vegans getting tonight?"
      - think: "Wanted: tonight's vegan dish. dish_for_diet gives that."
        calls: [{name: dish_for_diet, arguments: {diet: "vegan"}, result: "Main: bean hotpot. Cook: Lena."}]
      - think: "It is bean hotpot. That is all that was asked."
        say: "Tonight's vegan dish is bean hotpot."
    - - user: "Mabel keeps asking what her supper is."
      - think: "Wanted: Mabel's dish tonight. dish_for_diet needs a diet, so resident_diet first."
        calls: [{name: resident_diet, arguments: {name: "Mabel"}, result: '{"diet": "soft", "room": 6}'}]
      - think: "Her diet is soft. Still needed: the dish, from dish_for_diet."
        calls: [{name: dish_for_diet, arguments: {diet: "soft"}, result: "Main: fish pie. Cook: Omar."}]
      - think: "It is fish pie. That is all that was asked."
        say: "Mabel is having fish pie tonight."
    - - user: "take the gluten-free main up to nineteen"
      - think: "Wanted: the gluten-free dish sent to room 19. send_tray needs a dish, so dish_for_diet first."
        calls: [{name: dish_for_diet, arguments: {diet: "gluten-free"}, result: "Main: risotto. Cook: Pat."}]
      - think: "It is risotto. Still needed: the tray, by send_tray."
        calls: [{name: send_tray, arguments: {room: 19, items: ["risotto"]}, result: "tray=sent eta=10min"}]
      - think: "Sent, due in 10 minutes. That is all that was asked."
        say: "The risotto will reach room 19 in 10 minutes."
    - - user: "Is there any more of what Stanley had for his main? He loved it."
      - think: "Wanted: what remains of Stanley's dish. portions_left needs a dish, dish_for_diet needs a diet, so resident_diet first."
        calls: [{name: resident_diet, arguments: {name: "Stanley"}, result: '{"diet": "low salt", "room": 11}'}]
      - think: "His diet is low salt. Still needed: the dish, from dish_for_diet."
        calls: [{name: dish_for_diet, arguments: {diet: "low salt"}, result: "Main: herb chicken. Cook: Ines."}]
      - think: "It is herb chicken. Still needed: the amount, from portions_left."
        calls: [{name: portions_left, arguments: {dish: "herb chicken"}, result: "served 9, left 3"}]
      - think: "3 are left. That is all that was asked."
        say: "Yes, 3 portions of the herb chicken are left."
    - - user: "Edith's not coming down tonight, so please have her supper taken up."
      - think: "Wanted: Edith's supper sent to her. send_tray needs a dish, dish_for_diet needs a diet, so resident_diet first."
        calls: [{name: resident_diet, arguments: {name: "Edith"}, result: '{"diet": "vegetarian", "room": 24}'}]
      - think: "Vegetarian, room 24. Still needed: the dish, from dish_for_diet."
        calls: [{name: dish_for_diet, arguments: {diet: "vegetarian"}, result: "Main: leek gratin. Cook: Sam."}]
      - think: "It is leek gratin. Still needed: the tray, by send_tray."
        calls: [{name: send_tray, arguments: {room: 24, items: ["leek gratin"]}, result: "tray=sent eta=15min"}]
      - think: "Sent, due in 15 minutes. That is all that was asked."
        say: "Edith's leek gratin will reach room 24 in 15 minutes."
    - - user: "If there's any lamb stew left, send one to room 8."
      - think: "Wanted: lamb stew sent if any remains. send_tray needs a portion count, so portions_left first."
        calls: [{name: portions_left, arguments: {dish: "lamb stew"}, result: "served 16, left 0"}]
      - think: "0 are left, so no tray. That is all that was asked."
        say: "There is no lamb stew left, so I sent nothing to room 8."
    - - user: "Room 3 would like whichever pudding has least sugar."
      - think: "Wanted: the least sugary pudding sent. send_tray needs a pudding, so puddings first."
        calls: [{name: puddings, arguments: {}, result: "trifle 24 g\nbaked pear 9 g\nrice pudding 15 g"}]
      - think: "Baked pear has least, 9 g. Still needed: the tray, by send_tray."
        calls: [{name: send_tray, arguments: {room: 3, items: ["baked pear"]}, result: "tray=sent eta=5min"}]
      - think: "Sent, due in 5 minutes. That is all that was asked."
        say: "Baked pear, with 9 g of sugar, will reach room 3 in 5 minutes."
    - - user: "two teas and a scone to 14, he's got a visitor"
      - think: "Wanted: two teas and a scone sent. send_tray does that."
        calls: [{name: send_tray, arguments: {room: 14, items: ["tea", "tea", "scone"]}, result: "tray=sent eta=8min"}]
      - think: "Sent, due in 8 minutes. That is all that was asked."
        say: "Two teas and a scone will reach room 14 in 8 minutes."
- domain: county_court_listing
  system: "You assist the listing clerks of a county court."
  tools:
    findCase: {description: "Find a case by the claimant's name.", parameters: {claimant: {type: string}}}
    caseJudge: {description: "The judge assigned to a case.", parameters: {caseNo: {type: string}}}
    judgeCourtroom: {description: "Where a judge is sitting.", parameters: {judge: {type: string}}}
    roomFacilities: {description: "Seats and aids in a courtroom.", parameters: {room: {type: integer}}}
    adjournCase: {description: "Put a hearing back.", parameters: {caseNo: {type: string}, weeks: {type: integer}}}
    sendUsher: {description: "Send an usher to a courtroom.", parameters: {room: {type: integer}}}
  episodes:
    - - user: "Where's Judge Rosalind sitting?"
      - think: "Wanted: the courtroom of Judge Rosalind. judgeCourtroom gives that."
        calls: [{name: judgeCourtroom, arguments: {judge: "Rosalind"}, result: "room=5 floor=2"}]
      - think: "Room 5. That is all that was asked."
        say: "Judge Rosalind is sitting in courtroom 5."
    - - user: "Who is hearing Tobias's claim?"
      - think: "Wanted: the judge for Tobias's claim. caseJudge needs a case number, so findCase first."
        calls: [{name: findCase, arguments: {claimant: "Tobias"}, result: '{"caseNo": "C-418", "track": "small claims"}'}]
      - think: "It is case C-418. Still needed: the judge, from caseJudge."
        calls: [{name: caseJudge, arguments: {caseNo: "C-418"}, result: "Before Anselm, listed for 2 hours."}]
      - think: "The judge is Anselm. That is all that was asked."
        say: "Judge Anselm is hearing Tobias's claim, C-418."
    - - user: "The judge has agreed to push Marisol's hearing back a fortnight. Can you do it?"
      - think: "Wanted: Marisol's hearing put back two weeks. adjournCase needs a case number, so findCase first."
        calls: [{name: findCase, arguments: {claimant: "Marisol"}, result: '{"caseNo": "C-772", "track": "fast"}'}]
      - think: "It is case C-772. Still needed: the adjournment, by adjournCase."
        calls: [{name: adjournCase, arguments: {caseNo: "C-772", weeks: 2}, result: "ADJOURNED C-772 to 21 March"}]
      - think: "Adjourned to 21 March. That is all that was asked."
        say: "Marisol's hearing, C-772, is adjourned to 21 March."
    - - user: "they need an usher wherever C-905 is being heard"
      - think: "Wanted: an usher for case C-905. sendUsher needs a room, judgeCourtroom needs a judge, so caseJudge first."
        calls: [{name: caseJudge, arguments: {caseNo: "C-905"}, result: "Before Philippa, listed for 1 hour."}]
      - think: "The judge is Philippa. Still needed: her room, from judgeCourtroom."
        calls: [{name: judgeCourtroom, arguments: {judge: "Philippa"}, result: "room=8 floor=3"}]
      - think: "Room 8. Still needed: the usher, by sendUsher."
        calls: [{name: sendUsher, arguments: {room: 8}, result: "Kwame is on his way."}]
      - think: "Kwame is going. That is all that was asked."
        say: "Kwame, the usher, is on his way to courtroom 8."
    - - user: "Our claimant Wilf is quite deaf. Will there be a hearing loop where his case is?"
      - think: "Wanted: whether Wilf's courtroom has a loop. roomFacilities needs a room, judgeCourtroom needs a judge, caseJudge needs a case number, so findCase first."
        calls: [{name: findCase, arguments: {claimant: "Wilf"}, result: '{"caseNo": "C-263", "track": "multi"}'}]
      - think: "It is case C-263. Still needed: the judge, from caseJudge."
        calls: [{name: caseJudge, arguments: {caseNo: "C-263"}, result: "Before Hamid, listed for 4 hours."}]
      - think: "The judge is Hamid. Still needed: his room, from judgeCourtroom."
        calls: [{name: judgeCourtroom, arguments: {judge: "Hamid"}, result: "room=2 floor=1"}]
      - think: "Room 2. Still needed: its aids, from roomFacilities."
        calls: [{name: roomFacilities, arguments: {room: 2}, result: '{"seats": 30, "hearing_loop": true}'}]
      - think: "It has a loop. That is all that was asked."
        say: "Yes, Wilf's case is in courtroom 2, which has a hearing loop."
    - - user: "Which holds more people, court four or court seven?"
      - think: "Wanted: the larger of two courtrooms. roomFacilities gives that, one room at a time. Two calls."
        calls:
          - {name: roomFacilities, arguments: {room: 4}, result: '{"seats": 18, "hearing_loop": true}'}
          - {name: roomFacilities, arguments: {room: 7}, result: '{"seats": 44, "hearing_loop": false}'}
      - think: "44 is more than 18. That is all that was asked."
        say: "Courtroom 7 holds more, with 44 seats against 18 in courtroom 4."
    - - user: "who's got C-130"
      - think: "Wanted: the judge for case C-130. caseJudge gives that."
        calls: [{name: caseJudge, arguments: {caseNo: "C-130"}, result: "Error: renumbered, use C-588."}]
      - think: "It says to use C-588. Still needed: the judge, by caseJudge."
        calls: [{name: caseJudge, arguments: {caseNo: "C-588"}, result: "Before Oona, listed for 3 hours."}]
      - think: "The judge is Oona. That is all that was asked."
        say: "Judge Oona has it. The case has been renumbered C-588."
    - - user: "Yusuf is here about his claim and wants to know which room to go to."
      - think: "Wanted: the courtroom for Yusuf's claim. judgeCourtroom needs a judge, caseJudge needs a case number, so findCase first."
        calls: [{name: findCase, arguments: {claimant: "Yusuf"}, result: '{"caseNo": "C-641", "track": "fast"}'}]
      - think: "It is case C-641. Still needed: the judge, from caseJudge."
        calls: [{name: caseJudge, arguments: {caseNo: "C-641"}, result: "Error: no judge assigned to C-641."}]
      - think: "There is no such judge. I must say so."
        say: "Yusuf's case, C-641, has no judge assigned, so I can't give a room."
- domain: council_bins
  tools:
    street_round: {description: "The collection round that covers a street.", parameters: {street: {type: string}}}
    round_crew: {description: "The crew and day of a round.", parameters: {round: {type: string}}}
    crew_progress: {description: "Where a crew has got to.", parameters: {crew: {type: string}}}
    send_back: {description: "Send a crew back for a missed street.", parameters: {crew: {type: string}, street: {type: string}}}
    order_bin: {description: "Order a new bin for an address.", parameters: {address: {type: string}, kind: {type: string, enum: [refuse, recycling, garden]}}}
  episodes:
    - - user: "Number 12 Holly Row needs a new bin for grass cuttings."
      - think: "Wanted: a garden bin for 12 Holly Row. order_bin does that."
        calls: [{name: order_bin, arguments: {address: "12 Holly Row", kind: "garden"}, result: "Ordered, arrives in 5 days."}]
      - think: "It arrives in 5 days. That is all that was asked."
        say: "A garden bin is ordered for 12 Holly Row and arrives in 5 days."
    - - user: "what day is bins on Tanner Street"
      - think: "Wanted: the bin day for Tanner Street. round_crew needs a round, so street_round first."
        calls: [{name: street_round, arguments: {street: "Tanner Street"}, result: "round=R7 homes=64"}]
      - think: "It is round R7. Still needed: the day, from round_crew."
        calls: [{name: round_crew, arguments: {round: "R7"}, result: '{"crew": "Amber", "day": "Wednesday"}'}]
      - think: "Wednesday. That is all that was asked."
        say: "Bins on Tanner Street are collected on Wednesday."
    - - user: "The lot on R12 skipped Mill Close. Get them to go back."
      - think: "Wanted: a return to Mill Close. send_back needs a crew, so round_crew first."
        calls: [{name: round_crew, arguments: {round: "R12"}, result: '{"crew": "Cobalt", "day": "Monday"}'}]
      - think: "The crew is Cobalt. Still needed: the return, by send_back."
        calls: [{name: send_back, arguments: {crew: "Cobalt", street: "Mill Close"}, result: "RETURN booked 15:00"}]
      - think: "Booked for 15:00. That is all that was asked."
        say: "Cobalt crew will go back to Mill Close at 15:00."
    - - user: "A resident of Vicarage Road is wondering where her lorry has got to."
      - think: "Wanted: where the Vicarage Road crew is. crew_progress needs a crew, round_crew needs a round, so street_round first."
        calls: [{name: street_round, arguments: {street: "Vicarage Road"}, result: "round=R3 homes=110"}]
      - think: "It is round R3. Still needed: the crew, from round_crew."
        calls: [{name: round_crew, arguments: {round: "R3"}, result: '{"crew": "Jade", "day": "Friday"}'}]
      - think: "The crew is Jade. Still needed: its position, from crew_progress."
        calls: [{name: crew_progress, arguments: {crew: "Jade"}, result: "On Canal Walk, 40 minutes behind."}]
      - think: "On Canal Walk. That is all that was asked."
        say: "Her lorry is on Canal Walk, running 40 minutes behind."
    - - user: "Nobody emptied Orchard Rise, five calls already. Please have it done."
      - think: "Wanted: a return to Orchard Rise. send_back needs a crew, round_crew needs a round, so street_round first."
        calls: [{name: street_round, arguments: {street: "Orchard Rise"}, result: "round=R9 homes=38"}]
      - think: "It is round R9. Still needed: the crew, from round_crew."
        calls: [{name: round_crew, arguments: {round: "R9"}, result: '{"crew": "Slate", "day": "Tuesday"}'}]
      - think: "The crew is Slate. Still needed: the return, by send_back."
        calls: [{name: send_back, arguments: {crew: "Slate", street: "Orchard Rise"}, result: "RETURN booked 16:20"}]
      - think: "Booked for 16:20. That is all that was asked."
        say: "Slate crew will go back to Orchard Rise at 16:20."
    - - user: "Caller's recycling bin has split, order another."
      - think: "Wanted: a new recycling bin. order_bin needs an address, which is not given, and no tool finds it. I must ask."
        say: "What is the caller's address?"
      - user: "41 Quarry Lane"
      - think: "Wanted: a recycling bin for 41 Quarry Lane. order_bin does that."
        calls: [{name: order_bin, arguments: {address: "41 Quarry Lane", kind: "recycling"}, result: "Ordered, arrives in 3 days."}]
      - think: "It arrives in 3 days. That is all that was asked."
        say: "A recycling bin is ordered for 41 Quarry Lane and arrives in 3 days."
    - - user: "What does fly-tipping actually mean?"
      - think: "Wanted: the meaning of fly-tipping. No tool is needed, it is general knowledge."
        say: "Fly-tipping is dumping waste illegally, for example at a roadside or in a field."
    - - user: "who works R15"
      - think: "Wanted: the crew of round R15. round_crew gives that."
        calls: [{name: round_crew, arguments: {round: "R15"}, result: '{"crew": "Ruby", "day": "Thursday"}'}]
      - think: "The crew is Ruby. That is all that was asked."
        say: "Ruby crew works round R15."
      - user: "where are they at the moment?"
      - think: "Wanted: where Ruby crew is. crew_progress gives that."
        calls: [{name: crew_progress, arguments: {crew: "Ruby"}, result: "On Forge Hill, on schedule."}]
      - think: "On Forge Hill. That is all that was asked."
        say: "They are on Forge Hill, on schedule."
- domain: housing_repairs
  tools:
    repair_report: {description: "Read a tenant's repair report.", parameters: {ref: {type: integer, description: "Report number."}}}
    trade_for_fault: {description: "The trade that handles a fault.", parameters: {fault: {type: string, description: "Kind of fault."}}}
    list_contractors: {description: "Approved firms in a trade, with call-out fees.", parameters: {trade: {type: string, description: "Such as roofer."}}}
    assign_job: {description: "Give a report to a firm.", parameters: {ref: {type: integer, description: "Report number."}, firm: {type: string, description: "Firm's name."}}}
    oldest_open: {description: "The report that has waited longest."}
    close_reports: {description: "Mark reports as finished.", parameters: {refs: {type: array, items: {type: integer}, description: "Report numbers."}}}
  episodes:
    - - user: "Who do we use for a sagging ceiling, what sort of tradesman?"
      - think: "Wanted: the trade for a sagging ceiling. trade_for_fault gives that."
        calls: [{name: trade_for_fault, arguments: {fault: "sagging ceiling"}, result: "trade=plasterer target=7d"}]
      - think: "A plasterer. That is all that was asked."
        say: "A sagging ceiling goes to a plasterer."
    - - user: "What's wrong at the place that's been waiting longest?"
      - think: "Wanted: the fault in the oldest report. repair_report needs a report number, so oldest_open first."
        calls: [{name: oldest_open, arguments: {}, result: "Report 2207, open for 41 days."}]
      - think: "It is report 2207. Still needed: the fault, from repair_report."
        calls: [{name: repair_report, arguments: {ref: 2207}, result: '{"fault": "rotten sill", "flat": "9B"}'}]
      - think: "A rotten sill. That is all that was asked."
        say: "The oldest report, 2207, is a rotten sill at flat 9B."
    - - user: "give our longest waiter to Handy & Co"
      - think: "Wanted: the oldest report assigned. assign_job needs a report number, so oldest_open first."
        calls: [{name: oldest_open, arguments: {}, result: "Report 2315, open for 33 days."}]
      - think: "It is report 2315. Still needed: the assignment, by assign_job."
        calls: [{name: assign_job, arguments: {ref: 2315, firm: "Handy & Co"}, result: "Assigned. Visit on Monday."}]
      - think: "Assigned, visit on Monday. That is all that was asked."
        say: "Report 2315 is with Handy & Co, who will visit on Monday."
    - - user: "Which firms could take on 2480?"
      - think: "Wanted: firms for report 2480. list_contractors needs a trade, trade_for_fault needs a fault, so repair_report first."
        calls: [{name: repair_report, arguments: {ref: 2480}, result: '{"fault": "cracked pane", "flat": "2A"}'}]
      - think: "A cracked pane. Still needed: the trade, from trade_for_fault."
        calls: [{name: trade_for_fault, arguments: {fault: "cracked pane"}, result: "trade=glazier target=3d"}]
      - think: "A glazier. Still needed: the firms, from list_contractors."
        calls: [{name: list_contractors, arguments: {trade: "glazier"}, result: "Clearview 70\nPanewise 85"}]
      - think: "Clearview and Panewise. That is all that was asked."
        say: "The glaziers Clearview and Panewise could take on report 2480."
    - - user: "2533 is a jammed lock and the tenant's fed up. Put an approved firm on it."
      - think: "Wanted: a firm assigned to report 2533. assign_job needs a firm, list_contractors needs a trade, so trade_for_fault first."
        calls: [{name: trade_for_fault, arguments: {fault: "jammed lock"}, result: "trade=locksmith target=1d"}]
      - think: "A locksmith. Still needed: a firm, from list_contractors."
        calls: [{name: list_contractors, arguments: {trade: "locksmith"}, result: "Keyline 60"}]
      - think: "Keyline is the only one. Still needed: the assignment, by assign_job."
        calls: [{name: assign_job, arguments: {ref: 2533, firm: "Keyline"}, result: "Assigned. Visit on Tuesday."}]
      - think: "Assigned, visit on Tuesday. That is all that was asked."
        say: "Report 2533 is with the locksmith Keyline, who will visit on Tuesday."
    - - user: "If anything's been open more than 30 days, hand the oldest to Rapidfix."
      - think: "Wanted: the oldest assigned if over 30 days. assign_job needs a report number, so oldest_open first."
        calls: [{name: oldest_open, arguments: {}, result: "Report 2101, open for 52 days."}]
      - think: "52 is more than 30. Still needed: the assignment, by assign_job."
        calls: [{name: assign_job, arguments: {ref: 2101, firm: "Rapidfix"}, result: "Assigned. Visit on Friday."}]
      - think: "Assigned, visit on Friday. That is all that was asked."
        say: "Report 2101 had been open 52 days, so I gave it to Rapidfix, who will visit on Friday."
    - - user: "cheapest plumber for 2618 please, book them"
      - think: "Wanted: the cheapest plumber assigned. assign_job needs a firm, so list_contractors first."
        calls: [{name: list_contractors, arguments: {trade: "plumber"}, result: "Flowright 80\nTapworks 55\nAquafit 65"}]
      - think: "Tapworks is cheapest at 55. Still needed: the assignment, by assign_job."
        calls: [{name: assign_job, arguments: {ref: 2618, firm: "Tapworks"}, result: "Assigned. Visit on Thursday."}]
      - think: "Assigned, visit on Thursday. That is all that was asked."
        say: "Report 2618 is with Tapworks, the cheapest at 55, who will visit on Thursday."
    - - user: "2390, 2394 and 2402 are all done, take them off."
      - think: "Wanted: three reports closed. close_reports does that."
        calls: [{name: close_reports, arguments: {refs: [2390, 2394, 2402]}, result: "closed=3 still_open=17"}]
      - think: "All 3 are closed. That is all that was asked."
        say: "Reports 2390, 2394 and 2402 are closed."
- domain: staff_leave
  system: "You are the personnel assistant at Brindle Stationery."
  tools:
    lookup_employee: {description: "An employee's staff number and job.", parameters: {name: {type: string}}}
    job_grade: {description: "The grade that a job is on.", parameters: {job: {type: string}}}
    grade_terms: {description: "Notice and pay for a grade.", parameters: {grade: {type: string}}}
    leave_balance: {description: "Holiday taken and remaining.", parameters: {staff_no: {type: integer}}}
    book_leave: {description: "Record days off.", parameters: {staff_no: {type: integer}, start: {type: string}, days: {type: integer}, unpaid?: {type: boolean}}}
    newest_starter: {description: "The person who joined most recently."}
  episodes:
    - - user: "What does Farah do here?"
      - think: "Wanted: Farah's job. lookup_employee gives that."
        calls: [{name: lookup_employee, arguments: {name: "Farah"}, result: '{"staff_no": 311, "job": "buyer"}'}]
      - think: "She is a buyer. That is all that was asked."
        say: "Farah is a buyer."
    - - user: "We're advertising for a receptionist. What does it pay?"
      - think: "Wanted: a receptionist's pay. grade_terms needs a grade, so job_grade first."
        calls: [{name: job_grade, arguments: {job: "receptionist"}, result: "Grade B2, last reviewed in May."}]
      - think: "Grade B2. Still needed: the pay, from grade_terms."
        calls: [{name: grade_terms, arguments: {grade: "B2"}, result: "pay=24800 notice=4 weeks"}]
      - think: "The pay is 24800. That is all that was asked."
        say: "A receptionist is on grade B2, which pays 24,800."
    - - user: "put Lewis down for three days off from 9 June"
      - think: "Wanted: three days of leave for Lewis. book_leave needs a staff number, so lookup_employee first."
        calls: [{name: lookup_employee, arguments: {name: "Lewis"}, result: '{"staff_no": 428, "job": "packer"}'}]
      - think: "Lewis is 428. Still needed: the booking, by book_leave."
        calls: [{name: book_leave, arguments: {staff_no: 428, start: "9 June", days: 3}, result: "Recorded as LV-71."}]
      - think: "Recorded as LV-71. That is all that was asked."
        say: "Lewis has 3 days off from 9 June, reference LV-71."
    - - user: "If Anouk resigned, how much warning would she have to give us?"
      - think: "Wanted: Anouk's notice period. grade_terms needs a grade, job_grade needs a job, so lookup_employee first."
        calls: [{name: lookup_employee, arguments: {name: "Anouk"}, result: '{"staff_no": 156, "job": "designer"}'}]
      - think: "She is a designer. Still needed: the grade, from job_grade."
        calls: [{name: job_grade, arguments: {job: "designer"}, result: "Grade D1, last reviewed in March."}]
      - think: "Grade D1. Still needed: the notice, from grade_terms."
        calls: [{name: grade_terms, arguments: {grade: "D1"}, result: "pay=38500 notice=8 weeks"}]
      - think: "8 weeks. That is all that was asked."
        say: "Anouk would have to give 8 weeks' notice."
    - - user: "The new person, I forget the name, agreed five unpaid days from 4 August at interview. Please record it."
      - think: "Wanted: unpaid leave for the newest starter. book_leave needs a staff number, lookup_employee needs a name, so newest_starter first."
        calls: [{name: newest_starter, arguments: {}, result: "Tariq, joined 2 July"}]
      - think: "It is Tariq. Still needed: his number, from lookup_employee."
        calls: [{name: lookup_employee, arguments: {name: "Tariq"}, result: '{"staff_no": 502, "job": "driver"}'}]
      - think: "Tariq is 502. Still needed: the booking, by book_leave."
        calls: [{name: book_leave, arguments: {staff_no: 502, start: "4 August", days: 5, unpaid: true}, result: "Recorded as LV-88."}]
      - think: "Recorded as LV-88. That is all that was asked."
        say: "Tariq has 5 unpaid days from 4 August, reference LV-88."
    - - user: "How much holiday do 207, 219 and 340 have left between them?"
      - think: "Wanted: the total holiday left for three. leave_balance gives that, one person at a time. Three calls."
        calls:
          - {name: leave_balance, arguments: {staff_no: 207}, result: "taken 19 | left 6"}
          - {name: leave_balance, arguments: {staff_no: 219}, result: "taken 14 | left 11"}
          - {name: leave_balance, arguments: {staff_no: 340}, result: "taken 21 | left 4"}
      - think: "6 + 11 + 4 = 21. That is all that was asked."
        say: "They have 21 days left between them."
    - - user: "how many days has Greta still got"
      - think: "Wanted: Greta's remaining holiday. leave_balance needs a staff number, so lookup_employee first."
        calls: [{name: lookup_employee, arguments: {name: "Greta"}, result: '{"staff_no": 274, "job": "clerk"}'}]
      - think: "Greta is 274. Still needed: her balance, from leave_balance."
        calls: [{name: leave_balance, arguments: {staff_no: 274}, result: "Error: timed out, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: leave_balance, arguments: {staff_no: 274}, result: "taken 12 | left 13"}]
      - think: "13 are left. That is all that was asked."
        say: "Greta has 13 days of holiday left."
    - - user: "What would we pay a chauffeur?"
      - think: "Wanted: a chauffeur's pay. grade_terms needs a grade, so job_grade first."
        calls: [{name: job_grade, arguments: {job: "chauffeur"}, result: "Error: no such job."}]
      - think: "There is no such job. I must say so."
        say: "Chauffeur is not a graded job here, so I have no pay figure for it."
- domain: home_insurance_claims
  tools:
    claim_summary: {description: "The policy and cause on a claim.", parameters: {claim: {type: string}}}
    policy_plan: {description: "The plan that a policy is on.", parameters: {policy: {type: integer}}}
    plan_terms: {description: "A plan's excess and limit.", parameters: {plan: {type: string}}}
    assessor_for: {description: "The assessor who handles a cause of damage.", parameters: {cause: {type: string}}}
    book_inspection: {description: "Send an assessor out to a claim.", parameters: {claim: {type: string}, assessor: {type: string}}}
    next_in_queue: {description: "The next claim waiting to be handled."}
  episodes:
    - - user: "excess on Bronze?"
      - think: "Wanted: the excess on the Bronze plan. plan_terms gives that."
        calls: [{name: plan_terms, arguments: {plan: "Bronze"}, result: "excess=400 limit=20000"}]
      - think: "The excess is 400. That is all that was asked."
        say: "The excess on Bronze is 400."
    - - user: "Customer on the line, policy 88412. What's the most we'd ever pay her?"
      - think: "Wanted: the limit on policy 88412. plan_terms needs a plan, so policy_plan first."
        calls: [{name: policy_plan, arguments: {policy: 88412}, result: "On Gold, renews in October."}]
      - think: "The plan is Gold. Still needed: its limit, from plan_terms."
        calls: [{name: plan_terms, arguments: {plan: "Gold"}, result: "excess=100 limit=75000"}]
      - think: "The limit is 75000. That is all that was asked."
        say: "Her Gold plan pays up to 75,000."
    - - user: "Get our subsidence person out to H-5120."
      - think: "Wanted: a subsidence inspection for H-5120. book_inspection needs an assessor, so assessor_for first."
        calls: [{name: assessor_for, arguments: {cause: "subsidence"}, result: "Bruno (6 open visits)"}]
      - think: "Bruno handles it. Still needed: the booking, by book_inspection."
        calls: [{name: book_inspection, arguments: {claim: "H-5120", assessor: "Bruno"}, result: '{"booked": true, "date": "12 April"}'}]
      - think: "Booked for 12 April. That is all that was asked."
        say: "Bruno will inspect H-5120 on 12 April."
    - - user: "H-6034 needs looking at by the right assessor. Would you arrange that?"
      - think: "Wanted: an inspection for H-6034. book_inspection needs an assessor, assessor_for needs a cause, so claim_summary first."
        calls: [{name: claim_summary, arguments: {claim: "H-6034"}, result: '{"policy": 70155, "cause": "flood"}'}]
      - think: "The cause is flood. Still needed: the assessor, from assessor_for."
        calls: [{name: assessor_for, arguments: {cause: "flood"}, result: "Keira (3 open visits)"}]
      - think: "Keira handles it. Still needed: the booking, by book_inspection."
        calls: [{name: book_inspection, arguments: {claim: "H-6034", assessor: "Keira"}, result: '{"booked": true, "date": "7 April"}'}]
      - think: "Booked for 7 April. That is all that was asked."
        say: "Keira will inspect the flood claim H-6034 on 7 April."
    - - user: "Back from lunch. What excess applies to the next one waiting?"
      - think: "Wanted: the excess on the next claim. plan_terms needs a plan, policy_plan needs a policy, claim_summary needs a claim, so next_in_queue first."
        calls: [{name: next_in_queue, arguments: {}, result: "next: H-6277\nwaiting: 9"}]
      - think: "It is H-6277. Still needed: its policy, from claim_summary."
        calls: [{name: claim_summary, arguments: {claim: "H-6277"}, result: '{"policy": 91630, "cause": "theft"}'}]
      - think: "Policy 91630. Still needed: its plan, from policy_plan."
        calls: [{name: policy_plan, arguments: {policy: 91630}, result: "On Silver, renews in January."}]
      - think: "The plan is Silver. Still needed: its excess, from plan_terms."
        calls: [{name: plan_terms, arguments: {plan: "Silver"}, result: "excess=250 limit=40000"}]
      - think: "The excess is 250. That is all that was asked."
        say: "The next claim, H-6277, has an excess of 250."
    - - user: "Which plan is this gentleman on?"
      - think: "Wanted: a customer's plan. policy_plan needs a policy number, which is not given, and no tool finds it. I must ask."
        say: "What is his policy number?"
      - user: "He says 64078."
      - think: "Wanted: the plan of policy 64078. policy_plan gives that."
        calls: [{name: policy_plan, arguments: {policy: 64078}, result: "On Essentials, renews in June."}]
      - think: "The plan is Essentials. That is all that was asked."
        say: "He is on the Essentials plan."
    - - user: "I'm new. What's an excess, in plain words?"
      - think: "Wanted: the meaning of an excess. No tool is needed, it is general knowledge."
        say: "An excess is the first part of a claim, which the customer pays before the insurer pays the rest."
    - - user: "what happened on H-4471"
      - think: "Wanted: the cause of claim H-4471. claim_summary gives that."
        calls: [{name: claim_summary, arguments: {claim: "H-4471"}, result: '{"policy": 52986, "cause": "storm"}'}]
      - think: "The cause is storm. That is all that was asked."
        say: "H-4471 is a claim for storm damage."
      - user: "who deals with those?"
      - think: "Wanted: the assessor for storm damage. assessor_for gives that."
        calls: [{name: assessor_for, arguments: {cause: "storm"}, result: "Milos (8 open visits)"}]
      - think: "Milos handles it. That is all that was asked."
        say: "Milos deals with storm claims."
- domain: food_parcel_charity
  tools:
    read_voucher: {description: "The household size and area on a voucher.", parameters: {voucher: {type: string}}}
    parcel_for_size: {description: "The parcel type for a number of people.", parameters: {people: {type: integer}}}
    parcels_ready: {description: "How many parcels of a type are packed.", parameters: {parcel: {type: string}}}
    reserve_parcel: {description: "Set a parcel aside for a voucher.", parameters: {voucher: {type: string}, parcel: {type: string}}}
    area_pantries: {description: "List the pantries in an area.", parameters: {area: {type: string}}}
    add_extras: {description: "Add single items to a voucher's parcel.", parameters: {voucher: {type: string}, items: {type: array, items: {type: string}}}}
  episodes:
    - - user: "How many people is V-208 feeding?"
      - think: "Wanted: the household size on V-208. read_voucher gives that."
        calls: [{name: read_voucher, arguments: {voucher: "V-208"}, result: "people=3 area=Northgate"}]
      - think: "3 people. That is all that was asked."
        say: "Voucher V-208 is for 3 people."
    - - user: "Where can the holder of V-331 go to collect?"
      - think: "Wanted: a pantry for voucher V-331. area_pantries needs an area, so read_voucher first."
        calls: [{name: read_voucher, arguments: {voucher: "V-331"}, result: "people=2 area=Saltby"}]
      - think: "The area is Saltby. Still needed: its pantries, from area_pantries."
        calls: [{name: area_pantries, arguments: {area: "Saltby"}, result: "Scout Hut - open"}]
      - think: "The Scout Hut is open. That is all that was asked."
        say: "They can collect at the Scout Hut in Saltby, which is open."
    - - user: "family of six on V-417, put the right box by for them"
      - think: "Wanted: a parcel reserved for six. reserve_parcel needs a parcel type, so parcel_for_size first."
        calls: [{name: parcel_for_size, arguments: {people: 6}, result: '{"parcel": "jumbo", "kg": 24}'}]
      - think: "Six get a jumbo. Still needed: the reservation, by reserve_parcel."
        calls: [{name: reserve_parcel, arguments: {voucher: "V-417", parcel: "jumbo"}, result: "Held on rack 2."}]
      - think: "Held on rack 2. That is all that was asked."
        say: "A jumbo parcel is held for V-417 on rack 2."
    - - user: "Do we have anything packed that would suit V-529?"
      - think: "Wanted: packed parcels suiting V-529. parcels_ready needs a parcel type, parcel_for_size needs a household size, so read_voucher first."
        calls: [{name: read_voucher, arguments: {voucher: "V-529"}, result: "people=1 area=Westend"}]
      - think: "1 person. Still needed: the type, from parcel_for_size."
        calls: [{name: parcel_for_size, arguments: {people: 1}, result: '{"parcel": "solo", "kg": 7}'}]
      - think: "A solo parcel. Still needed: the count, from parcels_ready."
        calls: [{name: parcels_ready, arguments: {parcel: "solo"}, result: "12 packed, 4 in progress"}]
      - think: "12 are packed. That is all that was asked."
        say: "Yes, V-529 needs a solo parcel and 12 are packed."
    - - user: "V-640 is coming after the school run. Could you set theirs aside?"
      - think: "Wanted: a parcel reserved for V-640. reserve_parcel needs a parcel type, parcel_for_size needs a household size, so read_voucher first."
        calls: [{name: read_voucher, arguments: {voucher: "V-640"}, result: "people=4 area=Brookside"}]
      - think: "4 people. Still needed: the type, from parcel_for_size."
        calls: [{name: parcel_for_size, arguments: {people: 4}, result: '{"parcel": "family", "kg": 17}'}]
      - think: "A family parcel. Still needed: the reservation, by reserve_parcel."
        calls: [{name: reserve_parcel, arguments: {voucher: "V-640", parcel: "family"}, result: "Held on rack 5."}]
      - think: "Held on rack 5. That is all that was asked."
        say: "A family parcel is held for V-640 on rack 5."
    - - user: "Hold a duo for V-702, but only if we've at least five packed."
      - think: "Wanted: a duo reserved if five are packed. reserve_parcel needs a parcel count, so parcels_ready first."
        calls: [{name: parcels_ready, arguments: {parcel: "duo"}, result: "3 packed, 6 in progress"}]
      - think: "3 is fewer than 5, so no reservation. That is all that was asked."
        say: "Only 3 duo parcels are packed, so I did not hold one for V-702."
    - - user: "anywhere in Millfield open right now"
      - think: "Wanted: an open pantry in Millfield. area_pantries gives that."
        calls: [{name: area_pantries, arguments: {area: "Millfield"}, result: "Chapel Hall - closed\nThe Annexe - open\nOld Depot - closed"}]
      - think: "Only The Annexe is open. That is all that was asked."
        say: "The Annexe is the only pantry open in Millfield."
    - - user: "V-815 also wants toothpaste and two lots of soap."
      - think: "Wanted: extras added to V-815. add_extras does that."
        calls: [{name: add_extras, arguments: {voucher: "V-815", items: ["toothpaste", "soap", "soap"]}, result: "OK 3 items added"}]
      - think: "3 items added. That is all that was asked."
        say: "I added toothpaste and two lots of soap to V-815."
- domain: fire_station_kit
  system: "You support the watch manager at a fire station."
  tools:
    duty_watch: {description: "The watch now on duty."}
    watch_engine: {description: "The engine and leader of a watch.", parameters: {watch: {type: string, enum: [red, blue, green, white]}}}
    engine_pump: {description: "The pump model and tank size of an engine.", parameters: {callsign: {type: string}}}
    pump_rating: {description: "Flow and pressure of a pump model.", parameters: {model: {type: string}}}
    book_workshop: {description: "Book an engine in for a service.", parameters: {callsign: {type: string}, day: {type: string}}}
  episodes:
    - - user: "Who's in charge of green?"
      - think: "Wanted: the leader of green watch. watch_engine gives that."
        calls: [{name: watch_engine, arguments: {watch: "green"}, result: '{"engine": "E14", "leader": "Shona"}'}]
      - think: "The leader is Shona. That is all that was asked."
        say: "Shona leads green watch."
    - - user: "how much water a minute can E22 shift"
      - think: "Wanted: the flow of E22's pump. pump_rating needs a model, so engine_pump first."
        calls: [{name: engine_pump, arguments: {callsign: "E22"}, result: "pump=Torrent tank=1800L"}]
      - think: "The pump is a Torrent. Still needed: its flow, from pump_rating."
        calls: [{name: pump_rating, arguments: {model: "Torrent"}, result: "2250 litres a minute at 10 bar"}]
      - think: "2250 litres a minute. That is all that was asked."
        say: "E22 can pump 2,250 litres a minute."
    - - user: "Blue's truck is pulling to the left. Get it seen on Monday."
      - think: "Wanted: a service for blue watch's engine. book_workshop needs a callsign, so watch_engine first."
        calls: [{name: watch_engine, arguments: {watch: "blue"}, result: '{"engine": "E31", "leader": "Marcus"}'}]
      - think: "The engine is E31. Still needed: the booking, by book_workshop."
        calls: [{name: book_workshop, arguments: {callsign: "E31", day: "Monday"}, result: "BOOKED bay 2, 08:30"}]
      - think: "Bay 2 at 08:30. That is all that was asked."
        say: "E31 is booked into bay 2 on Monday at 08:30."
    - - user: "For the drill sheet, what pressure does white watch's pump run at?"
      - think: "Wanted: the pressure of white watch's pump. pump_rating needs a model, engine_pump needs a callsign, so watch_engine first."
        calls: [{name: watch_engine, arguments: {watch: "white"}, result: '{"engine": "E08", "leader": "Dev"}'}]
      - think: "The engine is E08. Still needed: its pump, from engine_pump."
        calls: [{name: engine_pump, arguments: {callsign: "E08"}, result: "pump=Cascade tank=1400L"}]
      - think: "The pump is a Cascade. Still needed: its pressure, from pump_rating."
        calls: [{name: pump_rating, arguments: {model: "Cascade"}, result: "3000 litres a minute at 12 bar"}]
      - think: "12 bar. That is all that was asked."
        say: "White watch's Cascade pump runs at 12 bar."
    - - user: "Whatever the crew on shift are riding, book it a service for Friday."
      - think: "Wanted: a service for the duty engine. book_workshop needs a callsign, watch_engine needs a watch, so duty_watch first."
        calls: [{name: duty_watch, arguments: {}, result: "red watch, 5 riders"}]
      - think: "Red is on duty. Still needed: its engine, from watch_engine."
        calls: [{name: watch_engine, arguments: {watch: "red"}, result: '{"engine": "E17", "leader": "Carys"}'}]
      - think: "The engine is E17. Still needed: the booking, by book_workshop."
        calls: [{name: book_workshop, arguments: {callsign: "E17", day: "Friday"}, result: "BOOKED bay 1, 10:00"}]
      - think: "Bay 1 at 10:00. That is all that was asked."
        say: "Red watch's engine, E17, is booked into bay 1 on Friday at 10:00."
    - - user: "If we take E40 and E41, how much water are we carrying in all?"
      - think: "Wanted: the total water in two engines. engine_pump gives that, one engine at a time. Two calls."
        calls:
          - {name: engine_pump, arguments: {callsign: "E40"}, result: "pump=Surge tank=1600L"}
          - {name: engine_pump, arguments: {callsign: "E41"}, result: "pump=Delta tank=2200L"}
      - think: "1600 + 2200 = 3800. That is all that was asked."
        say: "E40 and E41 carry 3,800 litres in all."
    - - user: "E26 into the workshop Wednesday, or the nearest day they can do"
      - think: "Wanted: a service for E26. book_workshop does that."
        calls: [{name: book_workshop, arguments: {callsign: "E26", day: "Wednesday"}, result: "Error: Wednesday is full, use Thursday."}]
      - think: "It says to use Thursday. Still needed: the booking, by book_workshop."
        calls: [{name: book_workshop, arguments: {callsign: "E26", day: "Thursday"}, result: "BOOKED bay 3, 13:00"}]
      - think: "Bay 3 at 13:00. That is all that was asked."
        say: "Wednesday was full, so E26 is booked into bay 3 on Thursday at 13:00."
    - - user: "What flow do we get out of E99?"
      - think: "Wanted: the flow of E99's pump. pump_rating needs a model, so engine_pump first."
        calls: [{name: engine_pump, arguments: {callsign: "E99"}, result: "Error: unknown callsign."}]
      - think: "There is no such engine. I must say so."
        say: "There is no engine with the callsign E99, so I can't give its flow."
- domain: university_exams
  tools:
    find_module: {description: "Find a module's code by title.", parameters: {title: {type: string, description: "Module title."}}}
    exam_sitting: {description: "The hall and date of a module's exam.", parameters: {code: {type: string, description: "Module code."}}}
    hall_details: {description: "A hall's building and desks.", parameters: {hall: {type: string, description: "Hall name."}}}
    spare_invigilator: {description: "An invigilator with no duties yet."}
    assign_invigilator: {description: "Put an invigilator on an exam.", parameters: {code: {type: string, description: "Module code."}, name: {type: string, description: "The invigilator."}}}
  episodes:
    - - user: "when's the GE204 paper"
      - think: "Wanted: the date of the GE204 exam. exam_sitting gives that."
        calls: [{name: exam_sitting, arguments: {code: "GE204"}, result: '{"hall": "Linden", "date": "14 May"}'}]
      - think: "14 May. That is all that was asked."
        say: "The GE204 exam is on 14 May."
    - - user: "How many can we seat where PH110 is being sat?"
      - think: "Wanted: the desks in PH110's hall. hall_details needs a hall, so exam_sitting first."
        calls: [{name: exam_sitting, arguments: {code: "PH110"}, result: '{"hall": "Rowan", "date": "20 May"}'}]
      - think: "The hall is Rowan. Still needed: its desks, from hall_details."
        calls: [{name: hall_details, arguments: {hall: "Rowan"}, result: "building=Sports Centre desks=260"}]
      - think: "260 desks. That is all that was asked."
        say: "PH110 is in Rowan hall, which seats 260."
    - - user: "Someone's dropped out of LW301. Put anyone who's spare on it."
      - think: "Wanted: an invigilator put on LW301. assign_invigilator needs a name, so spare_invigilator first."
        calls: [{name: spare_invigilator, arguments: {}, result: "Beatrix, extension 4410"}]
      - think: "Beatrix is spare. Still needed: the assignment, by assign_invigilator."
        calls: [{name: assign_invigilator, arguments: {code: "LW301", name: "Beatrix"}, result: "Assigned, reports at 08:45."}]
      - think: "Assigned for 08:45. That is all that was asked."
        say: "Beatrix is on LW301 and reports at 08:45."
    - - user: "I have a lost student here. Which building is the Roman Britain exam in?"
      - think: "Wanted: the building for the Roman Britain exam. hall_details needs a hall, exam_sitting needs a code, so find_module first."
        calls: [{name: find_module, arguments: {title: "Roman Britain"}, result: "HI226 | 84 enrolled"}]
      - think: "The code is HI226. Still needed: the hall, from exam_sitting."
        calls: [{name: exam_sitting, arguments: {code: "HI226"}, result: '{"hall": "Maple", "date": "9 May"}'}]
      - think: "The hall is Maple. Still needed: its building, from hall_details."
        calls: [{name: hall_details, arguments: {hall: "Maple"}, result: "building=Arts Tower desks=90"}]
      - think: "The Arts Tower. That is all that was asked."
        say: "The Roman Britain exam is in Maple hall, in the Arts Tower."
    - - user: "Plant Genetics needs one more pair of eyes, could you add somebody?"
      - think: "Wanted: an invigilator put on Plant Genetics. assign_invigilator needs a code from find_module and a name from spare_invigilator, so find_module first."
        calls: [{name: find_module, arguments: {title: "Plant Genetics"}, result: "BI340 | 132 enrolled"}]
      - think: "The code is BI340. Still needed: a name, from spare_invigilator."
        calls: [{name: spare_invigilator, arguments: {}, result: "Lorcan, extension 2873"}]
      - think: "Lorcan is spare. Still needed: the assignment, by assign_invigilator."
        calls: [{name: assign_invigilator, arguments: {code: "BI340", name: "Lorcan"}, result: "Assigned, reports at 13:15."}]
      - think: "Assigned for 13:15. That is all that was asked."
        say: "Lorcan is on Plant Genetics, BI340, and reports at 13:15."
    - - user: "Put Yasmin on an exam, she wants the hours."
      - think: "Wanted: Yasmin put on an exam. assign_invigilator needs a module, which is not given, and no tool finds it. I must ask."
        say: "Which exam should Yasmin cover?"
      - user: "EC105"
      - think: "Wanted: Yasmin put on EC105. assign_invigilator does that."
        calls: [{name: assign_invigilator, arguments: {code: "EC105", name: "Yasmin"}, result: "Assigned, reports at 09:15."}]
      - think: "Assigned for 09:15. That is all that was asked."
        say: "Yasmin is on EC105 and reports at 09:15."
    - - user: "what's a viva"
      - think: "Wanted: the meaning of viva. No tool is needed, it is general knowledge."
        say: "A viva is a spoken exam, often one in which a student defends a thesis."
    - - user: "How many are taking Moral Philosophy?"
      - think: "Wanted: the enrolment on Moral Philosophy. find_module gives that."
        calls: [{name: find_module, arguments: {title: "Moral Philosophy"}, result: "PL212 | 57 enrolled"}]
      - think: "57 are enrolled. That is all that was asked."
        say: "57 students are taking Moral Philosophy, PL212."
      - user: "And where do they sit it?"
      - think: "Wanted: the hall for PL212. exam_sitting gives that."
        calls: [{name: exam_sitting, arguments: {code: "PL212"}, result: '{"hall": "Cedar", "date": "23 May"}'}]
      - think: "The hall is Cedar. That is all that was asked."
        say: "They sit it in Cedar hall, on 23 May."
- domain: dental_surgery
  tools:
    get_patient: {description: "Find a patient's chart number.", parameters: {name: {type: string}}}
    planned_treatment: {description: "The next treatment on a chart.", parameters: {chart: {type: integer}}}
    treatment_band: {description: "The charge band and length of a treatment.", parameters: {treatment: {type: string}}}
    band_fee: {description: "The fee for a charge band.", parameters: {band: {type: string}}}
    chair_gaps: {description: "List the free appointments."}
    book_chair: {description: "Book a patient into an appointment.", parameters: {chart: {type: integer}, slot: {type: string}}}
    lay_out: {description: "Ask the nurse to set out instruments.", parameters: {instruments: {type: array, items: {type: string}}}}
  episodes:
    - - user: "How long should I allow for a root canal?"
      - think: "Wanted: the length of a root canal. treatment_band gives that."
        calls: [{name: treatment_band, arguments: {treatment: "root canal"}, result: "band=B minutes=75"}]
      - think: "75 minutes. That is all that was asked."
        say: "Allow 75 minutes for a root canal."
    - - user: "what's Hugo having done next"
      - think: "Wanted: Hugo's next treatment. planned_treatment needs a chart number, so get_patient first."
        calls: [{name: get_patient, arguments: {name: "Hugo"}, result: '{"chart": 1840, "age": 52}'}]
      - think: "Chart 1840. Still needed: the treatment, from planned_treatment."
        calls: [{name: planned_treatment, arguments: {chart: 1840}, result: "Next: filling. Dentist: Ama."}]
      - think: "A filling. That is all that was asked."
        say: "Hugo is having a filling next."
    - - user: "Priya will take slot S14, thanks."
      - think: "Wanted: Priya booked into S14. book_chair needs a chart number, so get_patient first."
        calls: [{name: get_patient, arguments: {name: "Priya"}, result: '{"chart": 2266, "age": 29}'}]
      - think: "Chart 2266. Still needed: the booking, by book_chair."
        calls: [{name: book_chair, arguments: {chart: 2266, slot: "S14"}, result: "Booked for Monday 11:20."}]
      - think: "Monday 11:20. That is all that was asked."
        say: "Priya is booked for Monday at 11:20."
    - - user: "Norman's worried about money. What will his next visit cost him?"
      - think: "Wanted: the fee for Norman's next treatment. band_fee needs a band, treatment_band needs a treatment, planned_treatment needs a chart number, so get_patient first."
        calls: [{name: get_patient, arguments: {name: "Norman"}, result: '{"chart": 903, "age": 71}'}]
      - think: "Chart 903. Still needed: the treatment, from planned_treatment."
        calls: [{name: planned_treatment, arguments: {chart: 903}, result: "Next: crown. Dentist: Felix."}]
      - think: "A crown. Still needed: its band, from treatment_band."
        calls: [{name: treatment_band, arguments: {treatment: "crown"}, result: "band=C minutes=60"}]
      - think: "Band C. Still needed: the fee, from band_fee."
        calls: [{name: band_fee, arguments: {band: "C"}, result: "fee 310.00, deposit 50.00"}]
      - think: "The fee is 310.00. That is all that was asked."
        say: "Norman's crown will cost 310.00."
    - - user: "Elsa's chipped a tooth, fit her in wherever there's room."
      - think: "Wanted: an appointment for Elsa. book_chair needs a chart number from get_patient and a slot from chair_gaps, so get_patient first."
        calls: [{name: get_patient, arguments: {name: "Elsa"}, result: '{"chart": 3051, "age": 18}'}]
      - think: "Chart 3051. Still needed: a slot, from chair_gaps."
        calls: [{name: chair_gaps, arguments: {}, result: "S27 Tuesday 16:00"}]
      - think: "S27 is free. Still needed: the booking, by book_chair."
        calls: [{name: book_chair, arguments: {chart: 3051, slot: "S27"}, result: "Booked for Tuesday 16:00."}]
      - think: "Tuesday 16:00. That is all that was asked."
        say: "Elsa is booked for Tuesday at 16:00."
    - - user: "If 1477 is down for an extraction, have forceps put out."
      - think: "Wanted: forceps out if it is an extraction. lay_out needs the treatment, so planned_treatment first."
        calls: [{name: planned_treatment, arguments: {chart: 1477}, result: "Next: extraction. Dentist: Rhys."}]
      - think: "It is an extraction. Still needed: the forceps, by lay_out."
        calls: [{name: lay_out, arguments: {instruments: ["forceps"]}, result: "ready on tray 1"}]
      - think: "Ready on tray 1. That is all that was asked."
        say: "Chart 1477 is down for an extraction, so forceps are ready on tray 1."
    - - user: "2719 can only do mornings, book one"
      - think: "Wanted: a morning appointment for chart 2719. book_chair needs a slot, so chair_gaps first."
        calls: [{name: chair_gaps, arguments: {}, result: "S31 Wednesday 14:40\nS35 Thursday 09:10\nS38 Thursday 15:30"}]
      - think: "Only S35 is in the morning. Still needed: the booking, by book_chair."
        calls: [{name: book_chair, arguments: {chart: 2719, slot: "S35"}, result: "Booked for Thursday 09:10."}]
      - think: "Thursday 09:10. That is all that was asked."
        say: "Chart 2719 is booked for Thursday at 09:10."
    - - user: "I'll need a probe, a scaler and two mirrors."
      - think: "Wanted: four instruments set out. lay_out does that."
        calls: [{name: lay_out, arguments: {instruments: ["probe", "scaler", "mirror", "mirror"]}, result: "ready on tray 3"}]
      - think: "Ready on tray 3. That is all that was asked."
        say: "A probe, a scaler and two mirrors are ready on tray 3."
- domain: hospital_porters
  system: "You run the porters' desk at a general hospital."
  tools:
    locate_patient: {description: "A patient's ward and how they travel.", parameters: {name: {type: string}}}
    ward_wing: {description: "The wing and extension of a ward.", parameters: {ward: {type: string}}}
    wing_lift: {description: "The bed lift that serves a wing.", parameters: {wing: {type: string}}}
    idle_porter: {description: "A porter with no job."}
    dispatch_porter: {description: "Send a porter to a ward.", parameters: {porter: {type: string}, ward: {type: string}, urgent?: {type: boolean}}}
  episodes:
    - - user: "Can Doris walk or does she need a chair?"
      - think: "Wanted: how Doris travels. locate_patient gives that."
        calls: [{name: locate_patient, arguments: {name: "Doris"}, result: '{"ward": "Birch", "travels": "wheelchair"}'}]
      - think: "By wheelchair. That is all that was asked."
        say: "Doris needs a wheelchair."
    - - user: "What number do I ring for the ward Clive's on?"
      - think: "Wanted: the extension of Clive's ward. ward_wing needs a ward, so locate_patient first."
        calls: [{name: locate_patient, arguments: {name: "Clive"}, result: '{"ward": "Hazel", "travels": "on foot"}'}]
      - think: "He is on Hazel. Still needed: its extension, from ward_wing."
        calls: [{name: ward_wing, arguments: {ward: "Hazel"}, result: "wing=East ext=3308"}]
      - think: "Extension 3308. That is all that was asked."
        say: "Ring 3308 for Hazel ward, where Clive is."
    - - user: "anyone to Juniper, it's urgent"
      - think: "Wanted: a porter sent urgently to Juniper. dispatch_porter needs a porter, so idle_porter first."
        calls: [{name: idle_porter, arguments: {}, result: "Sergio, in the lodge"}]
      - think: "Sergio is idle. Still needed: sending him, by dispatch_porter."
        calls: [{name: dispatch_porter, arguments: {porter: "Sergio", ward: "Juniper", urgent: true}, result: "JOB 604 eta 2 min"}]
      - think: "Due in 2 minutes. That is all that was asked."
        say: "Sergio is going to Juniper urgently and will be there in 2 minutes."
    - - user: "First week here. Which lift do I use to fetch Agnes?"
      - think: "Wanted: the lift for Agnes's ward. wing_lift needs a wing, ward_wing needs a ward, so locate_patient first."
        calls: [{name: locate_patient, arguments: {name: "Agnes"}, result: '{"ward": "Willow", "travels": "bed"}'}]
      - think: "She is on Willow. Still needed: its wing, from ward_wing."
        calls: [{name: ward_wing, arguments: {ward: "Willow"}, result: "wing=North ext=2145"}]
      - think: "The North wing. Still needed: the lift, from wing_lift."
        calls: [{name: wing_lift, arguments: {wing: "North"}, result: "Lift F, takes 2 beds."}]
      - think: "Lift F. That is all that was asked."
        say: "Use lift F. Agnes is on Willow, in the North wing."
    - - user: "X-ray are ready for Bashir. Send someone up for him, please."
      - think: "Wanted: a porter sent to Bashir. dispatch_porter needs a ward from locate_patient and a porter from idle_porter, so locate_patient first."
        calls: [{name: locate_patient, arguments: {name: "Bashir"}, result: '{"ward": "Aspen", "travels": "trolley"}'}]
      - think: "He is on Aspen. Still needed: a porter, from idle_porter."
        calls: [{name: idle_porter, arguments: {}, result: "Tess, at the main entrance"}]
      - think: "Tess is idle. Still needed: sending her, by dispatch_porter."
        calls: [{name: dispatch_porter, arguments: {porter: "Tess", ward: "Aspen"}, result: "JOB 619 eta 7 min"}]
      - think: "Due in 7 minutes. That is all that was asked."
        say: "Tess will reach Bashir on Aspen in 7 minutes."
    - - user: "Are Elm and Laurel wards in the same part of the building?"
      - think: "Wanted: whether two wards share a wing. ward_wing gives that, one ward at a time. Two calls."
        calls:
          - {name: ward_wing, arguments: {ward: "Elm"}, result: "wing=South ext=4120"}
          - {name: ward_wing, arguments: {ward: "Laurel"}, result: "wing=West ext=5062"}
      - think: "South and West differ. That is all that was asked."
        say: "No, Elm is in the South wing and Laurel is in the West wing."
    - - user: "Get Jonah or anybody over to Poplar."
      - think: "Wanted: a porter sent to Poplar. dispatch_porter does that."
        calls: [{name: dispatch_porter, arguments: {porter: "Jonah", ward: "Poplar"}, result: "Error: Jonah is off shift, use Mina."}]
      - think: "It says to use Mina. Still needed: sending her, by dispatch_porter."
        calls: [{name: dispatch_porter, arguments: {porter: "Mina", ward: "Poplar"}, result: "JOB 633 eta 5 min"}]
      - think: "Due in 5 minutes. That is all that was asked."
        say: "Jonah is off shift, so Mina is going to Poplar and will be there in 5 minutes."
    - - user: "which lift for Acorn ward"
      - think: "Wanted: the lift for Acorn ward. wing_lift needs a wing, so ward_wing first."
        calls: [{name: ward_wing, arguments: {ward: "Acorn"}, result: "wing=Garden ext=6701"}]
      - think: "The Garden wing. Still needed: the lift, from wing_lift."
        calls: [{name: wing_lift, arguments: {wing: "Garden"}, result: "Error: no bed lift in this wing."}]
      - think: "There is no such lift. I must say so."
        say: "Acorn is in the Garden wing, which has no bed lift."
- domain: planning_department
  tools:
    search_applications: {description: "Find the planning application for an address.", parameters: {address: {type: string}}}
    application_type: {description: "What kind of works an application covers.", parameters: {ref: {type: string}}}
    decision_route: {description: "Who decides a kind of works.", parameters: {works: {type: string}}}
    next_meeting: {description: "When a panel next meets.", parameters: {panel: {type: string}}}
    add_to_agenda: {description: "List an application before a panel.", parameters: {ref: {type: string}, panel: {type: string}}}
    log_comment: {description: "Record a neighbour's view.", parameters: {ref: {type: string}, stance: {type: string, enum: [support, object]}}}
  episodes:
    - - user: "When do the Heritage panel next get together?"
      - think: "Wanted: the next Heritage meeting. next_meeting gives that."
        calls: [{name: next_meeting, arguments: {panel: "Heritage"}, result: "6 November, Guildhall"}]
      - think: "6 November. That is all that was asked."
        say: "The Heritage panel next meets on 6 November, at the Guildhall."
    - - user: "what are they wanting to build at 8 Weir Lane"
      - think: "Wanted: the works at 8 Weir Lane. application_type needs a reference, so search_applications first."
        calls: [{name: search_applications, arguments: {address: "8 Weir Lane"}, result: '{"ref": "PA-311", "status": "pending"}'}]
      - think: "It is PA-311. Still needed: the works, from application_type."
        calls: [{name: application_type, arguments: {ref: "PA-311"}, result: "works=garage drawings=4"}]
      - think: "A garage. That is all that was asked."
        say: "They have applied to build a garage at 8 Weir Lane."
    - - user: "A neighbour is dead against the plans for 27 Priory Road. Note that, would you?"
      - think: "Wanted: an objection recorded. log_comment needs a reference, so search_applications first."
        calls: [{name: search_applications, arguments: {address: "27 Priory Road"}, result: '{"ref": "PA-456", "status": "consulting"}'}]
      - think: "It is PA-456. Still needed: the objection, by log_comment."
        calls: [{name: log_comment, arguments: {ref: "PA-456", stance: "object"}, result: "Saved as comment 13."}]
      - think: "Saved as comment 13. That is all that was asked."
        say: "The objection to PA-456 is recorded as comment 13."
    - - user: "The architect's chasing PA-520. When do the people who decide it next meet?"
      - think: "Wanted: the next meeting for PA-520. next_meeting needs a panel, decision_route needs the works, so application_type first."
        calls: [{name: application_type, arguments: {ref: "PA-520"}, result: "works=warehouse drawings=19"}]
      - think: "A warehouse. Still needed: the panel, from decision_route."
        calls: [{name: decision_route, arguments: {works: "warehouse"}, result: "Panel: Majors. Target: 13 weeks."}]
      - think: "The Majors panel. Still needed: its meeting, from next_meeting."
        calls: [{name: next_meeting, arguments: {panel: "Majors"}, result: "18 October, Council Chamber"}]
      - think: "18 October. That is all that was asked."
        say: "PA-520 goes to the Majors panel, which next meets on 18 October."
    - - user: "PA-608 is ready, list it with whoever ought to hear it."
      - think: "Wanted: PA-608 put on an agenda. add_to_agenda needs a panel, decision_route needs the works, so application_type first."
        calls: [{name: application_type, arguments: {ref: "PA-608"}, result: "works=tree felling drawings=1"}]
      - think: "Tree felling. Still needed: the panel, from decision_route."
        calls: [{name: decision_route, arguments: {works: "tree felling"}, result: "Panel: Landscape. Target: 6 weeks."}]
      - think: "The Landscape panel. Still needed: the listing, by add_to_agenda."
        calls: [{name: add_to_agenda, arguments: {ref: "PA-608", panel: "Landscape"}, result: "LISTED item 7"}]
      - think: "Listed as item 7. That is all that was asked."
        say: "PA-608 is item 7 on the Landscape panel's agenda."
    - - user: "Record next door's view on PA-733."
      - think: "Wanted: a view on PA-733 recorded. log_comment needs a stance, which is not given, and no tool finds it. I must ask."
        say: "Do they support it or object to it?"
      - user: "oh they're all for it"
      - think: "Wanted: support for PA-733 recorded. log_comment does that."
        calls: [{name: log_comment, arguments: {ref: "PA-733", stance: "support"}, result: "Saved as comment 2."}]
      - think: "Saved as comment 2. That is all that was asked."
        say: "Their support for PA-733 is recorded as comment 2."
    - - user: "How many square metres in a hectare?"
      - think: "Wanted: the size of a hectare. No tool is needed, it is general knowledge."
        say: "A hectare is 10,000 square metres."
    - - user: "Who rules on a shopfront?"
      - think: "Wanted: the panel for a shopfront. decision_route gives that."
        calls: [{name: decision_route, arguments: {works: "shopfront"}, result: "Panel: Town Centre. Target: 8 weeks."}]
      - think: "The Town Centre panel. That is all that was asked."
        say: "The Town Centre panel decides shopfronts."
      - user: "Right, put PA-790 in front of them."
      - think: "Wanted: PA-790 on the Town Centre agenda. add_to_agenda does that."
        calls: [{name: add_to_agenda, arguments: {ref: "PA-790", panel: "Town Centre"}, result: "LISTED item 4"}]
      - think: "Listed as item 4. That is all that was asked."
        say: "PA-790 is item 4 on the Town Centre panel's agenda."
- domain: office_meeting_rooms
  tools:
    meetingInfo: {description: "A meeting's room and head count.", parameters: {title: {type: string, description: "Name in the diary."}}}
    roomFloor: {description: "The floor and seats of a room.", parameters: {room: {type: string, description: "Room name."}}}
    floorHost: {description: "Who looks after a floor.", parameters: {floor: {type: integer, description: "Floor number."}}}
    vacantRooms: {description: "List the empty rooms with their seats."}
    moveMeeting: {description: "Move a meeting to another room.", parameters: {title: {type: string, description: "Name in the diary."}, room: {type: string, description: "New room."}}}
    deliverKit: {description: "Have equipment taken to a room.", parameters: {room: {type: string, description: "Room name."}, kit: {type: array, items: {type: string}, description: "One entry per item."}}}
  episodes:
    - - user: "who looks after the fourth floor"
      - think: "Wanted: the host of floor 4. floorHost gives that."
        calls: [{name: floorHost, arguments: {floor: 4}, result: "Imogen, ext 140"}]
      - think: "Imogen. That is all that was asked."
        say: "Imogen looks after floor 4."
    - - user: "I'm late for Budget Review. Which floor?"
      - think: "Wanted: the floor for Budget Review. roomFloor needs a room, so meetingInfo first."
        calls: [{name: meetingInfo, arguments: {title: "Budget Review"}, result: '{"room": "Thames", "people": 9}'}]
      - think: "It is in Thames. Still needed: the floor, from roomFloor."
        calls: [{name: roomFloor, arguments: {room: "Thames"}, result: "floor=6 seats=12"}]
      - think: "Floor 6. That is all that was asked."
        say: "Budget Review is in Thames, on floor 6."
    - - user: "Sales Kickoff are asking for a flipchart."
      - think: "Wanted: a flipchart taken to Sales Kickoff. deliverKit needs a room, so meetingInfo first."
        calls: [{name: meetingInfo, arguments: {title: "Sales Kickoff"}, result: '{"room": "Severn", "people": 22}'}]
      - think: "It is in Severn. Still needed: the delivery, by deliverKit."
        calls: [{name: deliverKit, arguments: {room: "Severn", kit: ["flipchart"]}, result: "On its way, 6 minutes."}]
      - think: "Due in 6 minutes. That is all that was asked."
        say: "A flipchart will reach Severn in 6 minutes."
    - - user: "It's freezing in Design Sync. Who's responsible for that floor?"
      - think: "Wanted: the floor host for Design Sync. floorHost needs a floor, roomFloor needs a room, so meetingInfo first."
        calls: [{name: meetingInfo, arguments: {title: "Design Sync"}, result: '{"room": "Tweed", "people": 5}'}]
      - think: "It is in Tweed. Still needed: the floor, from roomFloor."
        calls: [{name: roomFloor, arguments: {room: "Tweed"}, result: "floor=2 seats=8"}]
      - think: "Floor 2. Still needed: its host, from floorHost."
        calls: [{name: floorHost, arguments: {floor: 2}, result: "Callum, ext 126"}]
      - think: "Callum. That is all that was asked."
        say: "Callum looks after floor 2, on extension 126."
    - - user: "There's drilling next to Induction. Shift it to an empty room that fits them all."
      - think: "Wanted: Induction moved to a big enough room. moveMeeting needs a room, chosen by a head count from meetingInfo and a list from vacantRooms, so meetingInfo first."
        calls: [{name: meetingInfo, arguments: {title: "Induction"}, result: '{"room": "Avon", "people": 14}'}]
      - think: "14 people. Still needed: an empty room, from vacantRooms."
        calls: [{name: vacantRooms, arguments: {}, result: "Dee 6\nTrent 16\nWye 10"}]
      - think: "Only Trent seats 14. Still needed: the move, by moveMeeting."
        calls: [{name: moveMeeting, arguments: {title: "Induction", room: "Trent"}, result: "moved, guests told"}]
      - think: "It is moved. That is all that was asked."
        say: "Induction is moved to Trent, which seats 16, and the guests have been told."
    - - user: "If more than ten are coming to Pension Briefing, move it to Humber."
      - think: "Wanted: a move if over ten attend. moveMeeting needs a head count, so meetingInfo first."
        calls: [{name: meetingInfo, arguments: {title: "Pension Briefing"}, result: '{"room": "Ouse", "people": 7}'}]
      - think: "7 is not more than 10, so no move. That is all that was asked."
        say: "Only 7 are coming, so I left Pension Briefing in Ouse."
    - - user: "biggest room going spare?"
      - think: "Wanted: the largest empty room. vacantRooms gives that."
        calls: [{name: vacantRooms, arguments: {}, result: "Tyne 8\nExe 4\nClyde 30\nMersey 18"}]
      - think: "Clyde has most, 30. That is all that was asked."
        say: "Clyde is the biggest empty room, with 30 seats."
    - - user: "Could we have two easels and a lectern in Tamar, please?"
      - think: "Wanted: equipment taken to Tamar. deliverKit does that."
        calls: [{name: deliverKit, arguments: {room: "Tamar", kit: ["easel", "easel", "lectern"]}, result: "On its way, 12 minutes."}]
      - think: "Due in 12 minutes. That is all that was asked."
        say: "Two easels and a lectern will reach Tamar in 12 minutes."
- domain: ambulance_transport
  system: "You help the planners of non-emergency patient transport."
  tools:
    journey_sheet: {description: "The passenger and destination of a journey.", parameters: {journey: {type: integer}}}
    mobility_note: {description: "How a passenger must travel.", parameters: {passenger: {type: string}}}
    vehicle_for: {description: "A free vehicle that suits a mobility need.", parameters: {need: {type: string}}}
    allocate: {description: "Put a vehicle on a journey.", parameters: {journey: {type: integer}, vehicle: {type: string}}}
    drop_off_point: {description: "Where to set down at a site.", parameters: {site: {type: string}}}
    first_unplanned: {description: "The earliest journey with no vehicle."}
  episodes:
    - - user: "Put A12 on 7714."
      - think: "Wanted: A12 put on journey 7714. allocate does that."
        calls: [{name: allocate, arguments: {journey: 7714, vehicle: "A12"}, result: "OK pickup 09:40"}]
      - think: "Pickup at 09:40. That is all that was asked."
        say: "A12 is on journey 7714, with pickup at 09:40."
    - - user: "driver on 7802 is asking which door to use when he gets there"
      - think: "Wanted: the drop-off for journey 7802. drop_off_point needs a site, so journey_sheet first."
        calls: [{name: journey_sheet, arguments: {journey: 7802}, result: '{"passenger": "Vera", "site": "Renal Unit"}'}]
      - think: "It goes to the Renal Unit. Still needed: the door, from drop_off_point."
        calls: [{name: drop_off_point, arguments: {site: "Renal Unit"}, result: "Door C, 20 minutes' waiting allowed."}]
      - think: "Door C. That is all that was asked."
        say: "He should use door C at the Renal Unit."
    - - user: "7845 is a stretcher job. Get something suitable on it."
      - think: "Wanted: a stretcher vehicle on 7845. allocate needs a vehicle, so vehicle_for first."
        calls: [{name: vehicle_for, arguments: {need: "stretcher"}, result: "vehicle=A30 crew=2"}]
      - think: "A30 suits. Still needed: the allocation, by allocate."
        calls: [{name: allocate, arguments: {journey: 7845, vehicle: "A30"}, result: "OK pickup 11:15"}]
      - think: "Pickup at 11:15. That is all that was asked."
        say: "A30 is on journey 7845, with pickup at 11:15."
    - - user: "Don't book anything yet, but what have we got free that could do 7923?"
      - think: "Wanted: a vehicle that suits journey 7923. vehicle_for needs a mobility need, mobility_note needs a passenger, so journey_sheet first."
        calls: [{name: journey_sheet, arguments: {journey: 7923}, result: '{"passenger": "Horace", "site": "Eye Clinic"}'}]
      - think: "The passenger is Horace. Still needed: his need, from mobility_note."
        calls: [{name: mobility_note, arguments: {passenger: "Horace"}, result: "need: wheelchair\nescort: no"}]
      - think: "A wheelchair. Still needed: a vehicle, from vehicle_for."
        calls: [{name: vehicle_for, arguments: {need: "wheelchair"}, result: "vehicle=W5 crew=1"}]
      - think: "W5 suits. That is all that was asked."
        say: "W5 is free and takes Horace's wheelchair."
    - - user: "Could you sort out a vehicle for 8016?"
      - think: "Wanted: a vehicle put on journey 8016. allocate needs a vehicle, vehicle_for needs a mobility need, mobility_note needs a passenger, so journey_sheet first."
        calls: [{name: journey_sheet, arguments: {journey: 8016}, result: '{"passenger": "Iris", "site": "Day Hospital"}'}]
      - think: "The passenger is Iris. Still needed: her need, from mobility_note."
        calls: [{name: mobility_note, arguments: {passenger: "Iris"}, result: "need: walking frame\nescort: yes"}]
      - think: "A walking frame. Still needed: a vehicle, from vehicle_for."
        calls: [{name: vehicle_for, arguments: {need: "walking frame"}, result: "vehicle=C8 crew=1"}]
      - think: "C8 suits. Still needed: the allocation, by allocate."
        calls: [{name: allocate, arguments: {journey: 8016, vehicle: "C8"}, result: "OK pickup 13:50"}]
      - think: "Pickup at 13:50. That is all that was asked."
        say: "C8 is on journey 8016 and will pick Iris up at 13:50."
    - - user: "Do Percy and Lil each bring someone with them?"
      - think: "Wanted: whether two passengers have escorts. mobility_note gives that, one passenger at a time. Two calls."
        calls:
          - {name: mobility_note, arguments: {passenger: "Percy"}, result: "need: carry chair\nescort: yes"}
          - {name: mobility_note, arguments: {passenger: "Lil"}, result: "need: none\nescort: no"}
      - think: "Percy yes, Lil no. That is all that was asked."
        say: "Percy brings an escort, but Lil does not."
    - - user: "W9's just come free, give it the next uncovered run"
      - think: "Wanted: W9 put on the next unplanned journey. allocate needs a journey, so first_unplanned first."
        calls: [{name: first_unplanned, arguments: {}, result: "Journey 8120, due at 15:30."}]
      - think: "Journey 8120. Still needed: the allocation, by allocate."
        calls: [{name: allocate, arguments: {journey: 8120, vehicle: "W9"}, result: "Error: board busy, retry."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: allocate, arguments: {journey: 8120, vehicle: "W9"}, result: "OK pickup 14:55"}]
      - think: "Pickup at 14:55. That is all that was asked."
        say: "W9 is on journey 8120, with pickup at 14:55."
    - - user: "What could we carry Seamus in?"
      - think: "Wanted: a vehicle that suits Seamus. vehicle_for needs a mobility need, so mobility_note first."
        calls: [{name: mobility_note, arguments: {passenger: "Seamus"}, result: "Error: passenger not registered."}]
      - think: "There is no such passenger. I must say so."
        say: "Seamus is not registered as a passenger, so I can't tell which vehicle suits him."
- domain: charity_donors
  tools:
    find_donor: {description: "Find a supporter's number.", parameters: {name: {type: string}}}
    latest_gift: {description: "A supporter's most recent gift.", parameters: {donor_no: {type: integer}}}
    appeal_total: {description: "What an appeal has raised and its goal.", parameters: {appeal: {type: string}}}
    send_thanks: {description: "Thank a supporter for giving to an appeal.", parameters: {donor_no: {type: integer}, appeal: {type: string}}}
    current_appeal: {description: "The appeal now running."}
    record_pledge: {description: "Note a promised gift.", parameters: {appeal: {type: string}, amount: {type: number}}}
  episodes:
    - - user: "How's Warm Homes doing?"
      - think: "Wanted: the total for Warm Homes. appeal_total gives that."
        calls: [{name: appeal_total, arguments: {appeal: "Warm Homes"}, result: "raised=8400 goal=12000"}]
      - think: "8400 of 12000. That is all that was asked."
        say: "Warm Homes has raised 8,400 of its 12,000 goal."
    - - user: "how much did Cordelia give last time"
      - think: "Wanted: Cordelia's latest gift. latest_gift needs a donor number, so find_donor first."
        calls: [{name: find_donor, arguments: {name: "Cordelia"}, result: "No. 4471, supporter since 2016"}]
      - think: "She is 4471. Still needed: the gift, from latest_gift."
        calls: [{name: latest_gift, arguments: {donor_no: 4471}, result: '{"amount": 75, "appeal": "Minibus"}'}]
      - think: "She gave 75. That is all that was asked."
        say: "Cordelia last gave 75, to the Minibus appeal."
    - - user: "The choir have promised two hundred and fifty for whatever we're running now. Note it down."
      - think: "Wanted: a pledge of 250 recorded. record_pledge needs an appeal, so current_appeal first."
        calls: [{name: current_appeal, arguments: {}, result: "New Roof (ends 30 June)"}]
      - think: "It is New Roof. Still needed: the pledge, by record_pledge."
        calls: [{name: record_pledge, arguments: {appeal: "New Roof", amount: 250}, result: "Pledge PL-92 saved."}]
      - think: "Saved as PL-92. That is all that was asked."
        say: "I recorded 250 for New Roof as pledge PL-92."
    - - user: "Ambrose rang to ask if the thing he last gave to has hit its target."
      - think: "Wanted: whether Ambrose's appeal met its goal. appeal_total needs an appeal, latest_gift needs a donor number, so find_donor first."
        calls: [{name: find_donor, arguments: {name: "Ambrose"}, result: "No. 1208, supporter since 2009"}]
      - think: "He is 1208. Still needed: the appeal, from latest_gift."
        calls: [{name: latest_gift, arguments: {donor_no: 1208}, result: '{"amount": 500, "appeal": "Playground"}'}]
      - think: "It was Playground. Still needed: its total, from appeal_total."
        calls: [{name: appeal_total, arguments: {appeal: "Playground"}, result: "raised=21300 goal=20000"}]
      - think: "21300 is more than 20000. That is all that was asked."
        say: "Yes, Playground has raised 21,300 against a goal of 20,000."
    - - user: "We never thanked Noor for her last donation! Please do."
      - think: "Wanted: thanks sent to Noor. send_thanks needs an appeal, latest_gift needs a donor number, so find_donor first."
        calls: [{name: find_donor, arguments: {name: "Noor"}, result: "No. 5933, supporter since 2021"}]
      - think: "She is 5933. Still needed: the appeal, from latest_gift."
        calls: [{name: latest_gift, arguments: {donor_no: 5933}, result: '{"amount": 40, "appeal": "Night Shelter"}'}]
      - think: "It was Night Shelter. Still needed: the thanks, by send_thanks."
        calls: [{name: send_thanks, arguments: {donor_no: 5933, appeal: "Night Shelter"}, result: "letter posted"}]
      - think: "The letter is posted. That is all that was asked."
        say: "A letter is posted thanking Noor for her gift to Night Shelter."
    - - user: "The bakery's promised something for Summer Camp, log it."
      - think: "Wanted: a pledge for Summer Camp recorded. record_pledge needs an amount, which is not given, and no tool finds it. I must ask."
        say: "How much has the bakery promised?"
      - user: "eighty-five"
      - think: "Wanted: a pledge of 85 recorded. record_pledge does that."
        calls: [{name: record_pledge, arguments: {appeal: "Summer Camp", amount: 85}, result: "Pledge PL-104 saved."}]
      - think: "Saved as PL-104. That is all that was asked."
        say: "I recorded 85 for Summer Camp as pledge PL-104."
    - - user: "If someone gives 10 a month, what's that over a year?"
      - think: "Wanted: a year of monthly gifts. No tool is needed, it is easy arithmetic."
        say: "That is 120 over a year."
    - - user: "what are we collecting for at the moment"
      - think: "Wanted: the appeal now running. current_appeal gives that."
        calls: [{name: current_appeal, arguments: {}, result: "School Shoes (ends 1 September)"}]
      - think: "It is School Shoes. That is all that was asked."
        say: "The School Shoes appeal is running until 1 September."
      - user: "how far short are we?"
      - think: "Wanted: the shortfall on School Shoes. appeal_total gives that."
        calls: [{name: appeal_total, arguments: {appeal: "School Shoes"}, result: "raised=3100 goal=5000"}]
      - think: "5000 - 3100 = 1900. That is all that was asked."
        say: "School Shoes is 1,900 short of its 5,000 goal."
- domain: school_science_prep
  tools:
    lesson_plan: {description: "The practical and lab for a class's next lesson.", parameters: {group: {type: string}}}
    practical_reagent: {description: "The main chemical in a practical.", parameters: {practical: {type: string}}}
    hazard_card: {description: "Protection and storage for a chemical.", parameters: {chemical: {type: string}}}
    bottles_in_store: {description: "List the bottles of a chemical with their expiry.", parameters: {chemical: {type: string}}}
    load_trolley: {description: "Have things wheeled to a lab.", parameters: {lab: {type: integer}, items: {type: array, items: {type: string}}}}
    reorder: {description: "Buy more of a chemical.", parameters: {chemical: {type: string}, bottles: {type: integer}}}
  episodes:
    - - user: "Where does ethanol have to be kept?"
      - think: "Wanted: the storage for ethanol. hazard_card gives that."
        calls: [{name: hazard_card, arguments: {chemical: "ethanol"}, result: "wear: goggles\nstore: flammables cabinet"}]
      - think: "The flammables cabinet. That is all that was asked."
        say: "Ethanol is kept in the flammables cabinet."
    - - user: "what chemical do 8C need next lesson"
      - think: "Wanted: the chemical for 8C. practical_reagent needs a practical, so lesson_plan first."
        calls: [{name: lesson_plan, arguments: {group: "8C"}, result: '{"practical": "starch test", "lab": 2}'}]
      - think: "The starch test. Still needed: its chemical, from practical_reagent."
        calls: [{name: practical_reagent, arguments: {practical: "starch test"}, result: "Uses iodine, 5 ml a pair."}]
      - think: "Iodine. That is all that was asked."
        say: "8C need iodine for the starch test."
    - - user: "Buy four bottles of whatever we use for crystal growing."
      - think: "Wanted: four bottles for crystal growing. reorder needs a chemical, so practical_reagent first."
        calls: [{name: practical_reagent, arguments: {practical: "crystal growing"}, result: "Uses alum, 30 g a pair."}]
      - think: "Alum. Still needed: the order, by reorder."
        calls: [{name: reorder, arguments: {chemical: "alum", bottles: 4}, result: "PO-551 raised"}]
      - think: "Raised as PO-551. That is all that was asked."
        say: "I ordered 4 bottles of alum, order PO-551."
    - - user: "I'm covering 10A. What do they have to wear for their experiment?"
      - think: "Wanted: the protection for 10A's practical. hazard_card needs a chemical, practical_reagent needs a practical, so lesson_plan first."
        calls: [{name: lesson_plan, arguments: {group: "10A"}, result: '{"practical": "titration", "lab": 5}'}]
      - think: "Titration. Still needed: its chemical, from practical_reagent."
        calls: [{name: practical_reagent, arguments: {practical: "titration"}, result: "Uses sodium hydroxide, 50 ml a pair."}]
      - think: "Sodium hydroxide. Still needed: the protection, from hazard_card."
        calls: [{name: hazard_card, arguments: {chemical: "sodium hydroxide"}, result: "wear: goggles and gloves\nstore: corrosives shelf"}]
      - think: "Goggles and gloves. That is all that was asked."
        say: "10A must wear goggles and gloves, as they are using sodium hydroxide."
    - - user: "Please get 7B's chemical over to their lab before break."
      - think: "Wanted: 7B's chemical taken to their lab. load_trolley needs a chemical, practical_reagent needs a practical, so lesson_plan first."
        calls: [{name: lesson_plan, arguments: {group: "7B"}, result: '{"practical": "breath test", "lab": 1}'}]
      - think: "The breath test, in lab 1. Still needed: its chemical, from practical_reagent."
        calls: [{name: practical_reagent, arguments: {practical: "breath test"}, result: "Uses limewater, 20 ml a pair."}]
      - think: "Limewater. Still needed: the delivery, by load_trolley."
        calls: [{name: load_trolley, arguments: {lab: 1, items: ["limewater"]}, result: "trolley=3 status=sent"}]
      - think: "Sent on trolley 3. That is all that was asked."
        say: "Limewater is on its way to lab 1 on trolley 3."
    - - user: "If we're below three bottles of copper sulfate, order six."
      - think: "Wanted: an order if under three bottles. reorder needs a bottle count, so bottles_in_store first."
        calls: [{name: bottles_in_store, arguments: {chemical: "copper sulfate"}, result: "B17 expires 2028\nB22 expires 2029"}]
      - think: "2 bottles is fewer than 3. Still needed: the order, by reorder."
        calls: [{name: reorder, arguments: {chemical: "copper sulfate", bottles: 6}, result: "PO-567 raised"}]
      - think: "Raised as PO-567. That is all that was asked."
        say: "There were only 2 bottles of copper sulfate, so I ordered 6, order PO-567."
    - - user: "which bottle of citric acid goes off first"
      - think: "Wanted: the citric acid that expires first. bottles_in_store gives that."
        calls: [{name: bottles_in_store, arguments: {chemical: "citric acid"}, result: "B40 expires 2030\nB43 expires 2027\nB48 expires 2029"}]
      - think: "B43 is earliest, 2027. That is all that was asked."
        say: "Bottle B43 expires first, in 2027."
    - - user: "Lab six is short of a funnel and two tripods."
      - think: "Wanted: equipment taken to lab 6. load_trolley does that."
        calls: [{name: load_trolley, arguments: {lab: 6, items: ["funnel", "tripod", "tripod"]}, result: "trolley=2 status=sent"}]
      - think: "Sent on trolley 2. That is all that was asked."
        say: "A funnel and two tripods are on their way to lab 6 on trolley 2."
- domain: police_lost_property
  system: "You work at the front counter of a police station."
  tools:
    search_found: {description: "Find a handed-in item by description.", parameters: {item: {type: string, description: "What was lost."}}}
    tag_location: {description: "The station that holds a tagged item.", parameters: {tag: {type: string, description: "Property tag."}}}
    counter_hours: {description: "When a station's counter is open.", parameters: {station: {type: string, description: "Station name."}}}
    next_courier: {description: "The next internal van run."}
    transfer_item: {description: "Bring an item here on a van run.", parameters: {tag: {type: string, description: "Property tag."}, run: {type: integer, description: "Run number."}}}
  episodes:
    - - user: "Has anyone handed in a red scooter?"
      - think: "Wanted: whether a red scooter was found. search_found gives that."
        calls: [{name: search_found, arguments: {item: "red scooter"}, result: '{"tag": "T-902", "found": "Abbey Park"}'}]
      - think: "Found in Abbey Park, tag T-902. That is all that was asked."
        say: "Yes, a red scooter was found in Abbey Park and is tagged T-902."
    - - user: "owner wants to fetch T-417 herself, how late is the place open"
      - think: "Wanted: closing time where T-417 is. counter_hours needs a station, so tag_location first."
        calls: [{name: tag_location, arguments: {tag: "T-417"}, result: "station=Harbour cage=3"}]
      - think: "It is at Harbour. Still needed: the hours, from counter_hours."
        calls: [{name: counter_hours, arguments: {station: "Harbour"}, result: "Opens 08:00, closes 18:00."}]
      - think: "It closes at 18:00. That is all that was asked."
        say: "T-417 is at Harbour station, which is open until 18:00."
    - - user: "Have T-655 brought over on the next van."
      - think: "Wanted: T-655 brought here. transfer_item needs a run, so next_courier first."
        calls: [{name: next_courier, arguments: {}, result: "run 48, driver Ollie"}]
      - think: "Run 48. Still needed: the transfer, by transfer_item."
        calls: [{name: transfer_item, arguments: {tag: "T-655", run: 48}, result: "LOADED arrives 14:10"}]
      - think: "It arrives at 14:10. That is all that was asked."
        say: "T-655 is on run 48 and arrives at 14:10."
    - - user: "A student left a trumpet on the bus. If we have it, how early can he go and get it?"
      - think: "Wanted: opening time where the trumpet is. counter_hours needs a station, tag_location needs a tag, so search_found first."
        calls: [{name: search_found, arguments: {item: "trumpet"}, result: '{"tag": "T-238", "found": "bus 16"}'}]
      - think: "Tag T-238. Still needed: the station, from tag_location."
        calls: [{name: tag_location, arguments: {tag: "T-238"}, result: "station=Kingsway cage=1"}]
      - think: "It is at Kingsway. Still needed: the hours, from counter_hours."
        calls: [{name: counter_hours, arguments: {station: "Kingsway"}, result: "Opens 09:30, closes 16:00."}]
      - think: "It opens at 09:30. That is all that was asked."
        say: "The trumpet is at Kingsway station, which opens at 09:30."
    - - user: "The gentleman who lost the tartan suitcase can't travel. Get it sent here."
      - think: "Wanted: the tartan suitcase brought here. transfer_item needs a tag from search_found and a run from next_courier, so search_found first."
        calls: [{name: search_found, arguments: {item: "tartan suitcase"}, result: '{"tag": "T-771", "found": "taxi rank"}'}]
      - think: "Tag T-771. Still needed: a run, from next_courier."
        calls: [{name: next_courier, arguments: {}, result: "run 53, driver Fern"}]
      - think: "Run 53. Still needed: the transfer, by transfer_item."
        calls: [{name: transfer_item, arguments: {tag: "T-771", run: 53}, result: "LOADED arrives 11:45"}]
      - think: "It arrives at 11:45. That is all that was asked."
        say: "The tartan suitcase is on run 53 and arrives at 11:45."
    - - user: "Which shuts later, Moorside or Castle?"
      - think: "Wanted: the later closing of two stations. counter_hours gives that, one station at a time. Two calls."
        calls:
          - {name: counter_hours, arguments: {station: "Moorside"}, result: "Opens 07:00, closes 20:00."}
          - {name: counter_hours, arguments: {station: "Castle"}, result: "Opens 10:00, closes 17:30."}
      - think: "20:00 is later than 17:30. That is all that was asked."
        say: "Moorside shuts later, at 20:00, while Castle shuts at 17:30."
    - - user: "where's 384"
      - think: "Wanted: the station holding item 384. tag_location gives that."
        calls: [{name: tag_location, arguments: {tag: "384"}, result: "Error: tags need a prefix, use T-384."}]
      - think: "It says to use T-384. Still needed: the station, by tag_location."
        calls: [{name: tag_location, arguments: {tag: "T-384"}, result: "station=Riverside cage=7"}]
      - think: "It is at Riverside. That is all that was asked."
        say: "T-384 is at Riverside station, in cage 7."
    - - user: "Which station has a pearl brooch? It was her mother's."
      - think: "Wanted: the station holding a pearl brooch. tag_location needs a tag, so search_found first."
        calls: [{name: search_found, arguments: {item: "pearl brooch"}, result: "Error: no matching item."}]
      - think: "There is no such item. I must say so."
        say: "I'm sorry, no pearl brooch is recorded as handed in."
- domain: register_office
  tools:
    get_ceremony: {description: "Find a wedding by one partner's name.", parameters: {name: {type: string}}}
    ceremony_venue: {description: "The venue and date of a ceremony.", parameters: {booking: {type: string}}}
    venue_district: {description: "The district and guest limit of a venue.", parameters: {venue: {type: string}}}
    district_registrar: {description: "The registrar who covers a district.", parameters: {district: {type: string}}}
    order_certificates: {description: "Order copies of a marriage certificate.", parameters: {booking: {type: string}, copies: {type: integer}}}
    book_site_check: {description: "Send a registrar to inspect a venue.", parameters: {registrar: {type: string}, venue: {type: string}}}
  episodes:
    - - user: "How many guests does Tithe Barn allow?"
      - think: "Wanted: the guest limit of Tithe Barn. venue_district gives that."
        calls: [{name: venue_district, arguments: {venue: "Tithe Barn"}, result: "district=Vale guests=120"}]
      - think: "120 guests. That is all that was asked."
        say: "Tithe Barn allows 120 guests."
    - - user: "when is Saskia getting married"
      - think: "Wanted: the date of Saskia's wedding. ceremony_venue needs a booking, so get_ceremony first."
        calls: [{name: get_ceremony, arguments: {name: "Saskia"}, result: "Booking M-140, Saskia and Joel."}]
      - think: "Booking M-140. Still needed: the date, from ceremony_venue."
        calls: [{name: ceremony_venue, arguments: {booking: "M-140"}, result: '{"venue": "Corn Hall", "date": "17 August"}'}]
      - think: "17 August. That is all that was asked."
        say: "Saskia is getting married on 17 August, at Corn Hall."
    - - user: "Dominic would like three copies of his certificate, one's for a visa."
      - think: "Wanted: three certificates for Dominic. order_certificates needs a booking, so get_ceremony first."
        calls: [{name: get_ceremony, arguments: {name: "Dominic"}, result: "Booking M-227, Dominic and Wei."}]
      - think: "Booking M-227. Still needed: the order, by order_certificates."
        calls: [{name: order_certificates, arguments: {booking: "M-227", copies: 3}, result: "ordered, fee 37.50"}]
      - think: "Ordered for 37.50. That is all that was asked."
        say: "I ordered 3 copies for Dominic, for a fee of 37.50."
    - - user: "Lakeside Lodge's licence is up. Have its local registrar go and look it over."
      - think: "Wanted: an inspection of Lakeside Lodge. book_site_check needs a registrar, district_registrar needs a district, so venue_district first."
        calls: [{name: venue_district, arguments: {venue: "Lakeside Lodge"}, result: "district=Fells guests=60"}]
      - think: "The district is Fells. Still needed: its registrar, from district_registrar."
        calls: [{name: district_registrar, arguments: {district: "Fells"}, result: "Honor (ext 212)"}]
      - think: "Honor covers it. Still needed: the inspection, by book_site_check."
        calls: [{name: book_site_check, arguments: {registrar: "Honor", venue: "Lakeside Lodge"}, result: "Visit set for 3 March."}]
      - think: "Set for 3 March. That is all that was asked."
        say: "Honor will inspect Lakeside Lodge on 3 March."
    - - user: "Thea is asking which registrar covers her wedding."
      - think: "Wanted: the registrar for Thea's wedding. district_registrar needs a district, venue_district needs a venue, ceremony_venue needs a booking, so get_ceremony first."
        calls: [{name: get_ceremony, arguments: {name: "Thea"}, result: "Booking M-365, Thea and Robin."}]
      - think: "Booking M-365. Still needed: the venue, from ceremony_venue."
        calls: [{name: ceremony_venue, arguments: {booking: "M-365"}, result: '{"venue": "Pier Pavilion", "date": "5 July"}'}]
      - think: "Pier Pavilion. Still needed: its district, from venue_district."
        calls: [{name: venue_district, arguments: {venue: "Pier Pavilion"}, result: "district=Coast guests=85"}]
      - think: "The district is Coast. Still needed: its registrar, from district_registrar."
        calls: [{name: district_registrar, arguments: {district: "Coast"}, result: "Edmund (ext 230)"}]
      - think: "Edmund covers it. That is all that was asked."
        say: "Edmund covers Thea's wedding at Pier Pavilion."
    - - user: "extra certificates for M-482 please"
      - think: "Wanted: certificates for M-482. order_certificates needs a number of copies, which is not given, and no tool finds it. I must ask."
        say: "How many copies would you like?"
      - user: "just the two"
      - think: "Wanted: two certificates for M-482. order_certificates does that."
        calls: [{name: order_certificates, arguments: {booking: "M-482", copies: 2}, result: "ordered, fee 25.00"}]
      - think: "Ordered for 25.00. That is all that was asked."
        say: "I ordered 2 copies for M-482, for a fee of 25.00."
    - - user: "How many years is a golden wedding?"
      - think: "Wanted: the years in a golden wedding. No tool is needed, it is general knowledge."
        say: "A golden wedding marks 50 years of marriage."
    - - user: "Where's M-519 being held?"
      - think: "Wanted: the venue of M-519. ceremony_venue gives that."
        calls: [{name: ceremony_venue, arguments: {booking: "M-519"}, result: '{"venue": "Oak Parlour", "date": "28 September"}'}]
      - think: "Oak Parlour. That is all that was asked."
        say: "M-519 is being held at Oak Parlour."
      - user: "Would fifty fit in there?"
      - think: "Wanted: whether Oak Parlour takes 50. venue_district gives that."
        calls: [{name: venue_district, arguments: {venue: "Oak Parlour"}, result: "district=City guests=35"}]
      - think: "35 is fewer than 50. That is all that was asked."
        say: "No, Oak Parlour allows only 35 guests."
- domain: student_halls
  tools:
    student_room: {description: "The block and room where a student lives.", parameters: {name: {type: string}}}
    block_warden: {description: "The warden of a block.", parameters: {block: {type: string}}}
    warden_hours: {description: "When a warden sees students.", parameters: {warden: {type: string}}}
    page_warden: {description: "Call a warden out.", parameters: {warden: {type: string}, reason: {type: string, enum: [noise, lockout, welfare]}}}
    empty_rooms: {description: "List the rooms to let with weekly rents."}
    issue_bedding: {description: "Send bedding to a room.", parameters: {room: {type: string}, items: {type: array, items: {type: string}}}}
  episodes:
    - - user: "parcel for Anika, what room"
      - think: "Wanted: Anika's room. student_room gives that."
        calls: [{name: student_room, arguments: {name: "Anika"}, result: '{"block": "Heron", "room": "H12"}'}]
      - think: "Room H12. That is all that was asked."
        say: "Anika is in room H12, in Heron block."
    - - user: "When can people drop in on the Curlew warden?"
      - think: "Wanted: the hours of Curlew's warden. warden_hours needs a warden, so block_warden first."
        calls: [{name: block_warden, arguments: {block: "Curlew"}, result: "warden=Matteo flat=1"}]
      - think: "The warden is Matteo. Still needed: his hours, from warden_hours."
        calls: [{name: warden_hours, arguments: {warden: "Matteo"}, result: "Mondays 17:00-19:00, common room"}]
      - think: "Mondays 17:00 to 19:00. That is all that was asked."
        say: "Matteo sees students on Mondays from 17:00 to 19:00."
    - - user: "Very loud party in Plover. Get the warden over."
      - think: "Wanted: Plover's warden called about noise. page_warden needs a warden, so block_warden first."
        calls: [{name: block_warden, arguments: {block: "Plover"}, result: "warden=Ruth flat=2"}]
      - think: "The warden is Ruth. Still needed: the call-out, by page_warden."
        calls: [{name: page_warden, arguments: {warden: "Ruth", reason: "noise"}, result: "ACK 10 min"}]
      - think: "Due in 10 minutes. That is all that was asked."
        say: "Ruth has been paged about the noise and will be there in 10 minutes."
    - - user: "Jasper would like a chat with his warden. When could he go?"
      - think: "Wanted: the hours of Jasper's warden. warden_hours needs a warden, block_warden needs a block, so student_room first."
        calls: [{name: student_room, arguments: {name: "Jasper"}, result: '{"block": "Teal", "room": "T40"}'}]
      - think: "He lives in Teal. Still needed: its warden, from block_warden."
        calls: [{name: block_warden, arguments: {block: "Teal"}, result: "warden=Chidi flat=3"}]
      - think: "The warden is Chidi. Still needed: the hours, from warden_hours."
        calls: [{name: warden_hours, arguments: {warden: "Chidi"}, result: "Thursdays 12:00-14:00, lodge"}]
      - think: "Thursdays 12:00 to 14:00. That is all that was asked."
        say: "Jasper can see Chidi on Thursdays from 12:00 to 14:00, in the lodge."
    - - user: "Mei's shut her keys in her room again, call her warden out"
      - think: "Wanted: Mei's warden called for a lockout. page_warden needs a warden, block_warden needs a block, so student_room first."
        calls: [{name: student_room, arguments: {name: "Mei"}, result: '{"block": "Swift", "room": "S07"}'}]
      - think: "She lives in Swift. Still needed: its warden, from block_warden."
        calls: [{name: block_warden, arguments: {block: "Swift"}, result: "warden=Alba flat=1"}]
      - think: "The warden is Alba. Still needed: the call-out, by page_warden."
        calls: [{name: page_warden, arguments: {warden: "Alba", reason: "lockout"}, result: "ACK 4 min"}]
      - think: "Due in 4 minutes. That is all that was asked."
        say: "Alba has been paged about Mei's lockout and will be there in 4 minutes."
    - - user: "The heating's off in Grebe. If Otis lives there, send him a blanket."
      - think: "Wanted: a blanket sent if Otis is in Grebe. issue_bedding needs a room, so student_room first."
        calls: [{name: student_room, arguments: {name: "Otis"}, result: '{"block": "Grebe", "room": "G21"}'}]
      - think: "He is in Grebe, room G21. Still needed: the blanket, by issue_bedding."
        calls: [{name: issue_bedding, arguments: {room: "G21", items: ["blanket"]}, result: "Sent, 1 item."}]
      - think: "It is sent. That is all that was asked."
        say: "Otis does live in Grebe, so I sent a blanket to G21."
    - - user: "What's the least expensive room we still have?"
      - think: "Wanted: the cheapest empty room. empty_rooms gives that."
        calls: [{name: empty_rooms, arguments: {}, result: "C18 | 162\nP03 | 128\nH30 | 145"}]
      - think: "P03 is cheapest at 128. That is all that was asked."
        say: "P03 is the cheapest, at 128 a week."
    - - user: "late arrival in T15 needs a duvet and a couple of pillows"
      - think: "Wanted: bedding sent to T15. issue_bedding does that."
        calls: [{name: issue_bedding, arguments: {room: "T15", items: ["duvet", "pillow", "pillow"]}, result: "Sent, 3 items."}]
      - think: "3 items are sent. That is all that was asked."
        say: "I sent a duvet and two pillows to T15."
- domain: clinic_samples
  system: "You assist the nurses at a health centre."
  tools:
    test_request: {description: "The test asked for on a form.", parameters: {form: {type: integer}}}
    tube_for_test: {description: "The tube and lab for a test.", parameters: {test: {type: string}}}
    tube_drawer: {description: "Where tubes of a colour are kept.", parameters: {colour: {type: string}}}
    lab_turnaround: {description: "How long a lab takes to report.", parameters: {lab: {type: string}}}
    book_pickup: {description: "Book a courier to a lab.", parameters: {lab: {type: string}, chilled?: {type: boolean}}}
  episodes:
    - - user: "where have the grey tubes gone"
      - think: "Wanted: where grey tubes are kept. tube_drawer gives that."
        calls: [{name: tube_drawer, arguments: {colour: "grey"}, result: "drawer 5, 80 left"}]
      - think: "Drawer 5. That is all that was asked."
        say: "The grey tubes are in drawer 5."
    - - user: "My patient's asking how long a ferritin takes to come back."
      - think: "Wanted: the wait for a ferritin result. lab_turnaround needs a lab, so tube_for_test first."
        calls: [{name: tube_for_test, arguments: {test: "ferritin"}, result: '{"tube": "gold", "lab": "Eastgate"}'}]
      - think: "It goes to Eastgate. Still needed: the wait, from lab_turnaround."
        calls: [{name: lab_turnaround, arguments: {lab: "Eastgate"}, result: "Reports in 3 days; closed Sundays."}]
      - think: "3 days. That is all that was asked."
        say: "A ferritin result comes back from Eastgate in 3 days."
    - - user: "I've a gastrin here that must stay cold. Get it collected."
      - think: "Wanted: a chilled pickup for a gastrin. book_pickup needs a lab, so tube_for_test first."
        calls: [{name: tube_for_test, arguments: {test: "gastrin"}, result: '{"tube": "red", "lab": "Regional"}'}]
      - think: "It goes to Regional. Still needed: the courier, by book_pickup."
        calls: [{name: book_pickup, arguments: {lab: "Regional", chilled: true}, result: "courier=booked at=10:25"}]
      - think: "Booked for 10:25. That is all that was asked."
        say: "A chilled pickup for the Regional lab is booked for 10:25."
    - - user: "Which drawer do I go to for the bottle for 30418?"
      - think: "Wanted: the tube drawer for form 30418. tube_drawer needs a colour, tube_for_test needs a test, so test_request first."
        calls: [{name: test_request, arguments: {form: 30418}, result: "test=HbA1c doctor=Ravi"}]
      - think: "The test is HbA1c. Still needed: the tube, from tube_for_test."
        calls: [{name: tube_for_test, arguments: {test: "HbA1c"}, result: '{"tube": "purple", "lab": "Central"}'}]
      - think: "A purple tube. Still needed: the drawer, from tube_drawer."
        calls: [{name: tube_drawer, arguments: {colour: "purple"}, result: "drawer 2, 45 left"}]
      - think: "Drawer 2. That is all that was asked."
        say: "Go to drawer 2 for a purple tube."
    - - user: "30655 is drawn and labelled, send for the courier"
      - think: "Wanted: a pickup for form 30655. book_pickup needs a lab, tube_for_test needs a test, so test_request first."
        calls: [{name: test_request, arguments: {form: 30655}, result: "test=INR doctor=Celia"}]
      - think: "The test is INR. Still needed: the lab, from tube_for_test."
        calls: [{name: tube_for_test, arguments: {test: "INR"}, result: '{"tube": "blue", "lab": "Infirmary"}'}]
      - think: "It goes to Infirmary. Still needed: the courier, by book_pickup."
        calls: [{name: book_pickup, arguments: {lab: "Infirmary"}, result: "courier=booked at=12:40"}]
      - think: "Booked for 12:40. That is all that was asked."
        say: "A courier to the Infirmary lab is booked for 12:40."
    - - user: "Who's quicker, Northfield or Parkside?"
      - think: "Wanted: the quicker of two labs. lab_turnaround gives that, one lab at a time. Two calls."
        calls:
          - {name: lab_turnaround, arguments: {lab: "Northfield"}, result: "Reports in 5 days; closed weekends."}
          - {name: lab_turnaround, arguments: {lab: "Parkside"}, result: "Reports in 2 days; open daily."}
      - think: "2 is fewer than 5. That is all that was asked."
        say: "Parkside is quicker, at 2 days against 5 for Northfield."
    - - user: "what colour top for an FBC"
      - think: "Wanted: the tube for an FBC. tube_for_test gives that."
        calls: [{name: tube_for_test, arguments: {test: "FBC"}, result: "Error: no abbreviations, use full blood count."}]
      - think: "It says to use full blood count. Still needed: the tube, by tube_for_test."
        calls: [{name: tube_for_test, arguments: {test: "full blood count"}, result: '{"tube": "purple", "lab": "Westbrook"}'}]
      - think: "A purple tube. That is all that was asked."
        say: "A full blood count takes a purple tube."
    - - user: "Which lab does 30999 go to?"
      - think: "Wanted: the lab for form 30999. tube_for_test needs a test, so test_request first."
        calls: [{name: test_request, arguments: {form: 30999}, result: "Error: form not found."}]
      - think: "There is no such form. I must say so."
        say: "I couldn't find form 30999, so I can't tell which lab it goes to."
- domain: parking_permits
  tools:
    lookupVehicle: {description: "The street and fuel registered for a plate.", parameters: {plate: {type: string, description: "Registration mark."}}}
    streetZone: {description: "The parking zone of a street.", parameters: {street: {type: string, description: "Street name."}}}
    zoneRules: {description: "A zone's hours and yearly price.", parameters: {zone: {type: string, description: "Zone letter."}}}
    issuePermit: {description: "Issue a resident's permit.", parameters: {plate: {type: string, description: "Registration mark."}, zone: {type: string, description: "Zone letter."}}}
    cancelTicket: {description: "Cancel a penalty notice.", parameters: {notice: {type: integer, description: "Notice number."}}}
  episodes:
    - - user: "Give KT61 ABX a permit for zone D."
      - think: "Wanted: a zone D permit for KT61 ABX. issuePermit does that."
        calls: [{name: issuePermit, arguments: {plate: "KT61 ABX", zone: "D"}, result: "Permit 6120 issued."}]
      - think: "Permit 6120. That is all that was asked."
        say: "KT61 ABX now has permit 6120 for zone D."
    - - user: "what hours are restricted on Albion Terrace"
      - think: "Wanted: the restricted hours on Albion Terrace. zoneRules needs a zone, so streetZone first."
        calls: [{name: streetZone, arguments: {street: "Albion Terrace"}, result: "zone=F bays=42"}]
      - think: "Zone F. Still needed: its hours, from zoneRules."
        calls: [{name: zoneRules, arguments: {zone: "F"}, result: '{"hours": "08:00-18:30", "price": 95}'}]
      - think: "08:00 to 18:30. That is all that was asked."
        say: "Albion Terrace is restricted from 08:00 to 18:30."
    - - user: "She's just moved to Cable Street and drives LM19 RTE. Set her up with a permit."
      - think: "Wanted: a permit for Cable Street. issuePermit needs a zone, so streetZone first."
        calls: [{name: streetZone, arguments: {street: "Cable Street"}, result: "zone=B bays=70"}]
      - think: "Zone B. Still needed: the permit, by issuePermit."
        calls: [{name: issuePermit, arguments: {plate: "LM19 RTE", zone: "B"}, result: "Permit 6188 issued."}]
      - think: "Permit 6188. That is all that was asked."
        say: "LM19 RTE now has permit 6188 for zone B."
    - - user: "What would the owner of YD70 PLO pay to park outside home?"
      - think: "Wanted: the permit price for YD70 PLO. zoneRules needs a zone, streetZone needs a street, so lookupVehicle first."
        calls: [{name: lookupVehicle, arguments: {plate: "YD70 PLO"}, result: "Petrol, kept at Nelson Grove."}]
      - think: "It is kept at Nelson Grove. Still needed: the zone, from streetZone."
        calls: [{name: streetZone, arguments: {street: "Nelson Grove"}, result: "zone=K bays=28"}]
      - think: "Zone K. Still needed: the price, from zoneRules."
        calls: [{name: zoneRules, arguments: {zone: "K"}, result: '{"hours": "09:00-17:00", "price": 140}'}]
      - think: "The price is 140. That is all that was asked."
        say: "They would pay 140 a year, for zone K."
    - - user: "SN22 WKC has paid, issue the permit"
      - think: "Wanted: a permit for SN22 WKC. issuePermit needs a zone, streetZone needs a street, so lookupVehicle first."
        calls: [{name: lookupVehicle, arguments: {plate: "SN22 WKC"}, result: "Electric, kept at Dyer's Hill."}]
      - think: "It is kept at Dyer's Hill. Still needed: the zone, from streetZone."
        calls: [{name: streetZone, arguments: {street: "Dyer's Hill"}, result: "zone=H bays=55"}]
      - think: "Zone H. Still needed: the permit, by issuePermit."
        calls: [{name: issuePermit, arguments: {plate: "SN22 WKC", zone: "H"}, result: "Permit 6243 issued."}]
      - think: "Permit 6243. That is all that was asked."
        say: "SN22 WKC now has permit 6243 for zone H."
    - - user: "The appeal was upheld, so scrap his fine."
      - think: "Wanted: a penalty cancelled. cancelTicket needs a notice number, which is not given, and no tool finds it. I must ask."
        say: "What is the number on the penalty notice?"
      - user: "904417"
      - think: "Wanted: notice 904417 cancelled. cancelTicket does that."
        calls: [{name: cancelTicket, arguments: {notice: 904417}, result: "CANCELLED 904417"}]
      - think: "It is cancelled. That is all that was asked."
        say: "Penalty notice 904417 is cancelled."
    - - user: "Phew, the queue's finally gone. Thanks for your help this morning."
      - think: "Wanted: a reply to thanks. No tool is needed, it is small talk."
        say: "You're welcome. Enjoy the quiet while it lasts!"
    - - user: "Which zone is Pump Lane in?"
      - think: "Wanted: the zone of Pump Lane. streetZone gives that."
        calls: [{name: streetZone, arguments: {street: "Pump Lane"}, result: "zone=M bays=16"}]
      - think: "Zone M. That is all that was asked."
        say: "Pump Lane is in zone M."
      - user: "how much is a year there"
      - think: "Wanted: the yearly price in zone M. zoneRules gives that."
        calls: [{name: zoneRules, arguments: {zone: "M"}, result: '{"hours": "10:00-16:00", "price": 60}'}]
      - think: "The price is 60. That is all that was asked."
        say: "A year in zone M costs 60."
- domain: home_adaptations
  tools:
    client_assessment: {description: "A client's main difficulty and postcode.", parameters: {client: {type: string}}}
    aid_for: {description: "The aid recommended for a difficulty.", parameters: {difficulty: {type: string}}}
    aid_maker: {description: "Who supplies an aid, and its price.", parameters: {aid: {type: string}}}
    maker_lead_time: {description: "How long a supplier takes.", parameters: {supplier: {type: string}}}
    loan_aids: {description: "Lend aids to a client.", parameters: {client: {type: string}, aids: {type: array, items: {type: string}}}}
    waiting_list: {description: "List the clients awaiting equipment."}
  episodes:
    - - user: "What do we recommend for someone who struggles with dressing?"
      - think: "Wanted: the aid for dressing. aid_for gives that."
        calls: [{name: aid_for, arguments: {difficulty: "dressing"}, result: "aid=button hook fitting=no"}]
      - think: "A button hook. That is all that was asked."
        say: "The recommended aid for dressing is a button hook."
    - - user: "how long's the wait on a hoist"
      - think: "Wanted: the wait for a hoist. maker_lead_time needs a supplier, so aid_maker first."
        calls: [{name: aid_maker, arguments: {aid: "hoist"}, result: '{"supplier": "Uplift", "price": 890}'}]
      - think: "Uplift supplies it. Still needed: the wait, from maker_lead_time."
        calls: [{name: maker_lead_time, arguments: {supplier: "Uplift"}, result: "12 days, free carriage"}]
      - think: "12 days. That is all that was asked."
        say: "A hoist takes 12 days to come from Uplift."
    - - user: "Bernard's having trouble with bathing. Lend him the usual thing."
      - think: "Wanted: a bathing aid lent to Bernard. loan_aids needs an aid, so aid_for first."
        calls: [{name: aid_for, arguments: {difficulty: "bathing"}, result: "aid=bath board fitting=yes"}]
      - think: "A bath board. Still needed: the loan, by loan_aids."
        calls: [{name: loan_aids, arguments: {client: "Bernard", aids: ["bath board"]}, result: "Loan 318, delivery Tuesday."}]
      - think: "Delivery on Tuesday. That is all that was asked."
        say: "Bernard's bath board will be delivered on Tuesday, loan 318."
    - - user: "Please send Winnie whatever her assessment calls for."
      - think: "Wanted: the right aid lent to Winnie. loan_aids needs an aid, aid_for needs a difficulty, so client_assessment first."
        calls: [{name: client_assessment, arguments: {client: "Winnie"}, result: "difficulty: standing\npostcode: NE4"}]
      - think: "Her difficulty is standing. Still needed: the aid, from aid_for."
        calls: [{name: aid_for, arguments: {difficulty: "standing"}, result: "aid=perching stool fitting=no"}]
      - think: "A perching stool. Still needed: the loan, by loan_aids."
        calls: [{name: loan_aids, arguments: {client: "Winnie", aids: ["perching stool"]}, result: "Loan 327, delivery Friday."}]
      - think: "Delivery on Friday. That is all that was asked."
        say: "Winnie's perching stool will be delivered on Friday, loan 327."
    - - user: "Gordon's daughter wants to know how long his equipment would take from the supplier."
      - think: "Wanted: the wait for Gordon's aid. maker_lead_time needs a supplier, aid_maker needs an aid, aid_for needs a difficulty, so client_assessment first."
        calls: [{name: client_assessment, arguments: {client: "Gordon"}, result: "difficulty: stairs\npostcode: NE9"}]
      - think: "His difficulty is stairs. Still needed: the aid, from aid_for."
        calls: [{name: aid_for, arguments: {difficulty: "stairs"}, result: "aid=stairlift fitting=yes"}]
      - think: "A stairlift. Still needed: the supplier, from aid_maker."
        calls: [{name: aid_maker, arguments: {aid: "stairlift"}, result: '{"supplier": "Glide", "price": 2400}'}]
      - think: "Glide supplies it. Still needed: the wait, from maker_lead_time."
        calls: [{name: maker_lead_time, arguments: {supplier: "Glide"}, result: "28 days, carriage 40"}]
      - think: "28 days. That is all that was asked."
        say: "Gordon's stairlift would take 28 days to come from Glide."
    - - user: "Lend Hilda a riser chair as long as they cost under five hundred."
      - think: "Wanted: a riser chair lent if under 500. loan_aids needs a price check, so aid_maker first."
        calls: [{name: aid_maker, arguments: {aid: "riser chair"}, result: '{"supplier": "Easyrest", "price": 640}'}]
      - think: "640 is not under 500, so no loan. That is all that was asked."
        say: "A riser chair costs 640, so I have not lent one to Hilda."
    - - user: "What does the person who's waited longest have trouble with?"
      - think: "Wanted: the longest waiter's difficulty. client_assessment needs a client, so waiting_list first."
        calls: [{name: waiting_list, arguments: {}, result: "Maud 9 days\nCyril 31 days\nJune 17 days"}]
      - think: "Cyril has waited longest, 31 days. Still needed: his difficulty, from client_assessment."
        calls: [{name: client_assessment, arguments: {client: "Cyril"}, result: "difficulty: gripping\npostcode: NE2"}]
      - think: "Gripping. That is all that was asked."
        say: "Cyril, who has waited 31 days, has trouble with gripping."
    - - user: "two grab rails and a commode for Sybil"
      - think: "Wanted: three aids lent to Sybil. loan_aids does that."
        calls: [{name: loan_aids, arguments: {client: "Sybil", aids: ["grab rail", "grab rail", "commode"]}, result: "Loan 340, delivery Monday."}]
      - think: "Delivery on Monday. That is all that was asked."
        say: "Two grab rails and a commode will reach Sybil on Monday, loan 340."
- domain: lifeboat_station
  system: "You help the volunteer manager of a lifeboat station."
  tools:
    crew_role: {description: "A volunteer's role and pager.", parameters: {name: {type: string}}}
    role_course: {description: "The refresher course that a role requires.", parameters: {role: {type: string}}}
    course_session: {description: "The next session of a course.", parameters: {course: {type: string}}}
    enrol: {description: "Put a volunteer on a session.", parameters: {name: {type: string}, session: {type: string}}}
    test_pager: {description: "Send a test alert to a pager.", parameters: {pager: {type: integer}}}
    on_call_now: {description: "The volunteer who is first on call."}
  episodes:
    - - user: "What refresher does a helm have to do?"
      - think: "Wanted: the course for a helm. role_course gives that."
        calls: [{name: role_course, arguments: {role: "helm"}, result: "Boat Handling, every 2 years"}]
      - think: "Boat Handling. That is all that was asked."
        say: "A helm must do Boat Handling every 2 years."
    - - user: "what's the job of whoever's first on call"
      - think: "Wanted: the on-call volunteer's role. crew_role needs a name, so on_call_now first."
        calls: [{name: on_call_now, arguments: {}, result: "Morwenna, until 06:00"}]
      - think: "It is Morwenna. Still needed: her role, from crew_role."
        calls: [{name: crew_role, arguments: {name: "Morwenna"}, result: '{"role": "coxswain", "pager": 11}'}]
      - think: "She is coxswain. That is all that was asked."
        say: "Morwenna is first on call, and she is a coxswain."
    - - user: "Euan says his bleeper never went off last night. Try it."
      - think: "Wanted: a test of Euan's pager. test_pager needs a pager number, so crew_role first."
        calls: [{name: crew_role, arguments: {name: "Euan"}, result: '{"role": "deckhand", "pager": 27}'}]
      - think: "Pager 27. Still needed: the test, by test_pager."
        calls: [{name: test_pager, arguments: {pager: 27}, result: "RECEIVED battery 15%"}]
      - think: "Received, battery 15%. That is all that was asked."
        say: "Euan's pager received the test, but its battery is at 15%."
    - - user: "When could Petra next do her refresher?"
      - think: "Wanted: the date of Petra's next refresher. course_session needs a course, role_course needs a role, so crew_role first."
        calls: [{name: crew_role, arguments: {name: "Petra"}, result: '{"role": "navigator", "pager": 19}'}]
      - think: "She is a navigator. Still needed: the course, from role_course."
        calls: [{name: role_course, arguments: {role: "navigator"}, result: "Radar Plotting, every 3 years"}]
      - think: "Radar Plotting. Still needed: its date, from course_session."
        calls: [{name: course_session, arguments: {course: "Radar Plotting"}, result: "session=RP4 date=8 February places=5"}]
      - think: "8 February. That is all that was asked."
        say: "Petra could do Radar Plotting on 8 February."
    - - user: "Angus is our mechanic and he's overdue. Sign him up for what mechanics need."
      - think: "Wanted: Angus enrolled on his refresher. enrol needs a session, course_session needs a course, so role_course first."
        calls: [{name: role_course, arguments: {role: "mechanic"}, result: "Marine Diesels, every 2 years"}]
      - think: "Marine Diesels. Still needed: a session, from course_session."
        calls: [{name: course_session, arguments: {course: "Marine Diesels"}, result: "session=MD9 date=22 April places=2"}]
      - think: "Session MD9. Still needed: the enrolment, by enrol."
        calls: [{name: enrol, arguments: {name: "Angus", session: "MD9"}, result: "Place confirmed."}]
      - think: "It is confirmed. That is all that was asked."
        say: "Angus has a place on Marine Diesels on 22 April."
    - - user: "test 31, 32 and 35, they're the new ones"
      - think: "Wanted: tests of three pagers. test_pager does that, one pager at a time. Three calls."
        calls:
          - {name: test_pager, arguments: {pager: 31}, result: "RECEIVED battery 98%"}
          - {name: test_pager, arguments: {pager: 32}, result: "NO REPLY"}
          - {name: test_pager, arguments: {pager: 35}, result: "RECEIVED battery 100%"}
      - think: "Only 32 did not reply. That is all that was asked."
        say: "Pagers 31 and 35 received the test, but 32 did not reply."
    - - user: "Put Lowri on SS2, please."
      - think: "Wanted: Lowri enrolled on SS2. enrol does that."
        calls: [{name: enrol, arguments: {name: "Lowri", session: "SS2"}, result: "Error: bookings busy, try again shortly."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: enrol, arguments: {name: "Lowri", session: "SS2"}, result: "Place confirmed."}]
      - think: "It is confirmed. That is all that was asked."
        say: "Lowri's place on SS2 is confirmed."
    - - user: "Book Jago onto the next course for a launcher."
      - think: "Wanted: Jago enrolled on the launcher course. enrol needs a session, course_session needs a course, so role_course first."
        calls: [{name: role_course, arguments: {role: "launcher"}, result: "Slipway Safety, every year"}]
      - think: "Slipway Safety. Still needed: a session, from course_session."
        calls: [{name: course_session, arguments: {course: "Slipway Safety"}, result: "Error: no session scheduled."}]
      - think: "There is no such session. I must say so."
        say: "Launchers need Slipway Safety, but no session is scheduled, so Jago is not booked."
- domain: advice_centre
  tools:
    enquiry_topic: {description: "What an enquiry is about.", parameters: {enquiry: {type: integer, description: "Enquiry number."}}}
    specialist: {description: "The adviser for a topic.", parameters: {topic: {type: string, description: "Such as debt."}}}
    adviser_clinic: {description: "Where and when an adviser sees people.", parameters: {adviser: {type: string, description: "First name."}}}
    refer: {description: "Pass an enquiry to an adviser.", parameters: {enquiry: {type: integer, description: "Enquiry number."}, adviser: {type: string, description: "First name."}}}
    book_interpreter: {description: "Arrange an interpreter for an enquiry.", parameters: {enquiry: {type: integer, description: "Enquiry number."}, language: {type: string, description: "Language spoken."}}}
  episodes:
    - - user: "remind me what 1162 was about"
      - think: "Wanted: the topic of enquiry 1162. enquiry_topic gives that."
        calls: [{name: enquiry_topic, arguments: {enquiry: 1162}, result: '{"topic": "pensions", "client": "Len"}'}]
      - think: "Pensions. That is all that was asked."
        say: "Enquiry 1162 is from Len, about pensions."
    - - user: "What day is our debt person in?"
      - think: "Wanted: the debt adviser's day. adviser_clinic needs an adviser, so specialist first."
        calls: [{name: specialist, arguments: {topic: "debt"}, result: "adviser=Moira caseload=23"}]
      - think: "The adviser is Moira. Still needed: her day, from adviser_clinic."
        calls: [{name: adviser_clinic, arguments: {adviser: "Moira"}, result: "Wednesdays at the Town Hall."}]
      - think: "Wednesdays. That is all that was asked."
        say: "Moira, the debt adviser, is at the Town Hall on Wednesdays."
    - - user: "1240 is an eviction, way beyond me. Hand it to someone who does those."
      - think: "Wanted: enquiry 1240 referred. refer needs an adviser, so specialist first."
        calls: [{name: specialist, arguments: {topic: "eviction"}, result: "adviser=Kenji caseload=15"}]
      - think: "The adviser is Kenji. Still needed: the referral, by refer."
        calls: [{name: refer, arguments: {enquiry: 1240, adviser: "Kenji"}, result: "referred, callback in 1 day"}]
      - think: "Callback in 1 day. That is all that was asked."
        say: "Enquiry 1240 is with Kenji, who will call back in 1 day."
    - - user: "Where should the client on 1318 go to see the right adviser?"
      - think: "Wanted: the clinic for enquiry 1318. adviser_clinic needs an adviser, specialist needs a topic, so enquiry_topic first."
        calls: [{name: enquiry_topic, arguments: {enquiry: 1318}, result: '{"topic": "redundancy", "client": "Carla"}'}]
      - think: "Redundancy. Still needed: the adviser, from specialist."
        calls: [{name: specialist, arguments: {topic: "redundancy"}, result: "adviser=Stefan caseload=9"}]
      - think: "The adviser is Stefan. Still needed: his clinic, from adviser_clinic."
        calls: [{name: adviser_clinic, arguments: {adviser: "Stefan"}, result: "Fridays at Bridge Library."}]
      - think: "Bridge Library on Fridays. That is all that was asked."
        say: "Carla should go to Bridge Library on a Friday to see Stefan."
    - - user: "pass 1405 on to whoever's best"
      - think: "Wanted: enquiry 1405 referred. refer needs an adviser, specialist needs a topic, so enquiry_topic first."
        calls: [{name: enquiry_topic, arguments: {enquiry: 1405}, result: '{"topic": "energy bills", "client": "Abdi"}'}]
      - think: "Energy bills. Still needed: the adviser, from specialist."
        calls: [{name: specialist, arguments: {topic: "energy bills"}, result: "adviser=Polly caseload=18"}]
      - think: "The adviser is Polly. Still needed: the referral, by refer."
        calls: [{name: refer, arguments: {enquiry: 1405, adviser: "Polly"}, result: "referred, callback in 3 days"}]
      - think: "Callback in 3 days. That is all that was asked."
        say: "Enquiry 1405 is with Polly, who will call back in 3 days."
    - - user: "We'll need an interpreter for 1477."
      - think: "Wanted: an interpreter for enquiry 1477. book_interpreter needs a language, which is not given, and no tool finds it. I must ask."
        say: "Which language does the client speak?"
      - user: "Tigrinya."
      - think: "Wanted: a Tigrinya interpreter for 1477. book_interpreter does that."
        calls: [{name: book_interpreter, arguments: {enquiry: 1477, language: "Tigrinya"}, result: "CONFIRMED Selam, by phone"}]
      - think: "Selam is confirmed. That is all that was asked."
        say: "Selam will interpret in Tigrinya by phone for enquiry 1477."
    - - user: "What does pro bono mean?"
      - think: "Wanted: the meaning of pro bono. No tool is needed, it is general knowledge."
        say: "It means professional work, often legal, done free of charge for the public good."
    - - user: "Who knows about immigration?"
      - think: "Wanted: the immigration adviser. specialist gives that."
        calls: [{name: specialist, arguments: {topic: "immigration"}, result: "adviser=Leila caseload=27"}]
      - think: "The adviser is Leila. That is all that was asked."
        say: "Leila is the immigration adviser."
      - user: "ok give her 1533"
      - think: "Wanted: enquiry 1533 referred to Leila. refer does that."
        calls: [{name: refer, arguments: {enquiry: 1533, adviser: "Leila"}, result: "referred, callback in 5 days"}]
      - think: "Callback in 5 days. That is all that was asked."
        say: "Enquiry 1533 is with Leila, who will call back in 5 days."
- domain: day_nursery
  tools:
    child_card: {description: "A child's room and comforter.", parameters: {child: {type: string}}}
    room_routine: {description: "A room's nap time and key worker.", parameters: {room: {type: string}}}
    shift_end: {description: "When a worker goes home.", parameters: {worker: {type: string}}}
    ask_to_phone: {description: "Ask a worker to ring a child's parent.", parameters: {worker: {type: string}, child: {type: string}}}
    head_counts: {description: "List how many children are in each room."}
    restock_room: {description: "Send supplies to a room.", parameters: {room: {type: string}, supplies: {type: array, items: {type: string}}}}
  episodes:
    - - user: "Arlo won't settle. What's his cuddly?"
      - think: "Wanted: Arlo's comforter. child_card gives that."
        calls: [{name: child_card, arguments: {child: "Arlo"}, result: '{"room": "Ducklings", "comforter": "blue rabbit"}'}]
      - think: "A blue rabbit. That is all that was asked."
        say: "Arlo's comforter is a blue rabbit."
    - - user: "when does Nia go down for her sleep"
      - think: "Wanted: Nia's nap time. room_routine needs a room, so child_card first."
        calls: [{name: child_card, arguments: {child: "Nia"}, result: '{"room": "Tadpoles", "comforter": "muslin"}'}]
      - think: "She is in Tadpoles. Still needed: the nap time, from room_routine."
        calls: [{name: room_routine, arguments: {room: "Tadpoles"}, result: "nap=12:30 worker=Becca"}]
      - think: "12:30. That is all that was asked."
        say: "Nia naps at 12:30."
    - - user: "Rafi's had a spill, get a clean vest to his room."
      - think: "Wanted: a vest sent to Rafi's room. restock_room needs a room, so child_card first."
        calls: [{name: child_card, arguments: {child: "Rafi"}, result: '{"room": "Cubs", "comforter": "toy bus"}'}]
      - think: "He is in Cubs. Still needed: the vest, by restock_room."
        calls: [{name: restock_room, arguments: {room: "Cubs", supplies: ["vest"]}, result: "Sent with Holly."}]
      - think: "Sent with Holly. That is all that was asked."
        say: "Holly is taking a vest to Cubs for Rafi."
    - - user: "Poppy's mum hopes to catch her key worker. How late are they here?"
      - think: "Wanted: when Poppy's key worker leaves. shift_end needs a worker, room_routine needs a room, so child_card first."
        calls: [{name: child_card, arguments: {child: "Poppy"}, result: '{"room": "Lambs", "comforter": "bear"}'}]
      - think: "She is in Lambs. Still needed: the worker, from room_routine."
        calls: [{name: room_routine, arguments: {room: "Lambs"}, result: "nap=13:00 worker=Danuta"}]
      - think: "The worker is Danuta. Still needed: her finish, from shift_end."
        calls: [{name: shift_end, arguments: {worker: "Danuta"}, result: "in 08:15, out 16:45"}]
      - think: "Out at 16:45. That is all that was asked."
        say: "Poppy's key worker, Danuta, is here until 16:45."
    - - user: "Could you have Ezra's key worker give his dad a ring?"
      - think: "Wanted: a call from Ezra's key worker. ask_to_phone needs a worker, room_routine needs a room, so child_card first."
        calls: [{name: child_card, arguments: {child: "Ezra"}, result: '{"room": "Chicks", "comforter": "dummy"}'}]
      - think: "He is in Chicks. Still needed: the worker, from room_routine."
        calls: [{name: room_routine, arguments: {room: "Chicks"}, result: "nap=11:45 worker=Tom"}]
      - think: "The worker is Tom. Still needed: the request, by ask_to_phone."
        calls: [{name: ask_to_phone, arguments: {worker: "Tom", child: "Ezra"}, result: "accepted, will ring at 12:00"}]
      - think: "He will ring at 12:00. That is all that was asked."
        say: "Tom will ring Ezra's dad at 12:00."
    - - user: "If Suki's here past five, ask her to phone Milo's parents."
      - think: "Wanted: a call if Suki stays past five. ask_to_phone needs her finishing time, so shift_end first."
        calls: [{name: shift_end, arguments: {worker: "Suki"}, result: "in 10:00, out 18:00"}]
      - think: "18:00 is past 17:00. Still needed: the request, by ask_to_phone."
        calls: [{name: ask_to_phone, arguments: {worker: "Suki", child: "Milo"}, result: "accepted, will ring at 17:20"}]
      - think: "She will ring at 17:20. That is all that was asked."
        say: "Suki is here until 18:00 and will ring Milo's parents at 17:20."
    - - user: "who's running the fullest room"
      - think: "Wanted: the worker in the fullest room. room_routine needs a room, so head_counts first."
        calls: [{name: head_counts, arguments: {}, result: "Bees 8\nPenguins 15\nKoalas 11"}]
      - think: "Penguins has most, 15. Still needed: its worker, from room_routine."
        calls: [{name: room_routine, arguments: {room: "Penguins"}, result: "nap=13:15 worker=Aoife"}]
      - think: "The worker is Aoife. That is all that was asked."
        say: "Aoife has the fullest room, Penguins, with 15 children."
    - - user: "Ladybirds want two aprons and a mop. Painting went well."
      - think: "Wanted: supplies sent to Ladybirds. restock_room does that."
        calls: [{name: restock_room, arguments: {room: "Ladybirds", supplies: ["apron", "apron", "mop"]}, result: "Sent with Grant."}]
      - think: "Sent with Grant. That is all that was asked."
        say: "Grant is taking two aprons and a mop to Ladybirds."
- domain: election_office
  system: "You support a council's electoral services team."
  tools:
    find_elector: {description: "An elector's roll number and street.", parameters: {name: {type: string}}}
    polling_district: {description: "The polling district of a street.", parameters: {street: {type: string}}}
    polling_place: {description: "Where a district votes.", parameters: {district: {type: string}}}
    building_access: {description: "Step-free access and parking at a building.", parameters: {building: {type: string}}}
    reprint_card: {description: "Post an elector a new poll card.", parameters: {roll_no: {type: integer}, large_print?: {type: boolean}}}
    send_booths: {description: "Deliver voting booths to a building.", parameters: {building: {type: string}, count: {type: integer}}}
  episodes:
    - - user: "where does district NB vote"
      - think: "Wanted: the polling place for NB. polling_place gives that."
        calls: [{name: polling_place, arguments: {district: "NB"}, result: "Drill Hall, 3 clerks"}]
      - think: "The Drill Hall. That is all that was asked."
        say: "District NB votes at the Drill Hall."
    - - user: "Caller lives on Sheep Street and has no idea where to vote."
      - think: "Wanted: the polling place for Sheep Street. polling_place needs a district, so polling_district first."
        calls: [{name: polling_district, arguments: {street: "Sheep Street"}, result: "district=KC electors=1420"}]
      - think: "District KC. Still needed: the place, from polling_place."
        calls: [{name: polling_place, arguments: {district: "KC"}, result: "Friends House, 2 clerks"}]
      - think: "Friends House. That is all that was asked."
        say: "Sheep Street votes at Friends House."
    - - user: "Olive can't read her poll card. Send her one in big type."
      - think: "Wanted: a large-print card for Olive. reprint_card needs a roll number, so find_elector first."
        calls: [{name: find_elector, arguments: {name: "Olive"}, result: '{"roll_no": 2847, "street": "Glebe Way"}'}]
      - think: "Roll number 2847. Still needed: the card, by reprint_card."
        calls: [{name: reprint_card, arguments: {roll_no: 2847, large_print: true}, result: "POSTED first class"}]
      - think: "It is posted. That is all that was asked."
        say: "A large-print poll card is posted to Olive, first class."
    - - user: "The new flats on Wharf Road mean queues. Get three more booths to wherever they vote."
      - think: "Wanted: three booths for Wharf Road's voters. send_booths needs a building, polling_place needs a district, so polling_district first."
        calls: [{name: polling_district, arguments: {street: "Wharf Road"}, result: "district=DA electors=2610"}]
      - think: "District DA. Still needed: the building, from polling_place."
        calls: [{name: polling_place, arguments: {district: "DA"}, result: "Rowing Club, 4 clerks"}]
      - think: "The Rowing Club. Still needed: the delivery, by send_booths."
        calls: [{name: send_booths, arguments: {building: "Rowing Club", count: 3}, result: "Delivery set for Wednesday."}]
      - think: "Set for Wednesday. That is all that was asked."
        say: "3 booths will be delivered to the Rowing Club on Wednesday."
    - - user: "Will Desmond be able to get his wheelchair into his polling station?"
      - think: "Wanted: access at Desmond's polling place. building_access needs a building, polling_place needs a district, polling_district needs a street, so find_elector first."
        calls: [{name: find_elector, arguments: {name: "Desmond"}, result: '{"roll_no": 915, "street": "Larch Avenue"}'}]
      - think: "He lives on Larch Avenue. Still needed: the district, from polling_district."
        calls: [{name: polling_district, arguments: {street: "Larch Avenue"}, result: "district=PF electors=980"}]
      - think: "District PF. Still needed: the building, from polling_place."
        calls: [{name: polling_place, arguments: {district: "PF"}, result: "Youth Centre, 2 clerks"}]
      - think: "The Youth Centre. Still needed: its access, from building_access."
        calls: [{name: building_access, arguments: {building: "Youth Centre"}, result: "step-free: yes\nparking: 6"}]
      - think: "It is step-free. That is all that was asked."
        say: "Yes, Desmond votes at the Youth Centre, which is step-free."
    - - user: "How many parking spaces do we get from Parish Room and Band Hut together?"
      - think: "Wanted: total parking at two buildings. building_access gives that, one building at a time. Two calls."
        calls:
          - {name: building_access, arguments: {building: "Parish Room"}, result: "step-free: no\nparking: 9"}
          - {name: building_access, arguments: {building: "Band Hut"}, result: "step-free: yes\nparking: 14"}
      - think: "9 + 14 = 23. That is all that was asked."
        say: "They have 23 parking spaces together."
    - - user: "two booths to Old School"
      - think: "Wanted: two booths sent to Old School. send_booths does that."
        calls: [{name: send_booths, arguments: {building: "Old School", count: 2}, result: "Error: building renamed, use Beacon Centre."}]
      - think: "It says to use Beacon Centre. Still needed: the delivery, by send_booths."
        calls: [{name: send_booths, arguments: {building: "Beacon Centre", count: 2}, result: "Delivery set for Tuesday."}]
      - think: "Set for Tuesday. That is all that was asked."
        say: "Old School is now called Beacon Centre, and 2 booths will be delivered there on Tuesday."
    - - user: "Fabian's card never came, do him another."
      - think: "Wanted: a new poll card for Fabian. reprint_card needs a roll number, so find_elector first."
        calls: [{name: find_elector, arguments: {name: "Fabian"}, result: "Error: not on the register."}]
      - think: "There is no such elector. I must say so."
        say: "Fabian is not on the register, so I could not send a card."
- domain: motor_insurance_desk
  tools:
    get_policy: {description: "A customer's policy number and car.", parameters: {customer: {type: string}}}
    car_class: {description: "The size class of a car model.", parameters: {model: {type: string}}}
    hire_rate: {description: "The daily cost of a courtesy car in a class.", parameters: {size: {type: string}}}
    book_courtesy_car: {description: "Reserve a courtesy car on a policy.", parameters: {policy: {type: string}, size: {type: string}}}
    add_driver: {description: "Add a named driver to a policy.", parameters: {policy: {type: string}, driver: {type: string}}}
  episodes:
    - - user: "What does a van cost us a day?"
      - think: "Wanted: the daily cost of a van. hire_rate gives that."
        calls: [{name: hire_rate, arguments: {size: "van"}, result: "daily=58 deposit=200"}]
      - think: "58 a day. That is all that was asked."
        say: "A courtesy van costs 58 a day."
    - - user: "day rate for something the same size as a Fiesta?"
      - think: "Wanted: the daily rate for a Fiesta's class. hire_rate needs a size, so car_class first."
        calls: [{name: car_class, arguments: {model: "Fiesta"}, result: "Class: small. Seats: 5."}]
      - think: "It is small. Still needed: the rate, from hire_rate."
        calls: [{name: hire_rate, arguments: {size: "small"}, result: "daily=27 deposit=100"}]
      - think: "27 a day. That is all that was asked."
        say: "A small car like a Fiesta costs 27 a day."
    - - user: "Renata wants her son Luca put on her insurance, he's just passed."
      - think: "Wanted: Luca added to Renata's policy. add_driver needs a policy, so get_policy first."
        calls: [{name: get_policy, arguments: {customer: "Renata"}, result: '{"policy": "MV-3381", "car": "Yaris"}'}]
      - think: "Policy MV-3381. Still needed: adding Luca, by add_driver."
        calls: [{name: add_driver, arguments: {policy: "MV-3381", driver: "Luca"}, result: "added, extra premium 410"}]
      - think: "Added for 410. That is all that was asked."
        say: "Luca is added to Renata's policy, for an extra premium of 410."
    - - user: "How much per day would a like-for-like car for Howard be?"
      - think: "Wanted: the daily rate for Howard's class. hire_rate needs a size, car_class needs a model, so get_policy first."
        calls: [{name: get_policy, arguments: {customer: "Howard"}, result: '{"policy": "MV-5027", "car": "Passat"}'}]
      - think: "He has a Passat. Still needed: its class, from car_class."
        calls: [{name: car_class, arguments: {model: "Passat"}, result: "Class: large. Seats: 5."}]
      - think: "It is large. Still needed: the rate, from hire_rate."
        calls: [{name: hire_rate, arguments: {size: "large"}, result: "daily=49 deposit=150"}]
      - think: "49 a day. That is all that was asked."
        say: "A large car like Howard's Passat would be 49 a day."
    - - user: "Bianca's been rear-ended. Reserve her something the size of her own car."
      - think: "Wanted: a matching courtesy car for Bianca. book_courtesy_car needs a size, car_class needs a model, so get_policy first."
        calls: [{name: get_policy, arguments: {customer: "Bianca"}, result: '{"policy": "MV-7746", "car": "Golf"}'}]
      - think: "Policy MV-7746, a Golf. Still needed: its class, from car_class."
        calls: [{name: car_class, arguments: {model: "Golf"}, result: "Class: medium. Seats: 5."}]
      - think: "It is medium. Still needed: the reservation, by book_courtesy_car."
        calls: [{name: book_courtesy_car, arguments: {policy: "MV-7746", size: "medium"}, result: "RESERVED ready 09:00"}]
      - think: "Ready at 09:00. That is all that was asked."
        say: "A medium car is reserved for Bianca and will be ready at 09:00."
    - - user: "add the wife to MV-2904"
      - think: "Wanted: a driver added to MV-2904. add_driver needs a driver's name, which is not given, and no tool finds it. I must ask."
        say: "What is her name?"
      - user: "Colette"
      - think: "Wanted: Colette added to MV-2904. add_driver does that."
        calls: [{name: add_driver, arguments: {policy: "MV-2904", driver: "Colette"}, result: "added, extra premium 35"}]
      - think: "Added for 35. That is all that was asked."
        say: "Colette is added to MV-2904, for an extra premium of 35."
    - - user: "How would you explain a write-off to a customer?"
      - think: "Wanted: the meaning of a write-off. No tool is needed, it is general knowledge."
        say: "A write-off is a car that is unsafe or too costly to repair, so the insurer pays its value instead."
    - - user: "What does Ismail drive?"
      - think: "Wanted: Ismail's car. get_policy gives that."
        calls: [{name: get_policy, arguments: {customer: "Ismail"}, result: '{"policy": "MV-6612", "car": "Galaxy"}'}]
      - think: "A Galaxy. That is all that was asked."
        say: "Ismail drives a Galaxy."
      - user: "How many does that seat?"
      - think: "Wanted: the seats in a Galaxy. car_class gives that."
        calls: [{name: car_class, arguments: {model: "Galaxy"}, result: "Class: people carrier. Seats: 7."}]
      - think: "7 seats. That is all that was asked."
        say: "The Galaxy seats 7."
- domain: flood_rest_centres
  tools:
    village_river: {description: "The river that a village lies on.", parameters: {village: {type: string, description: "Village name."}}}
    river_gauge: {description: "A river's level and trend.", parameters: {river: {type: string, description: "River name."}}}
    rest_centres: {description: "List a village's rest centres with free beds.", parameters: {village: {type: string, description: "Village name."}}}
    worst_hit: {description: "The village with the most flood calls."}
    issue_warning: {description: "Warn everyone along a river.", parameters: {river: {type: string, description: "River name."}, level: {type: string, enum: [amber, red], description: "Severity."}}}
    ship_supplies: {description: "Send equipment to a rest centre.", parameters: {centre: {type: string, description: "Centre name."}, items: {type: array, items: {type: string}, description: "One entry per item."}}}
  episodes:
    - - user: "how high's the Lugg"
      - think: "Wanted: the level of the Lugg. river_gauge gives that."
        calls: [{name: river_gauge, arguments: {river: "Lugg"}, result: "level=2.4m trend=steady"}]
      - think: "2.4 m. That is all that was asked."
        say: "The Lugg is at 2.4 m and steady."
    - - user: "The parish clerk at Nethercote asks whether their river is still coming up."
      - think: "Wanted: the trend of Nethercote's river. river_gauge needs a river, so village_river first."
        calls: [{name: village_river, arguments: {village: "Nethercote"}, result: '{"river": "Arrow", "homes": 210}'}]
      - think: "It is on the Arrow. Still needed: the trend, from river_gauge."
        calls: [{name: river_gauge, arguments: {river: "Arrow"}, result: "level=1.9m trend=falling"}]
      - think: "It is falling. That is all that was asked."
        say: "No, the Arrow is falling and stands at 1.9 m."
    - - user: "Put out an amber for the river through Stoneby."
      - think: "Wanted: an amber warning for Stoneby's river. issue_warning needs a river, so village_river first."
        calls: [{name: village_river, arguments: {village: "Stoneby"}, result: '{"river": "Wend", "homes": 95}'}]
      - think: "It is on the Wend. Still needed: the warning, by issue_warning."
        calls: [{name: issue_warning, arguments: {river: "Wend", level: "amber"}, result: "SENT to 640 phones"}]
      - think: "Sent to 640 phones. That is all that was asked."
        say: "An amber warning for the Wend has gone to 640 phones."
    - - user: "For the briefing, what's the water level where we're getting most calls?"
      - think: "Wanted: the river level at the worst-hit village. river_gauge needs a river, village_river needs a village, so worst_hit first."
        calls: [{name: worst_hit, arguments: {}, result: "Ashford, 37 calls"}]
      - think: "It is Ashford. Still needed: its river, from village_river."
        calls: [{name: village_river, arguments: {village: "Ashford"}, result: '{"river": "Teme", "homes": 330}'}]
      - think: "It is on the Teme. Still needed: the level, from river_gauge."
        calls: [{name: river_gauge, arguments: {river: "Teme"}, result: "level=4.1m trend=rising"}]
      - think: "4.1 m. That is all that was asked."
        say: "The Teme at Ashford is at 4.1 m and rising."
    - - user: "get a generator to the shelter in the worst affected village"
      - think: "Wanted: a generator for the worst-hit village. ship_supplies needs a centre, rest_centres needs a village, so worst_hit first."
        calls: [{name: worst_hit, arguments: {}, result: "Marlow End, 52 calls"}]
      - think: "It is Marlow End. Still needed: its centre, from rest_centres."
        calls: [{name: rest_centres, arguments: {village: "Marlow End"}, result: "Jubilee Hall: 18 beds"}]
      - think: "Jubilee Hall. Still needed: the generator, by ship_supplies."
        calls: [{name: ship_supplies, arguments: {centre: "Jubilee Hall", items: ["generator"]}, result: "Dispatched, due in 45 minutes."}]
      - think: "Due in 45 minutes. That is all that was asked."
        say: "A generator will reach Jubilee Hall in Marlow End in 45 minutes."
    - - user: "Go to red on the Frome if it's over three metres."
      - think: "Wanted: a red warning if over 3 m. issue_warning needs a gauge reading, so river_gauge first."
        calls: [{name: river_gauge, arguments: {river: "Frome"}, result: "level=3.3m trend=rising"}]
      - think: "3.3 is more than 3. Still needed: the warning, by issue_warning."
        calls: [{name: issue_warning, arguments: {river: "Frome", level: "red"}, result: "SENT to 1180 phones"}]
      - think: "Sent to 1180 phones. That is all that was asked."
        say: "The Frome is at 3.3 m, so I sent a red warning to 1,180 phones."
    - - user: "I've a coach of twenty-five in Holme. Where can they all sleep?"
      - think: "Wanted: a Holme centre with 25 beds. rest_centres gives that."
        calls: [{name: rest_centres, arguments: {village: "Holme"}, result: "Chapel Rooms: 12 beds\nHigh School: 40 beds\nBowls Club: 7 beds"}]
      - think: "Only the High School has 25 or more. That is all that was asked."
        say: "They can all sleep at the High School, which has 40 free beds."
    - - user: "Cricket Pavilion needs two heaters and an urn."
      - think: "Wanted: equipment sent to Cricket Pavilion. ship_supplies does that."
        calls: [{name: ship_supplies, arguments: {centre: "Cricket Pavilion", items: ["heater", "heater", "urn"]}, result: "Dispatched, due in 30 minutes."}]
      - think: "Due in 30 minutes. That is all that was asked."
        say: "Two heaters and an urn will reach Cricket Pavilion in 30 minutes."
