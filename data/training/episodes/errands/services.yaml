- domain: lending_library
  tools:
    search_catalogue:
      description: "Find books by title."
      parameters: {title: {type: string}}
    list_copies:
      description: "Where each copy of a book is."
      parameters: {book_id: {type: integer}}
    get_loans:
      description: "Return the reader's current loans."
    renew_loan:
      description: "Extend one loan."
      parameters: {loan_id: {type: string}}
  episodes:
    - - user: "Which branch has Middlemarch on the shelf?"
      - think: "Wanted: a branch with Middlemarch in. list_copies needs a book id, so search_catalogue first."
        calls: [{name: search_catalogue, arguments: {title: "Middlemarch"}, result: '[{"id": 7710, "title": "Notes on Middlemarch"}, {"id": 2094, "title": "Middlemarch"}]'}]
      - think: "The exact title is book 2094. Still needed: its copies, from list_copies."
        calls: [{name: list_copies, arguments: {book_id: 2094}, result: '{"Central": "on loan", "Eastfield": "on shelf", "Quayside": "missing"}'}]
      - think: "Only Eastfield says on shelf. That is all that was asked."
        say: "Middlemarch is on the shelf at Eastfield."
    - - user: "renew the beekeeping one for me"
      - think: "Wanted: the beekeeping book renewed. renew_loan needs a loan id, so get_loans first."
        calls: [{name: get_loans, arguments: {}, result: '[{"loan": "L-58", "title": "Dune"}, {"loan": "L-61", "title": "Easy Curries"}, {"loan": "L-73", "title": "Your First Hive"}]'}]
      - think: "Your First Hive is about bees, loan L-73. Still needed: the renewal, by renew_loan."
        calls: [{name: renew_loan, arguments: {loan_id: "L-73"}, result: '{"renewed": true, "due": "19 May"}'}]
      - think: "Renewed until 19 May. That is all that was asked."
        say: "Your First Hive is renewed until 19 May."
    - - user: "Please extend loan L-204."
      - think: "Wanted: an extension of loan L-204. renew_loan does that."
        calls: [{name: renew_loan, arguments: {loan_id: "L-204"}, result: "Error: busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: renew_loan, arguments: {loan_id: "L-204"}, result: '{"renewed": true, "due": "2 June"}'}]
      - think: "Now due 2 June. That is all that was asked."
        say: "Loan L-204 is extended to 2 June."
    - - user: "Who wrote Frankenstein?"
      - think: "Wanted: a famous author's name. No tool is needed, it is general knowledge."
        say: "Mary Shelley wrote Frankenstein."
- domain: hotel_desk
  system: "You assist the reception staff at the Larch Hotel."
  tools:
    find_guest:
      description: "Look up a guest's stay by first name."
      parameters: {name: {type: string}}
    room_bill:
      description: "Amount owed on a room."
      parameters: {room: {type: integer}}
    check_out:
      description: "Close a room's stay."
      parameters: {room: {type: integer}}
    send_items:
      description: "Have housekeeping bring things to a room."
      parameters: {room: {type: integer}, items: {type: array, items: {type: string}}}
  episodes:
    - - user: "Check Ingrid out, provided she owes nothing."
      - think: "Wanted: a check-out if nothing is owed. check_out needs the bill checked, room_bill needs a room, so find_guest first."
        calls: [{name: find_guest, arguments: {name: "Ingrid"}, result: "nights: 3\nroom: 412"}]
      - think: "Ingrid is in room 412. Still needed: the bill, from room_bill."
        calls: [{name: room_bill, arguments: {room: 412}, result: "paid: 390.00 EUR\nowed: 27.50 EUR"}]
      - think: "She owes 27.50, more than 0, so no check-out. That is all that was asked."
        say: "Ingrid still owes 27.50 EUR, so I did not check her out."
    - - user: "Kofi rang down for an iron and a blanket."
      - think: "Wanted: items taken to Kofi. send_items needs his room, so find_guest first."
        calls: [{name: find_guest, arguments: {name: "Kofi"}, result: "nights: 1\nroom: 108"}]
      - think: "Kofi is in room 108. Still needed: sending the items, by send_items."
        calls: [{name: send_items, arguments: {room: 108, items: ["iron", "blanket"]}, result: "status: accepted\neta: 15 minutes"}]
      - think: "Accepted, due in 15 minutes. That is all that was asked."
        say: "An iron and a blanket will reach Kofi in room 108 in 15 minutes."
    - - user: "One firm is covering 201 and 305. What's owed altogether?"
      - think: "Wanted: the total for two rooms. room_bill gives that, one room at a time. Two calls."
        calls:
          - {name: room_bill, arguments: {room: 201}, result: "owed: 140 EUR"}
          - {name: room_bill, arguments: {room: 305}, result: "owed: 215 EUR"}
      - think: "140 + 215 = 355. That is all that was asked."
        say: "The two rooms owe 355 EUR altogether."
    - - user: "Get some towels sent up."
      - think: "Wanted: towels sent to a room. send_items needs a room, which is not given, and no tool finds it. I must ask."
        say: "Which room are the towels for?"
      - user: "sorry, 517"
      - think: "Wanted: towels for room 517. send_items does that."
        calls: [{name: send_items, arguments: {room: 517, items: ["towels"]}, result: "status: accepted\neta: 5 minutes"}]
      - think: "Accepted, due in 5 minutes. That is all that was asked."
        say: "Towels will reach room 517 in 5 minutes."
- domain: physio_clinic
  tools:
    find_therapist:
      description: "Find who treats a body part."
      parameters: {body_part: {type: string}}
    open_slots:
      description: "List a therapist's free appointments."
      parameters: {therapist_id: {type: string}}
    book_slot:
      description: "Take an appointment."
      parameters: {slot_id: {type: string}}
    cancel_visit:
      description: "Cancel a booked visit."
      parameters: {reference: {type: string}}
  episodes:
    - - user: "I hurt my knee running. Get me the earliest appointment you can."
      - think: "Wanted: the earliest knee appointment. book_slot needs a slot id, open_slots needs a therapist id, so find_therapist first."
        calls: [{name: find_therapist, arguments: {body_part: "knee"}, result: "Marisol (th_9)"}]
      - think: "Marisol is th_9. Still needed: her slots, from open_slots."
        calls: [{name: open_slots, arguments: {therapist_id: "th_9"}, result: "s41 14 March 09:00\ns17 11 March 16:20\ns30 12 March 08:40"}]
      - think: "Dates: 14, 11, 12 March. The earliest is 11 March, s17. Still needed: the booking, by book_slot."
        calls: [{name: book_slot, arguments: {slot_id: "s17"}, result: "Booked, reference PH-662."}]
      - think: "Booked as PH-662. That is all that was asked."
        say: "You will see Marisol on 11 March at 16:20, reference PH-662."
    - - user: "Book slot s88, and once that's done drop my old visit PH-410."
      - think: "Wanted: a new booking, then a cancellation. cancel_visit needs the new booking made, so book_slot first."
        calls: [{name: book_slot, arguments: {slot_id: "s88"}, result: "Booked, reference PH-703."}]
      - think: "The new visit is PH-703. Still needed: cancelling PH-410, by cancel_visit."
        calls: [{name: cancel_visit, arguments: {reference: "PH-410"}, result: "Cancelled."}]
      - think: "PH-410 is cancelled. That is all that was asked."
        say: "Your new visit is PH-703, and PH-410 is cancelled."
    - - user: "When could somebody look at my jaw?"
      - think: "Wanted: free times for a jaw. open_slots needs a therapist id, so find_therapist first."
        calls: [{name: find_therapist, arguments: {body_part: "jaw"}, result: "No therapist found."}]
      - think: "There is no such therapist. I must say so."
        say: "I found no therapist here who treats the jaw."
    - - user: "I have to call off my visit."
      - think: "Wanted: the user's visit cancelled. cancel_visit needs a reference, which is not given, and no tool finds it. I must ask."
        say: "What is the reference of your visit?"
- domain: school_office
  tools:
    get_pupil:
      description: "Return a pupil's record."
      parameters: {name: {type: string}}
    get_class:
      description: "Return a class's teacher and size."
      parameters: {class_code: {type: string}}
    get_staff_contact:
      description: "Return contact details for a member of staff."
      parameters: {staff_id: {type: integer}}
    record_absence:
      description: "Mark a pupil absent today."
      parameters: {pupil_id: {type: integer}, reason: {type: string, enum: [illness, appointment, family]}}
  episodes:
    - - user: "How do I phone Yusuf's teacher?"
      - think: "Wanted: the teacher's phone. get_staff_contact needs a staff id, get_class needs a class code, so get_pupil first."
        calls: [{name: get_pupil, arguments: {name: "Yusuf"}, result: '{"pupil_id": 3318, "class": "4K"}'}]
      - think: "Yusuf is in 4K. Still needed: its teacher, from get_class."
        calls: [{name: get_class, arguments: {class_code: "4K"}, result: '{"pupils": 28, "assistant_id": 64, "teacher_id": 52}'}]
      - think: "The teacher is staff 52. Still needed: the phone, from get_staff_contact."
        calls: [{name: get_staff_contact, arguments: {staff_id: 52}, result: '{"name": "Helen", "phone": "555-0147"}'}]
      - think: "Helen is on 555-0147. That is all that was asked."
        say: "You can phone Yusuf's teacher, Helen, on 555-0147."
    - - user: "Poppy has a fever and won't be in."
      - think: "Wanted: Poppy marked absent. record_absence needs her id, so get_pupil first."
        calls: [{name: get_pupil, arguments: {name: "Poppy"}, result: '{"pupil_id": 2907, "class": "2A"}'}]
      - think: "Poppy is pupil 2907. Still needed: recording the illness, by record_absence."
        calls: [{name: record_absence, arguments: {pupil_id: 2907, reason: "illness"}, result: '{"saved": true}'}]
      - think: "The absence is saved. That is all that was asked."
        say: "Poppy is marked absent today for illness."
    - - user: "Which is biggest, 5A, 5B or 5C?"
      - think: "Wanted: the largest of three classes. get_class gives that, one class at a time. Three calls."
        calls:
          - {name: get_class, arguments: {class_code: "5A"}, result: '{"pupils": 26, "teacher_id": 71}'}
          - {name: get_class, arguments: {class_code: "5B"}, result: '{"pupils": 31, "teacher_id": 18}'}
          - {name: get_class, arguments: {class_code: "5C"}, result: '{"pupils": 29, "teacher_id": 40}'}
      - think: "Sizes: 26, 31, 29. The largest is 31, class 5B. That is all that was asked."
        say: "5B is the biggest, with 31 pupils."
    - - user: "Pupil 4120 is out at the dentist today, note it down"
      - think: "Wanted: pupil 4120 marked absent for an appointment. record_absence does that."
        calls: [{name: record_absence, arguments: {pupil_id: 4120, reason: "appointment"}, result: '{"saved": true}'}]
      - think: "The absence is saved. That is all that was asked."
        say: "Pupil 4120 is marked absent for an appointment."
- domain: gym
  system: "You are the members' assistant at a gym. Be brief."
  tools:
    timetable:
      description: "Sessions on a weekday."
      parameters: {day: {type: string}}
    join_session:
      description: "Sign the member up."
      parameters: {session_id: {type: string}}
    headcount:
      description: "People in the gym now."
    reserve_rack:
      description: "Hold a squat rack."
      parameters: {minutes: {type: integer}}
  episodes:
    - - user: "Put me in whichever Tuesday spin still has room."
      - think: "Wanted: a Tuesday spin place. join_session needs a session id, so timetable first."
        calls: [{name: timetable, arguments: {day: "Tuesday"}, result: "T1 spin 07:00, 0 places\nT2 yoga 12:00, 6 places\nT3 spin 18:30, 2 places"}]
      - think: "Spin places: T1 has 0, T3 has 2. Still needed: joining T3, by join_session."
        calls: [{name: join_session, arguments: {session_id: "T3"}, result: "Joined. Bike 14."}]
      - think: "Joined, on bike 14. That is all that was asked."
        say: "You are in Tuesday's 18:30 spin, on bike 14."
    - - user: "if there's under 40 people in, hold me a rack for half an hour"
      - think: "Wanted: a rack if under 40 are in. reserve_rack needs the count checked, so headcount first."
        calls: [{name: headcount, arguments: {}, result: "23"}]
      - think: "23 is under 40, so the condition holds. Still needed: a rack for 30 minutes, by reserve_rack."
        calls: [{name: reserve_rack, arguments: {minutes: 30}, result: "Rack C held."}]
      - think: "Rack C is held. That is all that was asked."
        say: "Only 23 people are in, so I held rack C for 30 minutes."
    - - user: "Sign me up for F4, or F6 if that's gone."
      - think: "Wanted: a place in F4, else F6. join_session does that."
        calls: [{name: join_session, arguments: {session_id: "F4"}, result: "Error: session full."}]
      - think: "F4 is full and the fallback is F6. Still needed: joining F6, by join_session."
        calls: [{name: join_session, arguments: {session_id: "F6"}, result: "Joined."}]
      - think: "F6 is joined. That is all that was asked."
        say: "F4 was full, so I signed you up for F6."
    - - user: "What time is boxing on Saturday?"
      - think: "Wanted: the time of Saturday's boxing. timetable gives that."
        calls: [{name: timetable, arguments: {day: "Saturday"}, result: "S1 boxing 10:15, 4 places\nS2 pilates 11:30, 9 places"}]
      - think: "Boxing, S1, is at 10:15. That is all that was asked."
        say: "Saturday's boxing is at 10:15."
      - user: "ok I'm in"
      - think: "Wanted: a place in that boxing session, S1. join_session does that."
        calls: [{name: join_session, arguments: {session_id: "S1"}, result: "Joined."}]
      - think: "S1 is joined. That is all that was asked."
        say: "You are signed up for Saturday's boxing."
- domain: tool_hire
  tools:
    list_stock:
      description: "List machines of one kind for hire."
      parameters: {kind: {type: string}}
    quote_hire:
      description: "Total price for hiring a machine."
      parameters: {sku: {type: string}, days: {type: integer}}
    reserve:
      description: "Set a machine aside."
      parameters:
        sku: {type: string}
        deliver?: {type: boolean, default: false}
  episodes:
    - - user: "What would your lightest floor sander cost me for a week?"
      - think: "Wanted: a week's price for the lightest sander. quote_hire needs a sku, so list_stock first."
        calls: [{name: list_stock, arguments: {kind: "floor sander"}, result: '[{"sku": "FS2", "kg": 19}, {"sku": "FS5", "kg": 42}, {"sku": "FS8", "kg": 33}]'}]
      - think: "Weights: 19, 42, 33. The lowest is 19, FS2. Still needed: the price for 7 days, from quote_hire."
        calls: [{name: quote_hire, arguments: {sku: "FS2", days: 7}, result: "£118"}]
      - think: "The price is £118. That is all that was asked."
        say: "The lightest sander, FS2, costs £118 for a week."
    - - user: "Reserve MX40 as long as three days comes to no more than £60."
      - think: "Wanted: MX40 if it costs at most £60. reserve needs the price checked, so quote_hire first."
        calls: [{name: quote_hire, arguments: {sku: "MX40", days: 3}, result: "£74"}]
      - think: "74 is above 60, so no reservation. That is all that was asked."
        say: "Three days costs £74, over your £60 limit, so I did not reserve it."
    - - user: "Compare your chippers on price for 2 days."
      - think: "Wanted: two-day prices for the chippers. quote_hire needs skus, so list_stock first."
        calls: [{name: list_stock, arguments: {kind: "chipper"}, result: '[{"sku": "CH1", "kg": 95}, {"sku": "CH7", "kg": 120}]'}]
      - think: "The chippers are CH1 and CH7. Still needed: a quote for each, from quote_hire."
        calls:
          - {name: quote_hire, arguments: {sku: "CH1", days: 2}, result: "£165"}
          - {name: quote_hire, arguments: {sku: "CH7", days: 2}, result: "£149"}
      - think: "Prices: 165, 149. The lower is 149, CH7. That is all that was asked."
        say: "CH7 is cheaper at £149 for 2 days, against £165 for CH1."
    - - user: "I'll take the DG15. No car, so you'll have to bring it."
      - think: "Wanted: DG15 reserved with delivery. reserve does that."
        calls: [{name: reserve, arguments: {sku: "DG15", deliver: true}, result: "Reserved for delivery, slip 9042."}]
      - think: "Reserved on slip 9042. That is all that was asked."
        say: "DG15 is reserved for delivery on slip 9042."
- domain: shoe_repair
  tools:
    findTicket:
      description: "Find a customer's repair tickets."
      parameters: {customer: {type: string}}
    ticketHistory:
      description: "Work log for a ticket."
      parameters: {ticket: {type: string}}
    textCustomer:
      description: "Text the owner of a ticket."
      parameters: {ticket: {type: string}, text: {type: string}}
  episodes:
    - - user: "Are Dmitri's boots done?"
      - think: "Wanted: the state of Dmitri's boots. ticketHistory needs a ticket, so findTicket first."
        calls: [{name: findTicket, arguments: {customer: "Dmitri"}, result: "K301 loafers; K344 boots"}]
      - think: "The boots are K344. Still needed: the work log, from ticketHistory."
        calls: [{name: ticketHistory, arguments: {ticket: "K344"}, result: "Mon 09:12 received\nTue 14:05 old soles off\nTue 14:30 waiting for leather"}]
      - think: "The last entry is waiting for leather. That is all that was asked."
        say: "No, Dmitri's boots are waiting for leather."
    - - user: "Text the owner of K290 what it came to."
      - think: "Wanted: the price texted for K290. textCustomer needs the price, so ticketHistory first."
        calls: [{name: ticketHistory, arguments: {ticket: "K290"}, result: "Wed 10:02 heels replaced\nWed 10:40 finished, total $36.50"}]
      - think: "The total is $36.50. Still needed: the text, by textCustomer."
        calls: [{name: textCustomer, arguments: {ticket: "K290", text: "Your repair came to $36.50."}, result: "delivered"}]
      - think: "The text was delivered. That is all that was asked."
        say: "I texted the owner of K290 that it came to $36.50."
    - - user: "What did Shivaun leave with us?"
      - think: "Wanted: the items Shivaun left. findTicket gives that."
        calls: [{name: findTicket, arguments: {customer: "Shivaun"}, result: "Error: unknown customer. Did you mean Siobhan?"}]
      - think: "It says to use Siobhan. Still needed: her tickets, from findTicket."
        calls: [{name: findTicket, arguments: {customer: "Siobhan"}, result: "K352 sandals"}]
      - think: "Siobhan left sandals, K352. That is all that was asked."
        say: "She is listed as Siobhan, and she left sandals on ticket K352."
    - - user: "Order us ten more tins of black polish."
      - think: "Wanted: polish ordered from a supplier. findTicket gives a customer's tickets, a different thing. No tool fits."
        say: "I can't order supplies; I can only look up repairs and text customers."
- domain: restaurant
  system: "You answer guests of the Olive Yard. Never guess about allergens."
  tools:
    get_menu:
      description: "Dishes in one course."
      parameters: {course: {type: string, enum: [starter, main, dessert]}}
    get_allergens:
      description: "Allergens in a dish."
      parameters: {dish_id: {type: integer}}
    order_dish:
      description: "Send a dish to the kitchen."
      parameters: {dish_id: {type: integer}, quantity: {type: integer}}
    book_table:
      description: "Reserve a table tonight."
      parameters: {people: {type: integer}, time: {type: string, description: "HH:MM, 24-hour."}}
  episodes:
    - - user: "One lemon tart please, but only if it's nut free."
      - think: "Wanted: a lemon tart if nut free. order_dish needs the allergens checked, get_allergens needs a dish id, so get_menu first."
        calls: [{name: get_menu, arguments: {course: "dessert"}, result: "#31 sorbet €5 | #34 lemon tart €7 | #36 tiramisu €8"}]
      - think: "The lemon tart is dish 34. Still needed: its allergens, from get_allergens."
        calls: [{name: get_allergens, arguments: {dish_id: 34}, result: '["egg", "almonds", "wheat"]'}]
      - think: "It has almonds, which are nuts, so no order. That is all that was asked."
        say: "The lemon tart contains almonds, so I did not order it."
    - - user: "We'll have two of your cheapest starter."
      - think: "Wanted: two of the cheapest starter. order_dish needs a dish id, so get_menu first."
        calls: [{name: get_menu, arguments: {course: "starter"}, result: "#11 squid €9 | #12 burrata €11 | #15 bean soup €6"}]
      - think: "Prices: 9, 11, 6. The lowest is 6, dish 15. Still needed: the order, by order_dish."
        calls: [{name: order_dish, arguments: {dish_id: 15, quantity: 2}, result: "Sent to kitchen."}]
      - think: "The order is sent. That is all that was asked."
        say: "I ordered two bean soups at €6 each."
    - - user: "Table for five at 7 tonight. Half past eight would do at a push."
      - think: "Wanted: a table for 5 at 19:00, else 20:30. book_table does that."
        calls: [{name: book_table, arguments: {people: 5, time: "19:00"}, result: "Error: nothing free at 19:00."}]
      - think: "19:00 is taken and the fallback is 20:30. Still needed: the booking, by book_table."
        calls: [{name: book_table, arguments: {people: 5, time: "20:30"}, result: "Table 8 reserved."}]
      - think: "Table 8 is reserved. That is all that was asked."
        say: "19:00 was taken, so I reserved table 8 for five at 20:30."
    - - user: "Can we get a table at 18:15?"
      - think: "Wanted: a table at 18:15. book_table needs a number of people, which is not given, and no tool finds it. I must ask."
        say: "How many people is the table for?"
      - user: "Just me and my sister."
      - think: "Wanted: a table for 2 at 18:15. book_table does that."
        calls: [{name: book_table, arguments: {people: 2, time: "18:15"}, result: "Table 3 reserved."}]
      - think: "Table 3 is reserved. That is all that was asked."
        say: "Table 3 is yours for two at 18:15."
- domain: box_office
  tools:
    find_show:
      description: "Find performances of a play."
      parameters: {title: {type: string}}
    seats_left:
      description: "Number of unsold seats."
      parameters: {performance_id: {type: string}}
    buy_tickets:
      description: "Buy seats for a performance."
      parameters: {performance_id: {type: string}, count: {type: integer}}
  episodes:
    - - user: "Three for the very last night of Hedda Gabler."
      - think: "Wanted: three seats for the last night. buy_tickets needs a performance id, so find_show first."
        calls: [{name: find_show, arguments: {title: "Hedda Gabler"}, result: '[{"id": "pf-80", "date": "27 Oct"}, {"id": "pf-82", "date": "9 Oct"}, {"id": "pf-85", "date": "18 Oct"}]'}]
      - think: "Dates: 27, 9, 18 Oct. The latest is 27 Oct, pf-80. Still needed: the tickets, by buy_tickets."
        calls: [{name: buy_tickets, arguments: {performance_id: "pf-80", count: 3}, result: '{"seats": "G4-G6", "total": "$96"}'}]
      - think: "Seats G4-G6 cost $96. That is all that was asked."
        say: "You have seats G4-G6 on 27 Oct for $96."
    - - user: "My drama group is 12 strong. If pf-19 can fit us all, buy the seats."
      - think: "Wanted: 12 seats for pf-19 if enough remain. buy_tickets needs the seats checked, so seats_left first."
        calls: [{name: seats_left, arguments: {performance_id: "pf-19"}, result: "47"}]
      - think: "47 is more than 12, so they fit. Still needed: the tickets, by buy_tickets."
        calls: [{name: buy_tickets, arguments: {performance_id: "pf-19", count: 12}, result: '{"seats": "M1-M12", "total": "$264"}'}]
      - think: "Seats M1-M12 cost $264. That is all that was asked."
        say: "There was room, so I bought seats M1-M12 for $264."
    - - user: "How many seats are unsold over the whole run of Medea?"
      - think: "Wanted: all unsold Medea seats. seats_left needs performance ids, so find_show first."
        calls: [{name: find_show, arguments: {title: "Medea"}, result: '[{"id": "pf-51", "date": "3 Nov"}, {"id": "pf-56", "date": "4 Nov"}]'}]
      - think: "The run is pf-51 and pf-56. Still needed: the seats for each, from seats_left."
        calls:
          - {name: seats_left, arguments: {performance_id: "pf-51"}, result: "18"}
          - {name: seats_left, arguments: {performance_id: "pf-56"}, result: "61"}
      - think: "18 + 61 = 79. That is all that was asked."
        say: "Medea has 79 unsold seats across its two performances."
    - - user: "Lovely show last night, thanks for your help!"
      - think: "Wanted: a reply to thanks. No tool is needed, it is small talk."
        say: "You're welcome, I'm glad you enjoyed it."
- domain: council_waste
  tools:
    lookup_address:
      description: "Return the property number and collection round for an address."
      parameters: {address: {type: string}}
    collection_day:
      description: "When a round collects one kind of waste."
      parameters: {round_code: {type: string}, waste: {type: string}}
    replace_bin:
      description: "Request a new bin."
      parameters: {property_no: {type: integer}, colour: {type: string}}
  episodes:
    - - user: "When does glass go out at 6 Tanner Row?"
      - think: "Wanted: the glass day. collection_day needs a round code, so lookup_address first."
        calls: [{name: lookup_address, arguments: {address: "6 Tanner Row"}, result: "property_no=50812 round=N3"}]
      - think: "The round is N3. Still needed: its glass day, from collection_day."
        calls: [{name: collection_day, arguments: {round_code: "N3", waste: "glass"}, result: "Every second Thursday"}]
      - think: "Glass goes every second Thursday. That is all that was asked."
        say: "Glass is collected at 6 Tanner Row every second Thursday."
    - - user: "Our green bin has split down the side and we need another. 88 Moor Lane."
      - think: "Wanted: a new green bin. replace_bin needs a property number, so lookup_address first."
        calls: [{name: lookup_address, arguments: {address: "88 Moor Lane"}, result: "property_no=61477 round=W1"}]
      - think: "The property is 61477. Still needed: the request, by replace_bin."
        calls: [{name: replace_bin, arguments: {property_no: 61477, colour: "green"}, result: "Accepted; arrives within 10 days."}]
      - think: "It arrives within 10 days. That is all that was asked."
        say: "Your new green bin will arrive within 10 days."
    - - user: "I'm on round E2. What day for grass cuttings?"
      - think: "Wanted: the grass cuttings day for round E2. collection_day gives that."
        calls: [{name: collection_day, arguments: {round_code: "E2", waste: "grass cuttings"}, result: "Error: waste must be one of general, glass, garden, paper."}]
      - think: "It says to use garden for such waste. Still needed: the day for garden, from collection_day."
        calls: [{name: collection_day, arguments: {round_code: "E2", waste: "garden"}, result: "Mondays"}]
      - think: "Garden waste goes on Mondays. That is all that was asked."
        say: "Grass cuttings go with garden waste on Mondays."
    - - user: "Paper day for round S5?"
      - think: "Wanted: the paper day for S5. collection_day gives that."
        calls: [{name: collection_day, arguments: {round_code: "S5", waste: "paper"}, result: "Fridays"}]
      - think: "Paper goes on Fridays. That is all that was asked."
        say: "Round S5 collects paper on Fridays."
      - user: "and glass?"
      - think: "Wanted: the glass day for the same round, S5. collection_day gives that."
        calls: [{name: collection_day, arguments: {round_code: "S5", waste: "glass"}, result: "Wednesdays"}]
      - think: "Glass goes on Wednesdays. That is all that was asked."
        say: "Round S5 collects glass on Wednesdays."
- domain: post_counter
  system: "You work the counter of a village post office."
  tools:
    read_scale:
      description: "Weight of the parcel on the scale."
    postage:
      description: "Price to send a parcel."
      parameters: {grams: {type: integer}, country: {type: string}}
    track:
      description: "Latest scan of an item."
      parameters: {barcode: {type: string}}
    depot_hours:
      description: "Opening hours of a depot."
      parameters: {depot_code: {type: string}}
  episodes:
    - - user: "It's on the scale. How much to Portugal?"
      - think: "Wanted: postage to Portugal. postage needs the weight, so read_scale first."
        calls: [{name: read_scale, arguments: {}, result: "1340 g"}]
      - think: "It weighs 1340 g. Still needed: the price, from postage."
        calls: [{name: postage, arguments: {grams: 1340, country: "Portugal"}, result: "£14.85"}]
      - think: "The price is £14.85. That is all that was asked."
        say: "Sending it to Portugal costs £14.85."
    - - user: "I missed RB4471GB. How late can I pick it up?"
      - think: "Wanted: the closing time where it is held. depot_hours needs a depot code, so track first."
        calls: [{name: track, arguments: {barcode: "RB4471GB"}, result: "11:52 nobody home; held at depot HX2"}]
      - think: "It is at depot HX2. Still needed: the hours, from depot_hours."
        calls: [{name: depot_hours, arguments: {depot_code: "HX2"}, result: "07:30-17:45"}]
      - think: "HX2 closes at 17:45. That is all that was asked."
        say: "You can pick it up from depot HX2 until 17:45."
    - - user: "Is half a kilo dearer to Japan or to Chile?"
      - think: "Wanted: the dearer of two countries for 500 g. postage gives that, one country at a time. Two calls."
        calls:
          - {name: postage, arguments: {grams: 500, country: "Japan"}, result: "£12.10"}
          - {name: postage, arguments: {grams: 500, country: "Chile"}, result: "£13.60"}
      - think: "Prices: 12.10, 13.60. The higher is 13.60, Chile. That is all that was asked."
        say: "Chile is dearer, at £13.60 against £12.10 for Japan."
    - - user: "where's LQ9025GB got to"
      - think: "Wanted: where LQ9025GB is now. track gives that."
        calls: [{name: track, arguments: {barcode: "LQ9025GB"}, result: "Error: tracking is down until tomorrow."}]
      - think: "Tracking is down until tomorrow, so a retry will not help. I must say so."
        say: "Tracking is down until tomorrow, so I can't tell where it is."
- domain: letting_agent
  tools:
    search_flats:
      description: "Flats to let in a district."
      parameters:
        district: {type: string}
        pets?: {type: boolean}
    flat_details:
      description: "Deposit and landlord of a flat."
      parameters: {flat_id: {type: string}}
    message_landlord:
      description: "Write to a landlord."
      parameters: {landlord_id: {type: string}, body: {type: string}}
  episodes:
    - - user: "What's the deposit on the roomiest flat in Leith?"
      - think: "Wanted: the largest Leith flat's deposit. flat_details needs a flat id, so search_flats first."
        calls: [{name: search_flats, arguments: {district: "Leith"}, result: '[{"id": "F14", "m2": 48}, {"id": "F27", "m2": 66}, {"id": "F33", "m2": 81}, {"id": "F39", "m2": 59}]'}]
      - think: "Areas: 48, 66, 81, 59. The largest is 81, F33. Still needed: its deposit, from flat_details."
        calls: [{name: flat_details, arguments: {flat_id: "F33"}, result: '{"deposit": "£1,650", "landlord": "LL6"}'}]
      - think: "The deposit is £1,650. That is all that was asked."
        say: "The roomiest flat, F33, has a deposit of £1,650."
    - - user: "Tell whoever owns F52 that the boiler is leaking."
      - think: "Wanted: a message to F52's owner. message_landlord needs a landlord id, so flat_details first."
        calls: [{name: flat_details, arguments: {flat_id: "F52"}, result: '{"deposit": "£900", "landlord": "LL21"}'}]
      - think: "The landlord is LL21. Still needed: the message, by message_landlord."
        calls: [{name: message_landlord, arguments: {landlord_id: "LL21", body: "The boiler in F52 is leaking."}, result: '{"sent": true}'}]
      - think: "The message is sent. That is all that was asked."
        say: "I told the landlord of F52 that the boiler is leaking."
    - - user: "Anything in Gorgie that would take my dog?"
      - think: "Wanted: Gorgie flats that allow pets. search_flats gives that."
        calls: [{name: search_flats, arguments: {district: "Gorgie", pets: true}, result: '[{"id": "F08", "m2": 44}, {"id": "F61", "m2": 57}]'}]
      - think: "F08 and F61 allow pets. That is all that was asked."
        say: "Yes, flats F08 and F61 in Gorgie allow pets."
    - - user: "What would flat F27 fetch if it were sold?"
      - think: "Wanted: a sale value. flat_details gives the deposit and landlord, a different thing. No tool fits."
        say: "I can't value a flat for sale with these letting tools."
- domain: pharmacy
  system: "Help patients with prescriptions. Do not give medical advice."
  tools:
    my_prescriptions:
      description: "List the patient's prescriptions."
    request_refill:
      description: "Order a refill."
      parameters: {rx: {type: string}}
    refill_status:
      description: "Progress of a refill."
      parameters: {rx: {type: string}}
    set_alerts:
      description: "Turn text alerts on or off."
      parameters: {enabled: {type: boolean}}
  episodes:
    - - user: "Is my inhaler ready to collect?"
      - think: "Wanted: the inhaler's status. refill_status needs an rx number, so my_prescriptions first."
        calls: [{name: my_prescriptions, arguments: {}, result: "RX771: salbutamol inhaler, 4 days left\nRX802: iron tablets, 26 days left"}]
      - think: "The inhaler is RX771. Still needed: its status, from refill_status."
        calls: [{name: refill_status, arguments: {rx: "RX771"}, result: "Ready at counter 2."}]
      - think: "It is ready at counter 2. That is all that was asked."
        say: "Yes, your inhaler is ready at counter 2."
    - - user: "Reorder anything I've got less than a week of."
      - think: "Wanted: refills for anything under 7 days. request_refill needs rx numbers, so my_prescriptions first."
        calls: [{name: my_prescriptions, arguments: {}, result: "RX118: ramipril, 19 days left\nRX240: eye drops, 12 days left"}]
      - think: "Days left: 19, 12. Neither is under 7, so no refill. That is all that was asked."
        say: "I reordered nothing, as you have 19 days of ramipril and 12 days of eye drops."
    - - user: "Refill RX655, then switch my text alerts on."
      - think: "Wanted: a refill, then alerts on. set_alerts needs the refill ordered, so request_refill first."
        calls: [{name: request_refill, arguments: {rx: "RX655"}, result: "Ordered for Thursday."}]
      - think: "RX655 is ordered for Thursday. Still needed: the alerts, by set_alerts."
        calls: [{name: set_alerts, arguments: {enabled: true}, result: "alerts: on"}]
      - think: "Alerts are on. That is all that was asked."
        say: "RX655 is ordered for Thursday, and your text alerts are on."
    - - user: "Stop texting me, please."
      - think: "Wanted: text alerts turned off. set_alerts does that."
        calls: [{name: set_alerts, arguments: {enabled: false}, result: "alerts: off"}]
      - think: "Alerts are off. That is all that was asked."
        say: "Your text alerts are now off."
- domain: car_garage
  tools:
    vehicle_by_plate:
      description: "Return a car's record."
      parameters: {plate: {type: string}}
    part_price:
      description: "Price of a part for a model."
      parameters: {model_code: {type: string}, part: {type: string}}
    schedule_service:
      description: "Book a car in."
      parameters: {plate: {type: string}, day: {type: string}}
  episodes:
    - - user: "How much is a new battery for KP19 XRT?"
      - think: "Wanted: a battery price. part_price needs a model code, so vehicle_by_plate first."
        calls: [{name: vehicle_by_plate, arguments: {plate: "KP19 XRT"}, result: "model_code: YAR3\nmiles_since_service: 2210"}]
      - think: "The model is YAR3. Still needed: the price, from part_price."
        calls: [{name: part_price, arguments: {model_code: "YAR3", part: "battery"}, result: "94 GBP"}]
      - think: "The battery is 94 GBP. That is all that was asked."
        say: "A new battery for KP19 XRT costs 94 GBP."
    - - user: "If DL66 OWN has done over 10,000 miles since its service, book it for Friday."
      - think: "Wanted: a service if over 10,000 miles. schedule_service needs the mileage checked, so vehicle_by_plate first."
        calls: [{name: vehicle_by_plate, arguments: {plate: "DL66 OWN"}, result: "model_code: OCT2\nmiles_since_service: 11384"}]
      - think: "11384 is above 10000, so it is due. Still needed: the Friday booking, by schedule_service."
        calls: [{name: schedule_service, arguments: {plate: "DL66 OWN", day: "Friday"}, result: "drop_off: 08:15"}]
      - think: "Drop-off is at 08:15. That is all that was asked."
        say: "It has done 11384 miles since its service, so I booked it for Friday at 08:15."
    - - user: "Total for a radiator and a thermostat, model FOC4?"
      - think: "Wanted: the total for two FOC4 parts. part_price gives that, one part at a time. Two calls."
        calls:
          - {name: part_price, arguments: {model_code: "FOC4", part: "radiator"}, result: "130 GBP"}
          - {name: part_price, arguments: {model_code: "FOC4", part: "thermostat"}, result: "24 GBP"}
      - think: "130 + 24 = 154. That is all that was asked."
        say: "The radiator and thermostat total 154 GBP."
    - - user: "Book my car in for Monday."
      - think: "Wanted: a Monday service. schedule_service needs a plate, which is not given, and no tool finds it. I must ask."
        say: "What is your car's number plate?"
- domain: hair_salon
  tools:
    past_visits:
      description: "A client's earlier visits."
      parameters: {client: {type: string}}
    colour_formula:
      description: "The dye mix used on a visit."
      parameters: {visit_id: {type: integer}}
    book_stylist:
      description: "Book a client with a stylist."
      parameters: {client: {type: string}, stylist: {type: string}, day: {type: string}}
  episodes:
    - - user: "What mix did we use on Noor last time?"
      - think: "Wanted: Noor's latest dye mix. colour_formula needs a visit id, so past_visits first."
        calls: [{name: past_visits, arguments: {client: "Noor"}, result: "visit 502, 2025-01-14, Bea\nvisit 688, 2025-06-03, Jon\nvisit 590, 2025-03-22, Bea"}]
      - think: "Months: January, June, March. The latest is June, visit 688. Still needed: the mix, from colour_formula."
        calls: [{name: colour_formula, arguments: {visit_id: 688}, result: "30 g 6N with 15 g 6G"}]
      - think: "The mix was 30 g 6N with 15 g 6G. That is all that was asked."
        say: "Last time Noor had 30 g 6N with 15 g 6G."
    - - user: "Clive wants Wednesday with the same person as before."
      - think: "Wanted: Clive booked with his earlier stylist. book_stylist needs that name, so past_visits first."
        calls: [{name: past_visits, arguments: {client: "Clive"}, result: "visit 641, 2025-05-09, Amara"}]
      - think: "He saw Amara. Still needed: the Wednesday booking, by book_stylist."
        calls: [{name: book_stylist, arguments: {client: "Clive", stylist: "Amara", day: "Wednesday"}, result: "Confirmed for 13:45."}]
      - think: "Confirmed for 13:45. That is all that was asked."
        say: "Clive is booked with Amara on Wednesday at 13:45."
    - - user: "Put Lucia in with Jon on Saturday, failing that with Bea."
      - think: "Wanted: Lucia on Saturday with Jon, else Bea. book_stylist does that."
        calls: [{name: book_stylist, arguments: {client: "Lucia", stylist: "Jon", day: "Saturday"}, result: "Error: Jon is on leave."}]
      - think: "Jon is on leave and the fallback is Bea. Still needed: the booking, by book_stylist."
        calls: [{name: book_stylist, arguments: {client: "Lucia", stylist: "Bea", day: "Saturday"}, result: "Error: Bea is fully booked."}]
      - think: "Bea is full too, and no other choice was given. I must say so."
        say: "I could not book Lucia on Saturday: Jon is on leave and Bea is fully booked."
    - - user: "formula for visit 377"
      - think: "Wanted: the mix for visit 377. colour_formula gives that."
        calls: [{name: colour_formula, arguments: {visit_id: 377}, result: "45 g 8A"}]
      - think: "The mix was 45 g 8A. That is all that was asked."
        say: "Visit 377 used 45 g 8A."
- domain: rail_lost_property
  system: "You staff a railway lost property desk. Be kind and factual."
  tools:
    search_found:
      description: "Search handed-in items by type."
      parameters: {item: {type: string}}
    item_location:
      description: "Where an item is kept."
      parameters: {tag: {type: string}}
    forward_item:
      description: "Send an item to a station."
      parameters: {tag: {type: string}, station: {type: string}}
  episodes:
    - - user: "I left a yellow umbrella on the train. Where can I fetch it?"
      - think: "Wanted: where the yellow umbrella is. item_location needs a tag, so search_found first."
        calls: [{name: search_found, arguments: {item: "umbrella"}, result: "Three handed in: black (tag U70), tartan (tag U74) and yellow (tag U79)."}]
      - think: "The yellow one is U79. Still needed: its location, from item_location."
        calls: [{name: item_location, arguments: {tag: "U79"}, result: "It is kept at Crewe, platform 5 office."}]
      - think: "It is at Crewe, platform 5 office. That is all that was asked."
        say: "A yellow umbrella is waiting at Crewe, in the platform 5 office."
    - - user: "If my red scarf has turned up, send it on to Derby."
      - think: "Wanted: a red scarf forwarded if found. forward_item needs a tag, so search_found first."
        calls: [{name: search_found, arguments: {item: "scarf"}, result: "Two handed in: grey (tag S12) and navy (tag S15)."}]
      - think: "Colours: grey, navy. Neither is red, so nothing to forward. That is all that was asked."
        say: "Only a grey and a navy scarf have turned up, so I sent nothing to Derby."
    - - user: "Get tag B33 to York unless it's there already."
      - think: "Wanted: B33 at York. forward_item needs its present place checked, so item_location first."
        calls: [{name: item_location, arguments: {tag: "B33"}, result: "It is kept at Leeds, main concourse."}]
      - think: "It is at Leeds, not York. Still needed: forwarding it, by forward_item."
        calls: [{name: forward_item, arguments: {tag: "B33", station: "York"}, result: "It will arrive on Tuesday."}]
      - think: "It arrives on Tuesday. That is all that was asked."
        say: "B33 was at Leeds, so I forwarded it to York for Tuesday."
    - - user: "Where's item G48 being held?"
      - think: "Wanted: where G48 is kept. item_location gives that."
        calls: [{name: item_location, arguments: {tag: "G48"}, result: "It is kept at Carlisle, ticket hall."}]
      - think: "It is in Carlisle's ticket hall. That is all that was asked."
        say: "G48 is held in the ticket hall at Carlisle."
      - user: "That's miles away. Can it come to Preston?"
      - think: "Wanted: G48 sent to Preston. forward_item does that."
        calls: [{name: forward_item, arguments: {tag: "G48", station: "Preston"}, result: "It will arrive on Friday."}]
      - think: "It arrives on Friday. That is all that was asked."
        say: "Yes, G48 will arrive at Preston on Friday."
- domain: print_shop
  tools:
    list_papers:
      description: "Return the papers in stock."
    quote_flyers:
      description: "Price a run of flyers."
      parameters: {paper_code: {type: string}, copies: {type: integer}}
    accept_quote:
      description: "Start printing a quoted job."
      parameters: {quote_id: {type: string}}
  episodes:
    - - user: "Print 250 flyers on your recycled stock, whatever it costs."
      - think: "Wanted: 250 recycled flyers printed. accept_quote needs a quote id, quote_flyers needs a paper code, so list_papers first."
        calls: [{name: list_papers, arguments: {}, result: '{"RC9": "recycled", "GL4": "gloss", "MT2": "matt"}'}]
      - think: "Recycled is RC9. Still needed: a quote, from quote_flyers."
        calls: [{name: quote_flyers, arguments: {paper_code: "RC9", copies: 250}, result: '{"quote_id": "q518", "usd": 42}'}]
      - think: "Quote q518 is $42. Still needed: accepting it, by accept_quote."
        calls: [{name: accept_quote, arguments: {quote_id: "q518"}, result: '{"ready": "Monday noon"}'}]
      - think: "Ready Monday noon. That is all that was asked."
        say: "Your 250 flyers cost $42 and will be ready Monday noon."
    - - user: "1000 on GL4. Go ahead if it's below $150."
      - think: "Wanted: the job printed if below $150. accept_quote needs a quote, so quote_flyers first."
        calls: [{name: quote_flyers, arguments: {paper_code: "GL4", copies: 1000}, result: '{"quote_id": "q533", "usd": 138}'}]
      - think: "138 is below 150, so go ahead. Still needed: accepting q533, by accept_quote."
        calls: [{name: accept_quote, arguments: {quote_id: "q533"}, result: '{"ready": "Thursday"}'}]
      - think: "Ready Thursday. That is all that was asked."
        say: "It came to $138, so I started the job, ready Thursday."
    - - user: "On MT2, how much extra is 500 over 300?"
      - think: "Wanted: the price gap between two runs. quote_flyers gives that, one run at a time. Two calls."
        calls:
          - {name: quote_flyers, arguments: {paper_code: "MT2", copies: 500}, result: '{"quote_id": "q540", "usd": 70}'}
          - {name: quote_flyers, arguments: {paper_code: "MT2", copies: 300}, result: '{"quote_id": "q541", "usd": 52}'}
      - think: "70 - 52 = 18. That is all that was asked."
        say: "500 flyers cost $18 more than 300."
    - - user: "what does CMYK stand for"
      - think: "Wanted: the meaning of CMYK. No tool is needed, it is general knowledge."
        say: "CMYK stands for cyan, magenta, yellow and key, which is black."
- domain: parking_garage
  tools:
    locate_car:
      description: "Bay and session of a parked car."
      parameters: {plate: {type: string}}
    time_remaining:
      description: "Paid minutes left on a session."
      parameters: {session: {type: string}}
    extend:
      description: "Add minutes to a session."
      parameters: {session: {type: string}, minutes: {type: integer}}
    free_bays:
      description: "Empty bays on a level."
      parameters: {level: {type: integer}}
  episodes:
    - - user: "Lunch is overrunning. Add two hours for 7ABC219."
      - think: "Wanted: 120 more minutes. extend needs a session, so locate_car first."
        calls: [{name: locate_car, arguments: {plate: "7ABC219"}, result: "bay 2-17, session ps_604"}]
      - think: "The session is ps_604. Still needed: the extension, by extend."
        calls: [{name: extend, arguments: {session: "ps_604", minutes: 120}, result: "OK until 16:05"}]
      - think: "Paid until 16:05. That is all that was asked."
        say: "Your parking now runs until 16:05."
    - - user: "Top up ps_771 by 30 minutes if it has fewer than 20 left."
      - think: "Wanted: a top-up if under 20 minutes remain. extend needs the minutes checked, so time_remaining first."
        calls: [{name: time_remaining, arguments: {session: "ps_771"}, result: "55"}]
      - think: "55 is not under 20, so no top-up. That is all that was asked."
        say: "It still has 55 minutes left, so I did not top it up."
    - - user: "Any spaces on the third level?"
      - think: "Wanted: empty bays on level 3. free_bays gives that."
        calls: [{name: free_bays, arguments: {level: 3}, result: "Error: sensors timed out, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: free_bays, arguments: {level: 3}, result: "9"}]
      - think: "There are 9 empty bays. That is all that was asked."
        say: "Yes, level 3 has 9 empty bays."
    - - user: "I can't remember where I parked! Plate 5KLM880."
      - think: "Wanted: where the car is parked. locate_car gives that."
        calls: [{name: locate_car, arguments: {plate: "5KLM880"}, result: "bay 4-02, session ps_912"}]
      - think: "The car is in bay 4-02. That is all that was asked."
        say: "Your car is in bay 4-02."
      - user: "phew. how long have I got?"
      - think: "Wanted: minutes left on that session, ps_912. time_remaining gives that."
        calls: [{name: time_remaining, arguments: {session: "ps_912"}, result: "13"}]
      - think: "13 minutes remain. That is all that was asked."
        say: "You have 13 minutes left."
- domain: removals
  system: "You give estimates for a small removals firm."
  tools:
    road_distance:
      description: "Kilometres by road between two towns."
      parameters: {origin: {type: string}, destination: {type: string}}
    estimate_move:
      description: "Price of a move."
      parameters: {km: {type: number}, bedrooms: {type: integer}}
    crew_for_job:
      description: "Who is assigned to a job."
      parameters: {job: {type: string}}
    worker_phone:
      description: "A worker's mobile number."
      parameters: {badge: {type: integer}}
  episodes:
    - - user: "We've finally sold! Three bedrooms, Ghent to Namur. What are we looking at?"
      - think: "Wanted: the price of the move. estimate_move needs the distance, so road_distance first."
        calls: [{name: road_distance, arguments: {origin: "Ghent", destination: "Namur"}, result: "121.6"}]
      - think: "The distance is 121.6 km. Still needed: the price, from estimate_move."
        calls: [{name: estimate_move, arguments: {km: 121.6, bedrooms: 3}, result: "About €1,280."}]
      - think: "The estimate is €1,280. That is all that was asked."
        say: "Your move from Ghent to Namur would cost about €1,280."
    - - user: "I need the driver's number for job MV-46."
      - think: "Wanted: the driver's phone. worker_phone needs a badge, so crew_for_job first."
        calls: [{name: crew_for_job, arguments: {job: "MV-46"}, result: "packer: Els (badge 12)\ndriver: Wout (badge 35)\nporter: Idris (badge 8)"}]
      - think: "The driver is Wout, badge 35. Still needed: his number, from worker_phone."
        calls: [{name: worker_phone, arguments: {badge: 35}, result: "555-0182"}]
      - think: "His number is 555-0182. That is all that was asked."
        say: "The driver, Wout, is on 555-0182."
    - - user: "Price a one-bedroom move to Bruges. It's 44 km."
      - think: "Wanted: a price, with the distance already given. estimate_move gives that."
        calls: [{name: estimate_move, arguments: {km: 44, bedrooms: 1}, result: "About €390."}]
      - think: "The estimate is €390. That is all that was asked."
        say: "That move would cost about €390."
    - - user: "How far is Leuven from Antwrep?"
      - think: "Wanted: the distance between two towns. road_distance gives that."
        calls: [{name: road_distance, arguments: {origin: "Antwrep", destination: "Leuven"}, result: "Error: no town Antwrep. Closest match: Antwerp."}]
      - think: "It says to use Antwerp. Still needed: the distance, from road_distance."
        calls: [{name: road_distance, arguments: {origin: "Antwerp", destination: "Leuven"}, result: "62.3"}]
      - think: "It is 62.3 km. That is all that was asked."
        say: "Leuven is 62.3 km from Antwerp by road."
- domain: self_storage
  tools:
    vacant_units:
      description: "Units available to rent."
    rent_unit:
      description: "Start renting a unit."
      parameters: {unit: {type: string}, months: {type: integer}}
    units_of:
      description: "Units that a tenant rents."
      parameters: {tenant: {type: string}}
    door_log:
      description: "Door openings of a unit this month."
      parameters: {unit: {type: string}}
  episodes:
    - - user: "I need at least 8 square metres for half a year. Take the cheapest that fits."
      - think: "Wanted: the cheapest unit of 8 m2 or more. rent_unit needs a unit, so vacant_units first."
        calls: [{name: vacant_units, arguments: {}, result: "A2 | 5 m2 | $45/month\nB9 | 9 m2 | $82/month\nC4 | 12 m2 | $104/month"}]
      - think: "A2 is too small. Other prices: 82, 104. The lowest is 82, B9. Still needed: renting it, by rent_unit."
        calls: [{name: rent_unit, arguments: {unit: "B9", months: 6}, result: "Rented. Collect key at office."}]
      - think: "B9 is rented. That is all that was asked."
        say: "I rented unit B9, 9 m2 at $82 a month, for 6 months."
    - - user: "When was Greta's unit last opened?"
      - think: "Wanted: the last opening of Greta's unit. door_log needs the unit, so units_of first."
        calls: [{name: units_of, arguments: {tenant: "Greta"}, result: '["D11"]'}]
      - think: "Greta rents D11. Still needed: its door log, from door_log."
        calls: [{name: door_log, arguments: {unit: "D11"}, result: "04 Aug 10:21 opened\n17 Aug 18:47 opened"}]
      - think: "Dates: 04, 17 Aug. The latest is 17 Aug 18:47. That is all that was asked."
        say: "Greta's unit was last opened on 17 Aug at 18:47."
    - - user: "How many times were Pavel's units opened this month, in all?"
      - think: "Wanted: total openings of Pavel's units. door_log needs the units, so units_of first."
        calls: [{name: units_of, arguments: {tenant: "Pavel"}, result: '["A7", "E3"]'}]
      - think: "Pavel rents A7 and E3. Still needed: both logs, from door_log."
        calls:
          - {name: door_log, arguments: {unit: "A7"}, result: "02 Aug 08:03 opened\n09 Aug 12:30 opened"}
          - {name: door_log, arguments: {unit: "E3"}, result: "09 Aug 12:44 opened"}
      - think: "Openings: 2 + 1 = 3. That is all that was asked."
        say: "Pavel's units were opened 3 times this month."
    - - user: "Unlock C8 for me, I forgot my key."
      - think: "Wanted: a door unlocked. door_log gives past openings, a different thing. No tool fits."
        say: "I can't unlock units, so please ask the staff."
- domain: evening_college
  system: "You handle enrolment for adult evening courses."
  tools:
    find_course:
      description: "Search courses by subject."
      parameters: {subject: {type: string}}
    course_info:
      description: "Night, room and length of a course."
      parameters: {code: {type: string}}
    enrol:
      description: "Enrol the learner."
      parameters: {code: {type: string}}
  episodes:
    - - user: "I've never spoken a word of Italian. Sign me up for something suitable."
      - think: "Wanted: a place in beginners' Italian. enrol needs a course code, so find_course first."
        calls: [{name: find_course, arguments: {subject: "Italian"}, result: '[{"code": "IT-5", "level": "beginner"}, {"code": "IT-2", "level": "advanced"}]'}]
      - think: "The beginner course is IT-5. Still needed: the enrolment, by enrol."
        calls: [{name: enrol, arguments: {code: "IT-5"}, result: "Enrolled; starts 8 September."}]
      - think: "Enrolled, starting 8 September. That is all that was asked."
        say: "You are enrolled in beginner Italian, IT-5, which starts 8 September."
    - - user: "Enrol me in welding unless it's on Mondays, when I work late."
      - think: "Wanted: welding, if not on Mondays. enrol needs the night checked, course_info needs a code, so find_course first."
        calls: [{name: find_course, arguments: {subject: "welding"}, result: '[{"code": "WD-1", "level": "any"}]'}]
      - think: "Welding is course WD-1. Still needed: its night, from course_info."
        calls: [{name: course_info, arguments: {code: "WD-1"}, result: "Mondays, workshop 2, 10 weeks"}]
      - think: "It runs on Mondays, so no enrolment. That is all that was asked."
        say: "Welding runs on Mondays, so I did not enrol you."
    - - user: "Which is shorter, PH-3 or DR-8?"
      - think: "Wanted: the shorter of two courses. course_info gives that, one course at a time. Two calls."
        calls:
          - {name: course_info, arguments: {code: "PH-3"}, result: "Tuesdays, room 14, 6 weeks"}
          - {name: course_info, arguments: {code: "DR-8"}, result: "Thursdays, room 5, 12 weeks"}
      - think: "Weeks: 6, 12. The lower is 6, PH-3. That is all that was asked."
        say: "PH-3 is shorter, at 6 weeks against 12."
    - - user: "Which room is falconry in?"
      - think: "Wanted: the falconry room. course_info needs a code, so find_course first."
        calls: [{name: find_course, arguments: {subject: "falconry"}, result: "[]"}]
      - think: "There is no such course. I must say so."
        say: "I found no falconry course."
- domain: florist
  tools:
    bouquets:
      description: "Bouquets made for an occasion."
      parameters: {occasion: {type: string, enum: [birthday, sympathy, wedding]}}
    saved_address:
      description: "Address id of a saved recipient."
      parameters: {name: {type: string}}
    send_bouquet:
      description: "Deliver a bouquet."
      parameters:
        bouquet_id: {type: string}
        address_id: {type: string}
        note?: {type: string}
    delivery_status:
      description: "Where a delivery is."
      parameters: {delivery_no: {type: integer}}
  episodes:
    - - user: "Rosa turns 70. Send her the most expensive bunch you do."
      - think: "Wanted: the dearest birthday bouquet for Rosa. send_bouquet needs a bouquet id from bouquets and an address id from saved_address, so bouquets first."
        calls: [{name: bouquets, arguments: {occasion: "birthday"}, result: "bq6 peonies $68; bq2 tulips $35; bq9 lilies $54"}]
      - think: "Prices: 68, 35, 54. The highest is 68, bq6. Still needed: Rosa's address id, from saved_address."
        calls: [{name: saved_address, arguments: {name: "Rosa"}, result: "adr_14"}]
      - think: "Her address is adr_14. Still needed: sending it, by send_bouquet."
        calls: [{name: send_bouquet, arguments: {bouquet_id: "bq6", address_id: "adr_14"}, result: "Delivery 7305 goes out tomorrow."}]
      - think: "It goes out tomorrow. That is all that was asked."
        say: "The $68 peonies go out to Rosa tomorrow."
    - - user: "bq3 to Hamid, with the note 'Thinking of you'"
      - think: "Wanted: bq3 sent to Hamid. send_bouquet needs an address id, so saved_address first."
        calls: [{name: saved_address, arguments: {name: "Hamid"}, result: "adr_27"}]
      - think: "His address is adr_27. Still needed: sending it with the note, by send_bouquet."
        calls: [{name: send_bouquet, arguments: {bouquet_id: "bq3", address_id: "adr_27", note: "Thinking of you"}, result: "Delivery 7311 goes out today."}]
      - think: "It goes out today. That is all that was asked."
        say: "The bouquet and your note go out to Hamid today."
    - - user: "Have my flowers arrived?"
      - think: "Wanted: a delivery's status. delivery_status needs a delivery number, which is not given, and no tool finds it. I must ask."
        say: "What is the delivery number?"
      - user: "The receipt says 7268."
      - think: "Wanted: the status of 7268. delivery_status gives that."
        calls: [{name: delivery_status, arguments: {delivery_no: 7268}, result: "Left with a neighbour at 11:20."}]
      - think: "Left with a neighbour at 11:20. That is all that was asked."
        say: "Your flowers were left with a neighbour at 11:20."
    - - user: "What do you have for a funeral?"
      - think: "Wanted: the choice of sympathy bouquets. bouquets gives that."
        calls: [{name: bouquets, arguments: {occasion: "sympathy"}, result: "bq3 white roses $49; bq8 irises $38"}]
      - think: "White roses are $49 and irises $38. That is all that was asked."
        say: "We have white roses for $49 and irises for $38."
