- domain: staff_directory
  tools:
    find_employee: {description: "Search staff by name.", parameters: {name: {type: string}}}
    get_profile: {description: "Return an employee's desk, extension and manager.", parameters: {employee_id: {type: string}}}
    leave_balance: {description: "Return the days of leave left.", parameters: {employee_id: {type: string}}}
  episodes:
    - - user: "Where does Imogen sit?"
      - think: "Wanted: the desk Imogen sits at. get_profile needs an employee id, so find_employee first."
        calls: [{name: find_employee, arguments: {name: "Imogen"}, result: '{"employee_id": "E417", "name": "Imogen"}'}]
      - think: "Imogen's id is E417. Still needed: her desk, from get_profile."
        calls: [{name: get_profile, arguments: {employee_id: "E417"}, result: '{"desk": "3F-12", "extension": 2281, "manager_id": "E090"}'}]
      - think: "Her desk is 3F-12. That is all that was asked."
        say: "Imogen sits at desk 3F-12."
    - - user: "I need to ring whoever manages E552. What extension?"
      - think: "Wanted: the extension of E552's manager. get_profile needs the manager's id, which is on E552's profile, so get_profile first."
        calls: [{name: get_profile, arguments: {employee_id: "E552"}, result: '{"desk": "1F-03", "extension": 2610, "manager_id": "E138"}'}]
      - think: "The manager is E138; 2610 is E552's own number. Still needed: the manager's extension, from get_profile."
        calls: [{name: get_profile, arguments: {employee_id: "E138"}, result: '{"desk": "1F-20", "extension": 2475, "manager_id": "E004"}'}]
      - think: "E138 has extension 2475. That is all that was asked."
        say: "Their manager, E138, is on extension 2475."
    - - user: "how much holiday has Kathrin got left"
      - think: "Wanted: Kathrin's remaining leave. leave_balance needs an employee id, so find_employee first."
        calls: [{name: find_employee, arguments: {name: "Kathrin"}, result: "Error: no such name. Did you mean 'Kathryn'?"}]
      - think: "It says to use Kathryn. Still needed: her id, from find_employee."
        calls: [{name: find_employee, arguments: {name: "Kathryn"}, result: '{"employee_id": "E263", "name": "Kathryn"}'}]
      - think: "Kathryn's id is E263. Still needed: her leave balance, from leave_balance."
        calls: [{name: leave_balance, arguments: {employee_id: "E263"}, result: '{"days_left": 11.5}'}]
      - think: "She has 11.5 days left. That is all that was asked."
        say: "Kathryn, as the directory spells it, has 11.5 days left."
    - - user: "Give Omar a 4% raise."
      - think: "Wanted: a change to Omar's pay. get_profile gives an employee's details, a different thing. No tool fits."
        say: "I can't change pay with the tools here."

- domain: warehouse
  system: "You assist the warehouse shift lead. Keep replies short."
  tools:
    sku_for: {description: "Look up the SKU of a product.", parameters: {product: {type: string}}}
    stock_level: {description: "Units on hand and their bin.", parameters: {sku: {type: string}}}
    reorder: {description: "Order more units.", parameters: {sku: {type: string}, quantity: {type: integer}}}
  episodes:
    - - user: "If we're under 50 on pallet wrap, order 200."
      - think: "Wanted: a reorder if pallet wrap is under 50. reorder needs the stock checked, stock_level needs a SKU, so sku_for first."
        calls: [{name: sku_for, arguments: {product: "pallet wrap"}, result: "PW-3308"}]
      - think: "The SKU is PW-3308. Still needed: its stock level, from stock_level."
        calls: [{name: stock_level, arguments: {sku: "PW-3308"}, result: "on_hand: 34\nbin: D7"}]
      - think: "On hand: 34. 34 is under 50, so the condition holds. Still needed: the order, by reorder."
        calls: [{name: reorder, arguments: {sku: "PW-3308", quantity: 200}, result: "ordered: 200\nref: R-7714"}]
      - think: "The order is placed as R-7714. That is all that was asked."
        say: "Only 34 were left, so I ordered 200 (R-7714)."
    - - user: "Top up the nitrile gloves with another 500, but only if there are fewer than 120."
      - think: "Wanted: a reorder if gloves are under 120. reorder needs the stock checked, stock_level needs a SKU, so sku_for first."
        calls: [{name: sku_for, arguments: {product: "nitrile gloves"}, result: "NG-0952"}]
      - think: "The SKU is NG-0952. Still needed: its stock level, from stock_level."
        calls: [{name: stock_level, arguments: {sku: "NG-0952"}, result: "on_hand: 186\nbin: A2"}]
      - think: "On hand: 186. 186 is not under 120, so no order. That is all that was asked."
        say: "There are 186 on hand, which is not fewer than 120, so I ordered nothing."
    - - user: "Total units across BX-110 and BX-240?"
      - think: "Wanted: the total stock of two SKUs. stock_level gives that, one SKU at a time. Two calls."
        calls:
          - {name: stock_level, arguments: {sku: "BX-110"}, result: "on_hand: 62\nbin: F1"}
          - {name: stock_level, arguments: {sku: "BX-240"}, result: "on_hand: 25\nbin: F4"}
      - think: "Counts: 62 and 25. 62 + 25 = 87. That is all that was asked."
        say: "There are 87 units: 62 of BX-110 and 25 of BX-240."
    - - user: "Get more TP-6021 in."
      - think: "Wanted: more TP-6021 ordered. reorder needs a quantity, which is not given, and no tool finds it. I must ask."
        say: "How many units of TP-6021 should I order?"
      - user: "six dozen"
      - think: "Wanted: six dozen, so 72 units of TP-6021. reorder does that."
        calls: [{name: reorder, arguments: {sku: "TP-6021", quantity: 72}, result: "ordered: 72\nref: R-7730"}]
      - think: "The order is placed as R-7730. That is all that was asked."
        say: "I ordered 72 units of TP-6021 (R-7730)."

- domain: parcels
  tools:
    parcels_for: {description: "List the parcels addressed to a recipient.", parameters: {recipient: {type: string}}}
    track: {description: "Get the scans of a parcel.", parameters: {tracking_no: {type: string}}}
    weigh: {description: "Get a parcel's recorded weight.", parameters: {tracking_no: {type: string}}}
    postage_quote: {description: "Price a shipment.", parameters: {weight_kg: {type: number}, country: {type: string}}}
  episodes:
    - - user: "Where's the most recent thing we sent to Dalia?"
      - think: "Wanted: where Dalia's latest parcel is. track needs a tracking number, so parcels_for first."
        calls: [{name: parcels_for, arguments: {recipient: "Dalia"}, result: "QX4410 sent 3 May\nQX5872 sent 19 May\nQX5003 sent 11 May"}]
      - think: "Sent: 3, 19, 11 May. The latest is 19 May, QX5872. Still needed: its location, from track."
        calls: [{name: track, arguments: {tracking_no: "QX5872"}, result: "06:12 left Crewe hub\n09:47 arrived Bangor depot"}]
      - think: "The last scan is Bangor depot at 09:47. That is all that was asked."
        say: "Parcel QX5872 arrived at Bangor depot at 09:47."
    - - user: "What would forwarding LM2096 to Portugal cost?"
      - think: "Wanted: postage to Portugal. postage_quote needs the weight, so weigh first."
        calls: [{name: weigh, arguments: {tracking_no: "LM2096"}, result: "3.65 kg"}]
      - think: "The parcel weighs 3.65 kg. Still needed: the price, from postage_quote."
        calls: [{name: postage_quote, arguments: {weight_kg: 3.65, country: "Portugal"}, result: "EUR 21.40, 4 working days"}]
      - think: "The price is EUR 21.40. That is all that was asked."
        say: "Forwarding LM2096 to Portugal would cost EUR 21.40."
    - - user: "has ZT7731 arrived?"
      - think: "Wanted: the status of ZT7731. track gives that."
        calls: [{name: track, arguments: {tracking_no: "ZT7731"}, result: "Error: carrier busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: track, arguments: {tracking_no: "ZT7731"}, result: "08:05 out for delivery\n13:22 delivered, signed by Noor"}]
      - think: "It was delivered at 13:22. That is all that was asked."
        say: "Yes, ZT7731 was delivered at 13:22 and Noor signed for it."
    - - user: "How many grams make a kilo?"
      - think: "Wanted: the grams in a kilogram. No tool is needed, it is general knowledge."
        say: "There are 1000 grams in a kilogram."

- domain: van_fleet
  tools:
    listVans: {description: "List the vans at a depot.", parameters: {depot: {type: string}}}
    reserveVan: {description: "Reserve a van for a day.", parameters: {vanId: {type: string}, day: {type: string}}}
    getOdometer: {description: "Read a van's mileage.", parameters: {vanId: {type: string}}}
  episodes:
    - - user: "Grab me the cheapest van at Leith for Thursday."
      - think: "Wanted: the cheapest Leith van reserved. reserveVan needs a van id, so listVans first."
        calls: [{name: listVans, arguments: {depot: "Leith"}, result: '[{"id": "V14", "rate": 58}, {"id": "V6", "rate": 71}, {"id": "V22", "rate": 46}]'}]
      - think: "Rates: 58, 71, 46. The lowest is 46, van V22. Still needed: the reservation, by reserveVan."
        calls: [{name: reserveVan, arguments: {vanId: "V22", day: "Thursday"}, result: '{"reserved": true, "ref": "K381"}'}]
      - think: "V22 is reserved under K381. That is all that was asked."
        say: "I reserved V22, the cheapest at a rate of 46, for Thursday (K381)."
    - - user: "How many miles has the refrigerated one in Derby done?"
      - think: "Wanted: the refrigerated van's mileage. getOdometer needs a van id, so listVans first."
        calls: [{name: listVans, arguments: {depot: "Derby"}, result: '[{"id": "V31", "body": "refrigerated"}, {"id": "V9", "body": "tipper"}]'}]
      - think: "The refrigerated van is V31. Still needed: its mileage, from getOdometer."
        calls: [{name: getOdometer, arguments: {vanId: "V31"}, result: '{"miles": 84217}'}]
      - think: "V31 shows 84217 miles. That is all that was asked."
        say: "The refrigerated van, V31, has done 84217 miles."
    - - user: "V18 on Monday please, Wednesday if that's gone."
      - think: "Wanted: V18 on Monday, or else Wednesday. reserveVan does that."
        calls: [{name: reserveVan, arguments: {vanId: "V18", day: "Monday"}, result: "Error: V18 is taken on Monday."}]
      - think: "Monday is taken and the fallback is Wednesday. Still needed: the reservation, by reserveVan."
        calls: [{name: reserveVan, arguments: {vanId: "V18", day: "Wednesday"}, result: '{"reserved": true, "ref": "K402"}'}]
      - think: "Wednesday is reserved under K402. That is all that was asked."
        say: "Monday was taken, so I reserved V18 for Wednesday (K402)."
    - - user: "Which Truro van has the lower mileage?"
      - think: "Wanted: the Truro van with fewer miles. getOdometer needs van ids, so listVans first."
        calls: [{name: listVans, arguments: {depot: "Truro"}, result: '[{"id": "V40"}, {"id": "V43"}]'}]
      - think: "Truro has V40 and V43. Still needed: the mileage of each, from getOdometer."
        calls:
          - {name: getOdometer, arguments: {vanId: "V40"}, result: '{"miles": 51930}'}
          - {name: getOdometer, arguments: {vanId: "V43"}, result: '{"miles": 38466}'}
      - think: "Miles: 51930, 38466. The lower is 38466, V43. That is all that was asked."
        say: "V43 has the lower mileage, 38466 against 51930 for V40."

- domain: purchasing
  system: "You work for the purchasing office of a furniture maker."
  tools:
    get_purchase_order: {description: "Fetch a purchase order.", parameters: {po_number: {type: integer}}}
    supplier_contact: {description: "Contact details of a supplier.", parameters: {supplier_id: {type: string}}}
    approve_order: {description: "Approve a purchase order.", parameters: {po_number: {type: integer}}}
    pending_orders: {description: "List orders awaiting approval."}
  episodes:
    - - user: "Order 8841 came short. Who do I chase?"
      - think: "Wanted: the supplier's contact for 8841. supplier_contact needs a supplier id, so get_purchase_order first."
        calls: [{name: get_purchase_order, arguments: {po_number: 8841}, result: "Brass hinges from supplier S-72, total $940."}]
      - think: "The supplier is S-72. Still needed: their contact, from supplier_contact."
        calls: [{name: supplier_contact, arguments: {supplier_id: "S-72"}, result: "Ask for Benedikt on 555-0142."}]
      - think: "The contact is Benedikt, 555-0142. That is all that was asked."
        say: "Chase Benedikt on 555-0142."
    - - user: "Sign off 9017 as long as it's no more than $2000."
      - think: "Wanted: 9017 approved if at most $2000. approve_order needs the total checked, so get_purchase_order first."
        calls: [{name: get_purchase_order, arguments: {po_number: 9017}, result: "Oak boards from supplier S-15, total $2315."}]
      - think: "The total is $2315. 2315 is above 2000, so no approval. That is all that was asked."
        say: "I did not approve 9017, because its total of $2315 is over $2000."
    - - user: "Approve whichever order has waited longest."
      - think: "Wanted: the oldest pending order approved. approve_order needs its number, so pending_orders first."
        calls: [{name: pending_orders, arguments: {}, result: "9102 has waited 4 days, 9066 has waited 13 days, 9088 has waited 9 days."}]
      - think: "Days: 4, 13, 9. The longest is 13, order 9066. Still needed: the approval, by approve_order."
        calls: [{name: approve_order, arguments: {po_number: 9066}, result: "Order 9066 approved."}]
      - think: "Order 9066 is approved. That is all that was asked."
        say: "I approved order 9066, which had waited 13 days."
    - - user: "Anything need my signature?"
      - think: "Wanted: the orders awaiting approval. pending_orders gives that."
        calls: [{name: pending_orders, arguments: {}, result: "9140 has waited 2 days. No others."}]
      - think: "Only order 9140 is waiting. That is all that was asked."
        say: "Yes, order 9140 is awaiting approval."

- domain: customer_support
  tools:
    search_tickets: {description: "Find tickets by customer name.", parameters: {customer: {type: string}}}
    read_ticket: {description: "Return a ticket's latest note.", parameters: {ticket_id: {type: integer}}}
    set_priority: {description: "Change a ticket's priority.", parameters: {ticket_id: {type: integer}, level: {type: string, enum: [low, normal, urgent]}}}
    close_ticket: {description: "Close a ticket.", parameters: {ticket_id: {type: integer}}}
  episodes:
    - - user: "Yusuf has phoned three times about his kettle. Make that one urgent."
      - think: "Wanted: Yusuf's kettle ticket made urgent. set_priority needs a ticket id, so search_tickets first."
        calls: [{name: search_tickets, arguments: {customer: "Yusuf"}, result: '[{"id": 3107, "subject": "toaster manual"}, {"id": 3164, "subject": "kettle leaks"}]'}]
      - think: "The kettle ticket is 3164. Still needed: the priority change, by set_priority."
        calls: [{name: set_priority, arguments: {ticket_id: 3164, level: "urgent"}, result: '{"id": 3164, "priority": "urgent"}'}]
      - think: "Ticket 3164 is now urgent. That is all that was asked."
        say: "Yusuf's kettle ticket, 3164, is now urgent."
    - - user: "close 2980 if the customer says it's sorted"
      - think: "Wanted: 2980 closed if the customer is satisfied. close_ticket needs the note checked, so read_ticket first."
        calls: [{name: read_ticket, arguments: {ticket_id: 2980}, result: '{"from": "customer", "note": "New lid fits, all good now."}'}]
      - think: "The customer says all good, so the condition holds. Still needed: closing it, by close_ticket."
        calls: [{name: close_ticket, arguments: {ticket_id: 2980}, result: '{"id": 2980, "status": "closed"}'}]
      - think: "Ticket 2980 is closed. That is all that was asked."
        say: "The customer confirmed the new lid fits, so I closed 2980."
    - - user: "What's the latest on Philippa's complaint?"
      - think: "Wanted: news of Philippa's ticket. read_ticket needs a ticket id, so search_tickets first."
        calls: [{name: search_tickets, arguments: {customer: "Philippa"}, result: '{"matches": 0, "tickets": []}'}]
      - think: "There is no such ticket. I must say so."
        say: "I found no tickets for Philippa."
    - - user: "3201 can wait, drop it to the bottom priority."
      - think: "Wanted: ticket 3201 at low priority. set_priority does that."
        calls: [{name: set_priority, arguments: {ticket_id: 3201, level: "low"}, result: '{"id": 3201, "priority": "low"}'}]
      - think: "Ticket 3201 is now low. That is all that was asked."
        say: "Ticket 3201 is now low priority."

- domain: insurance
  system: "You help claims handlers. Quote amounts exactly as recorded."
  tools:
    policy_by_holder: {description: "Find a person's policy number.", parameters: {holder: {type: string}}}
    policy_terms: {description: "Cover and excess of a policy.", parameters: {policy_no: {type: string}}}
    open_claim: {description: "Start a claim.", parameters: {policy_no: {type: string}, cause: {type: string}}}
  episodes:
    - - user: "What excess does Marguerite pay?"
      - think: "Wanted: the excess Marguerite pays. policy_terms needs a policy number, so policy_by_holder first."
        calls: [{name: policy_by_holder, arguments: {holder: "Marguerite"}, result: "HP-60418"}]
      - think: "Her policy is HP-60418. Still needed: its excess, from policy_terms."
        calls: [{name: policy_terms, arguments: {policy_no: "HP-60418"}, result: "covers: fire, theft\nexcess: £350"}]
      - think: "The excess is £350. That is all that was asked."
        say: "Marguerite's excess is £350."
    - - user: "Anil's cellar is under water. Start a flood claim if he's covered for it."
      - think: "Wanted: a flood claim if Anil is covered. open_claim needs the cover checked, policy_terms needs a policy number, so policy_by_holder first."
        calls: [{name: policy_by_holder, arguments: {holder: "Anil"}, result: "HP-22975"}]
      - think: "His policy is HP-22975. Still needed: whether it covers flood, from policy_terms."
        calls: [{name: policy_terms, arguments: {policy_no: "HP-22975"}, result: "covers: fire, theft, subsidence\nexcess: £200"}]
      - think: "Cover: fire, theft, subsidence. Flood is not listed, so no claim. That is all that was asked."
        say: "I opened no claim, because Anil's policy covers only fire, theft and subsidence."
    - - user: "Does HP-81230 include theft?"
      - think: "Wanted: the cover of HP-81230. policy_terms gives that."
        calls: [{name: policy_terms, arguments: {policy_no: "HP-81230"}, result: "covers: storm, theft\nexcess: £125"}]
      - think: "Cover: storm, theft. Theft is listed. That is all that was asked."
        say: "Yes, HP-81230 covers theft."
      - user: "Good, open one for that."
      - think: "Wanted: a theft claim on HP-81230. open_claim does that."
        calls: [{name: open_claim, arguments: {policy_no: "HP-81230", cause: "theft"}, result: "claim: CL-559\nstatus: open"}]
      - think: "Claim CL-559 is open. That is all that was asked."
        say: "I opened theft claim CL-559."
    - - user: "Please start a storm claim for my client."
      - think: "Wanted: a storm claim. open_claim needs a policy number, which is not given, and no tool finds it. I must ask."
        say: "What is your client's name or policy number?"

- domain: lettings
  tools:
    search_flats: {description: "List flats to let in an area.", parameters: {area: {type: string}, "pets_allowed?": {type: boolean}}}
    flat_details: {description: "Rent, deposit and landlord of a flat.", parameters: {flat_id: {type: string}}}
    landlord_phone: {description: "Return a landlord's number.", parameters: {landlord_id: {type: string}}}
    book_viewing: {description: "Arrange a viewing.", parameters: {flat_id: {type: string}, time: {type: string, description: "24-hour HH:MM."}}}
  episodes:
    - - user: "I'd like to see the biggest flat in Redland at half past four this afternoon."
      - think: "Wanted: a viewing of Redland's biggest flat. book_viewing needs a flat id, so search_flats first."
        calls: [{name: search_flats, arguments: {area: "Redland"}, result: "F81 | 74 m2\nF27 | 52 m2\nF66 | 69 m2"}]
      - think: "Sizes: 74, 52, 69. The largest is 74, flat F81. Still needed: the viewing at 16:30, by book_viewing."
        calls: [{name: book_viewing, arguments: {flat_id: "F81", time: "16:30"}, result: "F81 | 16:30 | confirmed"}]
      - think: "The viewing of F81 is confirmed. That is all that was asked."
        say: "You're booked to see F81, the biggest at 74 m2, at 16:30."
    - - user: "Get me a number for the owner of the Hotwells flat with the balcony."
      - think: "Wanted: the owner's number. landlord_phone needs a landlord id, flat_details needs a flat id, so search_flats first."
        calls: [{name: search_flats, arguments: {area: "Hotwells"}, result: "F12 | garden\nF39 | balcony\nF45 | garage"}]
      - think: "The balcony flat is F39. Still needed: its landlord, from flat_details."
        calls: [{name: flat_details, arguments: {flat_id: "F39"}, result: "rent £1180 | deposit £1360 | landlord L204"}]
      - think: "The landlord is L204. Still needed: the phone number, from landlord_phone."
        calls: [{name: landlord_phone, arguments: {landlord_id: "L204"}, result: "0117 496 0833"}]
      - think: "The number is 0117 496 0833. That is all that was asked."
        say: "The owner of F39 is on 0117 496 0833."
    - - user: "Anywhere in Easton that would take my dog?"
      - think: "Wanted: Easton flats that allow pets. search_flats gives that."
        calls: [{name: search_flats, arguments: {area: "Easton", pets_allowed: true}, result: "F58 | 47 m2\nF73 | 61 m2"}]
      - think: "F58 and F73 allow pets. That is all that was asked."
        say: "Yes, F58 and F73 in Easton allow pets."
    - - user: "How much more rent is F20 than F91?"
      - think: "Wanted: the rent gap between two flats. flat_details gives that, one flat at a time. Two calls."
        calls:
          - {name: flat_details, arguments: {flat_id: "F20"}, result: "rent £1050 | deposit £1200 | landlord L17"}
          - {name: flat_details, arguments: {flat_id: "F91"}, result: "rent £890 | deposit £990 | landlord L63"}
      - think: "Rents: 1050 and 890. 1050 - 890 = 160. That is all that was asked."
        say: "F20 costs £160 more, at £1050 against £890."

- domain: publishing
  tools:
    find_manuscript: {description: "Look up a manuscript by title.", parameters: {title: {type: string}}}
    page_count: {description: "Typeset length in pages.", parameters: {manuscript_id: {type: string}}}
    print_quote: {description: "Cost of a print run.", parameters: {pages: {type: integer}, copies: {type: integer}, "binding?": {type: string}}}
    message_editor: {description: "Send an editor a note.", parameters: {editor: {type: string}, text: {type: string}}}
  episodes:
    - - user: "Cost of running off 1,500 copies of Salt Orchard?"
      - think: "Wanted: a print quote. print_quote needs the pages, page_count needs a manuscript id, so find_manuscript first."
        calls: [{name: find_manuscript, arguments: {title: "Salt Orchard"}, result: "MS-208, edited by Wren"}]
      - think: "The manuscript is MS-208. Still needed: its pages, from page_count."
        calls: [{name: page_count, arguments: {manuscript_id: "MS-208"}, result: "336"}]
      - think: "It has 336 pages. Still needed: the quote for 1500 copies, from print_quote."
        calls: [{name: print_quote, arguments: {pages: 336, copies: 1500}, result: "$4,185 before delivery"}]
      - think: "The quote is $4,185. That is all that was asked."
        say: "Printing 1,500 copies costs $4,185 before delivery."
    - - user: "Let Tobias know how long MS-341 came out."
      - think: "Wanted: Tobias told the length. message_editor needs the page count, so page_count first."
        calls: [{name: page_count, arguments: {manuscript_id: "MS-341"}, result: "212"}]
      - think: "MS-341 has 212 pages. Still needed: the note to Tobias, by message_editor."
        calls: [{name: message_editor, arguments: {editor: "Tobias", text: "MS-341 came out at 212 pages."}, result: "Delivered to Tobias."}]
      - think: "The note reached Tobias. That is all that was asked."
        say: "I told Tobias that MS-341 came out at 212 pages."
    - - user: "Quote 400 hardbacks, 96 pages."
      - think: "Wanted: a price for 400 hardbacks. print_quote gives that."
        calls: [{name: print_quote, arguments: {pages: 96, copies: 400, binding: "hardback"}, result: "Error: binding must be one of soft_cover, hard_cover, spiral."}]
      - think: "It says to use hard_cover. Still needed: the quote, from print_quote."
        calls: [{name: print_quote, arguments: {pages: 96, copies: 400, binding: "hard_cover"}, result: "$1,730 before delivery"}]
      - think: "The quote is $1,730. That is all that was asked."
        say: "The 400 hardbacks cost $1,730 before delivery."
    - - user: "Who wrote Middlemarch?"
      - think: "Wanted: the author of Middlemarch. No tool is needed, it is general knowledge."
        say: "George Eliot wrote Middlemarch."

- domain: building_site
  system: "You are the site office assistant on a housing project."
  tools:
    wind_at_mast: {description: "Current wind speed on site."}
    authorise_lift: {description: "Clear a crane to lift.", parameters: {crane: {type: string}}}
    slab_volume: {description: "Concrete needed for a plot.", parameters: {plot: {type: integer}}}
    order_concrete: {description: "Order ready-mix.", parameters: {cubic_metres: {type: number}, day: {type: string}}}
  episodes:
    - - user: "Clear TC2 to lift provided the wind's below 30 km/h."
      - think: "Wanted: TC2 cleared if wind is below 30. authorise_lift needs the wind checked, so wind_at_mast first."
        calls: [{name: wind_at_mast, arguments: {}, result: "10:42 WIND 18 km/h SW"}]
      - think: "Wind: 18. 18 is below 30, so the condition holds. Still needed: the clearance, by authorise_lift."
        calls: [{name: authorise_lift, arguments: {crane: "TC2"}, result: "10:43 OK TC2 cleared"}]
      - think: "Crane TC2 is cleared. That is all that was asked."
        say: "The wind is 18 km/h, so I cleared TC2 to lift."
    - - user: "We pour plot 14 on Friday, get enough mix in."
      - think: "Wanted: concrete for plot 14. order_concrete needs the volume, so slab_volume first."
        calls: [{name: slab_volume, arguments: {plot: 14}, result: "PLOT 14 depth 0.2 m, volume 17.6 m3"}]
      - think: "The volume is 17.6 m3. Still needed: the order for Friday, by order_concrete."
        calls: [{name: order_concrete, arguments: {cubic_metres: 17.6, day: "Friday"}, result: "OK docket 6620, Friday 07:30"}]
      - think: "Docket 6620 arrives Friday 07:30. That is all that was asked."
        say: "I ordered 17.6 m3 for Friday at 07:30, docket 6620."
    - - user: "How much concrete for plots 3, 4 and 9 together?"
      - think: "Wanted: the total for three plots. slab_volume gives that, one plot at a time. Three calls."
        calls:
          - {name: slab_volume, arguments: {plot: 3}, result: "PLOT 3 volume 12 m3"}
          - {name: slab_volume, arguments: {plot: 4}, result: "PLOT 4 volume 15 m3"}
          - {name: slab_volume, arguments: {plot: 9}, result: "PLOT 9 volume 21 m3"}
      - think: "Volumes: 12 + 15 + 21 = 48. That is all that was asked."
        say: "The three plots need 48 m3 in total."
    - - user: "If it's blowing less than 25, let TC1 go ahead."
      - think: "Wanted: TC1 cleared if wind is below 25. authorise_lift needs the wind checked, so wind_at_mast first."
        calls: [{name: wind_at_mast, arguments: {}, result: "Error: mast sensor offline until repaired."}]
      - think: "The sensor is offline, so the condition cannot be tested. I must say so."
        say: "The wind sensor is offline, so I couldn't check and have not cleared TC1."

- domain: meeting_rooms
  tools:
    rooms_on_floor: {description: "Rooms with their seats and state.", parameters: {floor: {type: integer}}}
    hold_room: {description: "Hold a room from now.", parameters: {room_id: {type: string}, minutes: {type: integer}}}
    send_refreshments: {description: "Have items brought to a room.", parameters: {room_id: {type: string}, items: {type: array, items: {type: string}}}}
  episodes:
    - - user: "Eight of us need somewhere on floor 2 for an hour, right now."
      - think: "Wanted: a free room for eight. hold_room needs a room id, so rooms_on_floor first."
        calls: [{name: rooms_on_floor, arguments: {floor: 2}, result: '[{"id": "2A", "seats": 12, "free": false}, {"id": "2B", "seats": 4, "free": true}, {"id": "2C", "seats": 10, "free": true}]'}]
      - think: "Free: 2B with 4 seats, 2C with 10. Only 2C fits eight. Still needed: the hold, by hold_room."
        calls: [{name: hold_room, arguments: {room_id: "2C", minutes: 60}, result: '{"held": "2C", "minutes": 60}'}]
      - think: "Room 2C is held. That is all that was asked."
        say: "I held 2C, which seats 10, for 60 minutes."
    - - user: "Hold 5D for 45 min, and once you've got it have coffee and fruit sent up."
      - think: "Wanted: 5D held, then refreshments. send_refreshments needs the room held, so hold_room first."
        calls: [{name: hold_room, arguments: {room_id: "5D", minutes: 45}, result: '{"held": "5D", "minutes": 45}'}]
      - think: "Room 5D is held. Still needed: the coffee and fruit, by send_refreshments."
        calls: [{name: send_refreshments, arguments: {room_id: "5D", items: ["coffee", "fruit"]}, result: '{"accepted": true, "eta_min": 12}'}]
      - think: "They arrive in 12 minutes. That is all that was asked."
        say: "5D is held for 45 minutes, and coffee and fruit will arrive in 12 minutes."
    - - user: "Water, tea and biscuits to 1F, please."
      - think: "Wanted: three items brought to 1F. send_refreshments does that."
        calls: [{name: send_refreshments, arguments: {room_id: "1F", items: ["water", "tea", "biscuits"]}, result: '{"accepted": true, "eta_min": 7}'}]
      - think: "They arrive in 7 minutes. That is all that was asked."
        say: "Water, tea and biscuits will reach 1F in 7 minutes."
    - - user: "anything empty on 4?"
      - think: "Wanted: the free rooms on floor 4. rooms_on_floor gives that."
        calls: [{name: rooms_on_floor, arguments: {floor: 4}, result: '[{"id": "4A", "seats": 6, "free": true}, {"id": "4B", "seats": 14, "free": false}]'}]
      - think: "Only 4A is free. That is all that was asked."
        say: "Yes, 4A is free and seats 6."
      - user: "take it, half an hour"
      - think: "Wanted: 4A held for 30 minutes. hold_room does that."
        calls: [{name: hold_room, arguments: {room_id: "4A", minutes: 30}, result: '{"held": "4A", "minutes": 30}'}]
      - think: "Room 4A is held. That is all that was asked."
        say: "I held 4A for 30 minutes."

- domain: recruitment
  tools:
    list_applicants: {description: "Applicants for a role, with test scores.", parameters: {role: {type: string}}}
    get_application: {description: "Notice period and references of an applicant.", parameters: {applicant_id: {type: integer}}}
    invite_to_interview: {description: "Send an interview invitation.", parameters: {applicant_id: {type: integer}}}
  episodes:
    - - user: "How soon could our top-scoring welder candidate start?"
      - think: "Wanted: the best welder's notice period. get_application needs an applicant id, so list_applicants first."
        calls: [{name: list_applicants, arguments: {role: "welder"}, result: "#511 Petra score 72\n#526 Joaquim score 91\n#530 Lev score 88\n#547 Ada score 64"}]
      - think: "Scores: 72, 91, 88, 64. The highest is 91, Joaquim, 526. Still needed: his notice period, from get_application."
        calls: [{name: get_application, arguments: {applicant_id: 526}, result: "notice: 3 weeks\nreferences: received"}]
      - think: "His notice is 3 weeks. That is all that was asked."
        say: "Joaquim, who scored 91, could start after 3 weeks' notice."
    - - user: "Invite Sunita, the receptionist applicant, if her references are in."
      - think: "Wanted: Sunita invited if references arrived. invite_to_interview needs her references checked, get_application needs an applicant id, so list_applicants first."
        calls: [{name: list_applicants, arguments: {role: "receptionist"}, result: "#602 Hal score 80\n#618 Sunita score 77"}]
      - think: "Sunita is applicant 618. Still needed: the state of her references, from get_application."
        calls: [{name: get_application, arguments: {applicant_id: 618}, result: "notice: 1 month\nreferences: outstanding"}]
      - think: "References are outstanding, so the condition fails and no invitation goes. That is all that was asked."
        say: "Sunita's references are still outstanding, so I did not invite her."
    - - user: "Ask Bo from the driver shortlist to come in and meet us."
      - think: "Wanted: Bo invited to interview. invite_to_interview needs an applicant id, so list_applicants first."
        calls: [{name: list_applicants, arguments: {role: "driver"}, result: "#733 Bo score 69\n#741 Boris score 83"}]
      - think: "Bo is applicant 733. Still needed: the invitation, by invite_to_interview."
        calls: [{name: invite_to_interview, arguments: {applicant_id: 733}, result: "invitation: sent to Bo"}]
      - think: "The invitation went to Bo. That is all that was asked."
        say: "I sent Bo an interview invitation."
    - - user: "That's the hiring done for the week, cheers!"
      - think: "Wanted: a reply to thanks. No tool is needed, it is small talk."
        say: "You're welcome!"

- domain: travel_expenses
  system: "Help staff with their expense reports. Never guess a figure."
  tools:
    reports_by: {description: "List a person's expense reports.", parameters: {person: {type: string}}}
    report_total: {description: "Total of one report.", parameters: {report_id: {type: string}}}
    convert_currency: {description: "Convert money between ISO currency codes.", parameters: {amount: {type: number}, source: {type: string}, target: {type: string}}}
  episodes:
    - - user: "What's EX-774 in euros?"
      - think: "Wanted: EX-774 in euros. convert_currency needs the amount, so report_total first."
        calls: [{name: report_total, arguments: {report_id: "EX-774"}, result: '{"total": 6420, "currency": "SEK"}'}]
      - think: "The total is 6420 SEK. Still needed: the amount in EUR, from convert_currency."
        calls: [{name: convert_currency, arguments: {amount: 6420, source: "SEK", target: "EUR"}, result: "564.96"}]
      - think: "That makes 564.96 EUR. That is all that was asked."
        say: "EX-774 comes to 564.96 euros."
    - - user: "How much did Greta spend on the Osaka trip?"
      - think: "Wanted: Greta's Osaka total. report_total needs a report id, so reports_by first."
        calls: [{name: reports_by, arguments: {person: "Greta"}, result: '{"EX-610": "Lyon", "EX-655": "Quito", "EX-702": "Osaka"}'}]
      - think: "The Osaka report is EX-702. Still needed: its total, from report_total."
        calls: [{name: report_total, arguments: {report_id: "EX-702"}, result: '{"total": 148300, "currency": "JPY"}'}]
      - think: "The total is 148300 JPY. That is all that was asked."
        say: "Greta spent 148300 JPY on the Osaka trip."
    - - user: "Add up everything Femi has claimed."
      - think: "Wanted: the sum of Femi's reports. report_total needs report ids, so reports_by first."
        calls: [{name: reports_by, arguments: {person: "Femi"}, result: '{"EX-581": "York", "EX-690": "Bath"}'}]
      - think: "Femi has EX-581 and EX-690. Still needed: both totals, from report_total."
        calls:
          - {name: report_total, arguments: {report_id: "EX-581"}, result: '{"total": 214, "currency": "GBP"}'}
          - {name: report_total, arguments: {report_id: "EX-690"}, result: '{"total": 132, "currency": "GBP"}'}
      - think: "Totals: 214 + 132 = 346 GBP. That is all that was asked."
        say: "Femi has claimed 346 GBP in all."
    - - user: "85 Swiss francs in US dollars?"
      - think: "Wanted: 85 CHF in USD. convert_currency gives that."
        calls: [{name: convert_currency, arguments: {amount: 85, source: "CHF", target: "USD"}, result: "Error: rates are unavailable for the rest of today."}]
      - think: "Rates are unavailable today, so a retry will not help. I must say so."
        say: "I couldn't convert it, because exchange rates are unavailable for the rest of today."

- domain: hotel_desk
  tools:
    guest_room: {description: "Which room a guest is in.", parameters: {guest: {type: string}}}
    room_state: {description: "Housekeeping state of a room.", parameters: {room: {type: integer}}}
    wake_up_call: {description: "Arrange a wake-up call at HH:MM.", parameters: {room: {type: integer}, time: {type: string}}}
    issue_key: {description: "Cut a key for a room.", parameters: {room: {type: integer}}}
  episodes:
    - - user: "Ingrid wants waking at quarter to six tomorrow morning."
      - think: "Wanted: a wake-up call for Ingrid. wake_up_call needs her room, so guest_room first."
        calls: [{name: guest_room, arguments: {guest: "Ingrid"}, result: "Ingrid is in room 408 for 2 nights."}]
      - think: "Ingrid is in room 408. Still needed: the call at 05:45, by wake_up_call."
        calls: [{name: wake_up_call, arguments: {room: 408, time: "05:45"}, result: "Call set for 05:45."}]
      - think: "The call is set for 05:45. That is all that was asked."
        say: "Ingrid in room 408 will be woken at 05:45."
    - - user: "Early arrival for 215. If it's been cleaned, cut a key."
      - think: "Wanted: a key if 215 is clean. issue_key needs the room checked, so room_state first."
        calls: [{name: room_state, arguments: {room: 215}, result: "Cleaned and inspected at 11:10."}]
      - think: "Room 215 is cleaned, so the condition holds. Still needed: the key, by issue_key."
        calls: [{name: issue_key, arguments: {room: 215}, result: "Key ready in tray 3."}]
      - think: "The key is in tray 3. That is all that was asked."
        say: "Room 215 is clean, and its key is ready in tray 3."
    - - user: "Put a morning call on 330."
      - think: "Wanted: a wake-up call for 330. wake_up_call needs a time, which is not given, and no tool finds it. I must ask."
        say: "What time should room 330 be called?"
      - user: "7.20"
      - think: "Wanted: a call to room 330 at 07:20. wake_up_call does that."
        calls: [{name: wake_up_call, arguments: {room: 330, time: "07:20"}, result: "Call set for 07:20."}]
      - think: "The call is set for 07:20. That is all that was asked."
        say: "Room 330 will be called at 07:20."
    - - user: "Have the cleaners done Matteo's room yet?"
      - think: "Wanted: the state of Matteo's room. room_state needs a room number, so guest_room first."
        calls: [{name: guest_room, arguments: {guest: "Matteo"}, result: "Matteo is in room 127 for 5 nights."}]
      - think: "Matteo is in room 127. Still needed: its state, from room_state."
        calls: [{name: room_state, arguments: {room: 127}, result: "Not cleaned; due at 14:00."}]
      - think: "It is not cleaned and is due at 14:00. That is all that was asked."
        say: "Not yet; room 127 is due to be cleaned at 14:00."

- domain: law_office
  system: "You support the clerks of a small law firm. Give no legal advice."
  tools:
    matter_lookup: {description: "Find a client's matter.", parameters: {client: {type: string}}}
    next_hearing: {description: "The next hearing in a matter.", parameters: {matter_ref: {type: string}}}
    hours_billed: {description: "Hours recorded on a matter.", parameters: {matter_ref: {type: string}}}
    notify: {description: "Message a colleague.", parameters: {to: {type: string}, body: {type: string}}}
  episodes:
    - - user: "Tell the solicitor acting for Brightwell Dairies when they're next in court."
      - think: "Wanted: the solicitor told the hearing date. notify needs the date, next_hearing needs a matter reference, so matter_lookup first."
        calls: [{name: matter_lookup, arguments: {client: "Brightwell Dairies"}, result: "ref=M/1182; solicitor=Odile"}]
      - think: "The matter is M/1182, with Odile. Still needed: the hearing, from next_hearing."
        calls: [{name: next_hearing, arguments: {matter_ref: "M/1182"}, result: "date=9 October; court=6"}]
      - think: "The hearing is on 9 October. Still needed: the message to Odile, by notify."
        calls: [{name: notify, arguments: {to: "Odile", body: "Brightwell Dairies is next in court on 9 October."}, result: "status=sent; to=Odile"}]
      - think: "The message went to Odile. That is all that was asked."
        say: "I told Odile that the next hearing is on 9 October."
    - - user: "Warn Rafe if M/0937 has gone past 40 hours."
      - think: "Wanted: Rafe warned if hours exceed 40. notify needs the hours checked, so hours_billed first."
        calls: [{name: hours_billed, arguments: {matter_ref: "M/0937"}, result: "hours=37.5; entries=44"}]
      - think: "Hours: 37.5. 37.5 is not above 40, so no warning. That is all that was asked."
        say: "M/0937 is at 37.5 hours, under 40, so I did not warn Rafe."
    - - user: "Time spent so far for Halvorsen Freight?"
      - think: "Wanted: the hours for Halvorsen Freight. hours_billed needs a matter reference, so matter_lookup first."
        calls: [{name: matter_lookup, arguments: {client: "Halvorsen Freight"}, result: "ref=M/1240; solicitor=Kit"}]
      - think: "The matter is M/1240. Still needed: its hours, from hours_billed."
        calls: [{name: hours_billed, arguments: {matter_ref: "M/1240"}, result: "hours=18.2; entries=11"}]
      - think: "The matter has 18.2 hours. That is all that was asked."
        say: "Halvorsen Freight has 18.2 hours recorded."
    - - user: "Get the hearing in M/1019 moved to November."
      - think: "Wanted: a hearing moved. next_hearing gives the hearing's date, a different thing. No tool fits."
        say: "I can look up hearings, but I can't move them."

- domain: tool_crib
  tools:
    who_has: {description: "Badge number of whoever borrowed an item.", parameters: {item: {type: string}}}
    badge_holder: {description: "Name and radio channel for a badge.", parameters: {badge: {type: integer}}}
    loans_of: {description: "Loans held on a badge.", parameters: {badge: {type: integer}}}
    extend_loan: {description: "Extend a loan.", parameters: {loan_id: {type: string}, days: {type: integer}}}
  episodes:
    - - user: "someone's walked off with the laser level, how do I reach them"
      - think: "Wanted: a way to reach the borrower. badge_holder needs a badge number, so who_has first."
        calls: [{name: who_has, arguments: {item: "laser level"}, result: "7046"}]
      - think: "The borrower's badge is 7046. Still needed: their name and channel, from badge_holder."
        calls: [{name: badge_holder, arguments: {badge: 7046}, result: "Casimir, radio channel 9"}]
      - think: "It is Casimir, on channel 9. That is all that was asked."
        say: "Casimir has it; call him on radio channel 9."
    - - user: "I'm badge 3318. Can I keep the grinder another week?"
      - think: "Wanted: the grinder loan extended. extend_loan needs a loan id, so loans_of first."
        calls: [{name: loans_of, arguments: {badge: 3318}, result: "LN-88 grinder; LN-92 rivet gun; LN-97 clamp set"}]
      - think: "The grinder loan is LN-88. Still needed: the extension by 7 days, by extend_loan."
        calls: [{name: extend_loan, arguments: {loan_id: "LN-88", days: 7}, result: "Now due 21 June"}]
      - think: "It is now due 21 June. That is all that was asked."
        say: "Yes, the grinder is now due back on 21 June."
    - - user: "Add 10 days to LN-54, or as many as they allow."
      - think: "Wanted: LN-54 extended by up to 10 days. extend_loan does that."
        calls: [{name: extend_loan, arguments: {loan_id: "LN-54", days: 10}, result: "Error: this item allows at most 4 extra days."}]
      - think: "It says to use at most 4 days, which the user accepts. Still needed: the extension, by extend_loan."
        calls: [{name: extend_loan, arguments: {loan_id: "LN-54", days: 4}, result: "Now due 2 July"}]
      - think: "It is now due 2 July. That is all that was asked."
        say: "I added the maximum of 4 days, so LN-54 is due on 2 July."
    - - user: "Are the core drill and the pipe bender with the same person?"
      - think: "Wanted: the borrowers of two items compared. who_has gives that, one item at a time. Two calls."
        calls:
          - {name: who_has, arguments: {item: "core drill"}, result: "5129"}
          - {name: who_has, arguments: {item: "pipe bender"}, result: "5129"}
      - think: "Badges: 5129 and 5129, the same. That is all that was asked."
        say: "Yes, both are out to badge 5129."

- domain: translation_agency
  tools:
    get_job: {description: "Language and length of a job.", parameters: {job_id: {type: string}}}
    find_translators: {description: "Freelancers for a language.", parameters: {language: {type: string}}}
    assign_job: {description: "Give a job to a translator.", parameters: {job_id: {type: string}, translator_id: {type: string}}}
    estimate_price: {description: "Price a translation.", parameters: {words: {type: integer}, "rush?": {type: boolean}}}
  episodes:
    - - user: "Hand J-460 to the best-rated person who can do it."
      - think: "Wanted: J-460 given to the best-rated translator. assign_job needs a translator id, find_translators needs a language, so get_job first."
        calls: [{name: get_job, arguments: {job_id: "J-460"}, result: '{"language": "Finnish", "words": 2750}'}]
      - think: "The language is Finnish. Still needed: the translators, from find_translators."
        calls: [{name: find_translators, arguments: {language: "Finnish"}, result: '[{"id": "t19", "rating": 4.9}, {"id": "t52", "rating": 4.3}, {"id": "t8", "rating": 4.7}]'}]
      - think: "Ratings: 4.9, 4.3, 4.7. The highest is 4.9, t19. Still needed: the assignment, by assign_job."
        calls: [{name: assign_job, arguments: {job_id: "J-460", translator_id: "t19"}, result: '{"assigned": "t19", "job": "J-460"}'}]
      - think: "J-460 is assigned to t19. That is all that was asked."
        say: "I gave J-460 to t19, the best-rated Finnish translator at 4.9."
    - - user: "The client is in a panic over J-512. What do we charge to rush it?"
      - think: "Wanted: a rush price for J-512. estimate_price needs the word count, so get_job first."
        calls: [{name: get_job, arguments: {job_id: "J-512"}, result: '{"language": "Thai", "words": 4180}'}]
      - think: "The job has 4180 words. Still needed: the rush price, from estimate_price."
        calls: [{name: estimate_price, arguments: {words: 4180, rush: true}, result: '{"price_eur": 752.4}'}]
      - think: "The price is 752.4 euros. That is all that was asked."
        say: "Rushing J-512 costs 752.4 euros."
    - - user: "Price 900 words."
      - think: "Wanted: the price of 900 words. estimate_price gives that."
        calls: [{name: estimate_price, arguments: {words: 900}, result: '{"price_eur": 108}'}]
      - think: "The price is 108 euros. That is all that was asked."
        say: "It costs 108 euros."
      - user: "and if they're in a hurry?"
      - think: "Wanted: the rush price of the same 900 words. estimate_price gives that."
        calls: [{name: estimate_price, arguments: {words: 900, rush: true}, result: '{"price_eur": 162}'}]
      - think: "The rush price is 162 euros. That is all that was asked."
        say: "As a rush job it costs 162 euros."
    - - user: "Give J-533 to anyone with Faroese."
      - think: "Wanted: J-533 given to a Faroese translator. assign_job needs a translator id, so find_translators first."
        calls: [{name: find_translators, arguments: {language: "Faroese"}, result: "[]"}]
      - think: "There is no such translator. I must say so."
        say: "I found no Faroese translators, so I did not assign J-533."

- domain: staff_canteen
  system: "You answer questions for diners at the works canteen."
  tools:
    todays_menu: {description: "Dishes on offer today."}
    allergens: {description: "Allergens in a dish.", parameters: {dish_no: {type: integer}}}
    preorder: {description: "Set portions aside.", parameters: {dish_no: {type: integer}, portions: {type: integer}}}
  episodes:
    - - user: "Save me one laksa unless there's peanut in it."
      - think: "Wanted: one laksa if it has no peanut. preorder needs the allergens checked, allergens needs a dish number, so todays_menu first."
        calls: [{name: todays_menu, arguments: {}, result: "11. fish pie £4.80\n12. laksa £5.10\n13. dal £3.60"}]
      - think: "The laksa is dish 12. Still needed: its allergens, from allergens."
        calls: [{name: allergens, arguments: {dish_no: 12}, result: "shellfish, peanut, soy"}]
      - think: "Peanut is listed, so I must not order. That is all that was asked."
        say: "The laksa contains peanut, so I did not save you one."
    - - user: "three of whatever costs least today"
      - think: "Wanted: three of the cheapest dish. preorder needs a dish number, so todays_menu first."
        calls: [{name: todays_menu, arguments: {}, result: "21. goulash £5.40\n22. leek soup £2.90\n23. frittata £3.75"}]
      - think: "Prices: 5.40, 2.90, 3.75. The lowest is 2.90, dish 22. Still needed: the order, by preorder."
        calls: [{name: preorder, arguments: {dish_no: 22, portions: 3}, result: "3 portions held, ticket 58"}]
      - think: "Three are held on ticket 58. That is all that was asked."
        say: "I saved three leek soups at £2.90 each, on ticket 58."
    - - user: "Which of 31 and 34 has no egg?"
      - think: "Wanted: the dish without egg. allergens gives that, one dish at a time. Two calls."
        calls:
          - {name: allergens, arguments: {dish_no: 31}, result: "celery, mustard, milk"}
          - {name: allergens, arguments: {dish_no: 34}, result: "gluten, egg, sesame"}
      - think: "Egg is listed for 34 but not for 31. That is all that was asked."
        say: "Dish 31 has no egg listed."
    - - user: "Put some of number 17 aside for my team."
      - think: "Wanted: dish 17 set aside. preorder needs a number of portions, which is not given, and no tool finds it. I must ask."
        say: "How many portions do you need?"

- domain: auction_house
  tools:
    search_lots: {description: "Search the sale catalogue.", parameters: {keywords: {type: string}}}
    current_bid: {description: "Highest bid on a lot.", parameters: {lot: {type: integer}}}
    place_bid: {description: "Bid on a lot.", parameters: {lot: {type: integer}, amount: {type: number}}}
  episodes:
    - - user: "Go to 600 on the walnut bureau if it's still under 550."
      - think: "Wanted: a bid if the bureau is under 550. place_bid needs the price checked, current_bid needs a lot number, so search_lots first."
        calls: [{name: search_lots, arguments: {keywords: "walnut bureau"}, result: "Lot 143: walnut bureau, c. 1880"}]
      - think: "The bureau is lot 143. Still needed: its current bid, from current_bid."
        calls: [{name: current_bid, arguments: {lot: 143}, result: "480"}]
      - think: "The bid is 480. 480 is under 550, so the condition holds. Still needed: bidding 600, by place_bid."
        calls: [{name: place_bid, arguments: {lot: 143, amount: 600}, result: "Accepted; you lead at 600."}]
      - think: "The bid of 600 leads. That is all that was asked."
        say: "It stood at 480, so I bid 600 and you now lead."
    - - user: "What's the oldest sextant fetching?"
      - think: "Wanted: the bid on the oldest sextant. current_bid needs a lot number, so search_lots first."
        calls: [{name: search_lots, arguments: {keywords: "sextant"}, result: "Lot 61: sextant, 1912\nLot 62: sextant, 1874\nLot 70: sextant, 1851"}]
      - think: "Years: 1912, 1874, 1851. The oldest is 1851, lot 70. Still needed: its bid, from current_bid."
        calls: [{name: current_bid, arguments: {lot: 70}, result: "1325"}]
      - think: "The highest bid is 1325. That is all that was asked."
        say: "The 1851 sextant, lot 70, stands at 1325."
    - - user: "Top whoever's leading lot 209 by 20."
      - think: "Wanted: a bid 20 above the leader. place_bid needs the amount, so current_bid first."
        calls: [{name: current_bid, arguments: {lot: 209}, result: "340"}]
      - think: "The bid is 340, and 340 + 20 = 360. Still needed: placing it, by place_bid."
        calls: [{name: place_bid, arguments: {lot: 209, amount: 360}, result: "Accepted; you lead at 360."}]
      - think: "The bid of 360 leads. That is all that was asked."
        say: "I bid 360 on lot 209, and you now lead."
    - - user: "Bid 95 on lot 18."
      - think: "Wanted: a bid of 95 on lot 18. place_bid does that."
        calls: [{name: place_bid, arguments: {lot: 18, amount: 95}, result: "Error: bidding on lot 18 has closed."}]
      - think: "Bidding has closed, so no bid was placed. I must say so."
        say: "I couldn't bid, because lot 18 has closed."

- domain: shift_rota
  tools:
    shifts_on: {description: "The shifts of a weekday.", parameters: {day: {type: string}}}
    fill_shift: {description: "Put a worker on a shift.", parameters: {shift_id: {type: string}, worker: {type: string}}}
    weekly_hours: {description: "Hours a worker is down for this week.", parameters: {worker: {type: string}}}
  episodes:
    - - user: "Stick Nia in Saturday's gap."
      - think: "Wanted: Nia on Saturday's empty shift. fill_shift needs a shift id, so shifts_on first."
        calls: [{name: shifts_on, arguments: {day: "Saturday"}, result: "s61 early: Tom\ns62 late: unfilled\ns63 night: Wei"}]
      - think: "The unfilled shift is s62, the late one. Still needed: putting Nia on it, by fill_shift."
        calls: [{name: fill_shift, arguments: {shift_id: "s62", worker: "Nia"}, result: "s62 late: Nia"}]
      - think: "Nia is now on s62. That is all that was asked."
        say: "Nia is now on Saturday's late shift."
    - - user: "How many hours is Tuesday's night person doing this week?"
      - think: "Wanted: the night worker's hours. weekly_hours needs a name, so shifts_on first."
        calls: [{name: shifts_on, arguments: {day: "Tuesday"}, result: "s21 early: Ola\ns22 late: Dev\ns23 night: Ximena"}]
      - think: "The night worker is Ximena. Still needed: her hours, from weekly_hours."
        calls: [{name: weekly_hours, arguments: {worker: "Ximena"}, result: "Ximena: 42 h"}]
      - think: "Ximena has 42 hours. That is all that was asked."
        say: "Ximena is doing 42 hours this week."
    - - user: "Who's got the lightest week out of Abe, Lucia and Ren?"
      - think: "Wanted: who of three works least. weekly_hours gives that, one worker at a time. Three calls."
        calls:
          - {name: weekly_hours, arguments: {worker: "Abe"}, result: "Abe: 36 h"}
          - {name: weekly_hours, arguments: {worker: "Lucia"}, result: "Lucia: 22 h"}
          - {name: weekly_hours, arguments: {worker: "Ren"}, result: "Ren: 29 h"}
      - think: "Hours: 36, 22, 29. The lowest is 22, Lucia. That is all that was asked."
        say: "Lucia has the lightest week, at 22 hours."
    - - user: "Who opens on Sunday?"
      - think: "Wanted: Sunday's early worker. shifts_on gives that."
        calls: [{name: shifts_on, arguments: {day: "Sunday"}, result: "s71 early: Magnus\ns72 late: Priya"}]
      - think: "The early worker is Magnus. That is all that was asked."
        say: "Magnus opens on Sunday."
      - user: "And the other shift?"
      - think: "Wanted: Sunday's other worker. No tool is needed, the last result shows Priya on the late shift."
        say: "Priya works the late shift."

- domain: self_storage
  system: "Front desk assistant at Keepwell Storage. Be polite and brief."
  tools:
    unit_of: {description: "Find a renter's unit.", parameters: {renter: {type: string}}}
    arrears: {description: "Unpaid rent on a unit.", parameters: {unit: {type: string}}}
    set_gate_access: {description: "Allow or block gate entry for a unit.", parameters: {unit: {type: string}, allowed: {type: boolean}}}
  episodes:
    - - user: "Hamish says he's paid up. If that's true, let him back in."
      - think: "Wanted: access restored if Hamish owes nothing. set_gate_access needs his debt checked, arrears needs a unit, so unit_of first."
        calls: [{name: unit_of, arguments: {renter: "Hamish"}, result: '{"unit": "G-31", "sq_ft": 75}'}]
      - think: "His unit is G-31. Still needed: what he owes, from arrears."
        calls: [{name: arrears, arguments: {unit: "G-31"}, result: '{"owed_usd": 0}'}]
      - think: "He owes 0, so the condition holds. Still needed: restoring access, by set_gate_access."
        calls: [{name: set_gate_access, arguments: {unit: "G-31", allowed: true}, result: '{"unit": "G-31", "allowed": true}'}]
      - think: "G-31 has access again. That is all that was asked."
        say: "Hamish owes nothing, so I restored his gate access."
    - - user: "Lock out B-12 if they owe more than $300."
      - think: "Wanted: B-12 blocked if owing over $300. set_gate_access needs the debt checked, so arrears first."
        calls: [{name: arrears, arguments: {unit: "B-12"}, result: '{"owed_usd": 95}'}]
      - think: "Owed: 95. 95 is not above 300, so no block. That is all that was asked."
        say: "B-12 owes only $95, so I left their access alone."
    - - user: "D-07 lost their fob. Shut off their entry."
      - think: "Wanted: entry blocked for D-07. set_gate_access does that."
        calls: [{name: set_gate_access, arguments: {unit: "D-07", allowed: false}, result: '{"unit": "D-07", "allowed": false}'}]
      - think: "Unit D-07 is blocked. That is all that was asked."
        say: "Gate entry for D-07 is now blocked."
    - - user: "How big is Rosalind's space?"
      - think: "Wanted: the size of Rosalind's unit. unit_of gives that."
        calls: [{name: unit_of, arguments: {renter: "Rosalind"}, result: "Error: register busy, please retry."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: unit_of, arguments: {renter: "Rosalind"}, result: '{"unit": "A-44", "sq_ft": 120}'}]
      - think: "Unit A-44 is 120 sq ft. That is all that was asked."
        say: "Rosalind's unit, A-44, is 120 square feet."

- domain: trade_fair
  tools:
    find_exhibitor: {description: "Look up an exhibitor's stand.", parameters: {company: {type: string}}}
    stand_visitors: {description: "Visitors counted at a stand today.", parameters: {stand: {type: string}}}
    dispatch_crew: {description: "Send a crew to a stand.", parameters: {stand: {type: string}, trade: {type: string, enum: [electrician, carpenter, cleaner]}}}
  episodes:
    - - user: "Nordlys Lamps have lost power at their sockets, get someone over."
      - think: "Wanted: an electrician for Nordlys Lamps. dispatch_crew needs a stand, so find_exhibitor first."
        calls: [{name: find_exhibitor, arguments: {company: "Nordlys Lamps"}, result: "Stand H2-40, east hall"}]
      - think: "Their stand is H2-40. Still needed: sending the electrician, by dispatch_crew."
        calls: [{name: dispatch_crew, arguments: {stand: "H2-40", trade: "electrician"}, result: "On the way, 15 minutes"}]
      - think: "The electrician is 15 minutes away. That is all that was asked."
        say: "An electrician will reach stand H2-40 in 15 minutes."
    - - user: "Footfall for Pico Looms today?"
      - think: "Wanted: Pico Looms' visitor count. stand_visitors needs a stand, so find_exhibitor first."
        calls: [{name: find_exhibitor, arguments: {company: "Pico Looms"}, result: "Stand H1-09, north hall"}]
      - think: "Their stand is H1-09. Still needed: its visitor count, from stand_visitors."
        calls: [{name: stand_visitors, arguments: {stand: "H1-09"}, result: "613 since opening"}]
      - think: "The count is 613. That is all that was asked."
        say: "Pico Looms has had 613 visitors today."
    - - user: "Coffee all over the carpet at H3-22!"
      - think: "Wanted: a cleaner at stand H3-22. dispatch_crew does that."
        calls: [{name: dispatch_crew, arguments: {stand: "H3-22", trade: "cleaner"}, result: "On the way, 6 minutes"}]
      - think: "The cleaner is 6 minutes away. That is all that was asked."
        say: "A cleaner will be at H3-22 in 6 minutes."
    - - user: "How many people have stopped at H4-15?"
      - think: "Wanted: the visitor count of H4-15. stand_visitors gives that."
        calls: [{name: stand_visitors, arguments: {stand: "H4-15"}, result: "287 since opening"}]
      - think: "The count is 287. That is all that was asked."
        say: "H4-15 has had 287 visitors today."
      - user: "Is that more than H4-16?"
      - think: "Wanted: H4-16's count, to compare with 287. stand_visitors gives that."
        calls: [{name: stand_visitors, arguments: {stand: "H4-16"}, result: "351 since opening"}]
      - think: "Counts: 287 and 351. 287 is lower. That is all that was asked."
        say: "No, H4-16 has had more, with 351."
