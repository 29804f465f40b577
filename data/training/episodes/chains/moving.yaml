- domain: station_desk
  system: "You help the staff at the ticket desk of Aldmoor station."
  tools:
    line_for_town: {description: "Which railway line serves a town.", parameters: {town: {type: string}}}
    next_train: {description: "The next departure on a line.", parameters: {line: {type: string}}}
    get_platform: {description: "Where a train leaves from.", parameters: {train: {type: string}}}
    reserve_seats: {description: "Reserve seats on a train.", parameters: {train: {type: string}, seats: {type: integer}}}
    current_disruption: {description: "The line that is disrupted now."}
  episodes:
    - - user: "Where does 2K41 go from?"
      - think: "Wanted: the platform of 2K41. get_platform gives that."
        calls: [{name: get_platform, arguments: {train: "2K41"}, result: "platform=6 coaches=4"}]
      - think: "Platform 6. That is all that was asked."
        say: "Train 2K41 leaves from platform 6."
    - - user: "Lady here is visiting her son in Harbeck. When can she get away?"
      - think: "Wanted: the next departure for Harbeck. next_train needs a line, so line_for_town first."
        calls: [{name: line_for_town, arguments: {town: "Harbeck"}, result: "Harbeck is the ninth stop on the Dales line."}]
      - think: "The Dales line. Still needed: its next departure, from next_train."
        calls: [{name: next_train, arguments: {line: "Dales"}, result: '{"train": "2D18", "departs": "10:42"}'}]
      - think: "2D18 at 10:42. That is all that was asked."
        say: "Her next train for Harbeck is 2D18 at 10:42."
    - - user: "three seats on the next Estuary line one please"
      - think: "Wanted: three seats on the next Estuary train. reserve_seats needs a train, so next_train first."
        calls: [{name: next_train, arguments: {line: "Estuary"}, result: '{"train": "1E07", "departs": "13:15"}'}]
      - think: "Train 1E07. Still needed: the reservation, by reserve_seats."
        calls: [{name: reserve_seats, arguments: {train: "1E07", seats: 3}, result: "Reserved: coach B, seats 21 to 23."}]
      - think: "Coach B, 21 to 23. That is all that was asked."
        say: "Seats 21 to 23 in coach B are reserved on 1E07, leaving at 13:15."
    - - user: "Which platform do I send someone to for Wrayton?"
      - think: "Wanted: the platform for Wrayton. get_platform needs a train, next_train needs a line, so line_for_town first."
        calls: [{name: line_for_town, arguments: {town: "Wrayton"}, result: "Wrayton is the second stop on the Moor line."}]
      - think: "The Moor line. Still needed: the train, from next_train."
        calls: [{name: next_train, arguments: {line: "Moor"}, result: '{"train": "2M55", "departs": "08:09"}'}]
      - think: "Train 2M55. Still needed: its platform, from get_platform."
        calls: [{name: get_platform, arguments: {train: "2M55"}, result: "platform=3 coaches=2"}]
      - think: "Platform 3. That is all that was asked."
        say: "Send them to platform 3 for 2M55 at 08:09."
    - - user: "A couple want to sit together on the first thing going to Selcombe. Could you book it?"
      - think: "Wanted: two seats to Selcombe. reserve_seats needs a train, next_train needs a line, so line_for_town first."
        calls: [{name: line_for_town, arguments: {town: "Selcombe"}, result: "Selcombe is the last stop on the Coast line."}]
      - think: "The Coast line. Still needed: the train, from next_train."
        calls: [{name: next_train, arguments: {line: "Coast"}, result: '{"train": "1C30", "departs": "16:50"}'}]
      - think: "Train 1C30. Still needed: the reservation, by reserve_seats."
        calls: [{name: reserve_seats, arguments: {train: "1C30", seats: 2}, result: "Reserved: coach D, seats 7 and 8."}]
      - think: "Coach D, 7 and 8. That is all that was asked."
        say: "They have seats 7 and 8 in coach D on 1C30, leaving at 16:50."
    - - user: "Which goes sooner, the Valley line or the Forest line?"
      - think: "Wanted: the sooner of two departures. next_train gives that, one line at a time. Two calls."
        calls:
          - {name: next_train, arguments: {line: "Valley"}, result: '{"train": "2V12", "departs": "11:38"}'}
          - {name: next_train, arguments: {line: "Forest"}, result: '{"train": "2F64", "departs": "11:21"}'}
      - think: "11:21 is before 11:38. That is all that was asked."
        say: "The Forest line goes sooner, at 11:21 against 11:38 for the Valley line."
    - - user: "next train to Pellwick?"
      - think: "Wanted: the next departure for Pellwick. next_train needs a line, so line_for_town first."
        calls: [{name: line_for_town, arguments: {town: "Pellwick"}, result: "Error: no station named Pellwick."}]
      - think: "There is no such station. I must say so."
        say: "I found no station named Pellwick, so I can't give you a train for it."
    - - user: "Any trouble out there?"
      - think: "Wanted: the present disruption. current_disruption gives that."
        calls: [{name: current_disruption, arguments: {}, result: "ALERT Lakes line: fallen tree, delays of 25 min"}]
      - think: "The Lakes line, 25 minutes. That is all that was asked."
        say: "A fallen tree is causing delays of 25 minutes on the Lakes line."
      - user: "so when's the next one on that?"
      - think: "Wanted: the next Lakes departure. next_train gives that."
        calls: [{name: next_train, arguments: {line: "Lakes"}, result: '{"train": "2L90", "departs": "18:27"}'}]
      - think: "2L90 at 18:27. That is all that was asked."
        say: "The next Lakes line train is 2L90 at 18:27."
- domain: freight_yard
  tools:
    wagon_record: {description: "What a wagon carries.", parameters: {wagon: {type: integer, description: "Wagon number."}}}
    unloading_method: {description: "How a cargo is unloaded.", parameters: {cargo: {type: string, description: "Kind of cargo."}}}
    method_duration: {description: "Minutes per wagon for an unloading method.", parameters: {method: {type: string, description: "Unloading method."}}}
    free_siding: {description: "Find an empty siding."}
    shunt_wagon: {description: "Move a wagon to a siding.", parameters: {wagon: {type: integer, description: "Wagon number."}, siding: {type: string, description: "Siding name."}}}
    find_consignment: {description: "Which wagon holds a customer's goods.", parameters: {customer: {type: string, description: "Firm name."}}}
  episodes:
    - - user: "what's in 4471"
      - think: "Wanted: the cargo of wagon 4471. wagon_record gives that."
        calls: [{name: wagon_record, arguments: {wagon: 4471}, result: '{"cargo": "road salt", "tonnes": 54}'}]
      - think: "Road salt. That is all that was asked."
        say: "Wagon 4471 holds 54 tonnes of road salt."
    - - user: "How long does a wagon of cement take to empty? The lads want their tea."
      - think: "Wanted: the unloading time for cement. method_duration needs a method, so unloading_method first."
        calls: [{name: unloading_method, arguments: {cargo: "cement"}, result: "method: air discharge; crew: 2"}]
      - think: "By air discharge. Still needed: its time, from method_duration."
        calls: [{name: method_duration, arguments: {method: "air discharge"}, result: "50 minutes per wagon"}]
      - think: "50 minutes. That is all that was asked."
        say: "A wagon of cement takes 50 minutes by air discharge."
    - - user: "Get 8125 out of the way, anywhere empty."
      - think: "Wanted: wagon 8125 moved. shunt_wagon needs a siding, so free_siding first."
        calls: [{name: free_siding, arguments: {}, result: "siding=North2 length=180m"}]
      - think: "North2 is empty. Still needed: the move, by shunt_wagon."
        calls: [{name: shunt_wagon, arguments: {wagon: 8125, siding: "North2"}, result: "MOVED 8125 -> North2"}]
      - think: "Moved. That is all that was asked."
        say: "Wagon 8125 is now in North2."
    - - user: "How much time should I allow for emptying 3096?"
      - think: "Wanted: the unloading time for 3096. method_duration needs a method, unloading_method needs a cargo, so wagon_record first."
        calls: [{name: wagon_record, arguments: {wagon: 3096}, result: '{"cargo": "logs", "tonnes": 41}'}]
      - think: "It carries logs. Still needed: the method, from unloading_method."
        calls: [{name: unloading_method, arguments: {cargo: "logs"}, result: "method: grapple; crew: 1"}]
      - think: "By grapple. Still needed: its time, from method_duration."
        calls: [{name: method_duration, arguments: {method: "grapple"}, result: "35 minutes per wagon"}]
      - think: "35 minutes. That is all that was asked."
        say: "Allow 35 minutes to unload the logs from 3096 by grapple."
    - - user: "Brayfield Steel can't collect until Monday. Park their load on a spare road."
      - think: "Wanted: Brayfield Steel's wagon moved. shunt_wagon needs a wagon from find_consignment and a siding from free_siding, so find_consignment first."
        calls: [{name: find_consignment, arguments: {customer: "Brayfield Steel"}, result: "Wagon 6650, arrived on train 12."}]
      - think: "Wagon 6650. Still needed: a siding, from free_siding."
        calls: [{name: free_siding, arguments: {}, result: "siding=East5 length=90m"}]
      - think: "East5 is empty. Still needed: the move, by shunt_wagon."
        calls: [{name: shunt_wagon, arguments: {wagon: 6650, siding: "East5"}, result: "MOVED 6650 -> East5"}]
      - think: "Moved. That is all that was asked."
        say: "Brayfield Steel's wagon 6650 is parked in East5."
    - - user: "Put 2218 in West1."
      - think: "Wanted: wagon 2218 moved to West1. shunt_wagon does that."
        calls: [{name: shunt_wagon, arguments: {wagon: 2218, siding: "West1"}, result: "Error: shunter busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: shunt_wagon, arguments: {wagon: 2218, siding: "West1"}, result: "MOVED 2218 -> West1"}]
      - think: "Moved. That is all that was asked."
        say: "Wagon 2218 is now in West1."
    - - user: "What does track gauge actually mean?"
      - think: "Wanted: the meaning of track gauge. No tool is needed, it is general knowledge."
        say: "It is the distance between the inner faces of the two rails. Standard gauge is 1,435 mm."
    - - user: "If 7702 has more than sixty tonnes on, shift it to South3."
      - think: "Wanted: a move if over 60 tonnes. wagon_record gives that weight."
        calls: [{name: wagon_record, arguments: {wagon: 7702}, result: '{"cargo": "gravel", "tonnes": 68}'}]
      - think: "68 is more than 60. Still needed: the move, by shunt_wagon."
        calls: [{name: shunt_wagon, arguments: {wagon: 7702, siding: "South3"}, result: "MOVED 7702 -> South3"}]
      - think: "Moved. That is all that was asked."
        say: "Wagon 7702 carries 68 tonnes, so I moved it to South3."
- domain: bus_depot
  tools:
    driverDuty: {description: "The route a driver is working.", parameters: {driver: {type: string}}}
    routeCard: {description: "A route's terminus and the vehicle type it needs.", parameters: {route: {type: integer}}}
    spareBuses: {description: "List idle buses of a type.", parameters: {vehicleType: {type: string, enum: [minibus, single, double]}}}
    assignBus: {description: "Put a bus on a route.", parameters: {bus: {type: string}, route: {type: integer}}}
    terminusFacilities: {description: "What crews can use at a terminus.", parameters: {terminus: {type: string}}}
  episodes:
    - - user: "Is there a toilet for drivers at Quarry Gate?"
      - think: "Wanted: the facilities at Quarry Gate. terminusFacilities gives that."
        calls: [{name: terminusFacilities, arguments: {terminus: "Quarry Gate"}, result: "toilet: yes, canteen: no"}]
      - think: "There is a toilet. That is all that was asked."
        say: "Yes, Quarry Gate has a toilet for drivers."
    - - user: "Where does Marisol's run end up?"
      - think: "Wanted: the terminus of Marisol's route. routeCard needs a route, so driverDuty first."
        calls: [{name: driverDuty, arguments: {driver: "Marisol"}, result: "Marisol works route 27 until 15:00."}]
      - think: "Route 27. Still needed: its terminus, from routeCard."
        calls: [{name: routeCard, arguments: {route: 27}, result: '{"terminus": "Elm Cross", "type": "single"}'}]
      - think: "Elm Cross. That is all that was asked."
        say: "Marisol's route 27 ends at Elm Cross."
    - - user: "give B-310 to whatever Tariq's driving"
      - think: "Wanted: B-310 on Tariq's route. assignBus needs a route, so driverDuty first."
        calls: [{name: driverDuty, arguments: {driver: "Tariq"}, result: "Tariq works route 8 until 22:30."}]
      - think: "Route 8. Still needed: the assignment, by assignBus."
        calls: [{name: assignBus, arguments: {bus: "B-310", route: 8}, result: "assigned=B-310 route=8"}]
      - think: "Assigned. That is all that was asked."
        say: "B-310 is now on Tariq's route 8."
    - - user: "Owen forgot his sandwiches. Is there a canteen at the far end of his run?"
      - think: "Wanted: a canteen at Owen's terminus. terminusFacilities needs a terminus, routeCard needs a route, so driverDuty first."
        calls: [{name: driverDuty, arguments: {driver: "Owen"}, result: "Owen works route 54 until 17:10."}]
      - think: "Route 54. Still needed: its terminus, from routeCard."
        calls: [{name: routeCard, arguments: {route: 54}, result: '{"terminus": "Mill Pond", "type": "double"}'}]
      - think: "Mill Pond. Still needed: its facilities, from terminusFacilities."
        calls: [{name: terminusFacilities, arguments: {terminus: "Mill Pond"}, result: "toilet: yes, canteen: no"}]
      - think: "No canteen. That is all that was asked."
        say: "No, Owen's route ends at Mill Pond, which has no canteen."
    - - user: "Breakdown on the 19. Send out a suitable replacement."
      - think: "Wanted: a replacement on route 19. assignBus needs a bus, spareBuses needs a type, so routeCard first."
        calls: [{name: routeCard, arguments: {route: 19}, result: '{"terminus": "Hill Farm", "type": "minibus"}'}]
      - think: "It needs a minibus. Still needed: an idle one, from spareBuses."
        calls: [{name: spareBuses, arguments: {vehicleType: "minibus"}, result: "M-14 (fuel 85%)"}]
      - think: "M-14 is idle. Still needed: the assignment, by assignBus."
        calls: [{name: assignBus, arguments: {bus: "M-14", route: 19}, result: "assigned=M-14 route=19"}]
      - think: "Assigned. That is all that was asked."
        say: "Minibus M-14 is assigned to route 19."
    - - user: "Stick the idle double-decker with the fullest tank on the 3."
      - think: "Wanted: the fullest double-decker on route 3. assignBus needs a bus, so spareBuses first."
        calls: [{name: spareBuses, arguments: {vehicleType: "double"}, result: "D-71 (fuel 40%)\nD-88 (fuel 95%)\nD-92 (fuel 60%)"}]
      - think: "D-88 has the most, 95%. Still needed: the assignment, by assignBus."
        calls: [{name: assignBus, arguments: {bus: "D-88", route: 3}, result: "assigned=D-88 route=3"}]
      - think: "Assigned. That is all that was asked."
        say: "D-88, with 95% fuel, is now on route 3."
    - - user: "B-227 is back from the workshop, put it into service."
      - think: "Wanted: B-227 put on a route. assignBus needs a route, which is not given, and no tool finds it. I must ask."
        say: "Which route should B-227 go on?"
      - user: "the forty-one"
      - think: "Wanted: B-227 on route 41. assignBus does that."
        calls: [{name: assignBus, arguments: {bus: "B-227", route: 41}, result: "assigned=B-227 route=41"}]
      - think: "Assigned. That is all that was asked."
        say: "B-227 is now on route 41."
    - - user: "When do Hana, Pavel and Dee knock off?"
      - think: "Wanted: three drivers' finishing times. driverDuty gives that, one driver at a time. Three calls."
        calls:
          - {name: driverDuty, arguments: {driver: "Hana"}, result: "Hana works route 6 until 14:20."}
          - {name: driverDuty, arguments: {driver: "Pavel"}, result: "Pavel works route 33 until 19:45."}
          - {name: driverDuty, arguments: {driver: "Dee"}, result: "Dee works route 12 until 16:00."}
      - think: "14:20, 19:45 and 16:00. That is all that was asked."
        say: "Hana finishes at 14:20, Pavel at 19:45 and Dee at 16:00."
- domain: marina_office
  tools:
    boat_of_owner: {description: "Find a member's boat.", parameters: {owner: {type: string}}}
    boat_details: {description: "A boat's length and hull material.", parameters: {boat: {type: string}}}
    coating_for: {description: "The bottom paint for a hull material.", parameters: {material: {type: string}}}
    drying_time: {description: "How long a paint takes to dry.", parameters: {paint: {type: string}}}
    find_berth: {description: "A vacant berth for a boat length.", parameters: {length_m: {type: number}}}
    allocate_berth: {description: "Give a berth to a boat.", parameters: {boat: {type: string}, berth: {type: string}}}
  episodes:
    - - user: "Anywhere to put something nine and a half metres long? Just asking for now."
      - think: "Wanted: a vacant berth for 9.5 m. find_berth gives that."
        calls: [{name: find_berth, arguments: {length_m: 9.5}, result: "berth=C12 depth=2.4m"}]
      - think: "C12 is vacant. That is all that was asked."
        say: "Yes, berth C12 is vacant and takes a 9.5 m boat."
    - - user: "What should go on Kittiwake's bottom?"
      - think: "Wanted: the bottom paint for Kittiwake. coating_for needs a material, so boat_details first."
        calls: [{name: boat_details, arguments: {boat: "Kittiwake"}, result: '{"length_m": 11, "hull": "aluminium"}'}]
      - think: "An aluminium hull. Still needed: the paint, from coating_for."
        calls: [{name: coating_for, arguments: {material: "aluminium"}, result: "Use AluGuard, 3 coats."}]
      - think: "AluGuard. That is all that was asked."
        say: "Kittiwake's aluminium hull takes 3 coats of AluGuard."
    - - user: "Sunniva can have A4, put her boat down for it."
      - think: "Wanted: A4 for Sunniva's boat. allocate_berth needs a boat, so boat_of_owner first."
        calls: [{name: boat_of_owner, arguments: {owner: "Sunniva"}, result: "boat: Tern; member no: 218"}]
      - think: "Her boat is Tern. Still needed: the allocation, by allocate_berth."
        calls: [{name: allocate_berth, arguments: {boat: "Tern", berth: "A4"}, result: "A4 allocated to Tern."}]
      - think: "Allocated. That is all that was asked."
        say: "Berth A4 is allocated to Sunniva's boat, Tern."
    - - user: "We're antifouling Declan's boat. How long will the stuff take to dry?"
      - think: "Wanted: the drying time for Declan's boat. drying_time needs a paint, coating_for needs a material, boat_details needs a boat, so boat_of_owner first."
        calls: [{name: boat_of_owner, arguments: {owner: "Declan"}, result: "boat: Rosalie; member no: 47"}]
      - think: "His boat is Rosalie. Still needed: her hull material, from boat_details."
        calls: [{name: boat_details, arguments: {boat: "Rosalie"}, result: '{"length_m": 7.2, "hull": "wood"}'}]
      - think: "A wooden hull. Still needed: the paint, from coating_for."
        calls: [{name: coating_for, arguments: {material: "wood"}, result: "Use Copperline, 2 coats."}]
      - think: "Copperline. Still needed: its drying time, from drying_time."
        calls: [{name: drying_time, arguments: {paint: "Copperline"}, result: "16 hours per coat"}]
      - think: "16 hours a coat. That is all that was asked."
        say: "The Copperline for Declan's Rosalie takes 16 hours per coat to dry."
    - - user: "Blue Heron's coming in tonight, give her a spot that fits."
      - think: "Wanted: a berth given to Blue Heron. allocate_berth needs a berth, find_berth needs a length, so boat_details first."
        calls: [{name: boat_details, arguments: {boat: "Blue Heron"}, result: '{"length_m": 13.4, "hull": "steel"}'}]
      - think: "13.4 m long. Still needed: a berth, from find_berth."
        calls: [{name: find_berth, arguments: {length_m: 13.4}, result: "berth=F2 depth=3.1m"}]
      - think: "F2 is vacant. Still needed: the allocation, by allocate_berth."
        calls: [{name: allocate_berth, arguments: {boat: "Blue Heron", berth: "F2"}, result: "F2 allocated to Blue Heron."}]
      - think: "Allocated. That is all that was asked."
        say: "Blue Heron has berth F2."
    - - user: "which paint for fibreglass"
      - think: "Wanted: the paint for fibreglass. coating_for gives that."
        calls: [{name: coating_for, arguments: {material: "fibreglass"}, result: "Error: fibreglass is listed as GRP. Use that name."}]
      - think: "It says to use GRP. Still needed: the paint, by coating_for."
        calls: [{name: coating_for, arguments: {material: "GRP"}, result: "Use SlipCoat, 2 coats."}]
      - think: "SlipCoat. That is all that was asked."
        say: "Fibreglass takes 2 coats of SlipCoat."
    - - user: "How long is Imran's boat?"
      - think: "Wanted: the length of Imran's boat. boat_details needs a boat, so boat_of_owner first."
        calls: [{name: boat_of_owner, arguments: {owner: "Imran"}, result: "boat: Zephyr; member no: 305"}]
      - think: "His boat is Zephyr. Still needed: her length, from boat_details."
        calls: [{name: boat_details, arguments: {boat: "Zephyr"}, result: "Error: no survey record for Zephyr."}]
      - think: "There is no such record. I must say so."
        say: "Imran's boat is Zephyr, but there is no survey record for her, so I can't give her length."
    - - user: "First day here. Is starboard left or right?"
      - think: "Wanted: which side starboard is. No tool is needed, it is general knowledge."
        say: "Starboard is the right side when you face the bow."
- domain: parcel_courier
  system: "You work with the dispatchers of a city courier firm."
  tools:
    track_parcel: {description: "A parcel's district and status.", parameters: {parcel: {type: string}}}
    rider_for_district: {description: "Who covers a district.", parameters: {district: {type: string}}}
    rider_position: {description: "Where a rider is now.", parameters: {rider: {type: string}}}
    message_rider: {description: "Send a rider a text.", parameters: {rider: {type: string}, text: {type: string}}}
    oldest_undelivered: {description: "The parcel that has waited longest."}
    set_priority: {description: "Change how urgent a parcel is.", parameters: {parcel: {type: string}, level: {type: string, enum: [low, normal, urgent]}}}
  episodes:
    - - user: "who's doing Docklands"
      - think: "Wanted: the rider for Docklands. rider_for_district gives that."
        calls: [{name: rider_for_district, arguments: {district: "Docklands"}, result: "rider=Yusuf vehicle=moped"}]
      - think: "Yusuf. That is all that was asked."
        say: "Yusuf covers Docklands."
    - - user: "Whereabouts is our Old Town person at the moment?"
      - think: "Wanted: the Old Town rider's position. rider_position needs a rider, so rider_for_district first."
        calls: [{name: rider_for_district, arguments: {district: "Old Town"}, result: "rider=Greta vehicle=bicycle"}]
      - think: "Greta covers it. Still needed: her position, from rider_position."
        calls: [{name: rider_position, arguments: {rider: "Greta"}, result: "Tanner Street, 5 drops left"}]
      - think: "Tanner Street. That is all that was asked."
        say: "Greta, who covers Old Town, is on Tanner Street."
    - - user: "Whatever's been sitting longest, make it urgent."
      - think: "Wanted: the oldest parcel made urgent. set_priority needs a parcel, so oldest_undelivered first."
        calls: [{name: oldest_undelivered, arguments: {}, result: "PX-204, waiting 31 hours"}]
      - think: "It is PX-204. Still needed: the change, by set_priority."
        calls: [{name: set_priority, arguments: {parcel: "PX-204", level: "urgent"}, result: "OK PX-204 normal -> urgent"}]
      - think: "Now urgent. That is all that was asked."
        say: "PX-204, which has waited 31 hours, is now urgent."
    - - user: "Customer's chasing PX-871. Where's its rider got to?"
      - think: "Wanted: the position of PX-871's rider. rider_position needs a rider, rider_for_district needs a district, so track_parcel first."
        calls: [{name: track_parcel, arguments: {parcel: "PX-871"}, result: '{"district": "Westbrook", "status": "out for delivery"}'}]
      - think: "It is for Westbrook. Still needed: the rider, from rider_for_district."
        calls: [{name: rider_for_district, arguments: {district: "Westbrook"}, result: "rider=Chidi vehicle=van"}]
      - think: "Chidi has it. Still needed: the position, from rider_position."
        calls: [{name: rider_position, arguments: {rider: "Chidi"}, result: "Canal Road, 2 drops left"}]
      - think: "Canal Road. That is all that was asked."
        say: "Chidi, the rider for PX-871, is on Canal Road with 2 drops left."
    - - user: "Tell whoever has PX-559 \"use the side door\"."
      - think: "Wanted: a text to PX-559's rider. message_rider needs a rider, rider_for_district needs a district, so track_parcel first."
        calls: [{name: track_parcel, arguments: {parcel: "PX-559"}, result: '{"district": "Larkhill", "status": "out for delivery"}'}]
      - think: "It is for Larkhill. Still needed: the rider, from rider_for_district."
        calls: [{name: rider_for_district, arguments: {district: "Larkhill"}, result: "rider=Noor vehicle=moped"}]
      - think: "Noor has it. Still needed: the text, by message_rider."
        calls: [{name: message_rider, arguments: {rider: "Noor", text: "use the side door"}, result: "Sent to Noor."}]
      - think: "Sent. That is all that was asked."
        say: "I told Noor to use the side door."
    - - user: "If PX-118 hasn't been delivered yet, bump it to urgent."
      - think: "Wanted: PX-118 made urgent if undelivered. track_parcel gives that status."
        calls: [{name: track_parcel, arguments: {parcel: "PX-118"}, result: '{"district": "Southgate", "status": "delivered"}'}]
      - think: "It is delivered, so no change. That is all that was asked."
        say: "PX-118 has already been delivered, so I left its priority alone."
    - - user: "Text Bruno for me."
      - think: "Wanted: a text to Bruno. message_rider needs a text, which is not given, and no tool finds it. I must ask."
        say: "What should the text to Bruno say?"
      - user: "come back to base"
      - think: "Wanted: that text sent to Bruno. message_rider does that."
        calls: [{name: message_rider, arguments: {rider: "Bruno", text: "come back to base"}, result: "Sent to Bruno."}]
      - think: "Sent. That is all that was asked."
        say: "I told Bruno to come back to base."
    - - user: "How many drops have Lina and Matteo got left between them?"
      - think: "Wanted: two riders' remaining drops. rider_position gives that, one rider at a time. Two calls."
        calls:
          - {name: rider_position, arguments: {rider: "Lina"}, result: "Fen Lane, 9 drops left"}
          - {name: rider_position, arguments: {rider: "Matteo"}, result: "King Square, 14 drops left"}
      - think: "9 + 14 = 23. That is all that was asked."
        say: "They have 23 drops left: 9 for Lina and 14 for Matteo."
- domain: packing_warehouse
  tools:
    lookup_sku: {description: "Find the stock code of a product.", parameters: {product: {type: string, description: "Product name."}}}
    bin_status: {description: "Where a stock code is kept and how many are left.", parameters: {sku: {type: string, description: "Stock code."}}}
    aisle_equipment: {description: "What is needed to pick from an aisle.", parameters: {aisle: {type: integer, description: "Aisle number."}}}
    order_contents: {description: "The product on a customer order.", parameters: {order: {type: integer, description: "Order number."}}}
    reorder: {description: "Buy more stock.", parameters: {sku: {type: string, description: "Stock code."}, quantity: {type: integer, description: "Units."}}}
    print_labels: {description: "Print one label for each entry.", parameters: {skus: {type: array, items: {type: string}, description: "Stock codes."}}}
  episodes:
    - - user: "how many GL-40 left"
      - think: "Wanted: the stock of GL-40. bin_status gives that."
        calls: [{name: bin_status, arguments: {sku: "GL-40"}, result: '{"aisle": 7, "left": 132}'}]
      - think: "132 left. That is all that was asked."
        say: "There are 132 of GL-40 left."
    - - user: "I've walked round twice. Where do we keep the doormats?"
      - think: "Wanted: the aisle for doormats. bin_status needs a stock code, so lookup_sku first."
        calls: [{name: lookup_sku, arguments: {product: "doormats"}, result: "DM-12 | doormat | coir"}]
      - think: "Code DM-12. Still needed: its aisle, from bin_status."
        calls: [{name: bin_status, arguments: {sku: "DM-12"}, result: '{"aisle": 15, "left": 48}'}]
      - think: "Aisle 15. That is all that was asked."
        say: "The doormats are in aisle 15."
    - - user: "Get two dozen more watering cans in."
      - think: "Wanted: 24 watering cans ordered. reorder needs a stock code, so lookup_sku first."
        calls: [{name: lookup_sku, arguments: {product: "watering cans"}, result: "WC-09 | watering can | zinc"}]
      - think: "Code WC-09. Still needed: the purchase, by reorder."
        calls: [{name: reorder, arguments: {sku: "WC-09", quantity: 24}, result: "PO 5512 raised, due Thursday."}]
      - think: "PO 5512, due Thursday. That is all that was asked."
        say: "I ordered 24 watering cans on PO 5512, due Thursday."
    - - user: "What kit do I need to get the parasols down?"
      - think: "Wanted: the equipment for picking parasols. aisle_equipment needs an aisle, bin_status needs a stock code, so lookup_sku first."
        calls: [{name: lookup_sku, arguments: {product: "parasols"}, result: "PA-77 | parasol | canvas"}]
      - think: "Code PA-77. Still needed: its aisle, from bin_status."
        calls: [{name: bin_status, arguments: {sku: "PA-77"}, result: '{"aisle": 22, "left": 19}'}]
      - think: "Aisle 22. Still needed: the equipment, from aisle_equipment."
        calls: [{name: aisle_equipment, arguments: {aisle: 22}, result: "reach truck, hard hat"}]
      - think: "A reach truck and a hard hat. That is all that was asked."
        say: "You need a reach truck and a hard hat for the parasols in aisle 22."
    - - user: "Order 90314 cleaned us out. Buy fifty more of whatever it was."
      - think: "Wanted: 50 more of order 90314's product. reorder needs a stock code, lookup_sku needs a product, so order_contents first."
        calls: [{name: order_contents, arguments: {order: 90314}, result: "product=bird feeder qty=36"}]
      - think: "It was the bird feeder. Still needed: its code, from lookup_sku."
        calls: [{name: lookup_sku, arguments: {product: "bird feeder"}, result: "BF-31 | bird feeder | steel"}]
      - think: "Code BF-31. Still needed: the purchase, by reorder."
        calls: [{name: reorder, arguments: {sku: "BF-31", quantity: 50}, result: "PO 5570 raised, due Monday."}]
      - think: "PO 5570, due Monday. That is all that was asked."
        say: "I ordered 50 bird feeders on PO 5570, due Monday."
    - - user: "two stickers for HK-05 and one for TR-63 pls"
      - think: "Wanted: three labels printed. print_labels does that."
        calls: [{name: print_labels, arguments: {skus: ["HK-05", "HK-05", "TR-63"]}, result: "3 labels printed at bench 2"}]
      - think: "Printed at bench 2. That is all that was asked."
        say: "Two labels for HK-05 and one for TR-63 are printed at bench 2."
    - - user: "If we're under ten on SP-18, order forty."
      - think: "Wanted: an order if under 10. bin_status gives that count."
        calls: [{name: bin_status, arguments: {sku: "SP-18"}, result: '{"aisle": 11, "left": 6}'}]
      - think: "6 is under 10. Still needed: the purchase, by reorder."
        calls: [{name: reorder, arguments: {sku: "SP-18", quantity: 40}, result: "PO 5603 raised, due Friday."}]
      - think: "PO 5603, due Friday. That is all that was asked."
        say: "Only 6 of SP-18 were left, so I ordered 40 on PO 5603, due Friday."
    - - user: "Have we many hammocks?"
      - think: "Wanted: the stock of hammocks. bin_status needs a stock code, so lookup_sku first."
        calls: [{name: lookup_sku, arguments: {product: "hammocks"}, result: "Error: no such product."}]
      - think: "There is no such product. I must say so."
        say: "Hammocks aren't listed as a product, so I have no count for them."
- domain: car_hire
  tools:
    get_rental: {description: "Find the car a customer has on hire.", parameters: {customer: {type: string}}}
    get_vehicle: {description: "A car's model and home branch.", parameters: {plate: {type: string}}}
    fuel_type: {description: "What fuel a model takes.", parameters: {model: {type: string}}}
    branch_hours: {description: "When a branch opens and closes.", parameters: {branch: {type: string}}}
    extend_hire: {description: "Add days to a car's hire.", parameters: {plate: {type: string}, days: {type: integer}}}
    book_valet: {description: "Have a car cleaned at a branch.", parameters: {plate: {type: string}, branch: {type: string}}}
  episodes:
    - - user: "What time does Northgate shut?"
      - think: "Wanted: Northgate's closing time. branch_hours gives that."
        calls: [{name: branch_hours, arguments: {branch: "Northgate"}, result: "opens 07:30, closes 19:00"}]
      - think: "19:00. That is all that was asked."
        say: "Northgate closes at 19:00."
    - - user: "Bloke's at the pump with KR41 and doesn't know what to put in."
      - think: "Wanted: the fuel for KR41. fuel_type needs a model, so get_vehicle first."
        calls: [{name: get_vehicle, arguments: {plate: "KR41"}, result: '{"model": "Tavo Estate", "branch": "Riverside"}'}]
      - think: "A Tavo Estate. Still needed: its fuel, from fuel_type."
        calls: [{name: fuel_type, arguments: {model: "Tavo Estate"}, result: "fuel=diesel tank=55L"}]
      - think: "Diesel. That is all that was asked."
        say: "KR41 takes diesel."
    - - user: "Amara would like to keep hers another week."
      - think: "Wanted: seven more days for Amara. extend_hire needs a plate, so get_rental first."
        calls: [{name: get_rental, arguments: {customer: "Amara"}, result: "Amara has LM88, due back 4 May."}]
      - think: "Plate LM88. Still needed: the extension, by extend_hire."
        calls: [{name: extend_hire, arguments: {plate: "LM88", days: 7}, result: "new return: 11 May; extra: 245 EUR"}]
      - think: "Now due 11 May. That is all that was asked."
        say: "Amara can keep LM88 until 11 May, for an extra 245 EUR."
    - - user: "How early can Felix drop his car back at its home branch?"
      - think: "Wanted: the opening time of Felix's branch. branch_hours needs a branch, get_vehicle needs a plate, so get_rental first."
        calls: [{name: get_rental, arguments: {customer: "Felix"}, result: "Felix has TD26, due back 9 June."}]
      - think: "Plate TD26. Still needed: its branch, from get_vehicle."
        calls: [{name: get_vehicle, arguments: {plate: "TD26"}, result: '{"model": "Pico", "branch": "Castle Street"}'}]
      - think: "Castle Street. Still needed: its hours, from branch_hours."
        calls: [{name: branch_hours, arguments: {branch: "Castle Street"}, result: "opens 06:45, closes 18:00"}]
      - think: "It opens at 06:45. That is all that was asked."
        say: "Felix can drop it at Castle Street from 06:45."
    - - user: "Rhea's had two wet dogs in the back. Book her car a clean where it's based."
      - think: "Wanted: a clean for Rhea's car. book_valet needs a branch, get_vehicle needs a plate, so get_rental first."
        calls: [{name: get_rental, arguments: {customer: "Rhea"}, result: "Rhea has WN53, due back 20 July."}]
      - think: "Plate WN53. Still needed: its branch, from get_vehicle."
        calls: [{name: get_vehicle, arguments: {plate: "WN53"}, result: '{"model": "Ridgeway", "branch": "Ferry Road"}'}]
      - think: "Ferry Road. Still needed: the booking, by book_valet."
        calls: [{name: book_valet, arguments: {plate: "WN53", branch: "Ferry Road"}, result: "Valet V-61 booked for its return."}]
      - think: "Booked as V-61. That is all that was asked."
        say: "Valet V-61 is booked at Ferry Road for when Rhea's WN53 returns."
    - - user: "what's Jonas driving"
      - think: "Wanted: the car Jonas has. get_rental gives that."
        calls: [{name: get_rental, arguments: {customer: "Jonas"}, result: "Jonas has BC70, due back 2 March."}]
      - think: "BC70. That is all that was asked."
        say: "Jonas has BC70, due back 2 March."
      - user: "give him three more days"
      - think: "Wanted: three more days on BC70. extend_hire does that."
        calls: [{name: extend_hire, arguments: {plate: "BC70", days: 3}, result: "new return: 5 March; extra: 96 EUR"}]
      - think: "Now due 5 March. That is all that was asked."
        say: "BC70 is now due back 5 March, for an extra 96 EUR."
    - - user: "Please extend the hire on GH19."
      - think: "Wanted: a longer hire on GH19. extend_hire needs a number of days, which is not given, and no tool finds it. I must ask."
        say: "By how many days should I extend GH19?"
      - user: "Just the one."
      - think: "Wanted: one more day on GH19. extend_hire does that."
        calls: [{name: extend_hire, arguments: {plate: "GH19", days: 1}, result: "new return: 16 August; extra: 38 EUR"}]
      - think: "Now due 16 August. That is all that was asked."
        say: "GH19 is extended to 16 August, for an extra 38 EUR."
    - - user: "Is the Lumo Sport petrol?"
      - think: "Wanted: the Lumo Sport's fuel. fuel_type gives that."
        calls: [{name: fuel_type, arguments: {model: "Lumo Sport"}, result: "Error: timed out, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: fuel_type, arguments: {model: "Lumo Sport"}, result: "fuel=petrol tank=42L"}]
      - think: "Petrol. That is all that was asked."
        say: "Yes, the Lumo Sport takes petrol."
- domain: hotel_housekeeping
  system: "You assist the head housekeeper of the Grand Marlow."
  tools:
    guest_room: {description: "Which room a guest is in.", parameters: {guest: {type: string}}}
    room_sheet: {description: "A room's wing and floor covering.", parameters: {room: {type: integer}}}
    stain_treatment: {description: "How to clean a spill from a surface.", parameters: {surface: {type: string}}}
    treatment_time: {description: "How long a treatment takes.", parameters: {treatment: {type: string}}}
    idle_attendant: {description: "An attendant who is free now."}
    dispatch: {description: "Send an attendant to a room.", parameters: {attendant: {type: string}, room: {type: integer}}}
    deliver_items: {description: "Have things taken to a room.", parameters: {room: {type: integer}, items: {type: array, items: {type: string}}}}
  episodes:
    - - user: "Is anyone free?"
      - think: "Wanted: a free attendant. idle_attendant gives that."
        calls: [{name: idle_attendant, arguments: {}, result: "Paloma is free, on floor 2."}]
      - think: "Paloma. That is all that was asked."
        say: "Yes, Paloma is free, on floor 2."
    - - user: "Coffee all over the floor in 314. What do we use?"
      - think: "Wanted: the treatment for 314's floor. stain_treatment needs a surface, so room_sheet first."
        calls: [{name: room_sheet, arguments: {room: 314}, result: '{"wing": "east", "floor_covering": "marble"}'}]
      - think: "It is marble. Still needed: the treatment, from stain_treatment."
        calls: [{name: stain_treatment, arguments: {surface: "marble"}, result: "treatment=poultice avoid=vinegar"}]
      - think: "A poultice. That is all that was asked."
        say: "Use a poultice on the marble in 314, and avoid vinegar."
    - - user: "Leopold wants two pillows and a bathrobe brought up."
      - think: "Wanted: items taken to Leopold. deliver_items needs a room, so guest_room first."
        calls: [{name: guest_room, arguments: {guest: "Leopold"}, result: "room 526, 2 nights"}]
      - think: "Room 526. Still needed: the delivery, by deliver_items."
        calls: [{name: deliver_items, arguments: {room: 526, items: ["pillow", "pillow", "bathrobe"]}, result: "3 items on the way, 10 min"}]
      - think: "Due in 10 minutes. That is all that was asked."
        say: "Two pillows and a bathrobe will reach Leopold in 526 in 10 minutes."
    - - user: "Saskia's toddler spilt juice on the floor of their room. How long will cleaning it take?"
      - think: "Wanted: the cleaning time for Saskia's floor. treatment_time needs a treatment, stain_treatment needs a surface, room_sheet needs a room, so guest_room first."
        calls: [{name: guest_room, arguments: {guest: "Saskia"}, result: "room 207, 5 nights"}]
      - think: "Room 207. Still needed: its floor covering, from room_sheet."
        calls: [{name: room_sheet, arguments: {room: 207}, result: '{"wing": "garden", "floor_covering": "wool carpet"}'}]
      - think: "Wool carpet. Still needed: the treatment, from stain_treatment."
        calls: [{name: stain_treatment, arguments: {surface: "wool carpet"}, result: "treatment=cold extraction avoid=bleach"}]
      - think: "Cold extraction. Still needed: its time, from treatment_time."
        calls: [{name: treatment_time, arguments: {treatment: "cold extraction"}, result: "45 minutes"}]
      - think: "45 minutes. That is all that was asked."
        say: "Cold extraction of the wool carpet in 207 will take 45 minutes."
    - - user: "Send whoever's free up to Anton, his bed wasn't made."
      - think: "Wanted: an attendant sent to Anton. dispatch needs a room from guest_room and an attendant from idle_attendant, so guest_room first."
        calls: [{name: guest_room, arguments: {guest: "Anton"}, result: "room 431, 1 night"}]
      - think: "Room 431. Still needed: an attendant, from idle_attendant."
        calls: [{name: idle_attendant, arguments: {}, result: "Mei is free, on floor 3."}]
      - think: "Mei is free. Still needed: sending Mei, by dispatch."
        calls: [{name: dispatch, arguments: {attendant: "Mei", room: 431}, result: "JOB 88 Mei -> 431 accepted"}]
      - think: "Accepted. That is all that was asked."
        say: "Mei is on the way to Anton in room 431."
    - - user: "what's quicker, steam mop or dry foam"
      - think: "Wanted: the quicker of two treatments. treatment_time gives that, one treatment at a time. Two calls."
        calls:
          - {name: treatment_time, arguments: {treatment: "steam mop"}, result: "12 minutes"}
          - {name: treatment_time, arguments: {treatment: "dry foam"}, result: "30 minutes"}
      - think: "12 is less than 30. That is all that was asked."
        say: "The steam mop is quicker, at 12 minutes against 30 for dry foam."
    - - user: "What does turndown service mean?"
      - think: "Wanted: the meaning of turndown service. No tool is needed, it is general knowledge."
        say: "It is an evening visit to ready a room for sleep, folding back the covers and drawing the curtains."
    - - user: "Take a kettle to Odile, please."
      - think: "Wanted: a kettle taken to Odile. deliver_items needs a room, so guest_room first."
        calls: [{name: guest_room, arguments: {guest: "Odile"}, result: "Error: no guest named Odile."}]
      - think: "There is no such guest. I must say so."
        say: "I found no guest named Odile, so no kettle has been sent."
- domain: walking_tours
  tools:
    tour_by_theme: {description: "Find the tour on a subject.", parameters: {theme: {type: string}}}
    tour_info: {description: "A tour's guide and meeting point.", parameters: {tour: {type: string}}}
    guide_languages: {description: "What a guide speaks.", parameters: {guide: {type: string}}}
    list_departures: {description: "A tour's departures with places left.", parameters: {tour: {type: string}}}
    book_places: {description: "Book people on a departure.", parameters: {departure: {type: string}, people: {type: integer}}}
  episodes:
    - - user: "Does Ximena speak German?"
      - think: "Wanted: Ximena's languages. guide_languages gives that."
        calls: [{name: guide_languages, arguments: {guide: "Ximena"}, result: "Spanish, English"}]
      - think: "German is not listed. That is all that was asked."
        say: "No, Ximena speaks Spanish and English."
    - - user: "Where do we meet for the one about ghosts?"
      - think: "Wanted: the ghost tour's meeting point. tour_info needs a tour, so tour_by_theme first."
        calls: [{name: tour_by_theme, arguments: {theme: "ghosts"}, result: "tour=Lantern Walk price=14"}]
      - think: "It is Lantern Walk. Still needed: the meeting point, from tour_info."
        calls: [{name: tour_info, arguments: {tour: "Lantern Walk"}, result: '{"guide": "Edgar", "meet": "the abbey gate"}'}]
      - think: "The abbey gate. That is all that was asked."
        say: "Lantern Walk meets at the abbey gate."
    - - user: "Put four of us on the earliest Seven Bridges."
      - think: "Wanted: four places on the earliest departure. book_places needs a departure, so list_departures first."
        calls: [{name: list_departures, arguments: {tour: "Seven Bridges"}, result: "D31 14:00 9 left\nD28 09:30 6 left"}]
      - think: "D28 at 09:30 is earliest. Still needed: the booking, by book_places."
        calls: [{name: book_places, arguments: {departure: "D28", people: 4}, result: "Booked, voucher W-410."}]
      - think: "Voucher W-410. That is all that was asked."
        say: "Four places are booked on Seven Bridges at 09:30, voucher W-410."
    - - user: "My parents only have Italian. Could they follow the guide on your street art walk?"
      - think: "Wanted: the street art guide's languages. guide_languages needs a guide, tour_info needs a tour, so tour_by_theme first."
        calls: [{name: tour_by_theme, arguments: {theme: "street art"}, result: "tour=Painted Walls price=18"}]
      - think: "It is Painted Walls. Still needed: its guide, from tour_info."
        calls: [{name: tour_info, arguments: {tour: "Painted Walls"}, result: '{"guide": "Livia", "meet": "the old gasworks"}'}]
      - think: "Livia leads it. Still needed: her languages, from guide_languages."
        calls: [{name: guide_languages, arguments: {guide: "Livia"}, result: "English, Italian, French"}]
      - think: "Italian is listed. That is all that was asked."
        say: "Yes, Livia leads Painted Walls and speaks Italian."
    - - user: "book me and my wife on something about chocolate, any time"
      - think: "Wanted: two places on a chocolate tour. book_places needs a departure, list_departures needs a tour, so tour_by_theme first."
        calls: [{name: tour_by_theme, arguments: {theme: "chocolate"}, result: "tour=Cocoa Trail price=26"}]
      - think: "It is Cocoa Trail. Still needed: a departure, from list_departures."
        calls: [{name: list_departures, arguments: {tour: "Cocoa Trail"}, result: "D52 11:15 5 left"}]
      - think: "D52 has room. Still needed: the booking, by book_places."
        calls: [{name: book_places, arguments: {departure: "D52", people: 2}, result: "Booked, voucher W-477."}]
      - think: "Voucher W-477. That is all that was asked."
        say: "You are both booked on Cocoa Trail at 11:15, voucher W-477."
    - - user: "Which Rooftops departure could take a party of eight?"
      - think: "Wanted: a Rooftops departure with eight places. list_departures gives that."
        calls: [{name: list_departures, arguments: {tour: "Rooftops"}, result: "D60 10:00 3 left\nD61 13:00 11 left\nD62 17:00 7 left"}]
      - think: "Only D61 has 8 or more. That is all that was asked."
        say: "Only D61 at 13:00 can, with 11 places left."
    - - user: "Who leads Harbour Tales?"
      - think: "Wanted: the guide of Harbour Tales. tour_info gives that."
        calls: [{name: tour_info, arguments: {tour: "Harbour Tales"}, result: '{"guide": "Soren", "meet": "the customs house"}'}]
      - think: "Soren. That is all that was asked."
        say: "Soren leads Harbour Tales."
      - user: "And what does he speak?"
      - think: "Wanted: Soren's languages. guide_languages gives that."
        calls: [{name: guide_languages, arguments: {guide: "Soren"}, result: "Danish, English"}]
      - think: "Danish and English. That is all that was asked."
        say: "Soren speaks Danish and English."
    - - user: "five on D74 please"
      - think: "Wanted: five places on D74. book_places does that."
        calls: [{name: book_places, arguments: {departure: "D74", people: 5}, result: "Error: D74 was renumbered D79, same time. Use D79."}]
      - think: "It says to use D79. Still needed: the booking, by book_places."
        calls: [{name: book_places, arguments: {departure: "D79", people: 5}, result: "Booked, voucher W-502."}]
      - think: "Voucher W-502. That is all that was asked."
        say: "D74 is now numbered D79, and five places are booked on it, voucher W-502."
- domain: shoe_shop
  tools:
    style_card: {description: "What a shoe style is made of and costs.", parameters: {style: {type: string, description: "Style name."}}}
    care_product: {description: "The right care product for a material.", parameters: {material: {type: string, description: "Upper material."}}}
    shelf_price: {description: "The price of a care product.", parameters: {product: {type: string, description: "Product name."}}}
    locate_pair: {description: "Which shop has a style in a size.", parameters: {style: {type: string, description: "Style name."}, size: {type: number, description: "EU size."}}}
    request_transfer: {description: "Have a pair sent to this shop.", parameters: {pair_id: {type: string, description: "Id of the pair."}}}
    last_purchase: {description: "What a customer last bought.", parameters: {customer: {type: string, description: "First name."}}}
  episodes:
    - - user: "how much are the Fellmans"
      - think: "Wanted: the price of the Fellman. style_card gives that."
        calls: [{name: style_card, arguments: {style: "Fellman"}, result: '{"material": "oiled leather", "price": "129 EUR"}'}]
      - think: "129 EUR. That is all that was asked."
        say: "The Fellman costs 129 EUR."
    - - user: "What should she clean the Juno with?"
      - think: "Wanted: the care product for Juno. care_product needs a material, so style_card first."
        calls: [{name: style_card, arguments: {style: "Juno"}, result: '{"material": "patent", "price": "85 EUR"}'}]
      - think: "It is patent. Still needed: the product, from care_product."
        calls: [{name: care_product, arguments: {material: "patent"}, result: "Gloss Milk, applied with a soft cloth"}]
      - think: "Gloss Milk. That is all that was asked."
        say: "She should use Gloss Milk on a soft cloth."
    - - user: "Get me a Rambler in 43 sent over, we've none here."
      - think: "Wanted: a Rambler 43 sent here. request_transfer needs a pair id, so locate_pair first."
        calls: [{name: locate_pair, arguments: {style: "Rambler", size: 43}, result: "pair=P6021 shop=Market Street"}]
      - think: "Pair P6021. Still needed: the transfer, by request_transfer."
        calls: [{name: request_transfer, arguments: {pair_id: "P6021"}, result: "Transfer accepted, arrives Wednesday."}]
      - think: "It arrives Wednesday. That is all that was asked."
        say: "A Rambler in 43 arrives from Market Street on Wednesday."
    - - user: "He's taking the Dorset. What would the right cleaner cost him?"
      - think: "Wanted: the price of Dorset's care product. shelf_price needs a product, care_product needs a material, so style_card first."
        calls: [{name: style_card, arguments: {style: "Dorset"}, result: '{"material": "suede", "price": "110 EUR"}'}]
      - think: "It is suede. Still needed: the product, from care_product."
        calls: [{name: care_product, arguments: {material: "suede"}, result: "Nap Foam, applied with a brush"}]
      - think: "Nap Foam. Still needed: its price, from shelf_price."
        calls: [{name: shelf_price, arguments: {product: "Nap Foam"}, result: "8.50 EUR per 150 ml"}]
      - think: "8.50 EUR. That is all that was asked."
        say: "Nap Foam for the suede Dorset costs 8.50 EUR."
    - - user: "Wanda wants exactly what she had last time. Can you get a pair brought here?"
      - think: "Wanted: Wanda's last shoes sent here. request_transfer needs a pair id, locate_pair needs a style and size, so last_purchase first."
        calls: [{name: last_purchase, arguments: {customer: "Wanda"}, result: "style: Capri\nsize: 38.5"}]
      - think: "Capri in 38.5. Still needed: a pair, from locate_pair."
        calls: [{name: locate_pair, arguments: {style: "Capri", size: 38.5}, result: "pair=P1187 shop=Arcade"}]
      - think: "Pair P1187. Still needed: the transfer, by request_transfer."
        calls: [{name: request_transfer, arguments: {pair_id: "P1187"}, result: "Transfer accepted, arrives Saturday."}]
      - think: "It arrives Saturday. That is all that was asked."
        say: "Wanda's Capri in 38.5 arrives from Arcade on Saturday."
    - - user: "Has any branch got the Stroller?"
      - think: "Wanted: a shop with the Stroller. locate_pair needs a size, which is not given, and no tool finds it. I must ask."
        say: "Which size of the Stroller do you need?"
      - user: "forty"
      - think: "Wanted: a Stroller in 40. locate_pair gives that."
        calls: [{name: locate_pair, arguments: {style: "Stroller", size: 40}, result: "pair=P3940 shop=Westfield Row"}]
      - think: "Westfield Row. That is all that was asked."
        say: "Westfield Row has the Stroller in 40."
    - - user: "Dubbin and Rain Shield together come to what?"
      - think: "Wanted: the total for two products. shelf_price gives that, one product at a time. Two calls."
        calls:
          - {name: shelf_price, arguments: {product: "Dubbin"}, result: "5.25 EUR per 100 ml"}
          - {name: shelf_price, arguments: {product: "Rain Shield"}, result: "9.50 EUR per 200 ml"}
      - think: "5.25 + 9.50 = 14.75. That is all that was asked."
        say: "Together they come to 14.75 EUR."
    - - user: "What makes a shoe a brogue?"
      - think: "Wanted: what a brogue is. No tool is needed, it is general knowledge."
        say: "A brogue has decorative punched holes and serrated edges on its upper."
- domain: container_terminal
  system: "You support the planners at a container terminal."
  tools:
    containerLookup: {description: "The ship a container is booked on.", parameters: {container: {type: string}}}
    shipCall: {description: "A ship's quay and sailing time.", parameters: {ship: {type: string}}}
    quayForeman: {description: "Who is in charge of a quay.", parameters: {quay: {type: string}}}
    availableCrane: {description: "A crane that is not in use."}
    sendCrane: {description: "Move a crane to a quay.", parameters: {crane: {type: integer}, quay: {type: string}}}
  episodes:
    - - user: "what ship is TKU-5520 going on"
      - think: "Wanted: the ship for TKU-5520. containerLookup gives that."
        calls: [{name: containerLookup, arguments: {container: "TKU-5520"}, result: '{"ship": "Nordkap", "tonnes": 21}'}]
      - think: "Nordkap. That is all that was asked."
        say: "TKU-5520 is booked on Nordkap."
    - - user: "The shipper wants to know when MRU-0834 sails."
      - think: "Wanted: the sailing time for MRU-0834. shipCall needs a ship, so containerLookup first."
        calls: [{name: containerLookup, arguments: {container: "MRU-0834"}, result: '{"ship": "Santa Ines", "tonnes": 17}'}]
      - think: "On Santa Ines. Still needed: her sailing time, from shipCall."
        calls: [{name: shipCall, arguments: {ship: "Santa Ines"}, result: "quay=Albion sails=23:40"}]
      - think: "23:40. That is all that was asked."
        say: "MRU-0834 sails on Santa Ines at 23:40."
    - - user: "Baltic quay's falling behind, get them another crane."
      - think: "Wanted: a crane sent to Baltic. sendCrane needs a crane, so availableCrane first."
        calls: [{name: availableCrane, arguments: {}, result: "Crane 9 is idle, rated 40 t."}]
      - think: "Crane 9. Still needed: the move, by sendCrane."
        calls: [{name: sendCrane, arguments: {crane: 9, quay: "Baltic"}, result: "crane 9 moving, eta 20 min"}]
      - think: "Due in 20 minutes. That is all that was asked."
        say: "Crane 9 will reach Baltic quay in 20 minutes."
    - - user: "Who's in charge where HLX-7719 gets loaded?"
      - think: "Wanted: the foreman for HLX-7719. quayForeman needs a quay, shipCall needs a ship, so containerLookup first."
        calls: [{name: containerLookup, arguments: {container: "HLX-7719"}, result: '{"ship": "Osprey Bay", "tonnes": 26}'}]
      - think: "On Osprey Bay. Still needed: her quay, from shipCall."
        calls: [{name: shipCall, arguments: {ship: "Osprey Bay"}, result: "quay=Trinity sails=05:15"}]
      - think: "Trinity quay. Still needed: its foreman, from quayForeman."
        calls: [{name: quayForeman, arguments: {quay: "Trinity"}, result: "Goran, radio channel 4"}]
      - think: "Goran. That is all that was asked."
        say: "Goran is in charge at Trinity quay, on radio channel 4."
    - - user: "Put a spare crane on the Meridian, would you?"
      - think: "Wanted: a crane sent to Meridian. sendCrane needs a quay from shipCall and a crane from availableCrane, so shipCall first."
        calls: [{name: shipCall, arguments: {ship: "Meridian"}, result: "quay=Victoria sails=18:30"}]
      - think: "Victoria quay. Still needed: a crane, from availableCrane."
        calls: [{name: availableCrane, arguments: {}, result: "Crane 2 is idle, rated 65 t."}]
      - think: "Crane 2. Still needed: the move, by sendCrane."
        calls: [{name: sendCrane, arguments: {crane: 2, quay: "Victoria"}, result: "crane 2 moving, eta 35 min"}]
      - think: "Due in 35 minutes. That is all that was asked."
        say: "Crane 2 will reach Meridian at Victoria quay in 35 minutes."
    - - user: "Heaviest of ZCU-11, ZCU-12 and ZCU-19?"
      - think: "Wanted: the heaviest of three containers. containerLookup gives that, one container at a time. Three calls."
        calls:
          - {name: containerLookup, arguments: {container: "ZCU-11"}, result: '{"ship": "Alba", "tonnes": 14}'}
          - {name: containerLookup, arguments: {container: "ZCU-12"}, result: '{"ship": "Alba", "tonnes": 28}'}
          - {name: containerLookup, arguments: {container: "ZCU-19"}, result: '{"ship": "Corvus", "tonnes": 22}'}
      - think: "28 is the most. That is all that was asked."
        say: "ZCU-12 is the heaviest, at 28 tonnes."
    - - user: "When does FSU-3006 leave port?"
      - think: "Wanted: the sailing time for FSU-3006. shipCall needs a ship, so containerLookup first."
        calls: [{name: containerLookup, arguments: {container: "FSU-3006"}, result: '{"ship": "Halcyon", "tonnes": 9}'}]
      - think: "On Halcyon. Still needed: her sailing time, from shipCall."
        calls: [{name: shipCall, arguments: {ship: "Halcyon"}, result: "Error: no call scheduled for Halcyon."}]
      - think: "There is no such call. I must say so."
        say: "FSU-3006 is booked on Halcyon, but she has no call scheduled, so there is no sailing time."
    - - user: "What's TEU short for?"
      - think: "Wanted: the meaning of TEU. No tool is needed, it is general knowledge."
        say: "TEU stands for twenty-foot equivalent unit, the size of one 20-foot container."
- domain: mail_order_returns
  tools:
    latest_order: {description: "A customer's most recent order.", parameters: {customer: {type: string}}}
    order_details: {description: "The item on an order and what was paid.", parameters: {order: {type: integer}}}
    item_category: {description: "Which category an item belongs to.", parameters: {item: {type: string}}}
    return_window: {description: "Days allowed for returns in a category.", parameters: {category: {type: string}}}
    issue_refund: {description: "Refund an amount on an order.", parameters: {order: {type: integer}, amount: {type: number}}}
    send_return_label: {description: "Send the customer a return label.", parameters: {order: {type: integer}, "prepaid?": {type: boolean}}}
  episodes:
    - - user: "How long do people get to send back footwear?"
      - think: "Wanted: the return window for footwear. return_window gives that."
        calls: [{name: return_window, arguments: {category: "footwear"}, result: "45 days, unworn"}]
      - think: "45 days. That is all that was asked."
        say: "Footwear can be returned within 45 days, if unworn."
    - - user: "returns period on a wok?"
      - think: "Wanted: the return window for a wok. return_window needs a category, so item_category first."
        calls: [{name: item_category, arguments: {item: "wok"}, result: "category=cookware buyer=Ines"}]
      - think: "It is cookware. Still needed: the window, from return_window."
        calls: [{name: return_window, arguments: {category: "cookware"}, result: "60 days, boxed"}]
      - think: "60 days. That is all that was asked."
        say: "A wok can be returned within 60 days, boxed."
    - - user: "Our mistake, so send Bettina a prepaid label for her last order."
      - think: "Wanted: a prepaid label for Bettina. send_return_label needs an order, so latest_order first."
        calls: [{name: latest_order, arguments: {customer: "Bettina"}, result: "Order 48210, placed 3 April."}]
      - think: "Order 48210. Still needed: the label, by send_return_label."
        calls: [{name: send_return_label, arguments: {order: 48210, prepaid: true}, result: "label RL-93 sent"}]
      - think: "RL-93 is sent. That is all that was asked."
        say: "Prepaid label RL-93 has gone to Bettina for order 48210."
    - - user: "Kwame isn't sure about the thing he just bought. How many days does he get to return it?"
      - think: "Wanted: the return window for Kwame's purchase. return_window needs a category, item_category needs an item, order_details needs an order, so latest_order first."
        calls: [{name: latest_order, arguments: {customer: "Kwame"}, result: "Order 51777, placed 19 May."}]
      - think: "Order 51777. Still needed: its item, from order_details."
        calls: [{name: order_details, arguments: {order: 51777}, result: '{"item": "duvet", "paid": 74.0}'}]
      - think: "A duvet. Still needed: its category, from item_category."
        calls: [{name: item_category, arguments: {item: "duvet"}, result: "category=bedding buyer=Rolf"}]
      - think: "It is bedding. Still needed: the window, from return_window."
        calls: [{name: return_window, arguments: {category: "bedding"}, result: "21 days, sealed"}]
      - think: "21 days. That is all that was asked."
        say: "Kwame gets 21 days to return the duvet, as long as it is sealed."
    - - user: "Thea's latest turned up smashed. Give her all her money back."
      - think: "Wanted: a full refund for Thea. issue_refund needs an amount, order_details needs an order, so latest_order first."
        calls: [{name: latest_order, arguments: {customer: "Thea"}, result: "Order 60352, placed 8 July."}]
      - think: "Order 60352. Still needed: the amount paid, from order_details."
        calls: [{name: order_details, arguments: {order: 60352}, result: '{"item": "glass vase", "paid": 32.95}'}]
      - think: "She paid 32.95. Still needed: the refund, by issue_refund."
        calls: [{name: issue_refund, arguments: {order: 60352, amount: 32.95}, result: "REFUND OK 32.95 ref=RF-208"}]
      - think: "Refunded, RF-208. That is all that was asked."
        say: "Thea is refunded 32.95 for the glass vase, reference RF-208."
    - - user: "If 39044 was under twenty, just refund it, otherwise send a label."
      - think: "Wanted: a refund or a label, by price. order_details gives that price."
        calls: [{name: order_details, arguments: {order: 39044}, result: '{"item": "desk lamp", "paid": 46.5}'}]
      - think: "46.50 is not under 20. Still needed: the label, by send_return_label."
        calls: [{name: send_return_label, arguments: {order: 39044}, result: "label RL-17 sent"}]
      - think: "RL-17 is sent. That is all that was asked."
        say: "Order 39044 cost 46.50, so I sent return label RL-17 instead of refunding it."
    - - user: "knock a fiver off 72618 as a refund, it was late"
      - think: "Wanted: a refund of 5 on 72618. issue_refund does that."
        calls: [{name: issue_refund, arguments: {order: 72618, amount: 5}, result: "Error: busy, nothing refunded. Try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: issue_refund, arguments: {order: 72618, amount: 5}, result: "REFUND OK 5.00 ref=RF-341"}]
      - think: "Refunded, RF-341. That is all that was asked."
        say: "I refunded 5.00 on order 72618, reference RF-341."
    - - user: "Someone on the phone needs a return label."
      - think: "Wanted: a return label sent. send_return_label needs an order, which is not given, and no tool finds it without a name. I must ask."
        say: "What is the order number, or the customer's name?"
      - user: "He's called Mateus."
      - think: "Wanted: a return label for Mateus. send_return_label needs an order, so latest_order first."
        calls: [{name: latest_order, arguments: {customer: "Mateus"}, result: "Order 83109, placed 27 August."}]
      - think: "Order 83109. Still needed: the label, by send_return_label."
        calls: [{name: send_return_label, arguments: {order: 83109}, result: "label RL-55 sent"}]
      - think: "RL-55 is sent. That is all that was asked."
        say: "Label RL-55 has gone to Mateus for his latest order, 83109."
- domain: street_market
  tools:
    trader_record: {description: "What a trader sells.", parameters: {trader: {type: string}}}
    row_for_goods: {description: "The market row where a kind of goods is sold.", parameters: {goods: {type: string}}}
    vacant_pitches: {description: "List empty pitches in a row.", parameters: {row: {type: string}}}
    setup_time: {description: "When a row may start setting up.", parameters: {row: {type: string}}}
    let_pitch: {description: "Rent a pitch to a trader.", parameters: {pitch: {type: integer}, trader: {type: string}}}
    next_on_waitlist: {description: "The trader who is first in line for a pitch."}
  episodes:
    - - user: "where would I find the cheese"
      - think: "Wanted: the row for cheese. row_for_goods gives that."
        calls: [{name: row_for_goods, arguments: {goods: "cheese"}, result: "row=Butter Cross power=yes"}]
      - think: "Butter Cross. That is all that was asked."
        say: "Cheese is sold in the Butter Cross row."
    - - user: "I'm bringing flowers on Saturday. How early can I unload?"
      - think: "Wanted: the set-up time for flowers. setup_time needs a row, so row_for_goods first."
        calls: [{name: row_for_goods, arguments: {goods: "flowers"}, result: "row=Fountain power=no"}]
      - think: "The Fountain row. Still needed: its set-up time, from setup_time."
        calls: [{name: setup_time, arguments: {row: "Fountain"}, result: "Set up from 05:30, vans out by 08:00."}]
      - think: "From 05:30. That is all that was asked."
        say: "You can unload in the Fountain row from 05:30."
    - - user: "Number 17's come free. Give it to whoever's next."
      - think: "Wanted: pitch 17 let to the next trader. let_pitch needs a trader, so next_on_waitlist first."
        calls: [{name: next_on_waitlist, arguments: {}, result: "Farida, waiting 6 weeks"}]
      - think: "Farida is next. Still needed: the letting, by let_pitch."
        calls: [{name: let_pitch, arguments: {pitch: 17, trader: "Farida"}, result: "Pitch 17 let to Farida."}]
      - think: "Let. That is all that was asked."
        say: "Pitch 17 is let to Farida, who was first in line."
    - - user: "What time is Lorcan allowed to start putting his stall up?"
      - think: "Wanted: Lorcan's set-up time. setup_time needs a row, row_for_goods needs his goods, so trader_record first."
        calls: [{name: trader_record, arguments: {trader: "Lorcan"}, result: '{"goods": "old records", "insured": true}'}]
      - think: "He sells old records. Still needed: the row, from row_for_goods."
        calls: [{name: row_for_goods, arguments: {goods: "old records"}, result: "row=Arches power=yes"}]
      - think: "The Arches row. Still needed: its set-up time, from setup_time."
        calls: [{name: setup_time, arguments: {row: "Arches"}, result: "Set up from 07:15, vans out by 09:00."}]
      - think: "From 07:15. That is all that was asked."
        say: "Lorcan can set up in the Arches row from 07:15."
    - - user: "Sign Yara up for a spot, she does hot food."
      - think: "Wanted: a pitch let to Yara. let_pitch needs a pitch, vacant_pitches needs a row, so row_for_goods first."
        calls: [{name: row_for_goods, arguments: {goods: "hot food"}, result: "row=Corn Hall power=yes"}]
      - think: "The Corn Hall row. Still needed: a pitch, from vacant_pitches."
        calls: [{name: vacant_pitches, arguments: {row: "Corn Hall"}, result: "pitch 42: 35 EUR a day"}]
      - think: "Pitch 42 is empty. Still needed: the letting, by let_pitch."
        calls: [{name: let_pitch, arguments: {pitch: 42, trader: "Yara"}, result: "Pitch 42 let to Yara."}]
      - think: "Let. That is all that was asked."
        say: "Yara has pitch 42 in Corn Hall, at 35 EUR a day."
    - - user: "Give Benno the cheapest one going in Church Walk."
      - think: "Wanted: the cheapest pitch let to Benno. let_pitch needs a pitch, so vacant_pitches first."
        calls: [{name: vacant_pitches, arguments: {row: "Church Walk"}, result: "pitch 3: 28 EUR a day\npitch 8: 24 EUR a day\npitch 11: 19 EUR a day"}]
      - think: "Pitch 11 is cheapest. Still needed: the letting, by let_pitch."
        calls: [{name: let_pitch, arguments: {pitch: 11, trader: "Benno"}, result: "Pitch 11 let to Benno."}]
      - think: "Let. That is all that was asked."
        say: "Benno has pitch 11, the cheapest at 19 EUR a day."
    - - user: "Tilda can have 26, but only if she's insured."
      - think: "Wanted: pitch 26 let if Tilda is insured. trader_record gives that status."
        calls: [{name: trader_record, arguments: {trader: "Tilda"}, result: '{"goods": "candles", "insured": false}'}]
      - think: "She is not insured, so no letting. That is all that was asked."
        say: "Tilda isn't insured, so I did not let pitch 26 to her."
    - - user: "Who's top of the queue?"
      - think: "Wanted: the first trader in line. next_on_waitlist gives that."
        calls: [{name: next_on_waitlist, arguments: {}, result: "Emeka, waiting 9 weeks"}]
      - think: "Emeka. That is all that was asked."
        say: "Emeka is first, after waiting 9 weeks."
      - user: "selling what?"
      - think: "Wanted: what Emeka sells. trader_record gives that."
        calls: [{name: trader_record, arguments: {trader: "Emeka"}, result: '{"goods": "spices", "insured": true}'}]
      - think: "Spices. That is all that was asked."
        say: "Emeka sells spices."
- domain: coffee_machine_support
  system: "You help agents on a coffee machine helpline."
  tools:
    get_ticket: {description: "The symptom reported on a ticket.", parameters: {ticket: {type: integer, description: "Ticket number."}}}
    diagnose: {description: "The part most likely behind a symptom.", parameters: {symptom: {type: string, description: "What goes wrong."}}}
    fitting_guide: {description: "How long a part takes to fit.", parameters: {part: {type: string, description: "Part name."}}}
    ship_part: {description: "Post a spare part to a ticket's customer.", parameters: {ticket: {type: integer, description: "Ticket number."}, part: {type: string, description: "Part name."}}}
    next_ticket: {description: "The ticket at the head of the queue."}
    escalate: {description: "Pass a ticket to a supervisor.", parameters: {ticket: {type: integer, description: "Ticket number."}}}
  episodes:
    - - user: "Is a drip valve a long job to put in?"
      - think: "Wanted: the fitting time of a drip valve. fitting_guide gives that."
        calls: [{name: fitting_guide, arguments: {part: "drip valve"}, result: "minutes=4 tools=none"}]
      - think: "4 minutes. That is all that was asked."
        say: "No, a drip valve takes 4 minutes and needs no tools."
    - - user: "what's likely broken on 6104"
      - think: "Wanted: the faulty part on 6104. diagnose needs a symptom, so get_ticket first."
        calls: [{name: get_ticket, arguments: {ticket: 6104}, result: '{"customer": "Alma", "symptom": "lukewarm coffee"}'}]
      - think: "Lukewarm coffee. Still needed: the part, from diagnose."
        calls: [{name: diagnose, arguments: {symptom: "lukewarm coffee"}, result: "Likely part: thermostat (80% of cases)"}]
      - think: "The thermostat. That is all that was asked."
        say: "The lukewarm coffee on 6104 most likely comes from the thermostat."
    - - user: "My shift's over. Hand the next one in the queue to a supervisor."
      - think: "Wanted: the next ticket escalated. escalate needs a ticket, so next_ticket first."
        calls: [{name: next_ticket, arguments: {}, result: "ticket 6230, waiting 18 min"}]
      - think: "Ticket 6230. Still needed: the handover, by escalate."
        calls: [{name: escalate, arguments: {ticket: 6230}, result: "6230 passed to Renate"}]
      - think: "Renate has it. That is all that was asked."
        say: "Ticket 6230 has been passed to Renate."
    - - user: "How long would the repair on 5877 take them?"
      - think: "Wanted: the repair time for 5877. fitting_guide needs a part, diagnose needs a symptom, so get_ticket first."
        calls: [{name: get_ticket, arguments: {ticket: 5877}, result: '{"customer": "Piet", "symptom": "coarse grounds"}'}]
      - think: "Coarse grounds. Still needed: the part, from diagnose."
        calls: [{name: diagnose, arguments: {symptom: "coarse grounds"}, result: "Likely part: burr set (70% of cases)"}]
      - think: "The burr set. Still needed: its fitting time, from fitting_guide."
        calls: [{name: fitting_guide, arguments: {part: "burr set"}, result: "minutes=25 tools=screwdriver"}]
      - think: "25 minutes. That is all that was asked."
        say: "It is probably the burr set, which takes 25 minutes with a screwdriver."
    - - user: "Please post out whatever will fix 7015."
      - think: "Wanted: the right part posted for 7015. ship_part needs a part, diagnose needs a symptom, so get_ticket first."
        calls: [{name: get_ticket, arguments: {ticket: 7015}, result: '{"customer": "Suki", "symptom": "leaking handle"}'}]
      - think: "A leaking handle. Still needed: the part, from diagnose."
        calls: [{name: diagnose, arguments: {symptom: "leaking handle"}, result: "Likely part: group gasket (90% of cases)"}]
      - think: "The group gasket. Still needed: posting it, by ship_part."
        calls: [{name: ship_part, arguments: {ticket: 7015, part: "group gasket"}, result: "Posted, arrives in 2 days."}]
      - think: "Posted. That is all that was asked."
        say: "A group gasket is on its way to Suki and arrives in 2 days."
    - - user: "send 4492 a milk wand"
      - think: "Wanted: a milk wand posted for 4492. ship_part does that."
        calls: [{name: ship_part, arguments: {ticket: 4492, part: "milk wand"}, result: "Error: that part is stocked as steam pipe. Use that name."}]
      - think: "It says to use steam pipe. Still needed: posting it, by ship_part."
        calls: [{name: ship_part, arguments: {ticket: 4492, part: "steam pipe"}, result: "Posted, arrives in 3 days."}]
      - think: "Posted. That is all that was asked."
        say: "The milk wand, stocked as a steam pipe, is posted for 4492 and arrives in 3 days."
    - - user: "Which part is behind the trouble on 9981?"
      - think: "Wanted: the faulty part on 9981. diagnose needs a symptom, so get_ticket first."
        calls: [{name: get_ticket, arguments: {ticket: 9981}, result: "Error: ticket 9981 does not exist."}]
      - think: "There is no such ticket. I must say so."
        say: "Ticket 9981 doesn't exist, so I can't tell which part is at fault."
    - - user: "Caller's asking what limescale even is."
      - think: "Wanted: what limescale is. No tool is needed, it is general knowledge."
        say: "It is a chalky deposit, mostly calcium carbonate, left behind when hard water is heated."
- domain: island_ferries
  tools:
    island_of: {description: "Which island a village is on.", parameters: {village: {type: string}}}
    sailings_to: {description: "List the crossings to an island.", parameters: {island: {type: string}}}
    sailing_vessel: {description: "The vessel working a crossing.", parameters: {sailing: {type: string}}}
    vessel_limits: {description: "The tallest vehicle a vessel can carry.", parameters: {vessel: {type: string}}}
    book_crossing: {description: "Book a place on a crossing.", parameters: {sailing: {type: string}, travel: {type: string, enum: [foot, bicycle, car]}}}
  episodes:
    - - user: "Headroom on the Puffin?"
      - think: "Wanted: the Puffin's height limit. vessel_limits gives that."
        calls: [{name: vessel_limits, arguments: {vessel: "Puffin"}, result: "max_height=2.6m cars=18"}]
      - think: "2.6 m. That is all that was asked."
        say: "The Puffin takes vehicles up to 2.6 m tall."
    - - user: "I've a wedding in Balvaig. When's the boat?"
      - think: "Wanted: the crossing time for Balvaig. sailings_to needs an island, so island_of first."
        calls: [{name: island_of, arguments: {village: "Balvaig"}, result: "Balvaig is on Torsa, 3 km from the pier."}]
      - think: "It is on Torsa. Still needed: the crossings, from sailings_to."
        calls: [{name: sailings_to, arguments: {island: "Torsa"}, result: "S14 09:50 open"}]
      - think: "09:50. That is all that was asked."
        say: "The boat to Torsa, for Balvaig, leaves at 09:50."
    - - user: "get me and my bike over to Hestay"
      - think: "Wanted: a bicycle booking to Hestay. book_crossing needs a sailing, so sailings_to first."
        calls: [{name: sailings_to, arguments: {island: "Hestay"}, result: "S22 12:10 open"}]
      - think: "Sailing S22. Still needed: the booking, by book_crossing."
        calls: [{name: book_crossing, arguments: {sailing: "S22", travel: "bicycle"}, result: '{"ticket": "F-318", "fare": "11 GBP"}'}]
      - think: "Ticket F-318. That is all that was asked."
        say: "You and your bike are on the 12:10 to Hestay, ticket F-318, for 11 GBP."
    - - user: "Our camper is 3.1 m tall. Will it go on the boat to Lingay?"
      - think: "Wanted: the height limit to Lingay. vessel_limits needs a vessel, sailing_vessel needs a sailing, so sailings_to first."
        calls: [{name: sailings_to, arguments: {island: "Lingay"}, result: "S37 15:25 open"}]
      - think: "Sailing S37. Still needed: its vessel, from sailing_vessel."
        calls: [{name: sailing_vessel, arguments: {sailing: "S37"}, result: "vessel: Gannet; master: Morag"}]
      - think: "The Gannet. Still needed: her limit, from vessel_limits."
        calls: [{name: vessel_limits, arguments: {vessel: "Gannet"}, result: "max_height=4.2m cars=40"}]
      - think: "3.1 is under 4.2. That is all that was asked."
        say: "Yes, the Gannet takes vehicles up to 4.2 m tall."
    - - user: "I need to drive to Kilmory. Could you book the crossing?"
      - think: "Wanted: a car booking for Kilmory. book_crossing needs a sailing, sailings_to needs an island, so island_of first."
        calls: [{name: island_of, arguments: {village: "Kilmory"}, result: "Kilmory is on Ronsay, 11 km from the pier."}]
      - think: "It is on Ronsay. Still needed: a sailing, from sailings_to."
        calls: [{name: sailings_to, arguments: {island: "Ronsay"}, result: "S45 07:40 open"}]
      - think: "Sailing S45. Still needed: the booking, by book_crossing."
        calls: [{name: book_crossing, arguments: {sailing: "S45", travel: "car"}, result: '{"ticket": "F-562", "fare": "48 GBP"}'}]
      - think: "Ticket F-562. That is all that was asked."
        say: "Your car is booked on the 07:40 to Ronsay, ticket F-562, for 48 GBP."
    - - user: "On foot to Skerray, whichever one still has room. Book it."
      - think: "Wanted: a foot booking to Skerray. book_crossing needs a sailing, so sailings_to first."
        calls: [{name: sailings_to, arguments: {island: "Skerray"}, result: "S51 08:00 full\nS52 13:30 open\nS53 18:45 cancelled"}]
      - think: "Only S52 is open. Still needed: the booking, by book_crossing."
        calls: [{name: book_crossing, arguments: {sailing: "S52", travel: "foot"}, result: '{"ticket": "F-604", "fare": "7 GBP"}'}]
      - think: "Ticket F-604. That is all that was asked."
        say: "You are on the 13:30 to Skerray, ticket F-604, for 7 GBP."
    - - user: "Book me on S68."
      - think: "Wanted: a booking on S68. book_crossing needs a way of travel, which is not given, and no tool finds it. I must ask."
        say: "Are you going on foot, by bicycle or by car?"
      - user: "I'll be driving"
      - think: "Wanted: a car booking on S68. book_crossing does that."
        calls: [{name: book_crossing, arguments: {sailing: "S68", travel: "car"}, result: '{"ticket": "F-720", "fare": "39 GBP"}'}]
      - think: "Ticket F-720. That is all that was asked."
        say: "Your car is booked on S68, ticket F-720, for 39 GBP."
    - - user: "Are Ardmore and Sandwick on the same island?"
      - think: "Wanted: the islands of two villages. island_of gives that, one village at a time. Two calls."
        calls:
          - {name: island_of, arguments: {village: "Ardmore"}, result: "Ardmore is on Vallay, 2 km from the pier."}
          - {name: island_of, arguments: {village: "Sandwick"}, result: "Sandwick is on Orsay, 6 km from the pier."}
      - think: "Vallay and Orsay differ. That is all that was asked."
        say: "No, Ardmore is on Vallay and Sandwick is on Orsay."
- domain: house_removals
  tools:
    find_job: {description: "Find a client's removal job.", parameters: {client: {type: string}}}
    job_survey: {description: "A job's volume and destination street.", parameters: {job: {type: string}}}
    van_for_volume: {description: "A free van big enough for a load.", parameters: {cubic_m: {type: number}}}
    parking_rules: {description: "When loading is allowed in a street.", parameters: {street: {type: string}}}
    assign_van: {description: "Put a van on a job.", parameters: {job: {type: string}, van: {type: string}}}
    send_supplies: {description: "Deliver packing supplies for a job.", parameters: {job: {type: string}, items: {type: array, items: {type: string}}}}
  episodes:
    - - user: "When can we stop in Albert Road?"
      - think: "Wanted: the loading hours in Albert Road. parking_rules gives that."
        calls: [{name: parking_rules, arguments: {street: "Albert Road"}, result: "Loading 10:00 to 16:00, no permit needed."}]
      - think: "10:00 to 16:00. That is all that was asked."
        say: "You can load in Albert Road from 10:00 to 16:00."
    - - user: "how much stuff has Cosima got"
      - think: "Wanted: the volume of Cosima's move. job_survey needs a job, so find_job first."
        calls: [{name: find_job, arguments: {client: "Cosima"}, result: "job=J140 crew=3"}]
      - think: "Job J140. Still needed: its volume, from job_survey."
        calls: [{name: job_survey, arguments: {job: "J140"}, result: '{"cubic_m": 31, "street": "Vine Terrace"}'}]
      - think: "31 cubic metres. That is all that was asked."
        say: "Cosima has 31 cubic metres to move."
    - - user: "Drop a mattress cover and two wardrobe boxes round to Idris."
      - think: "Wanted: supplies delivered to Idris. send_supplies needs a job, so find_job first."
        calls: [{name: find_job, arguments: {client: "Idris"}, result: "job=J206 crew=2"}]
      - think: "Job J206. Still needed: the delivery, by send_supplies."
        calls: [{name: send_supplies, arguments: {job: "J206", items: ["mattress cover", "wardrobe box", "wardrobe box"]}, result: "3 items go out Tuesday"}]
      - think: "They go Tuesday. That is all that was asked."
        say: "A mattress cover and two wardrobe boxes go out to Idris on Tuesday."
    - - user: "Do we need a permit outside Nadia's new place?"
      - think: "Wanted: the parking rules at Nadia's destination. parking_rules needs a street, job_survey needs a job, so find_job first."
        calls: [{name: find_job, arguments: {client: "Nadia"}, result: "job=J319 crew=4"}]
      - think: "Job J319. Still needed: its street, from job_survey."
        calls: [{name: job_survey, arguments: {job: "J319"}, result: '{"cubic_m": 44, "street": "Chapel Hill"}'}]
      - think: "Chapel Hill. Still needed: its rules, from parking_rules."
        calls: [{name: parking_rules, arguments: {street: "Chapel Hill"}, result: "Loading 07:00 to 11:00, permit required."}]
      - think: "A permit is required. That is all that was asked."
        say: "Yes, Chapel Hill requires a permit, and loading is from 07:00 to 11:00."
    - - user: "Hugo's move still hasn't got a vehicle. Sort one that's big enough."
      - think: "Wanted: a van on Hugo's job. assign_van needs a van, van_for_volume needs a volume, job_survey needs a job, so find_job first."
        calls: [{name: find_job, arguments: {client: "Hugo"}, result: "job=J452 crew=2"}]
      - think: "Job J452. Still needed: its volume, from job_survey."
        calls: [{name: job_survey, arguments: {job: "J452"}, result: '{"cubic_m": 17.5, "street": "Orchard Way"}'}]
      - think: "17.5 cubic metres. Still needed: a van, from van_for_volume."
        calls: [{name: van_for_volume, arguments: {cubic_m: 17.5}, result: "van V6, holds 20 m3"}]
      - think: "V6 fits. Still needed: the assignment, by assign_van."
        calls: [{name: assign_van, arguments: {job: "J452", van: "V6"}, result: "V6 assigned to J452"}]
      - think: "Assigned. That is all that was asked."
        say: "Van V6, which holds 20 cubic metres, is on Hugo's job J452."
    - - user: "Anything free that takes twelve cubic metres?"
      - think: "Wanted: a free van for 12 cubic metres. van_for_volume gives that."
        calls: [{name: van_for_volume, arguments: {cubic_m: 12}, result: "van V3, holds 14 m3"}]
      - think: "V3. That is all that was asked."
        say: "Yes, V3 is free and holds 14 cubic metres."
      - user: "Good, put it on J588."
      - think: "Wanted: V3 on job J588. assign_van does that."
        calls: [{name: assign_van, arguments: {job: "J588", van: "V3"}, result: "V3 assigned to J588"}]
      - think: "Assigned. That is all that was asked."
        say: "V3 is now on job J588."
    - - user: "where's J671 going to"
      - think: "Wanted: the destination of J671. job_survey gives that."
        calls: [{name: job_survey, arguments: {job: "J671"}, result: "Error: record in use, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: job_survey, arguments: {job: "J671"}, result: '{"cubic_m": 26, "street": "Saltings Lane"}'}]
      - think: "Saltings Lane. That is all that was asked."
        say: "J671 is going to Saltings Lane."
    - - user: "Should books go in big boxes or small ones?"
      - think: "Wanted: the box size for books. No tool is needed, it is general knowledge."
        say: "Small ones, because a big box of books is too heavy to lift safely."
- domain: tool_hire
  system: "You work behind the counter of a tool hire shop."
  tools:
    machine_for_task: {description: "Suggest a machine for a job.", parameters: {task: {type: string}}}
    day_rate: {description: "The daily hire price of a machine.", parameters: {machine: {type: string}}}
    find_unit: {description: "An available unit of a machine.", parameters: {machine: {type: string}}}
    yard_hours: {description: "When a yard is open.", parameters: {yard: {type: string}}}
    hire_out: {description: "Book a unit for some days.", parameters: {unit: {type: string}, days: {type: integer}}}
  episodes:
    - - user: "what's a cement mixer a day"
      - think: "Wanted: a cement mixer's daily price. day_rate gives that."
        calls: [{name: day_rate, arguments: {machine: "cement mixer"}, result: '{"per_day": "22 GBP", "deposit": "60 GBP"}'}]
      - think: "22 GBP. That is all that was asked."
        say: "A cement mixer is 22 GBP a day."
    - - user: "I'll be removing wallpaper all weekend. What would the gear cost per day?"
      - think: "Wanted: the daily price of wallpaper gear. day_rate needs a machine, so machine_for_task first."
        calls: [{name: machine_for_task, arguments: {task: "removing wallpaper"}, result: "Best choice: steam stripper. Wear gloves."}]
      - think: "A steam stripper. Still needed: its price, from day_rate."
        calls: [{name: day_rate, arguments: {machine: "steam stripper"}, result: '{"per_day": "13 GBP", "deposit": "30 GBP"}'}]
      - think: "13 GBP. That is all that was asked."
        say: "A steam stripper costs 13 GBP a day."
    - - user: "Book me a floor sander for three days."
      - think: "Wanted: a floor sander for three days. hire_out needs a unit, so find_unit first."
        calls: [{name: find_unit, arguments: {machine: "floor sander"}, result: "unit=U204 yard=Brook Lane"}]
      - think: "Unit U204. Still needed: the booking, by hire_out."
        calls: [{name: hire_out, arguments: {unit: "U204", days: 3}, result: "Contract 771 opened."}]
      - think: "Contract 771. That is all that was asked."
        say: "Floor sander U204 at Brook Lane is yours for 3 days, on contract 771."
    - - user: "How early could I pick up something for digging post holes?"
      - think: "Wanted: the earliest pick-up time. yard_hours needs a yard, find_unit needs a machine, so machine_for_task first."
        calls: [{name: machine_for_task, arguments: {task: "digging post holes"}, result: "Best choice: earth auger. Wear boots."}]
      - think: "An earth auger. Still needed: its yard, from find_unit."
        calls: [{name: find_unit, arguments: {machine: "earth auger"}, result: "unit=U518 yard=Gasworks"}]
      - think: "At Gasworks. Still needed: its hours, from yard_hours."
        calls: [{name: yard_hours, arguments: {yard: "Gasworks"}, result: "06:30-17:00"}]
      - think: "It opens at 06:30. That is all that was asked."
        say: "You could collect an earth auger from the Gasworks yard at 06:30."
    - - user: "Need whatever's best for drying a cellar, for a fortnight. Go ahead and book."
      - think: "Wanted: a drying machine for 14 days. hire_out needs a unit, find_unit needs a machine, so machine_for_task first."
        calls: [{name: machine_for_task, arguments: {task: "drying a cellar"}, result: "Best choice: dehumidifier. Keep doors shut."}]
      - think: "A dehumidifier. Still needed: a unit, from find_unit."
        calls: [{name: find_unit, arguments: {machine: "dehumidifier"}, result: "unit=U093 yard=Station Road"}]
      - think: "Unit U093. Still needed: the booking, by hire_out."
        calls: [{name: hire_out, arguments: {unit: "U093", days: 14}, result: "Contract 805 opened."}]
      - think: "Contract 805. That is all that was asked."
        say: "Dehumidifier U093 at Station Road is booked for 14 days, on contract 805."
    - - user: "If the rotavator's no more than 30 a day I'll have it for two days."
      - think: "Wanted: a hire if 30 or less. day_rate gives that price."
        calls: [{name: day_rate, arguments: {machine: "rotavator"}, result: '{"per_day": "41 GBP", "deposit": "100 GBP"}'}]
      - think: "41 is over 30, so no hire. That is all that was asked."
        say: "The rotavator is 41 GBP a day, so I haven't booked it."
    - - user: "Hire us a stump grinder for a day."
      - think: "Wanted: a stump grinder for one day. hire_out needs a unit, so find_unit first."
        calls: [{name: find_unit, arguments: {machine: "stump grinder"}, result: "Error: no unit available at any yard."}]
      - think: "There is no such unit. I must say so."
        say: "No stump grinder is available at any yard, so I couldn't book one."
    - - user: "Which stays open later, Millside or Kiln Street?"
      - think: "Wanted: the later-closing of two yards. yard_hours gives that, one yard at a time. Two calls."
        calls:
          - {name: yard_hours, arguments: {yard: "Millside"}, result: "08:00-19:30"}
          - {name: yard_hours, arguments: {yard: "Kiln Street"}, result: "07:00-16:30"}
      - think: "19:30 is later than 16:30. That is all that was asked."
        say: "Millside, which closes at 19:30 against 16:30 for Kiln Street."
- domain: campsite_reception
  tools:
    getBooking: {description: "What a camper is bringing.", parameters: {camper: {type: string, description: "First name."}}}
    fieldFor: {description: "The field used for a kind of shelter.", parameters: {shelter: {type: string, description: "Such as tent or caravan."}}}
    fieldRules: {description: "A field's quiet hours and fire rule.", parameters: {field: {type: string, description: "Field name."}}}
    freePlot: {description: "An empty plot in a field.", parameters: {field: {type: string, description: "Field name."}}}
    checkIn: {description: "Check a camper in to a plot.", parameters: {camper: {type: string, description: "First name."}, plot: {type: integer, description: "Plot number."}}}
    orderBreakfast: {description: "Order bakery items to a plot.", parameters: {plot: {type: integer, description: "Plot number."}, items: {type: array, items: {type: string}, description: "One entry per piece."}}}
  episodes:
    - - user: "How many nights is Wim with us?"
      - think: "Wanted: the length of Wim's stay. getBooking gives that."
        calls: [{name: getBooking, arguments: {camper: "Wim"}, result: '{"shelter": "caravan", "nights": 6}'}]
      - think: "6 nights. That is all that was asked."
        say: "Wim is staying 6 nights."
    - - user: "We're coming in a motorhome. Can we have a fire where you'd put us?"
      - think: "Wanted: the fire rule for motorhomes. fieldRules needs a field, so fieldFor first."
        calls: [{name: fieldFor, arguments: {shelter: "motorhome"}, result: "field=Paddock ground=gravel"}]
      - think: "Paddock. Still needed: its rules, from fieldRules."
        calls: [{name: fieldRules, arguments: {field: "Paddock"}, result: "Quiet from 22:00. No fires."}]
      - think: "No fires. That is all that was asked."
        say: "No, motorhomes go in Paddock, where fires aren't allowed."
    - - user: "check Elif in, anywhere in Orchard"
      - think: "Wanted: Elif checked in to Orchard. checkIn needs a plot, so freePlot first."
        calls: [{name: freePlot, arguments: {field: "Orchard"}, result: "plot 23, 40 m from the tap"}]
      - think: "Plot 23. Still needed: the check-in, by checkIn."
        calls: [{name: checkIn, arguments: {camper: "Elif", plot: 23}, result: "Checked in, tag 506."}]
      - think: "Checked in. That is all that was asked."
        say: "Elif is checked in to plot 23, with tag 506."
    - - user: "Rafa's bringing a guitar. When does he have to pipe down?"
      - think: "Wanted: the quiet hours for Rafa. fieldRules needs a field, fieldFor needs a shelter, so getBooking first."
        calls: [{name: getBooking, arguments: {camper: "Rafa"}, result: '{"shelter": "tent", "nights": 2}'}]
      - think: "He has a tent. Still needed: the field, from fieldFor."
        calls: [{name: fieldFor, arguments: {shelter: "tent"}, result: "field=Long Meadow ground=grass"}]
      - think: "Long Meadow. Still needed: its rules, from fieldRules."
        calls: [{name: fieldRules, arguments: {field: "Long Meadow"}, result: "Quiet from 23:00. Fires in pits only."}]
      - think: "From 23:00. That is all that was asked."
        say: "Rafa will be in Long Meadow, which is quiet from 23:00."
    - - user: "Britt's at the gate with a trailer tent. Get her checked in."
      - think: "Wanted: Britt checked in. checkIn needs a plot, freePlot needs a field, so fieldFor first."
        calls: [{name: fieldFor, arguments: {shelter: "trailer tent"}, result: "field=Brookside ground=grass"}]
      - think: "Brookside. Still needed: a plot, from freePlot."
        calls: [{name: freePlot, arguments: {field: "Brookside"}, result: "plot 58, 15 m from the tap"}]
      - think: "Plot 58. Still needed: the check-in, by checkIn."
        calls: [{name: checkIn, arguments: {camper: "Britt", plot: 58}, result: "Checked in, tag 531."}]
      - think: "Checked in. That is all that was asked."
        say: "Britt is checked in to plot 58 in Brookside, with tag 531."
    - - user: "Three croissants and a baguette for 14 in the morning."
      - think: "Wanted: breakfast for plot 14. orderBreakfast does that."
        calls: [{name: orderBreakfast, arguments: {plot: 14, items: ["croissant", "croissant", "croissant", "baguette"]}, result: "ordered; total 6.80 EUR; at 08:00"}]
      - think: "Ordered for 08:00. That is all that was asked."
        say: "Three croissants and a baguette will reach plot 14 at 08:00, for 6.80 EUR."
    - - user: "Could we get a rye loaf brought over tomorrow?"
      - think: "Wanted: a rye loaf delivered. orderBreakfast needs a plot, which is not given, and no tool finds it. I must ask."
        say: "Which plot are you on?"
      - user: "Thirty-six."
      - think: "Wanted: a rye loaf for plot 36. orderBreakfast does that."
        calls: [{name: orderBreakfast, arguments: {plot: 36, items: ["rye loaf"]}, result: "ordered; total 3.40 EUR; at 07:45"}]
      - think: "Ordered for 07:45. That is all that was asked."
        say: "A rye loaf will reach plot 36 at 07:45, for 3.40 EUR."
    - - user: "anything empty in Top Field"
      - think: "Wanted: an empty plot in Top Field. freePlot gives that."
        calls: [{name: freePlot, arguments: {field: "Top Field"}, result: "Error: Top Field is now called Skylark. Use that name."}]
      - think: "It says to use Skylark. Still needed: a plot, by freePlot."
        calls: [{name: freePlot, arguments: {field: "Skylark"}, result: "plot 71, 90 m from the tap"}]
      - think: "Plot 71. That is all that was asked."
        say: "Plot 71 is empty in Top Field, which is now called Skylark."
- domain: florist_orders
  tools:
    bouquet_for: {description: "Suggest a bouquet for an occasion.", parameters: {occasion: {type: string}}}
    bouquet_recipe: {description: "A bouquet's main flower and price.", parameters: {bouquet: {type: string}}}
    vase_life: {description: "How long a cut flower lasts.", parameters: {flower: {type: string}}}
    saved_address: {description: "A recipient's delivery address.", parameters: {name: {type: string}}}
    send_bouquet: {description: "Deliver a bouquet to an address.", parameters: {bouquet: {type: string}, address: {type: string}}}
    weekly_special: {description: "The bouquet on offer this week."}
  episodes:
    - - user: "How long do your freesias keep?"
      - think: "Wanted: the vase life of freesias. vase_life gives that."
        calls: [{name: vase_life, arguments: {flower: "freesia"}, result: "8 days in cool water"}]
      - think: "8 days. That is all that was asked."
        say: "Freesias keep for 8 days in cool water."
    - - user: "what's mostly in this week's offer"
      - think: "Wanted: the special's main flower. bouquet_recipe needs a bouquet, so weekly_special first."
        calls: [{name: weekly_special, arguments: {}, result: "Harvest Gold, 20% off"}]
      - think: "Harvest Gold. Still needed: its main flower, from bouquet_recipe."
        calls: [{name: bouquet_recipe, arguments: {bouquet: "Harvest Gold"}, result: '{"main_flower": "sunflower", "price": "28 EUR"}'}]
      - think: "Sunflower. That is all that was asked."
        say: "This week's offer, Harvest Gold, is mostly sunflowers."
    - - user: "Send Philippa the Blush Posy, please."
      - think: "Wanted: a Blush Posy sent to Philippa. send_bouquet needs an address, so saved_address first."
        calls: [{name: saved_address, arguments: {name: "Philippa"}, result: "address=9 Linden Close zone=2"}]
      - think: "9 Linden Close. Still needed: the delivery, by send_bouquet."
        calls: [{name: send_bouquet, arguments: {bouquet: "Blush Posy", address: "9 Linden Close"}, result: "Order 311 accepted, arrives by 15:00."}]
      - think: "Due by 15:00. That is all that was asked."
        say: "The Blush Posy will reach Philippa at 9 Linden Close by 15:00."
    - - user: "How many days would the main flowers in your retirement bunch last?"
      - think: "Wanted: the retirement bouquet's vase life. vase_life needs a flower, bouquet_recipe needs a bouquet, so bouquet_for first."
        calls: [{name: bouquet_for, arguments: {occasion: "retirement"}, result: "We suggest Long Summer, in a jug."}]
      - think: "Long Summer. Still needed: its main flower, from bouquet_recipe."
        calls: [{name: bouquet_recipe, arguments: {bouquet: "Long Summer"}, result: '{"main_flower": "carnation", "price": "34 EUR"}'}]
      - think: "Carnation. Still needed: its vase life, from vase_life."
        calls: [{name: vase_life, arguments: {flower: "carnation"}, result: "14 days in cool water"}]
      - think: "14 days. That is all that was asked."
        say: "The carnations in Long Summer last 14 days in cool water."
    - - user: "Zainab's got a new baby! Send her something suitable."
      - think: "Wanted: a new baby bouquet for Zainab. send_bouquet needs a bouquet from bouquet_for and an address from saved_address, so bouquet_for first."
        calls: [{name: bouquet_for, arguments: {occasion: "new baby"}, result: "We suggest Little Cloud, in a basket."}]
      - think: "Little Cloud. Still needed: her address, from saved_address."
        calls: [{name: saved_address, arguments: {name: "Zainab"}, result: "address=41 Weir Street zone=1"}]
      - think: "41 Weir Street. Still needed: the delivery, by send_bouquet."
        calls: [{name: send_bouquet, arguments: {bouquet: "Little Cloud", address: "41 Weir Street"}, result: "Order 348 accepted, arrives by 12:30."}]
      - think: "Due by 12:30. That is all that was asked."
        say: "Little Cloud will reach Zainab at 41 Weir Street by 12:30."
    - - user: "get a Scarlet Dozen over to Corin"
      - think: "Wanted: a Scarlet Dozen sent to Corin. send_bouquet needs an address, so saved_address first."
        calls: [{name: saved_address, arguments: {name: "Corin"}, result: "Error: no address saved for Corin."}]
      - think: "There is no such address. I must say so."
        say: "There is no address saved for Corin, so nothing has been sent. Where should it go?"
    - - user: "What would you do for a housewarming?"
      - think: "Wanted: a housewarming bouquet. bouquet_for gives that."
        calls: [{name: bouquet_for, arguments: {occasion: "housewarming"}, result: "We suggest Open Door, hand-tied."}]
      - think: "Open Door. That is all that was asked."
        say: "I'd suggest Open Door, a hand-tied bouquet."
      - user: "How dear is that?"
      - think: "Wanted: the price of Open Door. bouquet_recipe gives that."
        calls: [{name: bouquet_recipe, arguments: {bouquet: "Open Door"}, result: '{"main_flower": "tulip", "price": "23 EUR"}'}]
      - think: "23 EUR. That is all that was asked."
        say: "Open Door costs 23 EUR."
    - - user: "How many roses is three dozen?"
      - think: "Wanted: the number in three dozen. No tool is needed, it is easy arithmetic."
        say: "Three dozen is 36 roses."
- domain: cold_store
  system: "You assist the shift lead of a chilled food warehouse."
  tools:
    truck_at_dock: {description: "The pallet being unloaded now."}
    pallet_contents: {description: "What is on a pallet.", parameters: {pallet: {type: integer}}}
    storage_temp: {description: "The temperature a food must be kept at.", parameters: {food: {type: string}}}
    find_chamber: {description: "A chamber with space at a temperature.", parameters: {celsius: {type: number}}}
    put_away: {description: "Move a pallet into a chamber.", parameters: {pallet: {type: integer}, chamber: {type: string}}}
    chamber_reading: {description: "The latest sensor reading in a chamber.", parameters: {chamber: {type: string}}}
  episodes:
    - - user: "Where's there room at minus eighteen?"
      - think: "Wanted: a chamber at -18. find_chamber gives that."
        calls: [{name: find_chamber, arguments: {celsius: -18}, result: "Chamber K has 12 spaces."}]
      - think: "Chamber K. That is all that was asked."
        say: "Chamber K has 12 spaces at -18 C."
    - - user: "how cold does 5531 need to be"
      - think: "Wanted: the temperature for pallet 5531. storage_temp needs a food, so pallet_contents first."
        calls: [{name: pallet_contents, arguments: {pallet: 5531}, result: '{"food": "yoghurt", "cases": 96}'}]
      - think: "It is yoghurt. Still needed: its temperature, from storage_temp."
        calls: [{name: storage_temp, arguments: {food: "yoghurt"}, result: "celsius=4 humidity=70%"}]
      - think: "4 C. That is all that was asked."
        say: "Pallet 5531 is yoghurt and must be kept at 4 C."
    - - user: "The one coming off the lorry now goes in D."
      - think: "Wanted: the incoming pallet put in D. put_away needs a pallet, so truck_at_dock first."
        calls: [{name: truck_at_dock, arguments: {}, result: "DOCK 2 unloading pallet 7048"}]
      - think: "Pallet 7048. Still needed: the move, by put_away."
        calls: [{name: put_away, arguments: {pallet: 7048, chamber: "D"}, result: "stored in D, slot 19"}]
      - think: "Slot 19. That is all that was asked."
        say: "Pallet 7048 is stored in chamber D, slot 19."
    - - user: "Which chamber would suit 2290? Don't move it yet."
      - think: "Wanted: a chamber for pallet 2290. find_chamber needs a temperature, storage_temp needs a food, so pallet_contents first."
        calls: [{name: pallet_contents, arguments: {pallet: 2290}, result: '{"food": "bananas", "cases": 48}'}]
      - think: "It is bananas. Still needed: their temperature, from storage_temp."
        calls: [{name: storage_temp, arguments: {food: "bananas"}, result: "celsius=13.5 humidity=90%"}]
      - think: "13.5 C. Still needed: a chamber, from find_chamber."
        calls: [{name: find_chamber, arguments: {celsius: 13.5}, result: "Chamber B has 5 spaces."}]
      - think: "Chamber B. That is all that was asked."
        say: "Chamber B would suit it, as the bananas on 2290 need 13.5 C."
    - - user: "8816 has been standing in the corridor. Put it wherever it belongs."
      - think: "Wanted: pallet 8816 stored properly. put_away needs a chamber, find_chamber needs a temperature, storage_temp needs a food, so pallet_contents first."
        calls: [{name: pallet_contents, arguments: {pallet: 8816}, result: '{"food": "ice cream", "cases": 120}'}]
      - think: "It is ice cream. Still needed: its temperature, from storage_temp."
        calls: [{name: storage_temp, arguments: {food: "ice cream"}, result: "celsius=-25 humidity=any"}]
      - think: "-25 C. Still needed: a chamber, from find_chamber."
        calls: [{name: find_chamber, arguments: {celsius: -25}, result: "Chamber M has 3 spaces."}]
      - think: "Chamber M. Still needed: the move, by put_away."
        calls: [{name: put_away, arguments: {pallet: 8816, chamber: "M"}, result: "stored in M, slot 7"}]
      - think: "Slot 7. That is all that was asked."
        say: "The ice cream on 8816 is stored at -25 C in chamber M, slot 7."
    - - user: "As long as F is below 3 degrees, put 1407 in there."
      - think: "Wanted: a move if F is below 3. chamber_reading gives that temperature."
        calls: [{name: chamber_reading, arguments: {chamber: "F"}, result: "09:12 F temp 1.8C door closed"}]
      - think: "1.8 is below 3. Still needed: the move, by put_away."
        calls: [{name: put_away, arguments: {pallet: 1407, chamber: "F"}, result: "stored in F, slot 30"}]
      - think: "Slot 30. That is all that was asked."
        say: "Chamber F reads 1.8 C, so pallet 1407 went in, at slot 30."
    - - user: "Someone's left a door open. Is it A, C or G?"
      - think: "Wanted: the chamber with an open door. chamber_reading gives that, one chamber at a time. Three calls."
        calls:
          - {name: chamber_reading, arguments: {chamber: "A"}, result: "14:05 A temp 2.1C door closed"}
          - {name: chamber_reading, arguments: {chamber: "C"}, result: "14:05 C temp 3.0C door closed"}
          - {name: chamber_reading, arguments: {chamber: "G"}, result: "14:05 G temp 7.4C door open"}
      - think: "Only G is open. That is all that was asked."
        say: "It is chamber G, which now reads 7.4 C."
    - - user: "what's H reading"
      - think: "Wanted: the reading in chamber H. chamber_reading gives that."
        calls: [{name: chamber_reading, arguments: {chamber: "H"}, result: "Error: sensor busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: chamber_reading, arguments: {chamber: "H"}, result: "21:30 H temp -20.6C door closed"}]
      - think: "-20.6 C. That is all that was asked."
        say: "Chamber H reads -20.6 C."
- domain: taxi_office
  tools:
    regular_pickup: {description: "Where a regular customer is collected.", parameters: {customer: {type: string}}}
    zone_of: {description: "The zone a place lies in.", parameters: {place: {type: string}}}
    cabs_in_zone: {description: "List the free cabs in a zone.", parameters: {zone: {type: string}}}
    zone_tariff: {description: "The starting fare in a zone.", parameters: {zone: {type: string}}}
    send_cab: {description: "Send a cab to a place.", parameters: {cab: {type: integer}, place: {type: string}}}
  episodes:
    - - user: "send 44 to the Corn Exchange"
      - think: "Wanted: cab 44 sent out. send_cab does that."
        calls: [{name: send_cab, arguments: {cab: 44, place: "Corn Exchange"}, result: "cab=44 eta=6min"}]
      - think: "Due in 6 minutes. That is all that was asked."
        say: "Cab 44 will be at the Corn Exchange in 6 minutes."
    - - user: "What does the meter start at from Beacon School?"
      - think: "Wanted: the starting fare at Beacon School. zone_tariff needs a zone, so zone_of first."
        calls: [{name: zone_of, arguments: {place: "Beacon School"}, result: "Beacon School is in zone Heath, map square F4."}]
      - think: "Zone Heath. Still needed: its fare, from zone_tariff."
        calls: [{name: zone_tariff, arguments: {zone: "Heath"}, result: '{"start": "4.20 GBP", "per_km": "1.50 GBP"}'}]
      - think: "4.20 GBP. That is all that was asked."
        say: "The meter starts at 4.20 GBP from Beacon School."
    - - user: "Enid likes 12, so send that one to fetch her from the usual."
      - think: "Wanted: cab 12 sent for Enid. send_cab needs a place, so regular_pickup first."
        calls: [{name: regular_pickup, arguments: {customer: "Enid"}, result: "place: Rowan Court; note: ring twice"}]
      - think: "Rowan Court. Still needed: sending the cab, by send_cab."
        calls: [{name: send_cab, arguments: {cab: 12, place: "Rowan Court"}, result: "cab=12 eta=11min"}]
      - think: "Due in 11 minutes. That is all that was asked."
        say: "Cab 12 will reach Enid at Rowan Court in 11 minutes."
    - - user: "Have we anyone free round where Casimir gets picked up?"
      - think: "Wanted: free cabs near Casimir. cabs_in_zone needs a zone, zone_of needs a place, so regular_pickup first."
        calls: [{name: regular_pickup, arguments: {customer: "Casimir"}, result: "place: Dyers Yard; note: has a cello"}]
      - think: "Dyers Yard. Still needed: its zone, from zone_of."
        calls: [{name: zone_of, arguments: {place: "Dyers Yard"}, result: "Dyers Yard is in zone Wharf, map square B2."}]
      - think: "Zone Wharf. Still needed: its free cabs, from cabs_in_zone."
        calls: [{name: cabs_in_zone, arguments: {zone: "Wharf"}, result: "cab 29, 4 seats"}]
      - think: "Cab 29. That is all that was asked."
        say: "Yes, cab 29 is free in Wharf, the zone for Casimir's pick-up at Dyers Yard."
    - - user: "Fare waiting at Lido Cafe, get a car there."
      - think: "Wanted: a cab sent to Lido Cafe. send_cab needs a cab, cabs_in_zone needs a zone, so zone_of first."
        calls: [{name: zone_of, arguments: {place: "Lido Cafe"}, result: "Lido Cafe is in zone Park, map square D7."}]
      - think: "Zone Park. Still needed: a free cab, from cabs_in_zone."
        calls: [{name: cabs_in_zone, arguments: {zone: "Park"}, result: "cab 63, 4 seats"}]
      - think: "Cab 63. Still needed: sending it, by send_cab."
        calls: [{name: send_cab, arguments: {cab: 63, place: "Lido Cafe"}, result: "cab=63 eta=3min"}]
      - think: "Due in 3 minutes. That is all that was asked."
        say: "Cab 63 will be at Lido Cafe in 3 minutes."
    - - user: "Party of seven at Opera Steps, that's Central. Send one they'll all fit in."
      - think: "Wanted: a cab for seven sent out. send_cab needs a cab, so cabs_in_zone first."
        calls: [{name: cabs_in_zone, arguments: {zone: "Central"}, result: "cab 7, 4 seats\ncab 51, 8 seats\ncab 18, 6 seats"}]
      - think: "Only cab 51 seats seven. Still needed: sending it, by send_cab."
        calls: [{name: send_cab, arguments: {cab: 51, place: "Opera Steps"}, result: "cab=51 eta=8min"}]
      - think: "Due in 8 minutes. That is all that was asked."
        say: "Cab 51, with 8 seats, will be at Opera Steps in 8 minutes."
    - - user: "Send 35 out, would you?"
      - think: "Wanted: cab 35 sent out. send_cab needs a place, which is not given, and no tool finds it. I must ask."
        say: "Where should cab 35 go?"
      - user: "Maltings Inn"
      - think: "Wanted: cab 35 sent to Maltings Inn. send_cab does that."
        calls: [{name: send_cab, arguments: {cab: 35, place: "Maltings Inn"}, result: "cab=35 eta=14min"}]
      - think: "Due in 14 minutes. That is all that was asked."
        say: "Cab 35 will be at Maltings Inn in 14 minutes."
    - - user: "Which zone is Hester's pick-up in?"
      - think: "Wanted: the zone of Hester's pick-up. zone_of needs a place, so regular_pickup first."
        calls: [{name: regular_pickup, arguments: {customer: "Hester"}, result: "place: Owl Farm; note: cattle grid"}]
      - think: "Owl Farm. Still needed: its zone, from zone_of."
        calls: [{name: zone_of, arguments: {place: "Owl Farm"}, result: "Error: Owl Farm is not on the zone map."}]
      - think: "There is no such place on the map. I must say so."
        say: "Hester is collected at Owl Farm, but it isn't on the zone map, so I can't give a zone."
- domain: tram_lost_property
  system: "You answer passengers who have lost things on the trams."
  tools:
    search_found: {description: "Search the things handed in.", parameters: {thing: {type: string, description: "What was lost."}}}
    tag_location: {description: "The office holding a tagged item.", parameters: {tag: {type: string, description: "Item tag."}}}
    office_info: {description: "An office's hours and nearest stop.", parameters: {office: {type: string, description: "Office name."}}}
    lines_at_stop: {description: "The trams that call at a stop.", parameters: {stop: {type: string, description: "Stop name."}}}
    hold_item: {description: "Ask an office to keep an item at its desk.", parameters: {tag: {type: string, description: "Item tag."}, office: {type: string, description: "Office holding it."}}}
    post_item: {description: "Post an item to its owner.", parameters: {tag: {type: string, description: "Item tag."}, address: {type: string, description: "Street address."}}}
  episodes:
    - - user: "Has anybody handed in a trumpet?"
      - think: "Wanted: whether a trumpet was found. search_found gives that."
        calls: [{name: search_found, arguments: {thing: "trumpet"}, result: "T-902: trumpet in black case"}]
      - think: "One was, T-902. That is all that was asked."
        say: "Yes, a trumpet in a black case was handed in, tag T-902."
    - - user: "I got a text about T-415. Until when can I fetch it?"
      - think: "Wanted: the closing time for T-415. office_info needs an office, so tag_location first."
        calls: [{name: tag_location, arguments: {tag: "T-415"}, result: "office=Eastbank shelf=6"}]
      - think: "At Eastbank. Still needed: its hours, from office_info."
        calls: [{name: office_info, arguments: {office: "Eastbank"}, result: '{"hours": "09:00-17:30", "stop": "Foundry"}'}]
      - think: "It closes at 17:30. That is all that was asked."
        say: "You can fetch it from the Eastbank office until 17:30."
    - - user: "My son left his toy rabbit on the tram. Please post it to 6 Alder Row."
      - think: "Wanted: the toy rabbit posted. post_item needs a tag, so search_found first."
        calls: [{name: search_found, arguments: {thing: "toy rabbit"}, result: "T-237: toy rabbit, one ear"}]
      - think: "Tag T-237. Still needed: posting it, by post_item."
        calls: [{name: post_item, arguments: {tag: "T-237", address: "6 Alder Row"}, result: "Posted, due in 2 days."}]
      - think: "Posted. That is all that was asked."
        say: "The toy rabbit is on its way to 6 Alder Row, due in 2 days."
    - - user: "which tram do i take to go and collect T-660"
      - think: "Wanted: the tram for collecting T-660. lines_at_stop needs a stop, office_info needs an office, so tag_location first."
        calls: [{name: tag_location, arguments: {tag: "T-660"}, result: "office=North Depot shelf=2"}]
      - think: "At North Depot. Still needed: its stop, from office_info."
        calls: [{name: office_info, arguments: {office: "North Depot"}, result: '{"hours": "08:00-16:00", "stop": "Ropewalk"}'}]
      - think: "The Ropewalk stop. Still needed: its trams, from lines_at_stop."
        calls: [{name: lines_at_stop, arguments: {stop: "Ropewalk"}, result: "trams 5, 11"}]
      - think: "5 or 11. That is all that was asked."
        say: "Take tram 5 or 11 to Ropewalk, for the North Depot office."
    - - user: "I lost a walking stick. Can you have it kept at the desk for me?"
      - think: "Wanted: the walking stick held. hold_item needs an office, tag_location needs a tag, so search_found first."
        calls: [{name: search_found, arguments: {thing: "walking stick"}, result: "T-781: walking stick, brass handle"}]
      - think: "Tag T-781. Still needed: its office, from tag_location."
        calls: [{name: tag_location, arguments: {tag: "T-781"}, result: "office=Guildhall shelf=9"}]
      - think: "At Guildhall. Still needed: the hold, by hold_item."
        calls: [{name: hold_item, arguments: {tag: "T-781", office: "Guildhall"}, result: "HELD T-781 for 10 days"}]
      - think: "Held for 10 days. That is all that was asked."
        say: "A walking stick with a brass handle, T-781, is held at the Guildhall desk for 10 days."
    - - user: "Where's my scarf ended up? It's the green one."
      - think: "Wanted: the office with the green scarf. tag_location needs a tag, so search_found first."
        calls: [{name: search_found, arguments: {thing: "scarf"}, result: "T-120: red scarf\nT-133: grey scarf\nT-148: green scarf"}]
      - think: "The green one is T-148. Still needed: its office, from tag_location."
        calls: [{name: tag_location, arguments: {tag: "T-148"}, result: "office=Southside shelf=4"}]
      - think: "Southside. That is all that was asked."
        say: "The green scarf, T-148, is at the Southside office."
    - - user: "where do I pick up my skateboard"
      - think: "Wanted: the office with the skateboard. tag_location needs a tag, so search_found first."
        calls: [{name: search_found, arguments: {thing: "skateboard"}, result: "Error: nothing matches."}]
      - think: "There is no such item. I must say so."
        say: "I'm sorry, no skateboard has been handed in."
    - - user: "Got my keys back, you've saved my week!"
      - think: "Wanted: a reply to thanks. No tool is needed, it is small talk."
        say: "I'm glad you have them back!"
- domain: fish_auction
  tools:
    boat_landing: {description: "The lot a boat landed this morning.", parameters: {boat: {type: string}}}
    lot_card: {description: "A lot's species and weight.", parameters: {lot: {type: integer}}}
    guide_price: {description: "The going price per kilo of a species.", parameters: {species: {type: string}}}
    place_bid: {description: "Bid a price per kilo on a lot.", parameters: {lot: {type: integer}, per_kg: {type: number}}}
    current_lot: {description: "The lot being sold now."}
  episodes:
    - - user: "what's hake fetching"
      - think: "Wanted: the going price of hake. guide_price gives that."
        calls: [{name: guide_price, arguments: {species: "hake"}, result: "5.40 GBP/kg, steady"}]
      - think: "5.40 a kilo. That is all that was asked."
        say: "Hake is fetching 5.40 GBP a kilo."
    - - user: "Can't see from back here. What fish is up now?"
      - think: "Wanted: the species on sale now. lot_card needs a lot, so current_lot first."
        calls: [{name: current_lot, arguments: {}, result: "NOW lot 58, 4 bidders"}]
      - think: "Lot 58. Still needed: its species, from lot_card."
        calls: [{name: lot_card, arguments: {lot: 58}, result: '{"species": "turbot", "kg": 35}'}]
      - think: "Turbot. That is all that was asked."
        say: "Lot 58 is up now, 35 kg of turbot."
    - - user: "Offer six twenty a kilo for what the Girl Rona brought in."
      - think: "Wanted: a bid on Girl Rona's lot. place_bid needs a lot, so boat_landing first."
        calls: [{name: boat_landing, arguments: {boat: "Girl Rona"}, result: "lot=73 landed=04:10"}]
      - think: "Lot 73. Still needed: the bid, by place_bid."
        calls: [{name: place_bid, arguments: {lot: 73, per_kg: 6.2}, result: "Bid taken, you lead."}]
      - think: "The bid leads. That is all that was asked."
        say: "Your bid of 6.20 a kilo leads on lot 73."
    - - user: "What should the Provider's catch make per kilo?"
      - think: "Wanted: the going price of Provider's catch. guide_price needs a species, lot_card needs a lot, so boat_landing first."
        calls: [{name: boat_landing, arguments: {boat: "Provider"}, result: "lot=21 landed=03:25"}]
      - think: "Lot 21. Still needed: its species, from lot_card."
        calls: [{name: lot_card, arguments: {lot: 21}, result: '{"species": "monkfish", "kg": 140}'}]
      - think: "Monkfish. Still needed: its price, from guide_price."
        calls: [{name: guide_price, arguments: {species: "monkfish"}, result: "9.80 GBP/kg, rising"}]
      - think: "9.80 a kilo. That is all that was asked."
        say: "The Provider's monkfish should make about 9.80 GBP a kilo."
    - - user: "bid the going rate on 94"
      - think: "Wanted: a going-rate bid on lot 94. place_bid needs a price, guide_price needs a species, so lot_card first."
        calls: [{name: lot_card, arguments: {lot: 94}, result: '{"species": "plaice", "kg": 80}'}]
      - think: "Plaice. Still needed: its price, from guide_price."
        calls: [{name: guide_price, arguments: {species: "plaice"}, result: "3.15 GBP/kg, falling"}]
      - think: "3.15 a kilo. Still needed: the bid, by place_bid."
        calls: [{name: place_bid, arguments: {lot: 94, per_kg: 3.15}, result: "Bid taken, you are second."}]
      - think: "Placed, in second place. That is all that was asked."
        say: "I bid 3.15 GBP a kilo on the plaice in lot 94, and you are second."
    - - user: "Total weight of 30 and 37? I've only the small van."
      - think: "Wanted: the weight of two lots. lot_card gives that, one lot at a time. Two calls."
        calls:
          - {name: lot_card, arguments: {lot: 30}, result: '{"species": "haddock", "kg": 125}'}
          - {name: lot_card, arguments: {lot: 37}, result: '{"species": "whiting", "kg": 60}'}
      - think: "125 + 60 = 185. That is all that was asked."
        say: "Lots 30 and 37 weigh 185 kg together."
    - - user: "If 46 is at least fifty kilos, go in at 12."
      - think: "Wanted: a bid if at least 50 kg. lot_card gives that weight."
        calls: [{name: lot_card, arguments: {lot: 46}, result: '{"species": "brill", "kg": 28}'}]
      - think: "28 is under 50, so no bid. That is all that was asked."
        say: "Lot 46 is only 28 kg, so I did not bid."
    - - user: "Price on coley?"
      - think: "Wanted: the going price of coley. guide_price gives that."
        calls: [{name: guide_price, arguments: {species: "coley"}, result: "Error: coley is sold here as saithe. Use that name."}]
      - think: "It says to use saithe. Still needed: the price, by guide_price."
        calls: [{name: guide_price, arguments: {species: "saithe"}, result: "1.90 GBP/kg, steady"}]
      - think: "1.90 a kilo. That is all that was asked."
        say: "Coley, sold here as saithe, is 1.90 GBP a kilo."
- domain: furniture_showroom
  tools:
    findSale: {description: "The piece a customer bought.", parameters: {customer: {type: string}}}
    pieceMaker: {description: "The workshop that makes a piece.", parameters: {piece: {type: string}}}
    workshopCountry: {description: "Where a workshop is.", parameters: {workshop: {type: string}}}
    freightTime: {description: "Shipping time from a country.", parameters: {country: {type: string}}}
    nextDeliverySlot: {description: "The first free home delivery slot."}
    bookDelivery: {description: "Book a sale into a delivery slot.", parameters: {sale: {type: integer}, slot: {type: string}, "assemble?": {type: boolean}}}
  episodes:
    - - user: "Who makes the Otto stool?"
      - think: "Wanted: the maker of the Otto stool. pieceMaker gives that."
        calls: [{name: pieceMaker, arguments: {piece: "Otto stool"}, result: "workshop=Birkwerk since=2016"}]
      - think: "Birkwerk. That is all that was asked."
        say: "Birkwerk makes the Otto stool."
    - - user: "A customer's asking what country the Luna sofa comes from."
      - think: "Wanted: the Luna sofa's country. workshopCountry needs a workshop, so pieceMaker first."
        calls: [{name: pieceMaker, arguments: {piece: "Luna sofa"}, result: "workshop=Casa Verde since=2020"}]
      - think: "Casa Verde. Still needed: its country, from workshopCountry."
        calls: [{name: workshopCountry, arguments: {workshop: "Casa Verde"}, result: "Casa Verde is in Portugal and has 30 staff."}]
      - think: "Portugal. That is all that was asked."
        say: "The Luna sofa is made in Portugal, by Casa Verde."
    - - user: "get 3308 delivered asap, and they want it put together"
      - think: "Wanted: sale 3308 delivered and assembled. bookDelivery needs a slot, so nextDeliverySlot first."
        calls: [{name: nextDeliverySlot, arguments: {}, result: "slot TU2: Tuesday afternoon"}]
      - think: "Slot TU2. Still needed: the booking, by bookDelivery."
        calls: [{name: bookDelivery, arguments: {sale: 3308, slot: "TU2", assemble: true}, result: "booked, with assembly"}]
      - think: "Booked. That is all that was asked."
        say: "Sale 3308 will be delivered and assembled on Tuesday afternoon."
    - - user: "How long does shipping take from the maker for what Rosalind bought?"
      - think: "Wanted: the shipping time for Rosalind's piece. freightTime needs a country, workshopCountry needs a workshop, pieceMaker needs a piece, so findSale first."
        calls: [{name: findSale, arguments: {customer: "Rosalind"}, result: '{"sale": 4125, "piece": "Reed daybed"}'}]
      - think: "The Reed daybed. Still needed: its workshop, from pieceMaker."
        calls: [{name: pieceMaker, arguments: {piece: "Reed daybed"}, result: "workshop=Rotan Jaya since=2012"}]
      - think: "Rotan Jaya. Still needed: its country, from workshopCountry."
        calls: [{name: workshopCountry, arguments: {workshop: "Rotan Jaya"}, result: "Rotan Jaya is in Indonesia and has 85 staff."}]
      - think: "Indonesia. Still needed: the shipping time, from freightTime."
        calls: [{name: freightTime, arguments: {country: "Indonesia"}, result: "42 days by sea"}]
      - think: "42 days. That is all that was asked."
        say: "Rosalind's Reed daybed takes 42 days by sea from Indonesia."
    - - user: "Please give Tobias the first delivery we have."
      - think: "Wanted: a delivery booked for Tobias. bookDelivery needs a sale from findSale and a slot from nextDeliverySlot, so findSale first."
        calls: [{name: findSale, arguments: {customer: "Tobias"}, result: '{"sale": 5290, "piece": "Fjord table"}'}]
      - think: "Sale 5290. Still needed: a slot, from nextDeliverySlot."
        calls: [{name: nextDeliverySlot, arguments: {}, result: "slot FR1: Friday morning"}]
      - think: "Slot FR1. Still needed: the booking, by bookDelivery."
        calls: [{name: bookDelivery, arguments: {sale: 5290, slot: "FR1"}, result: "booked"}]
      - think: "Booked. That is all that was asked."
        say: "Tobias's Fjord table is booked for Friday morning."
    - - user: "where are Eikhus based"
      - think: "Wanted: the country of Eikhus. workshopCountry gives that."
        calls: [{name: workshopCountry, arguments: {workshop: "Eikhus"}, result: "Eikhus is in Norway and has 12 staff."}]
      - think: "Norway. That is all that was asked."
        say: "Eikhus is in Norway."
      - user: "and how long does stuff take from there?"
      - think: "Wanted: the shipping time from Norway. freightTime gives that."
        calls: [{name: freightTime, arguments: {country: "Norway"}, result: "6 days by road"}]
      - think: "6 days. That is all that was asked."
        say: "Freight from Norway takes 6 days by road."
    - - user: "What's veneer, exactly?"
      - think: "Wanted: the meaning of veneer. No tool is needed, it is general knowledge."
        say: "Veneer is a thin slice of real wood glued over a cheaper or more stable core."
    - - user: "6617 into WE3 please"
      - think: "Wanted: sale 6617 booked into WE3. bookDelivery does that."
        calls: [{name: bookDelivery, arguments: {sale: 6617, slot: "WE3"}, result: "Error: diary busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: bookDelivery, arguments: {sale: 6617, slot: "WE3"}, result: "booked"}]
      - think: "Booked. That is all that was asked."
        say: "Sale 6617 is booked into slot WE3."
- domain: self_storage
  tools:
    tenant_unit: {description: "The unit a tenant rents.", parameters: {tenant: {type: string}}}
    unit_sheet: {description: "A unit's building and monthly rent.", parameters: {unit: {type: integer}}}
    access_hours: {description: "When tenants can enter a building.", parameters: {building: {type: string}}}
    size_needed: {description: "The floor space that some belongings need.", parameters: {belongings: {type: string}}}
    empty_units: {description: "List vacant units of a size.", parameters: {square_m: {type: number}}}
    start_lease: {description: "Rent a unit to someone.", parameters: {unit: {type: integer}, tenant: {type: string}}}
  episodes:
    - - user: "How much room does a motorbike take?"
      - think: "Wanted: the space for a motorbike. size_needed gives that."
        calls: [{name: size_needed, arguments: {belongings: "motorbike"}, result: "About 4 m2, ground floor advised."}]
      - think: "4 square metres. That is all that was asked."
        say: "A motorbike needs about 4 square metres."
    - - user: "what does Gwen pay us"
      - think: "Wanted: Gwen's rent. unit_sheet needs a unit, so tenant_unit first."
        calls: [{name: tenant_unit, arguments: {tenant: "Gwen"}, result: "unit=212 months=14"}]
      - think: "Unit 212. Still needed: its rent, from unit_sheet."
        calls: [{name: unit_sheet, arguments: {unit: 212}, result: '{"building": "Granary", "rent": "88 EUR"}'}]
      - think: "88 EUR. That is all that was asked."
        say: "Gwen pays 88 EUR a month for unit 212."
    - - user: "Sign Dmitri up for a six square metre one."
      - think: "Wanted: a unit leased to Dmitri. start_lease needs a unit, so empty_units first."
        calls: [{name: empty_units, arguments: {square_m: 6}, result: "unit 140: 72 EUR a month"}]
      - think: "Unit 140. Still needed: the lease, by start_lease."
        calls: [{name: start_lease, arguments: {unit: 140, tenant: "Dmitri"}, result: "Lease L-66 started."}]
      - think: "Lease L-66. That is all that was asked."
        say: "Dmitri has unit 140 at 72 EUR a month, on lease L-66."
    - - user: "Anouk works late. Could she get to her things at nine in the evening?"
      - think: "Wanted: Anouk's access hours. access_hours needs a building, unit_sheet needs a unit, so tenant_unit first."
        calls: [{name: tenant_unit, arguments: {tenant: "Anouk"}, result: "unit=377 months=3"}]
      - think: "Unit 377. Still needed: its building, from unit_sheet."
        calls: [{name: unit_sheet, arguments: {unit: 377}, result: '{"building": "Annexe", "rent": "54 EUR"}'}]
      - think: "The Annexe. Still needed: its hours, from access_hours."
        calls: [{name: access_hours, arguments: {building: "Annexe"}, result: "07:00 to 20:00 daily"}]
      - think: "It shuts at 20:00, before 21:00. That is all that was asked."
        say: "No, her unit is in the Annexe, which is only open from 07:00 to 20:00."
    - - user: "Keiko needs somewhere for a grand piano. Set her up, please."
      - think: "Wanted: a unit leased to Keiko. start_lease needs a unit, empty_units needs a size, so size_needed first."
        calls: [{name: size_needed, arguments: {belongings: "grand piano"}, result: "About 7.5 m2, keep it dry."}]
      - think: "7.5 square metres. Still needed: a unit, from empty_units."
        calls: [{name: empty_units, arguments: {square_m: 7.5}, result: "unit 105: 96 EUR a month"}]
      - think: "Unit 105. Still needed: the lease, by start_lease."
        calls: [{name: start_lease, arguments: {unit: 105, tenant: "Keiko"}, result: "Lease L-81 started."}]
      - think: "Lease L-81. That is all that was asked."
        say: "Keiko has unit 105, of 7.5 square metres, at 96 EUR a month on lease L-81."
    - - user: "cheapest ten square metres you've got?"
      - think: "Wanted: the cheapest unit of that size. empty_units gives that."
        calls: [{name: empty_units, arguments: {square_m: 10}, result: "unit 410: 118 EUR a month\nunit 426: 131 EUR a month\nunit 455: 124 EUR a month"}]
      - think: "Unit 410 is cheapest. That is all that was asked."
        say: "Unit 410 is the cheapest, at 118 EUR a month."
    - - user: "The chap at the counter will take 263."
      - think: "Wanted: unit 263 leased. start_lease needs a name, which is not given, and no tool finds it. I must ask."
        say: "What is his name?"
      - user: "Ansel"
      - think: "Wanted: unit 263 leased to Ansel. start_lease does that."
        calls: [{name: start_lease, arguments: {unit: 263, tenant: "Ansel"}, result: "Lease L-94 started."}]
      - think: "Lease L-94. That is all that was asked."
        say: "Ansel now rents unit 263, on lease L-94."
    - - user: "Which building is Fergus in?"
      - think: "Wanted: the building of Fergus's unit. unit_sheet needs a unit, so tenant_unit first."
        calls: [{name: tenant_unit, arguments: {tenant: "Fergus"}, result: "Error: no tenant named Fergus."}]
      - think: "There is no such tenant. I must say so."
        say: "There is no tenant named Fergus, so I can't give a building."
- domain: supermarket_floor
  system: "You help the floor staff of a supermarket."
  tools:
    scan_barcode: {description: "Identify a product from its barcode.", parameters: {barcode: {type: string, description: "Digits on the pack."}}}
    department_of: {description: "The department that stocks a product.", parameters: {product: {type: string, description: "Product name."}}}
    duty_manager: {description: "Who is running a department.", parameters: {department: {type: string, description: "Department name."}}}
    page_staff: {description: "Call a colleague to a till.", parameters: {name: {type: string, description: "First name."}, till: {type: integer, description: "Till number."}}}
    mark_down: {description: "Reduce a product's price.", parameters: {product: {type: string, description: "Product name."}, percent: {type: integer, description: "Size of the cut."}}}
    busiest_till: {description: "The till with the longest queue."}
  episodes:
    - - user: "who's on bakery"
      - think: "Wanted: the bakery's manager. duty_manager gives that."
        calls: [{name: duty_manager, arguments: {department: "bakery"}, result: "Oona, until 14:00"}]
      - think: "Oona. That is all that was asked."
        say: "Oona is running the bakery until 14:00."
    - - user: "Found 501772 dumped by the door. Which section does it go back to?"
      - think: "Wanted: the department for 501772. department_of needs a product, so scan_barcode first."
        calls: [{name: scan_barcode, arguments: {barcode: "501772"}, result: '{"product": "tahini", "price": 3.1}'}]
      - think: "It is tahini. Still needed: its department, from department_of."
        calls: [{name: department_of, arguments: {product: "tahini"}, result: "department=world foods aisle=9"}]
      - think: "World foods. That is all that was asked."
        say: "It is tahini, and goes back to world foods in aisle 9."
    - - user: "Make 448203 half price, it's about to go off."
      - think: "Wanted: 448203 cut by half. mark_down needs a product, so scan_barcode first."
        calls: [{name: scan_barcode, arguments: {barcode: "448203"}, result: '{"product": "raspberries", "price": 2.8}'}]
      - think: "It is raspberries. Still needed: the cut, by mark_down."
        calls: [{name: mark_down, arguments: {product: "raspberries", percent: 50}, result: "PRICE raspberries 2.80 -> 1.40"}]
      - think: "Now 1.40. That is all that was asked."
        say: "The raspberries are down from 2.80 to 1.40."
    - - user: "Who's the manager to tell about a bad batch of 730915?"
      - think: "Wanted: the manager for 730915. duty_manager needs a department, department_of needs a product, so scan_barcode first."
        calls: [{name: scan_barcode, arguments: {barcode: "730915"}, result: '{"product": "oat milk", "price": 1.75}'}]
      - think: "It is oat milk. Still needed: its department, from department_of."
        calls: [{name: department_of, arguments: {product: "oat milk"}, result: "department=chilled aisle=3"}]
      - think: "Chilled. Still needed: its manager, from duty_manager."
        calls: [{name: duty_manager, arguments: {department: "chilled"}, result: "Vikram, until 22:00"}]
      - think: "Vikram. That is all that was asked."
        say: "Tell Vikram, who runs chilled, about the oat milk."
    - - user: "I need whoever's in charge of charcoal over at four."
      - think: "Wanted: the charcoal manager at till 4. page_staff needs a name, duty_manager needs a department, so department_of first."
        calls: [{name: department_of, arguments: {product: "charcoal"}, result: "department=seasonal aisle=17"}]
      - think: "Seasonal. Still needed: its manager, from duty_manager."
        calls: [{name: duty_manager, arguments: {department: "seasonal"}, result: "Carys, until 18:00"}]
      - think: "Carys. Still needed: the call, by page_staff."
        calls: [{name: page_staff, arguments: {name: "Carys", till: 4}, result: "Carys paged to till 4."}]
      - think: "Paged. That is all that was asked."
        say: "Carys from seasonal has been called to till 4."
    - - user: "If any queue's over five people, call Jamal to it."
      - think: "Wanted: Jamal called if a queue exceeds five. busiest_till gives that queue."
        calls: [{name: busiest_till, arguments: {}, result: "till 11: 8 waiting"}]
      - think: "8 is over 5, at till 11. Still needed: the call, by page_staff."
        calls: [{name: page_staff, arguments: {name: "Jamal", till: 11}, result: "Jamal paged to till 11."}]
      - think: "Paged. That is all that was asked."
        say: "Till 11 has 8 people waiting, so I called Jamal to it."
    - - user: "twenty percent off the quiche and thirty off the coleslaw"
      - think: "Wanted: two prices cut. mark_down does that, one product at a time. Two calls."
        calls:
          - {name: mark_down, arguments: {product: "quiche", percent: 20}, result: "PRICE quiche 4.00 -> 3.20"}
          - {name: mark_down, arguments: {product: "coleslaw", percent: 30}, result: "PRICE coleslaw 1.50 -> 1.05"}
      - think: "3.20 and 1.05. That is all that was asked."
        say: "The quiche is now 3.20 and the coleslaw 1.05."
    - - user: "How is use-by different from best-before?"
      - think: "Wanted: the difference between two food labels. No tool is needed, it is general knowledge."
        say: "Use-by is about safety, so the food should not be eaten after it. Best-before is only about quality."
- domain: canal_boat_hire
  tools:
    hirer_boat: {description: "The boat a hirer has taken out.", parameters: {hirer: {type: string}}}
    boat_position: {description: "The stretch of canal a boat is on.", parameters: {boat: {type: string}}}
    next_lock: {description: "The lock at the end of a stretch.", parameters: {stretch: {type: string}}}
    lock_hours: {description: "When a lock is worked.", parameters: {lock: {type: string}}}
    send_engineer: {description: "Send an engineer to a stretch.", parameters: {stretch: {type: string}, fault: {type: string, enum: [engine, plumbing, electrics]}}}
  episodes:
    - - user: "Where's Moorhen got to?"
      - think: "Wanted: Moorhen's position. boat_position gives that."
        calls: [{name: boat_position, arguments: {boat: "Moorhen"}, result: '{"stretch": "Ash Cutting", "mph": 3}'}]
      - think: "Ash Cutting. That is all that was asked."
        say: "Moorhen is in Ash Cutting."
    - - user: "We're on Long Pound. How late can we get through the lock at the end?"
      - think: "Wanted: the next lock's closing time. lock_hours needs a lock, so next_lock first."
        calls: [{name: next_lock, arguments: {stretch: "Long Pound"}, result: "lock=Cuckoo rise=2.1m"}]
      - think: "Cuckoo lock. Still needed: its hours, from lock_hours."
        calls: [{name: lock_hours, arguments: {lock: "Cuckoo"}, result: "first boat 08:00, last boat 18:30"}]
      - think: "18:30. That is all that was asked."
        say: "The last boat goes through Cuckoo lock at 18:30."
    - - user: "Teasel's motor won't start, get someone out to them."
      - think: "Wanted: an engineer sent to Teasel. send_engineer needs a stretch, so boat_position first."
        calls: [{name: boat_position, arguments: {boat: "Teasel"}, result: '{"stretch": "Mill Reach", "mph": 0}'}]
      - think: "On Mill Reach. Still needed: the call-out, by send_engineer."
        calls: [{name: send_engineer, arguments: {stretch: "Mill Reach", fault: "engine"}, result: "Barney is on his way, 40 minutes."}]
      - think: "Barney, in 40 minutes. That is all that was asked."
        say: "Barney will reach Teasel on Mill Reach in 40 minutes."
    - - user: "which lock is Priya coming up to"
      - think: "Wanted: Priya's next lock. next_lock needs a stretch, boat_position needs a boat, so hirer_boat first."
        calls: [{name: hirer_boat, arguments: {hirer: "Priya"}, result: "boat: Bramble; aboard: 4"}]
      - think: "She has Bramble. Still needed: its stretch, from boat_position."
        calls: [{name: boat_position, arguments: {boat: "Bramble"}, result: '{"stretch": "Heron Straight", "mph": 4}'}]
      - think: "Heron Straight. Still needed: its lock, from next_lock."
        calls: [{name: next_lock, arguments: {stretch: "Heron Straight"}, result: "lock=Tythe rise=1.6m"}]
      - think: "Tythe lock. That is all that was asked."
        say: "Priya is coming up to Tythe lock."
    - - user: "Magnus rang to say all his lights have gone. Please send help."
      - think: "Wanted: an engineer sent to Magnus. send_engineer needs a stretch, boat_position needs a boat, so hirer_boat first."
        calls: [{name: hirer_boat, arguments: {hirer: "Magnus"}, result: "boat: Foxglove; aboard: 2"}]
      - think: "He has Foxglove. Still needed: its stretch, from boat_position."
        calls: [{name: boat_position, arguments: {boat: "Foxglove"}, result: '{"stretch": "Brick Basin", "mph": 0}'}]
      - think: "In Brick Basin. Still needed: the call-out, by send_engineer."
        calls: [{name: send_engineer, arguments: {stretch: "Brick Basin", fault: "electrics"}, result: "Jo is on her way, 25 minutes."}]
      - think: "Jo, in 25 minutes. That is all that was asked."
        say: "Jo will reach Magnus at Brick Basin in 25 minutes."
    - - user: "Need an engineer at Willow Bend."
      - think: "Wanted: an engineer at Willow Bend. send_engineer needs a fault, which is not given, and no tool finds it. I must ask."
        say: "Is the trouble with the engine, the plumbing or the electrics?"
      - user: "the toilet's blocked"
      - think: "Wanted: a plumbing call-out to Willow Bend. send_engineer does that."
        calls: [{name: send_engineer, arguments: {stretch: "Willow Bend", fault: "plumbing"}, result: "Sam is on his way, 55 minutes."}]
      - think: "Sam, in 55 minutes. That is all that was asked."
        say: "Sam will be at Willow Bend in 55 minutes."
    - - user: "What lock comes after Gorse Level?"
      - think: "Wanted: the lock after Gorse Level. next_lock gives that."
        calls: [{name: next_lock, arguments: {stretch: "Gorse Level"}, result: "lock=Abbots rise=3.0m"}]
      - think: "Abbots. That is all that was asked."
        say: "Abbots lock comes next."
      - user: "When does it start in the morning?"
      - think: "Wanted: the opening time of Abbots lock. lock_hours gives that."
        calls: [{name: lock_hours, arguments: {lock: "Abbots"}, result: "first boat 07:30, last boat 17:00"}]
      - think: "07:30. That is all that was asked."
        say: "The first boat goes through Abbots lock at 07:30."
    - - user: "is Campion moving"
      - think: "Wanted: whether Campion is moving. boat_position gives that."
        calls: [{name: boat_position, arguments: {boat: "Campion"}, result: "Error: tracker busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: boat_position, arguments: {boat: "Campion"}, result: '{"stretch": "Oak Narrows", "mph": 2}'}]
      - think: "Moving at 2 mph. That is all that was asked."
        say: "Yes, Campion is doing 2 mph through Oak Narrows."
- domain: coach_holidays
  system: "You support the office of a coach holiday firm."
  tools:
    passenger_trip: {description: "The trip a passenger is on.", parameters: {passenger: {type: string}}}
    tonights_stop: {description: "The town where a trip stays tonight.", parameters: {trip: {type: string}}}
    partner_hotel: {description: "The hotel we use in a town.", parameters: {town: {type: string}}}
    dinner_time: {description: "When a hotel serves dinner.", parameters: {hotel: {type: string}}}
    request_meals: {description: "Order special meals at a hotel, one entry a meal.", parameters: {hotel: {type: string}, meals: {type: array, items: {type: string, enum: [vegan, vegetarian, gluten-free]}}}}
    notify_driver: {description: "Send a note to a trip's driver.", parameters: {trip: {type: string}, note: {type: string}}}
  episodes:
    - - user: "Where do we put people up in Bruges?"
      - think: "Wanted: our hotel in Bruges. partner_hotel gives that."
        calls: [{name: partner_hotel, arguments: {town: "Bruges"}, result: '{"hotel": "De Zwaan", "stars": 3}'}]
      - think: "De Zwaan. That is all that was asked."
        say: "We use De Zwaan in Bruges."
    - - user: "Mabel's daughter wants to know what town she's in tonight."
      - think: "Wanted: Mabel's town tonight. tonights_stop needs a trip, so passenger_trip first."
        calls: [{name: passenger_trip, arguments: {passenger: "Mabel"}, result: "trip=Rhine Castles seat=14"}]
      - think: "Rhine Castles. Still needed: its stop, from tonights_stop."
        calls: [{name: tonights_stop, arguments: {trip: "Rhine Castles"}, result: "Night 3 is in Boppard."}]
      - think: "Boppard. That is all that was asked."
        say: "Mabel is in Boppard tonight."
    - - user: "Tell Cyril's driver \"Cyril needs the ramp\"."
      - think: "Wanted: a note to Cyril's driver. notify_driver needs a trip, so passenger_trip first."
        calls: [{name: passenger_trip, arguments: {passenger: "Cyril"}, result: "trip=Welsh Steam seat=2"}]
      - think: "Welsh Steam. Still needed: the note, by notify_driver."
        calls: [{name: notify_driver, arguments: {trip: "Welsh Steam", note: "Cyril needs the ramp"}, result: "delivered to Huw"}]
      - think: "Huw has it. That is all that was asked."
        say: "Huw, the Welsh Steam driver, has been told that Cyril needs the ramp."
    - - user: "Doris takes her tablets with food. What time will she eat this evening?"
      - think: "Wanted: Doris's dinner time. dinner_time needs a hotel, partner_hotel needs a town, tonights_stop needs a trip, so passenger_trip first."
        calls: [{name: passenger_trip, arguments: {passenger: "Doris"}, result: "trip=Italian Lakes seat=27"}]
      - think: "Italian Lakes. Still needed: its stop, from tonights_stop."
        calls: [{name: tonights_stop, arguments: {trip: "Italian Lakes"}, result: "Night 5 is in Stresa."}]
      - think: "Stresa. Still needed: the hotel, from partner_hotel."
        calls: [{name: partner_hotel, arguments: {town: "Stresa"}, result: '{"hotel": "Villa Camelia", "stars": 4}'}]
      - think: "Villa Camelia. Still needed: its dinner time, from dinner_time."
        calls: [{name: dinner_time, arguments: {hotel: "Villa Camelia"}, result: "dinner 19:45, terrace"}]
      - think: "19:45. That is all that was asked."
        say: "Doris will have dinner at 19:45, at Villa Camelia in Stresa."
    - - user: "order two vegan dinners for Highland Glens tonight"
      - think: "Wanted: two vegan meals for Highland Glens. request_meals needs a hotel, partner_hotel needs a town, so tonights_stop first."
        calls: [{name: tonights_stop, arguments: {trip: "Highland Glens"}, result: "Night 2 is in Oban."}]
      - think: "Oban. Still needed: the hotel, from partner_hotel."
        calls: [{name: partner_hotel, arguments: {town: "Oban"}, result: '{"hotel": "Bay View", "stars": 3}'}]
      - think: "Bay View. Still needed: the order, by request_meals."
        calls: [{name: request_meals, arguments: {hotel: "Bay View", meals: ["vegan", "vegan"]}, result: "Kitchen confirms 2 meals."}]
      - think: "Confirmed. That is all that was asked."
        say: "Bay View in Oban has confirmed two vegan dinners."
    - - user: "Ask Alpenhof for one veggie and two without gluten."
      - think: "Wanted: three special meals at Alpenhof. request_meals does that."
        calls: [{name: request_meals, arguments: {hotel: "Alpenhof", meals: ["vegetarian", "gluten-free", "gluten-free"]}, result: "Kitchen confirms 3 meals."}]
      - think: "Confirmed. That is all that was asked."
        say: "Alpenhof has confirmed one vegetarian and two gluten-free meals."
    - - user: "Which hotel is Loire Gardens in tonight?"
      - think: "Wanted: tonight's hotel for Loire Gardens. partner_hotel needs a town, so tonights_stop first."
        calls: [{name: tonights_stop, arguments: {trip: "Loire Gardens"}, result: "Night 4 is in Amboise."}]
      - think: "Amboise. Still needed: the hotel, from partner_hotel."
        calls: [{name: partner_hotel, arguments: {town: "Amboise"}, result: "Error: no partner hotel in Amboise."}]
      - think: "There is no such hotel. I must say so."
        say: "Loire Gardens stays in Amboise tonight, but no partner hotel is listed there."
    - - user: "Are Stan and Vera on the same holiday?"
      - think: "Wanted: two passengers' trips. passenger_trip gives that, one passenger at a time. Two calls."
        calls:
          - {name: passenger_trip, arguments: {passenger: "Stan"}, result: "trip=Dutch Tulips seat=31"}
          - {name: passenger_trip, arguments: {passenger: "Vera"}, result: "trip=Dutch Tulips seat=8"}
      - think: "Both are on Dutch Tulips. That is all that was asked."
        say: "Yes, Stan and Vera are both on Dutch Tulips."
- domain: veg_box_service
  tools:
    get_subscriber: {description: "A subscriber's box and village.", parameters: {name: {type: string, description: "First name."}}}
    box_contents: {description: "What is in a box this week.", parameters: {box: {type: string, description: "Box name."}}}
    round_for_village: {description: "The delivery round that serves a village.", parameters: {village: {type: string, description: "Village name."}}}
    round_schedule: {description: "The day a round goes out.", parameters: {round: {type: string, description: "Round name."}}}
    add_drop_note: {description: "Add a note to a round's delivery sheet.", parameters: {round: {type: string, description: "Round name."}, note: {type: string, description: "Text for the driver."}}}
    pause_deliveries: {description: "Stop an account's boxes for some weeks.", parameters: {account: {type: integer, description: "Account number."}, weeks: {type: integer, description: "How long."}}}
  episodes:
    - - user: "what's in the Family this week"
      - think: "Wanted: the Family box's contents. box_contents gives that."
        calls: [{name: box_contents, arguments: {box: "Family"}, result: "potatoes, leeks, kale, carrots"}]
      - think: "Four vegetables. That is all that was asked."
        say: "The Family box has potatoes, leeks, kale and carrots."
    - - user: "We've just moved to Nether Coombe. What day do you come?"
      - think: "Wanted: the delivery day for Nether Coombe. round_schedule needs a round, so round_for_village first."
        calls: [{name: round_for_village, arguments: {village: "Nether Coombe"}, result: "round=Downs drops=46"}]
      - think: "The Downs round. Still needed: its day, from round_schedule."
        calls: [{name: round_schedule, arguments: {round: "Downs"}, result: "Goes out on Thursday, driven by Kit."}]
      - think: "Thursday. That is all that was asked."
        say: "We come to Nether Coombe on Thursday."
    - - user: "Ottilie's away for three weeks, stop her boxes."
      - think: "Wanted: Ottilie's boxes paused. pause_deliveries needs an account, so get_subscriber first."
        calls: [{name: get_subscriber, arguments: {name: "Ottilie"}, result: '{"account": 1842, "box": "Small", "village": "Hale"}'}]
      - think: "Account 1842. Still needed: the pause, by pause_deliveries."
        calls: [{name: pause_deliveries, arguments: {account: 1842, weeks: 3}, result: "paused, resumes 24 June"}]
      - think: "Paused until 24 June. That is all that was asked."
        say: "Ottilie's boxes are paused for 3 weeks and resume on 24 June."
    - - user: "Which day does Ravi get his?"
      - think: "Wanted: Ravi's delivery day. round_schedule needs a round, round_for_village needs a village, so get_subscriber first."
        calls: [{name: get_subscriber, arguments: {name: "Ravi"}, result: '{"account": 2307, "box": "Roots", "village": "Stoke Ash"}'}]
      - think: "He is in Stoke Ash. Still needed: its round, from round_for_village."
        calls: [{name: round_for_village, arguments: {village: "Stoke Ash"}, result: "round=Fens drops=38"}]
      - think: "The Fens round. Still needed: its day, from round_schedule."
        calls: [{name: round_schedule, arguments: {round: "Fens"}, result: "Goes out on Monday, driven by Asha."}]
      - think: "Monday. That is all that was asked."
        say: "Ravi gets his box on Monday."
    - - user: "Put \"Maud has a new puppy, shut the gate\" on the sheet for her driver."
      - think: "Wanted: a note for Maud's driver. add_drop_note needs a round, round_for_village needs a village, so get_subscriber first."
        calls: [{name: get_subscriber, arguments: {name: "Maud"}, result: '{"account": 976, "box": "Fruit", "village": "Elmley"}'}]
      - think: "She is in Elmley. Still needed: its round, from round_for_village."
        calls: [{name: round_for_village, arguments: {village: "Elmley"}, result: "round=Vale drops=52"}]
      - think: "The Vale round. Still needed: the note, by add_drop_note."
        calls: [{name: add_drop_note, arguments: {round: "Vale", note: "Maud has a new puppy, shut the gate"}, result: "note 4 added"}]
      - think: "Added. That is all that was asked."
        say: "The note about Maud's gate is on the Vale round's sheet."
    - - user: "Lucan hates beetroot. If he's getting any, skip him one week."
      - think: "Wanted: a pause if Lucan gets beetroot. box_contents needs a box, so get_subscriber first."
        calls: [{name: get_subscriber, arguments: {name: "Lucan"}, result: '{"account": 3154, "box": "Salad", "village": "Wick"}'}]
      - think: "He has the Salad box. Still needed: its contents, from box_contents."
        calls: [{name: box_contents, arguments: {box: "Salad"}, result: "lettuce, radishes, beetroot, cucumber"}]
      - think: "It has beetroot. Still needed: the pause, by pause_deliveries."
        calls: [{name: pause_deliveries, arguments: {account: 3154, weeks: 1}, result: "paused, resumes 15 July"}]
      - think: "Paused until 15 July. That is all that was asked."
        say: "Lucan's Salad box has beetroot, so I paused him for a week. He resumes on 15 July."
    - - user: "Is a swede the same as a rutabaga?"
      - think: "Wanted: whether two vegetable names match. No tool is needed, it is general knowledge."
        say: "Yes, swede is the British name and rutabaga the North American one."
    - - user: "pause 4420"
      - think: "Wanted: account 4420 paused. pause_deliveries needs a number of weeks, which is not given, and no tool finds it. I must ask."
        say: "For how many weeks?"
      - user: "a fortnight"
      - think: "Wanted: account 4420 paused two weeks. pause_deliveries does that."
        calls: [{name: pause_deliveries, arguments: {account: 4420, weeks: 2}, result: "paused, resumes 9 October"}]
      - think: "Paused until 9 October. That is all that was asked."
        say: "Account 4420 is paused for 2 weeks and resumes on 9 October."
- domain: bike_share
  tools:
    dock_near: {description: "The closest docking station to a landmark.", parameters: {landmark: {type: string}}}
    bikes_at: {description: "List the bikes at a docking station.", parameters: {dock: {type: string}}}
    bike_model: {description: "The model of a bike.", parameters: {bike: {type: integer}}}
    model_tariff: {description: "The price of riding a model.", parameters: {model: {type: string}}}
    reserve_bike: {description: "Hold a bike for the rider.", parameters: {bike: {type: integer}}}
    my_last_ride: {description: "The rider's most recent trip."}
    report_fault: {description: "Report a broken part on a bike.", parameters: {bike: {type: integer}, part: {type: string, enum: [brakes, tyre, chain, lights]}}}
  episodes:
    - - user: "closest rack to the cathedral?"
      - think: "Wanted: the dock nearest the cathedral. dock_near gives that."
        calls: [{name: dock_near, arguments: {landmark: "cathedral"}, result: "dock=Minster Yard walk=2min"}]
      - think: "Minster Yard. That is all that was asked."
        say: "Minster Yard is closest, a 2-minute walk away."
    - - user: "I'm standing next to 618. What would it cost me to ride?"
      - think: "Wanted: the price of riding 618. model_tariff needs a model, so bike_model first."
        calls: [{name: bike_model, arguments: {bike: 618}, result: '{"model": "Cargo", "gears": 5}'}]
      - think: "A Cargo. Still needed: its price, from model_tariff."
        calls: [{name: model_tariff, arguments: {model: "Cargo"}, result: "6 EUR an hour"}]
      - think: "6 EUR an hour. That is all that was asked."
        say: "Bike 618 is a Cargo and costs 6 EUR an hour."
    - - user: "The one I just rode has a puncture, can you let them know?"
      - think: "Wanted: a puncture reported. report_fault needs a bike, so my_last_ride first."
        calls: [{name: my_last_ride, arguments: {}, result: "RIDE bike 274, 19 min, ended at Pier Head"}]
      - think: "Bike 274. Still needed: the report, by report_fault."
        calls: [{name: report_fault, arguments: {bike: 274, part: "tyre"}, result: "Report 85 logged, bike locked."}]
      - think: "Report 85. That is all that was asked."
        say: "The puncture on bike 274 is logged as report 85."
    - - user: "What's the hourly rate for the kind I had last time?"
      - think: "Wanted: the price of the last bike. model_tariff needs a model, bike_model needs a bike, so my_last_ride first."
        calls: [{name: my_last_ride, arguments: {}, result: "RIDE bike 903, 42 min, ended at Elm Square"}]
      - think: "Bike 903. Still needed: its model, from bike_model."
        calls: [{name: bike_model, arguments: {bike: 903}, result: '{"model": "Volt", "gears": 3}'}]
      - think: "A Volt. Still needed: its price, from model_tariff."
        calls: [{name: model_tariff, arguments: {model: "Volt"}, result: "4.50 EUR an hour"}]
      - think: "4.50 EUR an hour. That is all that was asked."
        say: "You had a Volt, which costs 4.50 EUR an hour."
    - - user: "Match is nearly over. Hold me a bike by the stadium."
      - think: "Wanted: a bike held near the stadium. reserve_bike needs a bike, bikes_at needs a dock, so dock_near first."
        calls: [{name: dock_near, arguments: {landmark: "stadium"}, result: "dock=Turnstile Road walk=4min"}]
      - think: "Turnstile Road. Still needed: a bike, from bikes_at."
        calls: [{name: bikes_at, arguments: {dock: "Turnstile Road"}, result: "bike 356: charge 77%"}]
      - think: "Bike 356. Still needed: the hold, by reserve_bike."
        calls: [{name: reserve_bike, arguments: {bike: 356}, result: "held for 15 minutes"}]
      - think: "Held. That is all that was asked."
        say: "Bike 356 is held for you at Turnstile Road for 15 minutes."
    - - user: "grab me the best charged one at Tannery Bridge"
      - think: "Wanted: the best charged bike held. reserve_bike needs a bike, so bikes_at first."
        calls: [{name: bikes_at, arguments: {dock: "Tannery Bridge"}, result: "bike 120: charge 34%\nbike 447: charge 58%\nbike 781: charge 92%\nbike 802: charge 15%"}]
      - think: "Bike 781 has the most, 92%. Still needed: the hold, by reserve_bike."
        calls: [{name: reserve_bike, arguments: {bike: 781}, result: "held for 15 minutes"}]
      - think: "Held. That is all that was asked."
        say: "Bike 781, with 92% charge, is held for 15 minutes."
    - - user: "Are there any bikes at Uni Gate?"
      - think: "Wanted: the bikes at Uni Gate. bikes_at gives that."
        calls: [{name: bikes_at, arguments: {dock: "Uni Gate"}, result: "Error: unknown dock. Use University Gate."}]
      - think: "It says to use University Gate. Still needed: the bikes, by bikes_at."
        calls: [{name: bikes_at, arguments: {dock: "University Gate"}, result: "bike 539: charge 66%\nbike 211: charge 49%"}]
      - think: "Two bikes. That is all that was asked."
        say: "Yes, University Gate has two: bike 539 at 66% charge and bike 211 at 49%."
    - - user: "Which one did I have last?"
      - think: "Wanted: the bike last ridden. my_last_ride gives that."
        calls: [{name: my_last_ride, arguments: {}, result: "RIDE bike 165, 8 min, ended at Fish Street"}]
      - think: "Bike 165. That is all that was asked."
        say: "You last rode bike 165."
      - user: "It would barely stop. Flag that, please."
      - think: "Wanted: bad brakes reported on 165. report_fault does that."
        calls: [{name: report_fault, arguments: {bike: 165, part: "brakes"}, result: "Report 97 logged, bike locked."}]
      - think: "Report 97. That is all that was asked."
        say: "The brakes on bike 165 are logged as report 97, and the bike is locked."
