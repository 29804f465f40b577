- domain: pottery_studio
  tools:
    piece_card:
      description: "Return a piece's maker and clay."
      parameters: {piece: {type: integer}}
    glaze_for:
      description: "The glaze that suits a clay."
      parameters: {clay: {type: string}}
    firing_profile:
      description: "Heat and hours for firing a glaze."
      parameters: {glaze: {type: string}}
    free_kiln:
      description: "Find a kiln that is standing empty."
    load_kiln:
      description: "Put a piece down for firing in a kiln."
      parameters: {piece: {type: integer}, kiln: {type: string}}
  episodes:
    - - user: "how hot does tenmoku go"
      - think: "Wanted: the firing heat for tenmoku. firing_profile gives that."
        calls: [{name: firing_profile, arguments: {glaze: "tenmoku"}, result: "peak=1280C hours=11"}]
      - think: "The peak is 1280C. That is all that was asked."
        say: "Tenmoku is fired to 1280C."
    - - user: "The label fell off the bucket again. What should I dip 318 in?"
      - think: "Wanted: the glaze for piece 318. glaze_for needs a clay, so piece_card first."
        calls: [{name: piece_card, arguments: {piece: 318}, result: '{"maker": "Noor", "clay": "porcelain"}'}]
      - think: "It is porcelain. Still needed: the glaze, from glaze_for."
        calls: [{name: glaze_for, arguments: {clay: "porcelain"}, result: "Use celadon, two coats."}]
      - think: "Celadon suits it. That is all that was asked."
        say: "Dip piece 318 in celadon, two coats."
    - - user: "Get 77 fired, wherever there's room."
      - think: "Wanted: piece 77 loaded for firing. load_kiln needs a kiln, so free_kiln first."
        calls: [{name: free_kiln, arguments: {}, result: "K3 is empty, 4 shelves."}]
      - think: "K3 is empty. Still needed: the loading, by load_kiln."
        calls: [{name: load_kiln, arguments: {piece: 77, kiln: "K3"}, result: "loaded, firing starts 18:00"}]
      - think: "Loaded, starting at 18:00. That is all that was asked."
        say: "Piece 77 is in kiln K3, and firing starts at 18:00."
    - - user: "How many hours will piece 405 need in its glaze firing?"
      - think: "Wanted: the firing hours for piece 405. firing_profile needs a glaze, glaze_for needs a clay, so piece_card first."
        calls: [{name: piece_card, arguments: {piece: 405}, result: '{"maker": "Emil", "clay": "terracotta"}'}]
      - think: "It is terracotta. Still needed: the glaze, from glaze_for."
        calls: [{name: glaze_for, arguments: {clay: "terracotta"}, result: "Use majolica, three coats."}]
      - think: "The glaze is majolica. Still needed: the hours, from firing_profile."
        calls: [{name: firing_profile, arguments: {glaze: "majolica"}, result: "peak=1060C hours=7"}]
      - think: "It takes 7 hours. That is all that was asked."
        say: "Piece 405 needs 7 hours, with its majolica glaze."
    - - user: "Put 52 in an empty kiln, please, and tell me whose it is."
      - think: "Wanted: piece 52 loaded, and its maker. load_kiln needs a kiln, so free_kiln first."
        calls: [{name: free_kiln, arguments: {}, result: "K1 is empty, 6 shelves."}]
      - think: "K1 is empty. Still needed: the loading, by load_kiln."
        calls: [{name: load_kiln, arguments: {piece: 52, kiln: "K1"}, result: "loaded, firing starts 09:30"}]
      - think: "Loaded in K1. Still needed: the maker, from piece_card."
        calls: [{name: piece_card, arguments: {piece: 52}, result: '{"maker": "Sunita", "clay": "stoneware"}'}]
      - think: "Sunita made it. That is all that was asked."
        say: "Piece 52 is Sunita's. It is in kiln K1, and firing starts at 09:30."
    - - user: "Which fires hotter, shino or honey?"
      - think: "Wanted: the hotter of two glazes. firing_profile gives that, one glaze at a time. Two calls."
        calls:
          - {name: firing_profile, arguments: {glaze: "shino"}, result: "peak=1300C hours=12"}
          - {name: firing_profile, arguments: {glaze: "honey"}, result: "peak=1100C hours=8"}
      - think: "1300 is above 1100. That is all that was asked."
        say: "Shino fires hotter, at 1300C against 1100C for honey."
    - - user: "stick 164 in K2"
      - think: "Wanted: piece 164 loaded in K2. load_kiln does that."
        calls: [{name: load_kiln, arguments: {piece: 164, kiln: "K2"}, result: "Error: scheduler busy, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: load_kiln, arguments: {piece: 164, kiln: "K2"}, result: "loaded, firing starts 14:15"}]
      - think: "Loaded, starting at 14:15. That is all that was asked."
        say: "Piece 164 is in kiln K2, and firing starts at 14:15."
    - - user: "What glaze goes on number 990?"
      - think: "Wanted: the glaze for piece 990. glaze_for needs a clay, so piece_card first."
        calls: [{name: piece_card, arguments: {piece: 990}, result: "Error: no piece 990."}]
      - think: "There is no such piece. I must say so."
        say: "There is no piece 990 on record, so I can't tell which glaze it takes."
- domain: wholesale_bakery
  system: "You help the night shift at a wholesale bakery."
  tools:
    get_standing_order:
      description: "What a customer takes each morning."
      parameters: {customer: {type: string}}
    get_dough:
      description: "The dough that a product is made from."
      parameters: {product: {type: string}}
    get_proof_time:
      description: "How long and how warm a dough must rise."
      parameters: {dough: {type: string}}
    idle_mixer:
      description: "Return a mixer that is not in use."
    start_mix:
      description: "Start a dough in a mixer."
      parameters: {dough: {type: string}, mixer: {type: integer}}
  episodes:
    - - user: "What does Cafe Juniper get from us?"
      - think: "Wanted: Cafe Juniper's order. get_standing_order gives that."
        calls: [{name: get_standing_order, arguments: {customer: "Cafe Juniper"}, result: "36 x croissant, van 2"}]
      - think: "They take 36 croissants. That is all that was asked."
        say: "Cafe Juniper gets 36 croissants each morning."
    - - user: "First week here, sorry. How long do I leave a bloomer to rise?"
      - think: "Wanted: the rising time of a bloomer. get_proof_time needs a dough, so get_dough first."
        calls: [{name: get_dough, arguments: {product: "bloomer"}, result: '{"dough": "plain white", "grams": 900}'}]
      - think: "The dough is plain white. Still needed: the time, from get_proof_time."
        calls: [{name: get_proof_time, arguments: {dough: "plain white"}, result: "55 minutes at 30C"}]
      - think: "It rises 55 minutes. That is all that was asked."
        say: "Leave a bloomer for 55 minutes at 30C."
    - - user: "get a rye dough going"
      - think: "Wanted: a rye dough started. start_mix needs a mixer, so idle_mixer first."
        calls: [{name: idle_mixer, arguments: {}, result: "mixer=4 bowl=80L"}]
      - think: "Mixer 4 is idle. Still needed: the start, by start_mix."
        calls: [{name: start_mix, arguments: {dough: "rye", mixer: 4}, result: "Running, done in 9 minutes."}]
      - think: "It is running. That is all that was asked."
        say: "The rye dough is running in mixer 4 and will be done in 9 minutes."
    - - user: "How warm should the prover be for the Anchor Inn's order?"
      - think: "Wanted: the proving heat for an order. get_proof_time needs a dough, get_dough needs a product, so get_standing_order first."
        calls: [{name: get_standing_order, arguments: {customer: "Anchor Inn"}, result: "80 x burger bun, van 1"}]
      - think: "They take burger buns. Still needed: the dough, from get_dough."
        calls: [{name: get_dough, arguments: {product: "burger bun"}, result: '{"dough": "brioche", "grams": 85}'}]
      - think: "The dough is brioche. Still needed: the heat, from get_proof_time."
        calls: [{name: get_proof_time, arguments: {dough: "brioche"}, result: "120 minutes at 26C"}]
      - think: "It proves at 26C. That is all that was asked."
        say: "Set the prover to 26C for the Anchor Inn's burger buns."
    - - user: "We're behind on focaccia. Can you start mixing for it?"
      - think: "Wanted: a mix started for focaccia. start_mix needs a dough from get_dough and a mixer from idle_mixer, so get_dough first."
        calls: [{name: get_dough, arguments: {product: "focaccia"}, result: '{"dough": "olive oil", "grams": 1200}'}]
      - think: "The dough is olive oil. Still needed: a mixer, from idle_mixer."
        calls: [{name: idle_mixer, arguments: {}, result: "mixer=2 bowl=60L"}]
      - think: "Mixer 2 is idle. Still needed: the start, by start_mix."
        calls: [{name: start_mix, arguments: {dough: "olive oil", mixer: 2}, result: "Running, done in 14 minutes."}]
      - think: "It is running. That is all that was asked."
        say: "The olive oil dough for the focaccia is running in mixer 2, done in 14 minutes."
    - - user: "Start up mixer five."
      - think: "Wanted: a mix started in mixer 5. start_mix needs a dough, which is not given, and no tool finds it. I must ask."
        say: "Which dough should go in mixer 5?"
      - user: "spelt"
      - think: "Wanted: spelt started in mixer 5. start_mix does that."
        calls: [{name: start_mix, arguments: {dough: "spelt", mixer: 5}, result: "Running, done in 7 minutes."}]
      - think: "It is running. That is all that was asked."
        say: "The spelt dough is running in mixer 5 and will be done in 7 minutes."
    - - user: "What gas is it that makes dough rise?"
      - think: "Wanted: the gas that raises dough. No tool is needed, it is general knowledge."
        say: "Carbon dioxide, which the yeast gives off as it ferments sugars."
    - - user: "which dough are teacakes made of"
      - think: "Wanted: the dough for teacakes. get_dough gives that."
        calls: [{name: get_dough, arguments: {product: "teacakes"}, result: '{"dough": "spiced bun", "grams": 95}'}]
      - think: "It is spiced bun. That is all that was asked."
        say: "Teacakes are made from spiced bun dough."
      - user: "and how long does that sit?"
      - think: "Wanted: the rising time of spiced bun. get_proof_time gives that."
        calls: [{name: get_proof_time, arguments: {dough: "spiced bun"}, result: "75 minutes at 32C"}]
      - think: "It rises 75 minutes. That is all that was asked."
        say: "Spiced bun dough sits for 75 minutes at 32C."
- domain: bicycle_repairs
  tools:
    find_ticket:
      description: "Find a customer's bike and its fault."
      parameters: {customer: {type: string, description: "First name."}}
    part_for:
      description: "The part that cures a fault."
      parameters: {fault: {type: string, description: "What is wrong."}}
    shelf_count:
      description: "How many of a part are in the shop."
      parameters: {sku: {type: string, description: "Part code."}}
    supplier_offers:
      description: "List prices and delivery times for a part."
      parameters: {sku: {type: string, description: "Part code."}}
    order_parts:
      description: "Order parts."
      parameters: {skus: {type: array, items: {type: string}, description: "One entry for each unit."}}
  episodes:
    - - user: "What's up with Hamid's bike again?"
      - think: "Wanted: the fault on Hamid's bike. find_ticket gives that."
        calls: [{name: find_ticket, arguments: {customer: "Hamid"}, result: '{"bike": "green tourer", "fault": "bent hanger"}'}]
      - think: "It has a bent hanger. That is all that was asked."
        say: "Hamid's green tourer has a bent hanger."
    - - user: "Got one on the stand with a stretched chain. Do we have what it needs?"
      - think: "Wanted: stock to cure a stretched chain. shelf_count needs a part code, so part_for first."
        calls: [{name: part_for, arguments: {fault: "stretched chain"}, result: "Fit CH-9, about 15 minutes."}]
      - think: "The part is CH-9. Still needed: the stock, from shelf_count."
        calls: [{name: shelf_count, arguments: {sku: "CH-9"}, result: "count=6 bin=A4"}]
      - think: "There are 6. That is all that was asked."
        say: "Yes, it needs CH-9 and there are 6 in bin A4."
    - - user: "order whatever fixes a creaking crank"
      - think: "Wanted: a part ordered for a creaking crank. order_parts needs a part code, so part_for first."
        calls: [{name: part_for, arguments: {fault: "creaking crank"}, result: "Fit BB-68, about 40 minutes."}]
      - think: "The part is BB-68. Still needed: the order, by order_parts."
        calls: [{name: order_parts, arguments: {skus: ["BB-68"]}, result: "ordered 1 item, due Tuesday"}]
      - think: "Ordered, due Tuesday. That is all that was asked."
        say: "I ordered one BB-68, due Tuesday."
    - - user: "Which bin is the part for Greta's repair in?"
      - think: "Wanted: the bin holding Greta's part. shelf_count needs a part code, part_for needs a fault, so find_ticket first."
        calls: [{name: find_ticket, arguments: {customer: "Greta"}, result: '{"bike": "red folder", "fault": "worn pads"}'}]
      - think: "The fault is worn pads. Still needed: the part, from part_for."
        calls: [{name: part_for, arguments: {fault: "worn pads"}, result: "Fit BP-22, about 10 minutes."}]
      - think: "The part is BP-22. Still needed: the bin, from shelf_count."
        calls: [{name: shelf_count, arguments: {sku: "BP-22"}, result: "count=14 bin=C1"}]
      - think: "It is in C1. That is all that was asked."
        say: "Greta's part, BP-22, is in bin C1."
    - - user: "Tomas said yes to the quote, so please get his part in."
      - think: "Wanted: the part for Tomas ordered. order_parts needs a part code, part_for needs a fault, so find_ticket first."
        calls: [{name: find_ticket, arguments: {customer: "Tomas"}, result: '{"bike": "black racer", "fault": "cracked rim"}'}]
      - think: "The fault is a cracked rim. Still needed: the part, from part_for."
        calls: [{name: part_for, arguments: {fault: "cracked rim"}, result: "Fit RM-700, about 90 minutes."}]
      - think: "The part is RM-700. Still needed: the order, by order_parts."
        calls: [{name: order_parts, arguments: {skus: ["RM-700"]}, result: "ordered 1 item, due Friday"}]
      - think: "Ordered, due Friday. That is all that was asked."
        say: "I ordered an RM-700 for Tomas, due Friday."
    - - user: "If we're under three on TU-26, order one more."
      - think: "Wanted: an order if TU-26 is under 3. shelf_count gives that."
        calls: [{name: shelf_count, arguments: {sku: "TU-26"}, result: "count=2 bin=B7"}]
      - think: "2 is under 3. Still needed: the order, by order_parts."
        calls: [{name: order_parts, arguments: {skus: ["TU-26"]}, result: "ordered 1 item, due Monday"}]
      - think: "Ordered, due Monday. That is all that was asked."
        say: "There were only 2, so I ordered one more TU-26, due Monday."
    - - user: "who's cheapest for FK-12"
      - think: "Wanted: the cheapest supplier of FK-12. supplier_offers gives that."
        calls: [{name: supplier_offers, arguments: {sku: "FK-12"}, result: "Velotrade 84.00, 1 day\nSpokeHouse 71.50, 5 days\nCogline 79.00, 2 days"}]
      - think: "71.50 at SpokeHouse is lowest. That is all that was asked."
        say: "SpokeHouse is cheapest for FK-12, at 71.50."
    - - user: "I need two TY-35 and a GR-4 ordering."
      - think: "Wanted: three parts ordered. order_parts does that."
        calls: [{name: order_parts, arguments: {skus: ["TY-35", "TY-35", "GR-4"]}, result: "ordered 3 items, due Thursday"}]
      - think: "Ordered, due Thursday. That is all that was asked."
        say: "Two TY-35 and one GR-4 are ordered, due Thursday."
- domain: brewhouse
  tools:
    nextBrew:
      description: "Return the beer that is next on the brewing plan."
    beerSheet:
      description: "A beer's style and strength."
      parameters: {beer: {type: string}}
    yeastForStyle:
      description: "The yeast used for a style."
      parameters: {style: {type: string}}
    fermentGuide:
      description: "Temperature and days of fermentation for a yeast."
      parameters: {yeast: {type: string}}
    locateBeer:
      description: "Find the tank that holds a beer."
      parameters: {beer: {type: string}}
    setTankTemp:
      description: "Set a tank's temperature."
      parameters: {tank: {type: integer}, celsius: {type: number}}
  episodes:
    - - user: "A pub's asking how strong Old Ferry is."
      - think: "Wanted: the strength of Old Ferry. beerSheet gives that."
        calls: [{name: beerSheet, arguments: {beer: "Old Ferry"}, result: '{"style": "porter", "abv": 5.4}'}]
      - think: "It is 5.4%. That is all that was asked."
        say: "Old Ferry is 5.4% ABV."
    - - user: "how many days does a saison ferment for here"
      - think: "Wanted: the fermenting days for saison. fermentGuide needs a yeast, so yeastForStyle first."
        calls: [{name: yeastForStyle, arguments: {style: "saison"}, result: "Pitch Y-37, from fridge 2."}]
      - think: "The yeast is Y-37. Still needed: the days, from fermentGuide."
        calls: [{name: fermentGuide, arguments: {yeast: "Y-37"}, result: "temp=27C days=12"}]
      - think: "It takes 12 days. That is all that was asked."
        say: "A saison ferments for 12 days."
    - - user: "Chill the Hop Lantern down to two degrees."
      - think: "Wanted: Hop Lantern chilled to 2C. setTankTemp needs a tank, so locateBeer first."
        calls: [{name: locateBeer, arguments: {beer: "Hop Lantern"}, result: "tank 6, 1800 litres"}]
      - think: "It is in tank 6. Still needed: the setting, by setTankTemp."
        calls: [{name: setTankTemp, arguments: {tank: 6, celsius: 2}, result: "OK setpoint 2.0C"}]
      - think: "Set to 2C. That is all that was asked."
        say: "Tank 6, with the Hop Lantern, is now set to 2C."
    - - user: "How long will the next thing we brew take to ferment?"
      - think: "Wanted: the fermenting days for the next brew. fermentGuide needs a yeast, yeastForStyle needs a style, beerSheet needs a beer, so nextBrew first."
        calls: [{name: nextBrew, arguments: {}, result: "Next: Pale Heron, brewer Aoife"}]
      - think: "Pale Heron is next. Still needed: its style, from beerSheet."
        calls: [{name: beerSheet, arguments: {beer: "Pale Heron"}, result: '{"style": "pilsner", "abv": 4.7}'}]
      - think: "It is a pilsner. Still needed: the yeast, from yeastForStyle."
        calls: [{name: yeastForStyle, arguments: {style: "pilsner"}, result: "Pitch Y-80, from fridge 1."}]
      - think: "The yeast is Y-80. Still needed: the days, from fermentGuide."
        calls: [{name: fermentGuide, arguments: {yeast: "Y-80"}, result: "temp=11C days=21"}]
      - think: "It takes 21 days. That is all that was asked."
        say: "The next brew, Pale Heron, will take 21 days to ferment."
    - - user: "Just pitched a stout in tank 3. Set it to whatever that should be at."
      - think: "Wanted: tank 3 set for a stout. setTankTemp needs a temperature, fermentGuide needs a yeast, so yeastForStyle first."
        calls: [{name: yeastForStyle, arguments: {style: "stout"}, result: "Pitch Y-14, from fridge 2."}]
      - think: "The yeast is Y-14. Still needed: the temperature, from fermentGuide."
        calls: [{name: fermentGuide, arguments: {yeast: "Y-14"}, result: "temp=18.5C days=8"}]
      - think: "It wants 18.5C. Still needed: the setting, by setTankTemp."
        calls: [{name: setTankTemp, arguments: {tank: 3, celsius: 18.5}, result: "OK setpoint 18.5C"}]
      - think: "Set to 18.5C. That is all that was asked."
        say: "Tank 3 is set to 18.5C for the stout."
    - - user: "How many litres have we got of Red Kite and Moonrake together?"
      - think: "Wanted: the total litres of two beers. locateBeer gives that, one beer at a time. Two calls."
        calls:
          - {name: locateBeer, arguments: {beer: "Red Kite"}, result: "tank 1, 900 litres"}
          - {name: locateBeer, arguments: {beer: "Moonrake"}, result: "tank 8, 1500 litres"}
      - think: "900 + 1500 = 2400. That is all that was asked."
        say: "There are 2400 litres: 900 of Red Kite and 1500 of Moonrake."
    - - user: "what yeast for a hefe"
      - think: "Wanted: the yeast for a hefe. yeastForStyle gives that."
        calls: [{name: yeastForStyle, arguments: {style: "hefe"}, result: "Error: that style is listed as 'wheat beer'."}]
      - think: "It says to use wheat beer. Still needed: the yeast, by yeastForStyle."
        calls: [{name: yeastForStyle, arguments: {style: "wheat beer"}, result: "Pitch Y-62, from fridge 3."}]
      - think: "The yeast is Y-62. That is all that was asked."
        say: "Use Y-62, from fridge 3."
    - - user: "Bring the Winter Warmer up to 20 please."
      - think: "Wanted: Winter Warmer set to 20C. setTankTemp needs a tank, so locateBeer first."
        calls: [{name: locateBeer, arguments: {beer: "Winter Warmer"}, result: "Error: no tank holds Winter Warmer."}]
      - think: "There is no such tank. I must say so."
        say: "No tank holds Winter Warmer, so I have not changed any temperature."
- domain: offset_print_shop
  system: "You work the front office of a commercial printer."
  tools:
    search_jobs:
      description: "Find a client's print job."
      parameters: {client: {type: string}}
    job_spec:
      description: "A job's paper and number of copies."
      parameters: {job: {type: integer}}
    drying_time:
      description: "How long ink takes to dry on a paper."
      parameters: {paper: {type: string}}
    available_press:
      description: "Return a press with nothing queued."
    queue_job:
      description: "Send a job to a press."
      parameters: {job: {type: integer}, press: {type: string}, rush?: {type: boolean}}
  episodes:
    - - user: "How many copies is 5521?"
      - think: "Wanted: the copies in job 5521. job_spec gives that."
        calls: [{name: job_spec, arguments: {job: 5521}, result: "paper: silk\ncopies: 2500"}]
      - think: "It is 2500 copies. That is all that was asked."
        say: "Job 5521 is 2500 copies."
    - - user: "What stock are we printing the Harbour Choir's programmes on?"
      - think: "Wanted: the paper for Harbour Choir's job. job_spec needs a job number, so search_jobs first."
        calls: [{name: search_jobs, arguments: {client: "Harbour Choir"}, result: '{"job": 6104, "item": "programmes"}'}]
      - think: "It is job 6104. Still needed: the paper, from job_spec."
        calls: [{name: job_spec, arguments: {job: 6104}, result: "paper: cream laid\ncopies: 400"}]
      - think: "The paper is cream laid. That is all that was asked."
        say: "The Harbour Choir's programmes are on cream laid."
    - - user: "4870 needs to go on a press, and mark it urgent"
      - think: "Wanted: job 4870 queued as a rush. queue_job needs a press, so available_press first."
        calls: [{name: available_press, arguments: {}, result: "Press B is clear; Lars is minding it."}]
      - think: "Press B is clear. Still needed: the queuing, by queue_job."
        calls: [{name: queue_job, arguments: {job: 4870, press: "B", rush: true}, result: "queued rush=yes start=10:20"}]
      - think: "Queued for 10:20. That is all that was asked."
        say: "Job 4870 is queued on press B as a rush and starts at 10:20."
    - - user: "Fenwick Dental keep ringing. How long must their job dry?"
      - think: "Wanted: the drying time of Fenwick Dental's job. drying_time needs a paper, job_spec needs a job number, so search_jobs first."
        calls: [{name: search_jobs, arguments: {client: "Fenwick Dental"}, result: '{"job": 7312, "item": "leaflets"}'}]
      - think: "It is job 7312. Still needed: the paper, from job_spec."
        calls: [{name: job_spec, arguments: {job: 7312}, result: "paper: matt coated\ncopies: 5000"}]
      - think: "The paper is matt coated. Still needed: the time, from drying_time."
        calls: [{name: drying_time, arguments: {paper: "matt coated"}, result: "16 hours, in stacks of 500"}]
      - think: "It dries 16 hours. That is all that was asked."
        say: "Fenwick Dental's leaflets must dry for 16 hours."
    - - user: "Bramble Books approved the proof, so run it."
      - think: "Wanted: the Bramble Books job queued. queue_job needs a job number from search_jobs and a press from available_press, so search_jobs first."
        calls: [{name: search_jobs, arguments: {client: "Bramble Books"}, result: '{"job": 3958, "item": "posters"}'}]
      - think: "It is job 3958. Still needed: a press, from available_press."
        calls: [{name: available_press, arguments: {}, result: "Press D is clear; Mina is minding it."}]
      - think: "Press D is clear. Still needed: the queuing, by queue_job."
        calls: [{name: queue_job, arguments: {job: 3958, press: "D"}, result: "queued rush=no start=13:45"}]
      - think: "Queued for 13:45. That is all that was asked."
        say: "The Bramble Books posters are queued on press D and start at 13:45."
    - - user: "A client's on the phone wanting their job number."
      - think: "Wanted: a client's job number. search_jobs needs a client name, which is not given, and no tool finds it. I must ask."
        say: "Which client is it?"
      - user: "Oakley Garage"
      - think: "Wanted: Oakley Garage's job number. search_jobs gives that."
        calls: [{name: search_jobs, arguments: {client: "Oakley Garage"}, result: '{"job": 8026, "item": "invoice pads"}'}]
      - think: "It is job 8026. That is all that was asked."
        say: "Oakley Garage's invoice pads are job 8026."
    - - user: "what does CMYK stand for"
      - think: "Wanted: the meaning of CMYK. No tool is needed, it is general knowledge."
        say: "Cyan, magenta, yellow and key, which is black."
    - - user: "Is any press free?"
      - think: "Wanted: a free press. available_press gives that."
        calls: [{name: available_press, arguments: {}, result: "Press A is clear; Jonah is minding it."}]
      - think: "Press A is clear. That is all that was asked."
        say: "Yes, press A is free."
      - user: "Good, put 2217 on it."
      - think: "Wanted: job 2217 queued on press A. queue_job does that."
        calls: [{name: queue_job, arguments: {job: 2217, press: "A"}, result: "queued rush=no start=15:05"}]
      - think: "Queued for 15:05. That is all that was asked."
        say: "Job 2217 is queued on press A and starts at 15:05."
- domain: site_logistics
  tools:
    crew_posting:
      description: "The site where a crew is working."
      parameters: {crew: {type: string}}
    site_details:
      description: "A site's opening time and foreman."
      parameters: {site: {type: string}}
    contact_card:
      description: "A staff member's phone and radio channel."
      parameters: {name: {type: string}}
    concrete_slots:
      description: "List the open ready-mix delivery times."
    send_plant:
      description: "Send machines to a site, one entry for each."
      parameters: {site: {type: string}, machines: {type: array, items: {type: string}}}
    order_concrete:
      description: "Order ready-mix for a site."
      parameters: {site: {type: string}, cubic_metres: {type: number}}
  episodes:
    - - user: "when do the gates open at Mill Lane"
      - think: "Wanted: the opening time at Mill Lane. site_details gives that."
        calls: [{name: site_details, arguments: {site: "Mill Lane"}, result: '{"opens": "07:30", "foreman": "Declan"}'}]
      - think: "It opens at 07:30. That is all that was asked."
        say: "The gates at Mill Lane open at 07:30."
    - - user: "I'm joining the roofers. How early can I get on site?"
      - think: "Wanted: the opening time of the roofers' site. site_details needs a site, so crew_posting first."
        calls: [{name: crew_posting, arguments: {crew: "roofers"}, result: "At Canal Wharf for 3 more weeks."}]
      - think: "They are at Canal Wharf. Still needed: the opening time, from site_details."
        calls: [{name: site_details, arguments: {site: "Canal Wharf"}, result: '{"opens": "06:45", "foreman": "Bea"}'}]
      - think: "It opens at 06:45. That is all that was asked."
        say: "The roofers are at Canal Wharf, which opens at 06:45."
    - - user: "The groundworkers want six and a half cubes of concrete."
      - think: "Wanted: concrete ordered for the groundworkers. order_concrete needs a site, so crew_posting first."
        calls: [{name: crew_posting, arguments: {crew: "groundworkers"}, result: "At Elm Rise for 9 more days."}]
      - think: "They are at Elm Rise. Still needed: the order, by order_concrete."
        calls: [{name: order_concrete, arguments: {site: "Elm Rise", cubic_metres: 6.5}, result: "accepted ref=RC-418"}]
      - think: "Accepted as RC-418. That is all that was asked."
        say: "I ordered 6.5 cubic metres for Elm Rise, reference RC-418."
    - - user: "I need a phone number for whoever's in charge where the plasterers are."
      - think: "Wanted: the phone of the plasterers' foreman. contact_card needs a name, site_details needs a site, so crew_posting first."
        calls: [{name: crew_posting, arguments: {crew: "plasterers"}, result: "At Foundry Court for 2 more days."}]
      - think: "They are at Foundry Court. Still needed: the foreman, from site_details."
        calls: [{name: site_details, arguments: {site: "Foundry Court"}, result: '{"opens": "08:00", "foreman": "Yusuf"}'}]
      - think: "The foreman is Yusuf. Still needed: the phone, from contact_card."
        calls: [{name: contact_card, arguments: {name: "Yusuf"}, result: "phone 555-0147 | channel 3"}]
      - think: "It is 555-0147. That is all that was asked."
        say: "Yusuf is in charge at Foundry Court, on 555-0147."
    - - user: "Send the bricklayers a forklift, but only if their site opens before eight."
      - think: "Wanted: a forklift sent if their site opens early. site_details needs a site, so crew_posting first."
        calls: [{name: crew_posting, arguments: {crew: "bricklayers"}, result: "At Quarry Road for 5 more weeks."}]
      - think: "They are at Quarry Road. Still needed: the opening time, from site_details."
        calls: [{name: site_details, arguments: {site: "Quarry Road"}, result: '{"opens": "07:15", "foreman": "Ilse"}'}]
      - think: "07:15 is before eight. Still needed: sending the forklift, by send_plant."
        calls: [{name: send_plant, arguments: {site: "Quarry Road", machines: ["forklift"]}, result: "1 machine on the Monday lorry"}]
      - think: "It goes on Monday. That is all that was asked."
        say: "Quarry Road opens at 07:15, so I sent a forklift. It goes on the Monday lorry."
    - - user: "If Petra's still foreman at Station Yard, order them 4 cubic metres."
      - think: "Wanted: an order if Petra is foreman. site_details gives that."
        calls: [{name: site_details, arguments: {site: "Station Yard"}, result: '{"opens": "07:00", "foreman": "Owen"}'}]
      - think: "The foreman is Owen, not Petra, so no order. That is all that was asked."
        say: "Owen is the foreman at Station Yard now, so I did not order the concrete."
    - - user: "What's the earliest a mixer truck could come?"
      - think: "Wanted: the earliest concrete delivery. concrete_slots gives that."
        calls: [{name: concrete_slots, arguments: {}, result: '["13:30", "09:15", "11:00"]'}]
      - think: "09:15 is the earliest. That is all that was asked."
        say: "The earliest open delivery is at 09:15."
    - - user: "a digger and a pair of dumpers to Birch Close pls"
      - think: "Wanted: three machines sent to Birch Close. send_plant does that."
        calls: [{name: send_plant, arguments: {site: "Birch Close", machines: ["digger", "dumper", "dumper"]}, result: "3 machines on the Wednesday lorry"}]
      - think: "They go on Wednesday. That is all that was asked."
        say: "A digger and two dumpers will go to Birch Close on the Wednesday lorry."
- domain: shoe_mender
  tools:
    lookup_tag:
      description: "Return the shoes and sole material on a tag."
      parameters: {tag: {type: string, description: "The tag tied to the pair."}}
    adhesive_for:
      description: "Which glue bonds a material."
      parameters: {material: {type: string, description: "Sole material."}}
    clamp_time:
      description: "How long a glue must stay under pressure."
      parameters: {glue: {type: string, description: "Name of the glue."}}
    oldest_waiting:
      description: "The pair that has waited longest."
    assign_pair:
      description: "Give a pair to a cobbler."
      parameters: {tag: {type: string, description: "The tag tied to the pair."}, cobbler: {type: string, description: "First name."}}
    specialist_in:
      description: "Who is best at working a material."
      parameters: {material: {type: string, description: "Sole material."}}
  episodes:
    - - user: "what sticks cork"
      - think: "Wanted: the glue for cork. adhesive_for gives that."
        calls: [{name: adhesive_for, arguments: {material: "cork"}, result: "glue=latex cement, coats=2"}]
      - think: "It is latex cement. That is all that was asked."
        say: "Use latex cement on cork, two coats."
    - - user: "I've got a crepe sole to glue on. How long does it stay in the press?"
      - think: "Wanted: the pressing time for crepe. clamp_time needs a glue, so adhesive_for first."
        calls: [{name: adhesive_for, arguments: {material: "crepe"}, result: "glue=rubber solution, coats=1"}]
      - think: "The glue is rubber solution. Still needed: the time, from clamp_time."
        calls: [{name: clamp_time, arguments: {glue: "rubber solution"}, result: "Clamp 20 minutes; wearable after 12 hours."}]
      - think: "It is clamped 20 minutes. That is all that was asked."
        say: "Keep the crepe sole in the press for 20 minutes."
    - - user: "Marek's twiddling his thumbs. Give him whatever's been here longest."
      - think: "Wanted: the oldest pair given to Marek. assign_pair needs a tag, so oldest_waiting first."
        calls: [{name: oldest_waiting, arguments: {}, result: "T-208, waiting 11 days"}]
      - think: "It is T-208. Still needed: the handover, by assign_pair."
        calls: [{name: assign_pair, arguments: {tag: "T-208", cobbler: "Marek"}, result: '{"assigned": true, "bench": 2}'}]
      - think: "Assigned. That is all that was asked."
        say: "Marek now has T-208, which has waited 11 days."
    - - user: "How long do I clamp T-341 for?"
      - think: "Wanted: the clamping time for T-341. clamp_time needs a glue, adhesive_for needs a material, so lookup_tag first."
        calls: [{name: lookup_tag, arguments: {tag: "T-341"}, result: '{"shoes": "brogues", "sole": "leather"}'}]
      - think: "The sole is leather. Still needed: the glue, from adhesive_for."
        calls: [{name: adhesive_for, arguments: {material: "leather"}, result: "glue=neoprene, coats=2"}]
      - think: "The glue is neoprene. Still needed: the time, from clamp_time."
        calls: [{name: clamp_time, arguments: {glue: "neoprene"}, result: "Clamp 35 minutes; wearable after 24 hours."}]
      - think: "It is clamped 35 minutes. That is all that was asked."
        say: "Clamp T-341 for 35 minutes."
    - - user: "Pass T-95 to whoever's best with that kind of sole."
      - think: "Wanted: T-95 given to a specialist. assign_pair needs a cobbler, specialist_in needs a material, so lookup_tag first."
        calls: [{name: lookup_tag, arguments: {tag: "T-95"}, result: '{"shoes": "clogs", "sole": "wood"}'}]
      - think: "The sole is wood. Still needed: the cobbler, from specialist_in."
        calls: [{name: specialist_in, arguments: {material: "wood"}, result: "Anneke (14 years)"}]
      - think: "Anneke is best. Still needed: the handover, by assign_pair."
        calls: [{name: assign_pair, arguments: {tag: "T-95", cobbler: "Anneke"}, result: '{"assigned": true, "bench": 4}'}]
      - think: "Assigned. That is all that was asked."
        say: "T-95 has wood soles, so I gave it to Anneke at bench 4."
    - - user: "What shoes are T-12, T-13 and T-19?"
      - think: "Wanted: the shoes on three tags. lookup_tag gives that, one tag at a time. Three calls."
        calls:
          - {name: lookup_tag, arguments: {tag: "T-12"}, result: '{"shoes": "loafers", "sole": "resin"}'}
          - {name: lookup_tag, arguments: {tag: "T-13"}, result: '{"shoes": "hiking boots", "sole": "rubber"}'}
          - {name: lookup_tag, arguments: {tag: "T-19"}, result: '{"shoes": "sandals", "sole": "cork"}'}
      - think: "Loafers, hiking boots and sandals. That is all that was asked."
        say: "T-12 is loafers, T-13 is hiking boots and T-19 is sandals."
    - - user: "Which pair is most overdue?"
      - think: "Wanted: the pair waiting longest. oldest_waiting gives that."
        calls: [{name: oldest_waiting, arguments: {}, result: "Error: timed out, please retry."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: oldest_waiting, arguments: {}, result: "T-177, waiting 16 days"}]
      - think: "It is T-177. That is all that was asked."
        say: "T-177 has waited longest, 16 days."
    - - user: "which glue for T-460"
      - think: "Wanted: the glue for T-460. adhesive_for needs a material, so lookup_tag first."
        calls: [{name: lookup_tag, arguments: {tag: "T-460"}, result: '{"shoes": "espadrilles", "sole": "jute"}'}]
      - think: "The sole is jute. Still needed: the glue, from adhesive_for."
        calls: [{name: adhesive_for, arguments: {material: "jute"}, result: "Error: no glue listed for jute."}]
      - think: "There is no such glue. I must say so."
        say: "T-460 has jute soles, and no glue is listed for jute."
- domain: restaurant_pass
  system: "You assist the cooks in a busy restaurant kitchen. Be brief."
  tools:
    next_check:
      description: "The table whose order is up next."
    table_order:
      description: "What a table has ordered."
      parameters: {table: {type: integer}}
    dish_station:
      description: "The station that cooks a dish, and the minutes it takes."
      parameters: {dish: {type: string}}
    who_is_on:
      description: "The cook working a station."
      parameters: {station: {type: string}}
    page_cook:
      description: "Call a cook to the pass."
      parameters: {name: {type: string}}
  episodes:
    - - user: "how long on a risotto"
      - think: "Wanted: the cooking time of risotto. dish_station gives that."
        calls: [{name: dish_station, arguments: {dish: "risotto"}, result: "station=stove minutes=18"}]
      - think: "It takes 18 minutes. That is all that was asked."
        say: "A risotto takes 18 minutes."
    - - user: "Twelve are getting restless. How many minutes does their food take?"
      - think: "Wanted: the cooking time for table 12. dish_station needs a dish, so table_order first."
        calls: [{name: table_order, arguments: {table: 12}, result: '{"dish": "lamb rump", "covers": 2}'}]
      - think: "They ordered lamb rump. Still needed: the time, from dish_station."
        calls: [{name: dish_station, arguments: {dish: "lamb rump"}, result: "station=roast minutes=22"}]
      - think: "It takes 22 minutes. That is all that was asked."
        say: "Table 12's lamb rump takes 22 minutes."
    - - user: "Get whoever's on pastry up here."
      - think: "Wanted: the pastry cook paged. page_cook needs a name, so who_is_on first."
        calls: [{name: who_is_on, arguments: {station: "pastry"}, result: "Colette, until 23:00"}]
      - think: "Colette is on pastry. Still needed: the page, by page_cook."
        calls: [{name: page_cook, arguments: {name: "Colette"}, result: "Paged and acknowledged."}]
      - think: "Paged. That is all that was asked."
        say: "I paged Colette, who has acknowledged."
    - - user: "Who's cooking the next order?"
      - think: "Wanted: the cook of the next order. who_is_on needs a station, dish_station needs a dish, table_order needs a table, so next_check first."
        calls: [{name: next_check, arguments: {}, result: "table 7, waiting 4 min"}]
      - think: "Table 7 is next. Still needed: the dish, from table_order."
        calls: [{name: table_order, arguments: {table: 7}, result: '{"dish": "hake", "covers": 3}'}]
      - think: "They ordered hake. Still needed: the station, from dish_station."
        calls: [{name: dish_station, arguments: {dish: "hake"}, result: "station=fish minutes=11"}]
      - think: "It is the fish station. Still needed: the cook, from who_is_on."
        calls: [{name: who_is_on, arguments: {station: "fish"}, result: "Ravi, until 22:00"}]
      - think: "Ravi is on fish. That is all that was asked."
        say: "Ravi is cooking the next order, hake for table 7."
    - - user: "This ribeye came back cold. I want the person who does those at the pass."
      - think: "Wanted: the ribeye cook paged. page_cook needs a name, who_is_on needs a station, so dish_station first."
        calls: [{name: dish_station, arguments: {dish: "ribeye"}, result: "station=grill minutes=14"}]
      - think: "It is the grill. Still needed: the cook, from who_is_on."
        calls: [{name: who_is_on, arguments: {station: "grill"}, result: "Mateo, until 21:30"}]
      - think: "Mateo is on the grill. Still needed: the page, by page_cook."
        calls: [{name: page_cook, arguments: {name: "Mateo"}, result: "Paged, no reply yet."}]
      - think: "Paged, with no reply yet. That is all that was asked."
        say: "I paged Mateo on the grill, but there is no reply yet."
    - - user: "What did the couple by the window have?"
      - think: "Wanted: one table's order. table_order needs a table number, which is not given, and no tool finds it. I must ask."
        say: "What is their table number?"
      - user: "nineteen"
      - think: "Wanted: table 19's order. table_order gives that."
        calls: [{name: table_order, arguments: {table: 19}, result: '{"dish": "gnocchi", "covers": 2}'}]
      - think: "They ordered gnocchi. That is all that was asked."
        say: "Table 19 ordered the gnocchi."
    - - user: "The new lad wants to know what a roux is."
      - think: "Wanted: the meaning of roux. No tool is needed, it is general knowledge."
        say: "It is flour and fat cooked together, used to thicken sauces."
    - - user: "who's on larder"
      - think: "Wanted: the cook on larder. who_is_on gives that."
        calls: [{name: who_is_on, arguments: {station: "larder"}, result: "Zofia, until 20:00"}]
      - think: "It is Zofia. That is all that was asked."
        say: "Zofia is on larder."
      - user: "call her over"
      - think: "Wanted: Zofia paged. page_cook does that."
        calls: [{name: page_cook, arguments: {name: "Zofia"}, result: "Paged and acknowledged."}]
      - think: "Paged. That is all that was asked."
        say: "I paged Zofia, and she has acknowledged."
- domain: cabinet_makers
  tools:
    commission:
      description: "What a client has commissioned and in which wood."
      parameters: {client: {type: string}}
    timber_rack:
      description: "Boards in stock of a wood, and the yard that sells it."
      parameters: {wood: {type: string}}
    yard_terms:
      description: "A timber yard's delivery day and charge."
      parameters: {yard: {type: string}}
    buy_boards:
      description: "Order boards of a wood."
      parameters: {wood: {type: string}, count: {type: integer}}
    list_offcuts:
      description: "Show what is in the offcut bin."
    sharpen:
      description: "Send tools to the grinder, one entry for each."
      parameters: {tools: {type: array, items: {type: string}}}
  episodes:
    - - user: "What day does Holt Sawmill come?"
      - think: "Wanted: Holt Sawmill's delivery day. yard_terms gives that."
        calls: [{name: yard_terms, arguments: {yard: "Holt Sawmill"}, result: "Delivers Tuesdays, charge 25."}]
      - think: "They deliver on Tuesdays. That is all that was asked."
        say: "Holt Sawmill delivers on Tuesdays."
    - - user: "How many boards have we got for Imogen's table?"
      - think: "Wanted: the boards in stock for Imogen. timber_rack needs a wood, so commission first."
        calls: [{name: commission, arguments: {client: "Imogen"}, result: "piece=table wood=walnut"}]
      - think: "It is walnut. Still needed: the stock, from timber_rack."
        calls: [{name: timber_rack, arguments: {wood: "walnut"}, result: '{"boards": 9, "yard": "Deane Hardwoods"}'}]
      - think: "There are 9. That is all that was asked."
        say: "There are 9 walnut boards for Imogen's table."
    - - user: "I miscut Felix's wardrobe doors. Get three more boards."
      - think: "Wanted: three boards for Felix's wardrobe. buy_boards needs a wood, so commission first."
        calls: [{name: commission, arguments: {client: "Felix"}, result: "piece=wardrobe wood=cherry"}]
      - think: "It is cherry. Still needed: the order, by buy_boards."
        calls: [{name: buy_boards, arguments: {wood: "cherry", count: 3}, result: "PO-611 placed, total 174"}]
      - think: "Placed as PO-611. That is all that was asked."
        say: "I ordered 3 cherry boards for a total of 174, order PO-611."
    - - user: "What would we pay for delivery of the wood for Rosa's piece?"
      - think: "Wanted: the delivery charge for Rosa's wood. yard_terms needs a yard, timber_rack needs a wood, so commission first."
        calls: [{name: commission, arguments: {client: "Rosa"}, result: "piece=dresser wood=elm"}]
      - think: "It is elm. Still needed: the yard, from timber_rack."
        calls: [{name: timber_rack, arguments: {wood: "elm"}, result: '{"boards": 1, "yard": "Northwood"}'}]
      - think: "Northwood sells it. Still needed: the charge, from yard_terms."
        calls: [{name: yard_terms, arguments: {yard: "Northwood"}, result: "Delivers Fridays, charge 40."}]
      - think: "The charge is 40. That is all that was asked."
        say: "Northwood charges 40 to deliver the elm for Rosa's dresser."
    - - user: "Anil's bookcase takes twelve boards. Buy however many we're short."
      - think: "Wanted: the missing boards bought for Anil. buy_boards needs a count, timber_rack needs a wood, so commission first."
        calls: [{name: commission, arguments: {client: "Anil"}, result: "piece=bookcase wood=ash"}]
      - think: "It is ash. Still needed: the stock, from timber_rack."
        calls: [{name: timber_rack, arguments: {wood: "ash"}, result: '{"boards": 7, "yard": "Holt Sawmill"}'}]
      - think: "12 - 7 = 5 short. Still needed: the order, by buy_boards."
        calls: [{name: buy_boards, arguments: {wood: "ash", count: 5}, result: "PO-640 placed, total 160"}]
      - think: "Placed as PO-640. That is all that was asked."
        say: "We had 7 ash boards, so I ordered 5 more as PO-640."
    - - user: "if oak's below ten get twenty"
      - think: "Wanted: an order if oak is below 10. timber_rack gives that."
        calls: [{name: timber_rack, arguments: {wood: "oak"}, result: '{"boards": 16, "yard": "Northwood"}'}]
      - think: "16 is not below 10, so no order. That is all that was asked."
        say: "There are 16 oak boards, so I did not order any."
    - - user: "What's the longest scrap lying about?"
      - think: "Wanted: the longest offcut. list_offcuts gives that."
        calls: [{name: list_offcuts, arguments: {}, result: "- beech 420 mm\n- maple 860 mm\n- yew 615 mm"}]
      - think: "860 mm is the longest. That is all that was asked."
        say: "The longest offcut is a piece of maple, 860 mm."
    - - user: "Two chisels and a gouge have gone blunt, send them off."
      - think: "Wanted: three tools sent for sharpening. sharpen does that."
        calls: [{name: sharpen, arguments: {tools: ["chisel", "chisel", "gouge"]}, result: "3 booked in, back Thursday"}]
      - think: "Back on Thursday. That is all that was asked."
        say: "Two chisels and a gouge are booked in and will be back on Thursday."
- domain: bottling_plant
  tools:
    getActiveAlarm:
      description: "Return the alarm that is sounding now."
    explainAlarm:
      description: "The meaning of an alarm code and the trade that handles it."
      parameters: {code: {type: string, description: "As shown on the panel."}}
    getOnCall:
      description: "Who is on call for a trade."
      parameters: {trade: {type: string, description: "Such as electrician."}}
    dispatch:
      description: "Send a person to a line."
      parameters: {person: {type: string, description: "First name."}, line: {type: integer, description: "Line number."}}
    getLineOutput:
      description: "Bottles filled and rejected on a line this shift."
      parameters: {line: {type: integer, description: "Line number."}}
  episodes:
    - - user: "Panel says E41, what's that?"
      - think: "Wanted: the meaning of E41. explainAlarm gives that."
        calls: [{name: explainAlarm, arguments: {code: "E41"}, result: '{"meaning": "capper jam", "trade": "fitter"}'}]
      - think: "It is a capper jam. That is all that was asked."
        say: "E41 means a capper jam."
    - - user: "What's that siren about?"
      - think: "Wanted: the meaning of the current alarm. explainAlarm needs a code, so getActiveAlarm first."
        calls: [{name: getActiveAlarm, arguments: {}, result: "10:42 WARN line=2 code=P17"}]
      - think: "The code is P17. Still needed: its meaning, from explainAlarm."
        calls: [{name: explainAlarm, arguments: {code: "P17"}, result: '{"meaning": "low air pressure", "trade": "pipefitter"}'}]
      - think: "It is low air pressure. That is all that was asked."
        say: "It is alarm P17 on line 2, low air pressure."
    - - user: "need an electrician on four"
      - think: "Wanted: an electrician sent to line 4. dispatch needs a person, so getOnCall first."
        calls: [{name: getOnCall, arguments: {trade: "electrician"}, result: "Dagny, pager 31"}]
      - think: "Dagny is on call. Still needed: sending Dagny, by dispatch."
        calls: [{name: dispatch, arguments: {person: "Dagny", line: 4}, result: "On the way, 6 minutes."}]
      - think: "Due in 6 minutes. That is all that was asked."
        say: "Dagny is on the way to line 4 and will be there in 6 minutes."
    - - user: "Who would be the person to deal with this alarm? Just the name."
      - think: "Wanted: the person for the current alarm. getOnCall needs a trade, explainAlarm needs a code, so getActiveAlarm first."
        calls: [{name: getActiveAlarm, arguments: {}, result: "03:18 STOP line=5 code=S09"}]
      - think: "The code is S09. Still needed: the trade, from explainAlarm."
        calls: [{name: explainAlarm, arguments: {code: "S09"}, result: '{"meaning": "syrup too thin", "trade": "chemist"}'}]
      - think: "It needs a chemist. Still needed: the person, from getOnCall."
        calls: [{name: getOnCall, arguments: {trade: "chemist"}, result: "Priya, pager 12"}]
      - think: "Priya is on call. That is all that was asked."
        say: "Priya."
    - - user: "Line 1 is flashing M55. Get the right person down here."
      - think: "Wanted: the right person sent to line 1. dispatch needs a person, getOnCall needs a trade, so explainAlarm first."
        calls: [{name: explainAlarm, arguments: {code: "M55"}, result: '{"meaning": "belt slipping", "trade": "mechanic"}'}]
      - think: "It needs a mechanic. Still needed: the person, from getOnCall."
        calls: [{name: getOnCall, arguments: {trade: "mechanic"}, result: "Bruno, pager 44"}]
      - think: "Bruno is on call. Still needed: sending Bruno, by dispatch."
        calls: [{name: dispatch, arguments: {person: "Bruno", line: 1}, result: "On the way, 3 minutes."}]
      - think: "Due in 3 minutes. That is all that was asked."
        say: "Bruno, the mechanic on call, will reach line 1 in 3 minutes."
    - - user: "Total rejects on 3 and 6 this shift?"
      - think: "Wanted: the total rejects on two lines. getLineOutput gives that, one line at a time. Two calls."
        calls:
          - {name: getLineOutput, arguments: {line: 3}, result: "filled=18200 rejected=45"}
          - {name: getLineOutput, arguments: {line: 6}, result: "filled=9700 rejected=120"}
      - think: "45 + 120 = 165. That is all that was asked."
        say: "There are 165 rejects: 45 on line 3 and 120 on line 6."
    - - user: "Have Kwame or whoever's covering go to line seven."
      - think: "Wanted: Kwame or cover sent to line 7. dispatch does that."
        calls: [{name: dispatch, arguments: {person: "Kwame", line: 7}, result: "Error: Kwame is on leave; send Lotte instead."}]
      - think: "It says to use Lotte. Still needed: sending Lotte, by dispatch."
        calls: [{name: dispatch, arguments: {person: "Lotte", line: 7}, result: "On the way, 8 minutes."}]
      - think: "Due in 8 minutes. That is all that was asked."
        say: "Kwame is on leave, so I sent Lotte, who will reach line 7 in 8 minutes."
    - - user: "who do I ring for a Z88"
      - think: "Wanted: the person for alarm Z88. getOnCall needs a trade, so explainAlarm first."
        calls: [{name: explainAlarm, arguments: {code: "Z88"}, result: "Error: unknown alarm code Z88."}]
      - think: "There is no such code. I must say so."
        say: "Z88 is not a known alarm code, so I can't say who handles it. Could you check the panel again?"
- domain: alterations_tailor
  system: "You help out in a tailoring and alterations shop."
  tools:
    find_garment:
      description: "Find the garment that a customer left."
      parameters: {customer: {type: string}}
    garment_notes:
      description: "The fabric and the work wanted on a garment."
      parameters: {docket: {type: integer}}
    needle_chart:
      description: "Needle and stitch length for a fabric."
      parameters: {fabric: {type: string}}
    first_fitting:
      description: "The next open fitting appointment."
    book_fitting:
      description: "Book a fitting for a garment."
      parameters: {docket: {type: integer}, slot: {type: string}}
  episodes:
    - - user: "What needs doing on 284?"
      - think: "Wanted: the work on docket 284. garment_notes gives that."
        calls: [{name: garment_notes, arguments: {docket: 284}, result: '{"fabric": "tweed", "work": "shorten sleeves"}'}]
      - think: "The sleeves are to be shortened. That is all that was asked."
        say: "Docket 284 needs its sleeves shortened."
    - - user: "what's Leila's dress made of"
      - think: "Wanted: the fabric of Leila's dress. garment_notes needs a docket, so find_garment first."
        calls: [{name: find_garment, arguments: {customer: "Leila"}, result: "Dress, docket 519, rail 3"}]
      - think: "It is docket 519. Still needed: the fabric, from garment_notes."
        calls: [{name: garment_notes, arguments: {docket: 519}, result: '{"fabric": "chiffon", "work": "raise hem"}'}]
      - think: "It is chiffon. That is all that was asked."
        say: "Leila's dress is made of chiffon."
    - - user: "630 is pinned and ready to try on. Book the soonest you can."
      - think: "Wanted: the soonest fitting for docket 630. book_fitting needs a slot, so first_fitting first."
        calls: [{name: first_fitting, arguments: {}, result: "slot=Wed 11:00, room=1"}]
      - think: "Wed 11:00 is open. Still needed: the booking, by book_fitting."
        calls: [{name: book_fitting, arguments: {docket: 630, slot: "Wed 11:00"}, result: "Booked; customer texted."}]
      - think: "Booked. That is all that was asked."
        say: "The fitting for docket 630 is booked for Wed 11:00."
    - - user: "I'm about to start on Connor's jacket. Which needle should I put in?"
      - think: "Wanted: the needle for Connor's jacket. needle_chart needs a fabric, garment_notes needs a docket, so find_garment first."
        calls: [{name: find_garment, arguments: {customer: "Connor"}, result: "Jacket, docket 447, rail 1"}]
      - think: "It is docket 447. Still needed: the fabric, from garment_notes."
        calls: [{name: garment_notes, arguments: {docket: 447}, result: '{"fabric": "denim", "work": "patch elbow"}'}]
      - think: "It is denim. Still needed: the needle, from needle_chart."
        calls: [{name: needle_chart, arguments: {fabric: "denim"}, result: "needle 100/16 | stitch 3.5 mm"}]
      - think: "The needle is 100/16. That is all that was asked."
        say: "Use a 100/16 needle for Connor's denim jacket."
    - - user: "Could you get Amara in for a fitting as soon as possible? The wedding's been moved up."
      - think: "Wanted: the soonest fitting for Amara. book_fitting needs a docket from find_garment and a slot from first_fitting, so find_garment first."
        calls: [{name: find_garment, arguments: {customer: "Amara"}, result: "Gown, docket 702, rail 5"}]
      - think: "It is docket 702. Still needed: a slot, from first_fitting."
        calls: [{name: first_fitting, arguments: {}, result: "slot=Mon 16:30, room=2"}]
      - think: "Mon 16:30 is open. Still needed: the booking, by book_fitting."
        calls: [{name: book_fitting, arguments: {docket: 702, slot: "Mon 16:30"}, result: "Booked; customer texted."}]
      - think: "Booked. That is all that was asked."
        say: "Amara's fitting is booked for Mon 16:30, and a text has gone out."
    - - user: "There's a gentleman here for his trousers, where are they hanging?"
      - think: "Wanted: the rail for a customer's trousers. find_garment needs a customer name, which is not given, and no tool finds it. I must ask."
        say: "What is his name?"
      - user: "He says Viktor."
      - think: "Wanted: the rail for Viktor's trousers. find_garment gives that."
        calls: [{name: find_garment, arguments: {customer: "Viktor"}, result: "Trousers, docket 158, rail 4"}]
      - think: "They are on rail 4. That is all that was asked."
        say: "Viktor's trousers are on rail 4."
    - - user: "What plant does linen come from?"
      - think: "Wanted: the plant that gives linen. No tool is needed, it is general knowledge."
        say: "Linen is made from flax."
    - - user: "fabric on 873?"
      - think: "Wanted: the fabric of docket 873. garment_notes gives that."
        calls: [{name: garment_notes, arguments: {docket: 873}, result: '{"fabric": "satin", "work": "replace zip"}'}]
      - think: "It is satin. That is all that was asked."
        say: "Docket 873 is satin."
      - user: "ugh. stitch length for that?"
      - think: "Wanted: the stitch length for satin. needle_chart gives that."
        calls: [{name: needle_chart, arguments: {fabric: "satin"}, result: "needle 70/10 | stitch 2 mm"}]
      - think: "It is 2 mm. That is all that was asked."
        say: "Use a 2 mm stitch on satin."
- domain: welding_bay
  tools:
    current_job:
      description: "The job at the top of the bay's list."
    drawing_info:
      description: "The metal and thickness on a drawing."
      parameters: {drawing: {type: string}}
    weld_process:
      description: "The process and gas used for a metal."
      parameters: {metal: {type: string}}
    certified_welders:
      description: "List who holds a ticket for a process."
      parameters: {process: {type: string, enum: [MIG, TIG, stick]}}
    hand_over:
      description: "Assign a drawing to a welder."
      parameters: {drawing: {type: string}, welder: {type: string}}
    draw_stores:
      description: "Sign items out of the stores, one entry for each."
      parameters: {items: {type: array, items: {type: string}}}
  episodes:
    - - user: "how thick is the plate on D-310"
      - think: "Wanted: the thickness on D-310. drawing_info gives that."
        calls: [{name: drawing_info, arguments: {drawing: "D-310"}, result: "metal=mild steel; thickness=8 mm"}]
      - think: "It is 8 mm. That is all that was asked."
        say: "The plate on D-310 is 8 mm thick."
    - - user: "Which gas bottle do I wheel over for D-72?"
      - think: "Wanted: the gas for D-72. weld_process needs a metal, so drawing_info first."
        calls: [{name: drawing_info, arguments: {drawing: "D-72"}, result: "metal=aluminium; thickness=3 mm"}]
      - think: "It is aluminium. Still needed: the gas, from weld_process."
        calls: [{name: weld_process, arguments: {metal: "aluminium"}, result: '{"process": "TIG", "gas": "argon"}'}]
      - think: "The gas is argon. That is all that was asked."
        say: "Bring argon for D-72."
    - - user: "Give the top job to Sven."
      - think: "Wanted: the top job assigned to Sven. hand_over needs a drawing, so current_job first."
        calls: [{name: current_job, arguments: {}, result: "Stair rail, drawing D-145"}]
      - think: "It is D-145. Still needed: the assignment, by hand_over."
        calls: [{name: hand_over, arguments: {drawing: "D-145", welder: "Sven"}, result: "assigned, booth 2"}]
      - think: "Assigned. That is all that was asked."
        say: "Sven now has the stair rail, D-145, in booth 2."
    - - user: "Who's qualified to do the job that's up now?"
      - think: "Wanted: welders qualified for the current job. certified_welders needs a process, weld_process needs a metal, drawing_info needs a drawing, so current_job first."
        calls: [{name: current_job, arguments: {}, result: "Pump housing, drawing D-508"}]
      - think: "It is D-508. Still needed: the metal, from drawing_info."
        calls: [{name: drawing_info, arguments: {drawing: "D-508"}, result: "metal=cast iron; thickness=14 mm"}]
      - think: "It is cast iron. Still needed: the process, from weld_process."
        calls: [{name: weld_process, arguments: {metal: "cast iron"}, result: '{"process": "stick", "gas": "none"}'}]
      - think: "The process is stick. Still needed: the welders, from certified_welders."
        calls: [{name: certified_welders, arguments: {process: "stick"}, result: "Olga (free), Tariq (busy)"}]
      - think: "Olga and Tariq hold the ticket. That is all that was asked."
        say: "Olga and Tariq are qualified for the pump housing, which needs stick welding."
    - - user: "D-226 is titanium. Put someone free on it who's allowed to weld that."
      - think: "Wanted: D-226 assigned to a qualified welder. hand_over needs a welder, certified_welders needs a process, so weld_process first."
        calls: [{name: weld_process, arguments: {metal: "titanium"}, result: '{"process": "TIG", "gas": "argon"}'}]
      - think: "The process is TIG. Still needed: a welder, from certified_welders."
        calls: [{name: certified_welders, arguments: {process: "TIG"}, result: "Hugo (busy), Nadia (free)"}]
      - think: "Nadia is free. Still needed: the assignment, by hand_over."
        calls: [{name: hand_over, arguments: {drawing: "D-226", welder: "Nadia"}, result: "assigned, booth 5"}]
      - think: "Assigned. That is all that was asked."
        say: "I gave D-226 to Nadia, who holds a TIG ticket, in booth 5."
    - - user: "If D-93 is over ten mil it should go to Boris."
      - think: "Wanted: an assignment if D-93 exceeds 10 mm. drawing_info gives that."
        calls: [{name: drawing_info, arguments: {drawing: "D-93"}, result: "metal=stainless; thickness=12 mm"}]
      - think: "12 is over 10. Still needed: the assignment, by hand_over."
        calls: [{name: hand_over, arguments: {drawing: "D-93", welder: "Boris"}, result: "assigned, booth 1"}]
      - think: "Assigned. That is all that was asked."
        say: "D-93 is 12 mm thick, so I assigned it to Boris in booth 1."
    - - user: "any mig hands not tied up?"
      - think: "Wanted: a free MIG welder. certified_welders gives that."
        calls: [{name: certified_welders, arguments: {process: "MIG"}, result: "Pavel (busy), Jo (off sick), Esme (free), Karl (busy)"}]
      - think: "Only Esme is free. That is all that was asked."
        say: "Esme is the only MIG welder who is free."
    - - user: "Sign me out a visor and two flap discs."
      - think: "Wanted: three items signed out. draw_stores does that."
        calls: [{name: draw_stores, arguments: {items: ["visor", "flap disc", "flap disc"]}, result: "3 items waiting at hatch B"}]
      - think: "They are at hatch B. That is all that was asked."
        say: "A visor and two flap discs are signed out and waiting at hatch B."
- domain: cheese_dairy
  tools:
    wheel_record:
      description: "The variety and weight of a wheel."
      parameters: {wheel: {type: integer, description: "Number stamped on the rind."}}
    cave_for:
      description: "The cave in which a variety ripens."
      parameters: {variety: {type: string, description: "Kind of cheese."}}
    cave_reading:
      description: "Temperature and humidity in a cave."
      parameters: {cave: {type: string, description: "Name of the cave."}}
    move_wheel:
      description: "Have a wheel carried to a cave."
      parameters: {wheel: {type: integer, description: "Number stamped on the rind."}, cave: {type: string, description: "Name of the cave."}}
    newest_wheel:
      description: "The wheel most recently out of the press."
  episodes:
    - - user: "Where do we ripen the tomme?"
      - think: "Wanted: the cave for tomme. cave_for gives that."
        calls: [{name: cave_for, arguments: {variety: "tomme"}, result: "North cave, for 10 weeks."}]
      - think: "It is the North cave. That is all that was asked."
        say: "Tomme ripens in the North cave."
    - - user: "The brie rinds look dry to me. How humid is it where they're kept?"
      - think: "Wanted: the humidity where brie ripens. cave_reading needs a cave, so cave_for first."
        calls: [{name: cave_for, arguments: {variety: "brie"}, result: "Garden cave, for 5 weeks."}]
      - think: "It is the Garden cave. Still needed: the humidity, from cave_reading."
        calls: [{name: cave_reading, arguments: {cave: "Garden"}, result: "temp=12C humidity=81%"}]
      - think: "It is 81%. That is all that was asked."
        say: "Humidity is 81% in the Garden cave, where the brie is kept."
    - - user: "take the one we just pressed down to the Deep cave"
      - think: "Wanted: the newest wheel moved to Deep. move_wheel needs a wheel number, so newest_wheel first."
        calls: [{name: newest_wheel, arguments: {}, result: "wheel 861, press 2"}]
      - think: "It is wheel 861. Still needed: the move, by move_wheel."
        calls: [{name: move_wheel, arguments: {wheel: 861, cave: "Deep"}, result: "moved, shelf 14"}]
      - think: "Moved to shelf 14. That is all that was asked."
        say: "Wheel 861 is now in the Deep cave, on shelf 14."
    - - user: "How many weeks will our latest wheel need to ripen?"
      - think: "Wanted: the ripening time of the newest wheel. cave_for needs a variety, wheel_record needs a wheel number, so newest_wheel first."
        calls: [{name: newest_wheel, arguments: {}, result: "wheel 904, press 1"}]
      - think: "It is wheel 904. Still needed: the variety, from wheel_record."
        calls: [{name: wheel_record, arguments: {wheel: 904}, result: '{"variety": "cheddar", "kg": 24}'}]
      - think: "It is cheddar. Still needed: the weeks, from cave_for."
        calls: [{name: cave_for, arguments: {variety: "cheddar"}, result: "Chalk cave, for 52 weeks."}]
      - think: "It needs 52 weeks. That is all that was asked."
        say: "Wheel 904 is a cheddar and needs 52 weeks."
    - - user: "Someone left 377 in the corridor. Please put it where it belongs."
      - think: "Wanted: wheel 377 moved to its cave. move_wheel needs a cave, cave_for needs a variety, so wheel_record first."
        calls: [{name: wheel_record, arguments: {wheel: 377}, result: '{"variety": "gouda", "kg": 11}'}]
      - think: "It is gouda. Still needed: the cave, from cave_for."
        calls: [{name: cave_for, arguments: {variety: "gouda"}, result: "West cave, for 26 weeks."}]
      - think: "It is the West cave. Still needed: the move, by move_wheel."
        calls: [{name: move_wheel, arguments: {wheel: 377, cave: "West"}, result: "moved, shelf 3"}]
      - think: "Moved to shelf 3. That is all that was asked."
        say: "Wheel 377, a gouda, is now in the West cave on shelf 3."
    - - user: "which is heavier, 210 or 215"
      - think: "Wanted: the heavier of two wheels. wheel_record gives that, one wheel at a time. Two calls."
        calls:
          - {name: wheel_record, arguments: {wheel: 210}, result: '{"variety": "blue", "kg": 7.5}'}
          - {name: wheel_record, arguments: {wheel: 215}, result: '{"variety": "blue", "kg": 8.2}'}
      - think: "8.2 is above 7.5. That is all that was asked."
        say: "Wheel 215 is heavier, at 8.2 kg against 7.5 kg."
    - - user: "How cold is it where the raclette lives?"
      - think: "Wanted: the temperature where raclette ripens. cave_reading needs a cave, so cave_for first."
        calls: [{name: cave_for, arguments: {variety: "raclette"}, result: "River cave, for 14 weeks."}]
      - think: "It is the River cave. Still needed: the temperature, from cave_reading."
        calls: [{name: cave_reading, arguments: {cave: "River"}, result: "Error: sensor busy, ask again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: cave_reading, arguments: {cave: "River"}, result: "temp=9C humidity=93%"}]
      - think: "It is 9C. That is all that was asked."
        say: "It is 9C in the River cave, where the raclette ripens."
    - - user: "Put 1450 away in the proper cave."
      - think: "Wanted: wheel 1450 moved to its cave. move_wheel needs a cave, cave_for needs a variety, so wheel_record first."
        calls: [{name: wheel_record, arguments: {wheel: 1450}, result: "Error: wheel 1450 not found."}]
      - think: "There is no such wheel. I must say so."
        say: "I can't find a wheel 1450, so nothing has been moved."
- domain: goldsmith
  tools:
    open_packet:
      description: "The item, alloy and stone in a repair packet."
      parameters: {packet: {type: string}}
    solder_grade:
      description: "The solder to use on an alloy."
      parameters: {alloy: {type: string}}
    safe_location:
      description: "Where a material is kept and how much is left."
      parameters: {material: {type: string}}
    packet_of:
      description: "Find a customer's repair packet."
      parameters: {customer: {type: string}}
    engrave:
      description: "Queue an inscription for a packet."
      parameters: {packet: {type: string}, text: {type: string}}
    latest_dropoff:
      description: "The customer who most recently left a piece."
  episodes:
    - - user: "What stone is in P-88?"
      - think: "Wanted: the stone in P-88. open_packet gives that."
        calls: [{name: open_packet, arguments: {packet: "P-88"}, result: '{"item": "brooch", "alloy": "9ct gold", "stone": "garnet"}'}]
      - think: "It is a garnet. That is all that was asked."
        say: "The brooch in P-88 has a garnet."
    - - user: "where do we keep the solder for sterling"
      - think: "Wanted: the place of the sterling solder. safe_location needs a material, so solder_grade first."
        calls: [{name: solder_grade, arguments: {alloy: "sterling"}, result: "Use AG75, with borax flux."}]
      - think: "The solder is AG75. Still needed: its place, from safe_location."
        calls: [{name: safe_location, arguments: {material: "AG75"}, result: "drawer=6 left=42g"}]
      - think: "It is in drawer 6. That is all that was asked."
        say: "The solder for sterling, AG75, is in drawer 6."
    - - user: "Harriet wants 'Always' on her locket."
      - think: "Wanted: an inscription on Harriet's locket. engrave needs a packet, so packet_of first."
        calls: [{name: packet_of, arguments: {customer: "Harriet"}, result: "P-131, deposit 20"}]
      - think: "It is P-131. Still needed: the inscription, by engrave."
        calls: [{name: engrave, arguments: {packet: "P-131", text: "Always"}, result: "queued, ready Saturday"}]
      - think: "Queued for Saturday. That is all that was asked."
        say: "'Always' is queued for Harriet's locket, and it will be ready on Saturday."
    - - user: "What do I solder Dmitri's ring with?"
      - think: "Wanted: the solder for Dmitri's ring. solder_grade needs an alloy, open_packet needs a packet, so packet_of first."
        calls: [{name: packet_of, arguments: {customer: "Dmitri"}, result: "P-204, deposit 50"}]
      - think: "It is P-204. Still needed: the alloy, from open_packet."
        calls: [{name: open_packet, arguments: {packet: "P-204"}, result: '{"item": "ring", "alloy": "platinum", "stone": "none"}'}]
      - think: "It is platinum. Still needed: the solder, from solder_grade."
        calls: [{name: solder_grade, arguments: {alloy: "platinum"}, result: "Use PT1500, no flux."}]
      - think: "The solder is PT1500. That is all that was asked."
        say: "Use PT1500, with no flux, on Dmitri's platinum ring."
    - - user: "The lady who just left her bangle rang back, she'd like 'For Mum' inside it."
      - think: "Wanted: an inscription for the latest customer. engrave needs a packet, packet_of needs a customer, so latest_dropoff first."
        calls: [{name: latest_dropoff, arguments: {}, result: "Suki, served by Abel"}]
      - think: "The customer is Suki. Still needed: the packet, from packet_of."
        calls: [{name: packet_of, arguments: {customer: "Suki"}, result: "P-259, deposit 15"}]
      - think: "It is P-259. Still needed: the inscription, by engrave."
        calls: [{name: engrave, arguments: {packet: "P-259", text: "For Mum"}, result: "queued, ready Tuesday"}]
      - think: "Queued for Tuesday. That is all that was asked."
        say: "'For Mum' is queued for Suki's bangle, ready on Tuesday."
    - - user: "P-47 needs engraving."
      - think: "Wanted: an inscription on P-47. engrave needs a text, which is not given, and no tool finds it. I must ask."
        say: "What should the inscription say?"
      - user: "Best in Show"
      - think: "Wanted: Best in Show engraved on P-47. engrave does that."
        calls: [{name: engrave, arguments: {packet: "P-47", text: "Best in Show"}, result: "queued, ready Friday"}]
      - think: "Queued for Friday. That is all that was asked."
        say: "'Best in Show' is queued for P-47, ready on Friday."
    - - user: "18 carat is what percent gold?"
      - think: "Wanted: the gold share of 18 carat. No tool is needed, it is general knowledge."
        say: "It is 75% gold, 18 parts in 24."
    - - user: "Which solder for rose gold?"
      - think: "Wanted: the solder for rose gold. solder_grade gives that."
        calls: [{name: solder_grade, arguments: {alloy: "rose gold"}, result: "Use RG14, with paste flux."}]
      - think: "It is RG14. That is all that was asked."
        say: "Use RG14, with paste flux."
      - user: "Have we much left?"
      - think: "Wanted: the amount of RG14 left. safe_location gives that."
        calls: [{name: safe_location, arguments: {material: "RG14"}, result: "drawer=2 left=3g"}]
      - think: "3g is left. That is all that was asked."
        say: "There is 3g of RG14 left, in drawer 2."
- domain: car_body_shop
  system: "You are the workshop assistant at Ridgeway Coachworks."
  tools:
    lookupOwner:
      description: "Find the car that an owner has in the shop."
      parameters: {owner: {type: string}}
    lookupPaint:
      description: "The paint code and finish of a car."
      parameters: {plate: {type: string}}
    bakeCycle:
      description: "Oven time and heat for a finish."
      parameters: {finish: {type: string}}
    mixPaint:
      description: "Mix an amount of a paint."
      parameters: {code: {type: string}, litres: {type: number}}
    boothStatus:
      description: "Show the state of every spray booth."
    addRepairs:
      description: "Add repairs to a car's bill, one entry for each."
      parameters: {plate: {type: string}, repairs: {type: array, items: {type: string, enum: [dent, scratch, chip]}}}
  episodes:
    - - user: "colour code on KV19 TRX"
      - think: "Wanted: the paint code of KV19 TRX. lookupPaint gives that."
        calls: [{name: lookupPaint, arguments: {plate: "KV19 TRX"}, result: '{"code": "B72", "finish": "metallic"}'}]
      - think: "The code is B72. That is all that was asked."
        say: "KV19 TRX takes paint code B72."
    - - user: "Just sprayed LM64 OAK. How long in the oven?"
      - think: "Wanted: the oven time for LM64 OAK. bakeCycle needs a finish, so lookupPaint first."
        calls: [{name: lookupPaint, arguments: {plate: "LM64 OAK"}, result: '{"code": "W10", "finish": "pearl"}'}]
      - think: "The finish is pearl. Still needed: the time, from bakeCycle."
        calls: [{name: bakeCycle, arguments: {finish: "pearl"}, result: "45 min at 60C"}]
      - think: "It bakes 45 minutes. That is all that was asked."
        say: "Bake LM64 OAK for 45 minutes at 60C."
    - - user: "Knock up half a litre to match RD21 FEN."
      - think: "Wanted: paint mixed for RD21 FEN. mixPaint needs a code, so lookupPaint first."
        calls: [{name: lookupPaint, arguments: {plate: "RD21 FEN"}, result: '{"code": "R35", "finish": "solid"}'}]
      - think: "The code is R35. Still needed: the mixing, by mixPaint."
        calls: [{name: mixPaint, arguments: {code: "R35", litres: 0.5}, result: "Mixed into pot 8."}]
      - think: "It is in pot 8. That is all that was asked."
        say: "Half a litre of R35 is mixed, in pot 8."
    - - user: "What heat do we bake Farah's car at?"
      - think: "Wanted: the oven heat for Farah's car. bakeCycle needs a finish, lookupPaint needs a plate, so lookupOwner first."
        calls: [{name: lookupOwner, arguments: {owner: "Farah"}, result: "coupe, plate YS70 DUN, bay 3"}]
      - think: "The plate is YS70 DUN. Still needed: the finish, from lookupPaint."
        calls: [{name: lookupPaint, arguments: {plate: "YS70 DUN"}, result: '{"code": "G48", "finish": "matte"}'}]
      - think: "The finish is matte. Still needed: the heat, from bakeCycle."
        calls: [{name: bakeCycle, arguments: {finish: "matte"}, result: "35 min at 55C"}]
      - think: "It bakes at 55C. That is all that was asked."
        say: "Farah's car bakes at 55C."
    - - user: "I'll want two litres for Gethin's van after lunch, can you mix it now?"
      - think: "Wanted: paint mixed for Gethin's van. mixPaint needs a code, lookupPaint needs a plate, so lookupOwner first."
        calls: [{name: lookupOwner, arguments: {owner: "Gethin"}, result: "van, plate CE17 HOP, bay 6"}]
      - think: "The plate is CE17 HOP. Still needed: the code, from lookupPaint."
        calls: [{name: lookupPaint, arguments: {plate: "CE17 HOP"}, result: '{"code": "Y06", "finish": "solid"}'}]
      - think: "The code is Y06. Still needed: the mixing, by mixPaint."
        calls: [{name: mixPaint, arguments: {code: "Y06", litres: 2}, result: "Mixed into pot 1."}]
      - think: "It is in pot 1. That is all that was asked."
        say: "Two litres of Y06 for Gethin's van are mixed, in pot 1."
    - - user: "If booth 2 is empty, mix me a litre of S19."
      - think: "Wanted: paint mixed if booth 2 is empty. boothStatus gives that."
        calls: [{name: boothStatus, arguments: {}, result: "1: empty\n2: in use\n3: in use"}]
      - think: "Booth 2 is in use, so no mixing. That is all that was asked."
        say: "Booth 2 is in use, so I did not mix the S19. Booth 1 is empty."
    - - user: "where can I spray"
      - think: "Wanted: an empty spray booth. boothStatus gives that."
        calls: [{name: boothStatus, arguments: {}, result: "1: filter change\n2: in use\n3: empty"}]
      - think: "Only booth 3 is empty. That is all that was asked."
        say: "Booth 3 is the only empty one."
    - - user: "Found two more dents and a chip on Ines's car. Put them on the bill."
      - think: "Wanted: three repairs billed to Ines. addRepairs needs a plate, so lookupOwner first."
        calls: [{name: lookupOwner, arguments: {owner: "Ines"}, result: "estate, plate WN68 LIP, bay 2"}]
      - think: "The plate is WN68 LIP. Still needed: the billing, by addRepairs."
        calls: [{name: addRepairs, arguments: {plate: "WN68 LIP", repairs: ["dent", "dent", "chip"]}, result: "added=3 new_total=615"}]
      - think: "Added, total 615. That is all that was asked."
        say: "Two dents and a chip are on Ines's bill, which now comes to 615."
- domain: glassblowing
  tools:
    order_sheet:
      description: "The design and quantity on an order."
      parameters: {order: {type: integer}}
    design_spec:
      description: "A design's wall thickness and colour."
      parameters: {design: {type: string}}
    anneal_hours:
      description: "Cooling time for a wall thickness."
      parameters: {mm: {type: number}}
    run_annealer:
      description: "Start the cooling oven for a number of hours."
      parameters: {hours: {type: number}}
    colour_stock:
      description: "Bars left of a colour."
      parameters: {colour: {type: string}}
  episodes:
    - - user: "How long to cool something nine mil thick?"
      - think: "Wanted: the cooling time for 9 mm. anneal_hours gives that."
        calls: [{name: anneal_hours, arguments: {mm: 9}, result: "hours=6 soak=510C"}]
      - think: "It takes 6 hours. That is all that was asked."
        say: "Glass 9 mm thick takes 6 hours to cool."
    - - user: "Have we got the colour for the tide bowl?"
      - think: "Wanted: the colour stock for the tide bowl. colour_stock needs a colour, so design_spec first."
        calls: [{name: design_spec, arguments: {design: "tide bowl"}, result: '{"wall_mm": 5, "colour": "teal"}'}]
      - think: "The colour is teal. Still needed: the stock, from colour_stock."
        calls: [{name: colour_stock, arguments: {colour: "teal"}, result: "0 bars; more due Monday"}]
      - think: "There is none. That is all that was asked."
        say: "No, the tide bowl takes teal and there are 0 bars. More is due on Monday."
    - - user: "everything in the annealer is 12mm, start it for however long that needs"
      - think: "Wanted: the annealer started for 12 mm. run_annealer needs the hours, so anneal_hours first."
        calls: [{name: anneal_hours, arguments: {mm: 12}, result: "hours=8 soak=510C"}]
      - think: "It needs 8 hours. Still needed: the start, by run_annealer."
        calls: [{name: run_annealer, arguments: {hours: 8}, result: "Cycle started, door locked."}]
      - think: "Started. That is all that was asked."
        say: "The annealer is running for 8 hours."
    - - user: "How many bars are left of the colour that order 63 uses?"
      - think: "Wanted: the colour stock for order 63. colour_stock needs a colour, design_spec needs a design, so order_sheet first."
        calls: [{name: order_sheet, arguments: {order: 63}, result: "24 of harvest goblet"}]
      - think: "The design is harvest goblet. Still needed: its colour, from design_spec."
        calls: [{name: design_spec, arguments: {design: "harvest goblet"}, result: '{"wall_mm": 2, "colour": "amber"}'}]
      - think: "The colour is amber. Still needed: the stock, from colour_stock."
        calls: [{name: colour_stock, arguments: {colour: "amber"}, result: "11 bars; none on order"}]
      - think: "There are 11. That is all that was asked."
        say: "Order 63 uses amber, and 11 bars are left."
    - - user: "That's 118 all blown and loaded. Start the cool-down, I'm off home."
      - think: "Wanted: the annealer started for order 118. run_annealer needs the hours, anneal_hours needs a thickness, design_spec needs a design, so order_sheet first."
        calls: [{name: order_sheet, arguments: {order: 118}, result: "10 of pebble vase"}]
      - think: "The design is pebble vase. Still needed: its thickness, from design_spec."
        calls: [{name: design_spec, arguments: {design: "pebble vase"}, result: '{"wall_mm": 18, "colour": "smoke"}'}]
      - think: "The wall is 18 mm. Still needed: the hours, from anneal_hours."
        calls: [{name: anneal_hours, arguments: {mm: 18}, result: "hours=14 soak=515C"}]
      - think: "It needs 14 hours. Still needed: the start, by run_annealer."
        calls: [{name: run_annealer, arguments: {hours: 14}, result: "Cycle started, door locked."}]
      - think: "Started. That is all that was asked."
        say: "The annealer is running for 14 hours for order 118."
    - - user: "Stock check on ruby, cobalt and opal please."
      - think: "Wanted: the stock of three colours. colour_stock gives that, one colour at a time. Three calls."
        calls:
          - {name: colour_stock, arguments: {colour: "ruby"}, result: "2 bars; more due Friday"}
          - {name: colour_stock, arguments: {colour: "cobalt"}, result: "15 bars; none on order"}
          - {name: colour_stock, arguments: {colour: "opal"}, result: "7 bars; none on order"}
      - think: "Ruby 2, cobalt 15, opal 7. That is all that was asked."
        say: "There are 2 bars of ruby, 15 of cobalt and 7 of opal."
    - - user: "what are we making for 91"
      - think: "Wanted: the contents of order 91. order_sheet gives that."
        calls: [{name: order_sheet, arguments: {order: 91}, result: "Error: 91 was reissued; use order 97."}]
      - think: "It says to use order 97. Still needed: the contents, by order_sheet."
        calls: [{name: order_sheet, arguments: {order: 97}, result: "40 of frost bauble"}]
      - think: "It is 40 frost baubles. That is all that was asked."
        say: "Order 91 was reissued as 97, which is for 40 frost baubles."
    - - user: "How long does the swan jug take to anneal?"
      - think: "Wanted: the cooling time of the swan jug. anneal_hours needs a thickness, so design_spec first."
        calls: [{name: design_spec, arguments: {design: "swan jug"}, result: "Error: no design called swan jug."}]
      - think: "There is no such design. I must say so."
        say: "There is no design called swan jug. If you tell me its wall thickness, I can look up the time."
- domain: bookbindery
  tools:
    search_intake:
      description: "Find a book in the bindery by title."
      parameters: {title: {type: string, description: "The book's title."}}
    condition_report:
      description: "The damage noted on a book."
      parameters: {item: {type: string, description: "Intake number."}}
    treatment_for:
      description: "The repair for a kind of damage."
      parameters: {damage: {type: string, description: "Kind of damage."}}
    price_list:
      description: "Cost and days for a treatment."
      parameters: {treatment: {type: string, description: "Name of the repair."}}
    schedule_repair:
      description: "Put a treatment for a book on the bench list."
      parameters: {item: {type: string, description: "Intake number."}, treatment: {type: string, description: "Name of the repair."}}
  episodes:
    - - user: "What do we charge for gilding?"
      - think: "Wanted: the price of gilding. price_list gives that."
        calls: [{name: price_list, arguments: {treatment: "gilding"}, result: "cost=95 days=4"}]
      - think: "It costs 95. That is all that was asked."
        say: "We charge 95 for gilding."
    - - user: "what's wrong with the Coastal Atlas"
      - think: "Wanted: the damage to Coastal Atlas. condition_report needs an intake number, so search_intake first."
        calls: [{name: search_intake, arguments: {title: "Coastal Atlas"}, result: '{"item": "B-402", "owner": "Maud"}'}]
      - think: "It is B-402. Still needed: the damage, from condition_report."
        calls: [{name: condition_report, arguments: {item: "B-402"}, result: "Damage: torn maps. Seen by Edwin."}]
      - think: "It has torn maps. That is all that was asked."
        say: "The Coastal Atlas has torn maps."
    - - user: "Put Hedgerow Remedies down for rebacking."
      - think: "Wanted: rebacking scheduled for Hedgerow Remedies. schedule_repair needs an intake number, so search_intake first."
        calls: [{name: search_intake, arguments: {title: "Hedgerow Remedies"}, result: '{"item": "B-77", "owner": "Silas"}'}]
      - think: "It is B-77. Still needed: the scheduling, by schedule_repair."
        calls: [{name: schedule_repair, arguments: {item: "B-77", treatment: "rebacking"}, result: "listed, position 5"}]
      - think: "Listed at position 5. That is all that was asked."
        say: "Hedgerow Remedies is down for rebacking, at position 5 on the list."
    - - user: "The owner of B-263 would like to know what fixing it will cost."
      - think: "Wanted: the repair cost of B-263. price_list needs a treatment, treatment_for needs the damage, so condition_report first."
        calls: [{name: condition_report, arguments: {item: "B-263"}, result: "Damage: loose pages. Seen by Thea."}]
      - think: "It has loose pages. Still needed: the treatment, from treatment_for."
        calls: [{name: treatment_for, arguments: {damage: "loose pages"}, result: "resewing (skill: medium)"}]
      - think: "It needs resewing. Still needed: the cost, from price_list."
        calls: [{name: price_list, arguments: {treatment: "resewing"}, result: "cost=130 days=6"}]
      - think: "It costs 130. That is all that was asked."
        say: "B-263 needs resewing, which costs 130."
    - - user: "Book B-518 in for whatever it needs."
      - think: "Wanted: the right repair scheduled for B-518. schedule_repair needs a treatment, treatment_for needs the damage, so condition_report first."
        calls: [{name: condition_report, arguments: {item: "B-518"}, result: "Damage: red rot. Seen by Edwin."}]
      - think: "It has red rot. Still needed: the treatment, from treatment_for."
        calls: [{name: treatment_for, arguments: {damage: "red rot"}, result: "consolidation (skill: low)"}]
      - think: "It needs consolidation. Still needed: the scheduling, by schedule_repair."
        calls: [{name: schedule_repair, arguments: {item: "B-518", treatment: "consolidation"}, result: "listed, position 2"}]
      - think: "Listed at position 2. That is all that was asked."
        say: "B-518 is booked for consolidation of its red rot, at position 2."
    - - user: "Whose is that big green book I was working on?"
      - think: "Wanted: the owner of a book. search_intake needs a title, which is not given, and no tool finds it. I must ask."
        say: "What is the book's title?"
      - user: "Ferns of the North, I think"
      - think: "Wanted: the owner of Ferns of the North. search_intake gives that."
        calls: [{name: search_intake, arguments: {title: "Ferns of the North"}, result: '{"item": "B-340", "owner": "Lucian"}'}]
      - think: "The owner is Lucian. That is all that was asked."
        say: "Ferns of the North belongs to Lucian."
    - - user: "ten sections of sixteen pages, how many pages is that"
      - think: "Wanted: the pages in ten sections. No tool is needed, it is easy arithmetic."
        say: "That is 160 pages."
    - - user: "What do we do about warped boards?"
      - think: "Wanted: the treatment for warped boards. treatment_for gives that."
        calls: [{name: treatment_for, arguments: {damage: "warped boards"}, result: "damp pressing (skill: low)"}]
      - think: "It is damp pressing. That is all that was asked."
        say: "Warped boards are treated by damp pressing."
      - user: "And how long does that take?"
      - think: "Wanted: the days for damp pressing. price_list gives that."
        calls: [{name: price_list, arguments: {treatment: "damp pressing"}, result: "cost=45 days=10"}]
      - think: "It takes 10 days. That is all that was asked."
        say: "Damp pressing takes 10 days."
- domain: coffee_roastery
  system: "You keep the roasting floor of a small coffee company running."
  tools:
    account_coffee:
      description: "The coffee that a cafe buys."
      parameters: {cafe: {type: string}}
    green_lot:
      description: "The lot of raw beans behind a coffee."
      parameters: {coffee: {type: string}}
    lot_balance:
      description: "Kilos left in a lot."
      parameters: {lot: {type: string}}
    plan_roast:
      description: "Schedule a roast from a lot."
      parameters: {lot: {type: string}, kg: {type: number}, level?: {type: string, enum: [light, medium, dark]}}
    cupping_scores:
      description: "Results of the latest tasting."
    post_samples:
      description: "Post sample bags to a cafe, one entry a bag."
      parameters: {cafe: {type: string}, coffees: {type: array, items: {type: string}}}
  episodes:
    - - user: "how much is left in G-14"
      - think: "Wanted: the kilos left in G-14. lot_balance gives that."
        calls: [{name: lot_balance, arguments: {lot: "G-14"}, result: "kg=212 moisture=10.8%"}]
      - think: "212 kg is left. That is all that was asked."
        say: "There are 212 kg left in G-14."
    - - user: "Which country are the beans that Little Owl buys from?"
      - think: "Wanted: the origin of Little Owl's coffee. green_lot needs a coffee, so account_coffee first."
        calls: [{name: account_coffee, arguments: {cafe: "Little Owl"}, result: "Buys Daybreak, weekly."}]
      - think: "They buy Daybreak. Still needed: its origin, from green_lot."
        calls: [{name: green_lot, arguments: {coffee: "Daybreak"}, result: '{"lot": "G-31", "origin": "Rwanda"}'}]
      - think: "It is from Rwanda. That is all that was asked."
        say: "Little Owl buys Daybreak, whose beans are from Rwanda."
    - - user: "Thirty kilos of Night Owl on the schedule please, dark."
      - think: "Wanted: a dark roast of Night Owl. plan_roast needs a lot, so green_lot first."
        calls: [{name: green_lot, arguments: {coffee: "Night Owl"}, result: '{"lot": "G-08", "origin": "Sumatra"}'}]
      - think: "The lot is G-08. Still needed: the scheduling, by plan_roast."
        calls: [{name: plan_roast, arguments: {lot: "G-08", kg: 30, level: "dark"}, result: "planned Tue 08:00"}]
      - think: "Planned for Tue 08:00. That is all that was asked."
        say: "A dark roast of 30 kg of Night Owl is planned for Tue 08:00."
    - - user: "Platform Nine are opening a second shop. How much raw stock is there for their coffee?"
      - think: "Wanted: the raw stock for Platform Nine. lot_balance needs a lot, green_lot needs a coffee, so account_coffee first."
        calls: [{name: account_coffee, arguments: {cafe: "Platform Nine"}, result: "Buys Hearth, fortnightly."}]
      - think: "They buy Hearth. Still needed: the lot, from green_lot."
        calls: [{name: green_lot, arguments: {coffee: "Hearth"}, result: '{"lot": "G-52", "origin": "Brazil"}'}]
      - think: "The lot is G-52. Still needed: the kilos, from lot_balance."
        calls: [{name: lot_balance, arguments: {lot: "G-52"}, result: "kg=480 moisture=11.2%"}]
      - think: "480 kg is left. That is all that was asked."
        say: "There are 480 kg of raw beans for Hearth, Platform Nine's coffee."
    - - user: "Tin Cup ran out. Roast 12 kg of their usual."
      - think: "Wanted: a roast of Tin Cup's coffee. plan_roast needs a lot, green_lot needs a coffee, so account_coffee first."
        calls: [{name: account_coffee, arguments: {cafe: "Tin Cup"}, result: "Buys Meadow, monthly."}]
      - think: "They buy Meadow. Still needed: the lot, from green_lot."
        calls: [{name: green_lot, arguments: {coffee: "Meadow"}, result: '{"lot": "G-27", "origin": "Peru"}'}]
      - think: "The lot is G-27. Still needed: the scheduling, by plan_roast."
        calls: [{name: plan_roast, arguments: {lot: "G-27", kg: 12}, result: "planned Mon 13:30"}]
      - think: "Planned for Mon 13:30. That is all that was asked."
        say: "A 12 kg roast of Meadow for Tin Cup is planned for Mon 13:30."
    - - user: "As long as G-40 has at least fifty kilos, roast 25 of it light."
      - think: "Wanted: a roast if G-40 has 50 kg. lot_balance gives that."
        calls: [{name: lot_balance, arguments: {lot: "G-40"}, result: "kg=68 moisture=10.1%"}]
      - think: "68 is at least 50. Still needed: the scheduling, by plan_roast."
        calls: [{name: plan_roast, arguments: {lot: "G-40", kg: 25, level: "light"}, result: "planned Thu 09:15"}]
      - think: "Planned for Thu 09:15. That is all that was asked."
        say: "G-40 has 68 kg, so I planned a light roast of 25 kg for Thu 09:15."
    - - user: "Send Corner Perk a bag of whatever won the tasting."
      - think: "Wanted: the best-scoring coffee sent to Corner Perk. post_samples needs a coffee, so cupping_scores first."
        calls: [{name: cupping_scores, arguments: {}, result: "Ember 84\nHighland 88.5\nDrift 86"}]
      - think: "Highland is top with 88.5. Still needed: the posting, by post_samples."
        calls: [{name: post_samples, arguments: {cafe: "Corner Perk", coffees: ["Highland"]}, result: "1 bag posted"}]
      - think: "Posted. That is all that was asked."
        say: "Highland won with 88.5, and a bag has been posted to Corner Perk."
    - - user: "samples for Blue Door: one Drift, two Ember"
      - think: "Wanted: three samples posted to Blue Door. post_samples does that."
        calls: [{name: post_samples, arguments: {cafe: "Blue Door", coffees: ["Drift", "Ember", "Ember"]}, result: "3 bags posted"}]
      - think: "Posted. That is all that was asked."
        say: "One bag of Drift and two of Ember have been posted to Blue Door."
- domain: injection_moulding
  tools:
    running_part:
      description: "The part that a machine is making."
      parameters: {machine: {type: integer}}
    part_master:
      description: "The resin and mould for a part."
      parameters: {part: {type: string}}
    resin_sheet:
      description: "Melt heat and drying hours of a resin."
      parameters: {resin: {type: string}}
    shot_counter:
      description: "Shots a mould has made since its last service."
      parameters: {mould: {type: string}}
    request_service:
      description: "Ask the toolroom to service a mould."
      parameters: {mould: {type: string}}
  episodes:
    - - user: "what's on eleven"
      - think: "Wanted: the part on machine 11. running_part gives that."
        calls: [{name: running_part, arguments: {machine: 11}, result: "M11 RUN part=bucket lid cycle=14s"}]
      - think: "It is the bucket lid. That is all that was asked."
        say: "Machine 11 is making the bucket lid."
    - - user: "How long do the pellets for the gear wheel have to dry?"
      - think: "Wanted: the drying time for gear wheel resin. resin_sheet needs a resin, so part_master first."
        calls: [{name: part_master, arguments: {part: "gear wheel"}, result: '{"resin": "nylon", "mould": "TL-19"}'}]
      - think: "The resin is nylon. Still needed: the hours, from resin_sheet."
        calls: [{name: resin_sheet, arguments: {resin: "nylon"}, result: "Melt at 270C after drying 5 hours."}]
      - think: "It dries 5 hours. That is all that was asked."
        say: "The nylon for the gear wheel has to dry for 5 hours."
    - - user: "We're getting flash on every coat hook. Have the toolroom look at it."
      - think: "Wanted: a service of the coat hook mould. request_service needs a mould, so part_master first."
        calls: [{name: part_master, arguments: {part: "coat hook"}, result: '{"resin": "ABS", "mould": "TL-63"}'}]
      - think: "The mould is TL-63. Still needed: the request, by request_service."
        calls: [{name: request_service, arguments: {mould: "TL-63"}, result: "Request 882 raised for Wednesday."}]
      - think: "Raised as 882. That is all that was asked."
        say: "I asked for mould TL-63 to be serviced on Wednesday, request 882."
    - - user: "What melt temperature should machine 4 be at?"
      - think: "Wanted: the melt heat for machine 4. resin_sheet needs a resin, part_master needs a part, so running_part first."
        calls: [{name: running_part, arguments: {machine: 4}, result: "M4 RUN part=lamp lens cycle=31s"}]
      - think: "It makes the lamp lens. Still needed: the resin, from part_master."
        calls: [{name: part_master, arguments: {part: "lamp lens"}, result: '{"resin": "polycarbonate", "mould": "TL-05"}'}]
      - think: "The resin is polycarbonate. Still needed: the heat, from resin_sheet."
        calls: [{name: resin_sheet, arguments: {resin: "polycarbonate"}, result: "Melt at 300C after drying 4 hours."}]
      - think: "It melts at 300C. That is all that was asked."
        say: "Machine 4 should be at 300C, for polycarbonate."
    - - user: "the tool in 9 keeps sticking, book it a service"
      - think: "Wanted: a service of machine 9's mould. request_service needs a mould, part_master needs a part, so running_part first."
        calls: [{name: running_part, arguments: {machine: 9}, result: "M9 RUN part=seed tray cycle=9s"}]
      - think: "It makes the seed tray. Still needed: the mould, from part_master."
        calls: [{name: part_master, arguments: {part: "seed tray"}, result: '{"resin": "polypropylene", "mould": "TL-88"}'}]
      - think: "The mould is TL-88. Still needed: the request, by request_service."
        calls: [{name: request_service, arguments: {mould: "TL-88"}, result: "Request 907 raised for Friday."}]
      - think: "Raised as 907. That is all that was asked."
        say: "A service of TL-88, the mould in machine 9, is requested for Friday as request 907."
    - - user: "Which has done more shots since service, TL-21 or TL-34?"
      - think: "Wanted: the more used of two moulds. shot_counter gives that, one mould at a time. Two calls."
        calls:
          - {name: shot_counter, arguments: {mould: "TL-21"}, result: "41000 of 50000"}
          - {name: shot_counter, arguments: {mould: "TL-34"}, result: "27500 of 80000"}
      - think: "41000 is above 27500. That is all that was asked."
        say: "TL-21 has done more, 41000 shots against 27500."
    - - user: "Melt heat for perspex?"
      - think: "Wanted: the melt heat of perspex. resin_sheet gives that."
        calls: [{name: resin_sheet, arguments: {resin: "perspex"}, result: "Error: brand names are not accepted; use PMMA."}]
      - think: "It says to use PMMA. Still needed: the heat, by resin_sheet."
        calls: [{name: resin_sheet, arguments: {resin: "PMMA"}, result: "Melt at 240C after drying 3 hours."}]
      - think: "It melts at 240C. That is all that was asked."
        say: "Perspex, listed as PMMA, melts at 240C."
    - - user: "Which resin is machine 2 using?"
      - think: "Wanted: the resin on machine 2. part_master needs a part, so running_part first."
        calls: [{name: running_part, arguments: {machine: 2}, result: "M2 RUN part=trial clip cycle=7s"}]
      - think: "It makes the trial clip. Still needed: the resin, from part_master."
        calls: [{name: part_master, arguments: {part: "trial clip"}, result: "Error: no record for trial clip."}]
      - think: "There is no such record. I must say so."
        say: "Machine 2 is making the trial clip, but that part has no record, so I can't tell you the resin."
- domain: violin_workshop
  tools:
    instrument_of:
      description: "Find the instrument that a player brought in."
      parameters: {player: {type: string, description: "First name."}}
    work_card:
      description: "The repair on a case and who is doing it."
      parameters: {case: {type: integer, description: "Case number."}}
    maker_rota:
      description: "The days and bench of a luthier."
      parameters: {luthier: {type: string, description: "First name."}}
    home_address:
      description: "Where a player lives."
      parameters: {player: {type: string, description: "First name."}}
    send_courier:
      description: "Deliver a case to an address."
      parameters: {case: {type: integer, description: "Case number."}, address: {type: string, description: "Number and street."}}
    last_finished:
      description: "The player whose repair was finished most recently."
  episodes:
    - - user: "What days is Orla in?"
      - think: "Wanted: Orla's working days. maker_rota gives that."
        calls: [{name: maker_rota, arguments: {luthier: "Orla"}, result: "Mon and Thu, bench 2"}]
      - think: "Monday and Thursday. That is all that was asked."
        say: "Orla is in on Mondays and Thursdays."
    - - user: "What are we doing to Jasper's viola?"
      - think: "Wanted: the repair on Jasper's viola. work_card needs a case number, so instrument_of first."
        calls: [{name: instrument_of, arguments: {player: "Jasper"}, result: '{"instrument": "viola", "case": 46}'}]
      - think: "It is case 46. Still needed: the repair, from work_card."
        calls: [{name: work_card, arguments: {case: 46}, result: "repair=new bridge, luthier=Anton"}]
      - think: "It is a new bridge. That is all that was asked."
        say: "Jasper's viola is getting a new bridge."
    - - user: "case 83 can go back to Wen's house"
      - think: "Wanted: case 83 delivered to Wen. send_courier needs an address, so home_address first."
        calls: [{name: home_address, arguments: {player: "Wen"}, result: "14 Linden Walk (ring twice)"}]
      - think: "Wen lives at 14 Linden Walk. Still needed: the delivery, by send_courier."
        calls: [{name: send_courier, arguments: {case: 83, address: "14 Linden Walk"}, result: "Booked, arriving by 17:00."}]
      - think: "Booked for 17:00. That is all that was asked."
        say: "Case 83 will reach 14 Linden Walk by 17:00."
    - - user: "Beatriz would like to meet whoever is mending her cello. Which days could she come?"
      - think: "Wanted: the days of Beatriz's luthier. maker_rota needs a luthier, work_card needs a case number, so instrument_of first."
        calls: [{name: instrument_of, arguments: {player: "Beatriz"}, result: '{"instrument": "cello", "case": 29}'}]
      - think: "It is case 29. Still needed: the luthier, from work_card."
        calls: [{name: work_card, arguments: {case: 29}, result: "repair=neck reset, luthier=Ingmar"}]
      - think: "Ingmar is doing it. Still needed: the days, from maker_rota."
        calls: [{name: maker_rota, arguments: {luthier: "Ingmar"}, result: "Tue and Fri, bench 4"}]
      - think: "Tuesday and Friday. That is all that was asked."
        say: "She could come on a Tuesday or a Friday, when Ingmar is in."
    - - user: "Send the one we've just finished home to its owner."
      - think: "Wanted: the latest repair delivered home. send_courier needs a case number from instrument_of and an address from home_address, both need a player, so last_finished first."
        calls: [{name: last_finished, arguments: {}, result: "Player Niamh, signed off by Orla"}]
      - think: "The player is Niamh. Still needed: the case number, from instrument_of."
        calls: [{name: instrument_of, arguments: {player: "Niamh"}, result: '{"instrument": "violin", "case": 57}'}]
      - think: "It is case 57. Still needed: the address, from home_address."
        calls: [{name: home_address, arguments: {player: "Niamh"}, result: "3 Weir Street (top flat)"}]
      - think: "Niamh lives at 3 Weir Street. Still needed: the delivery, by send_courier."
        calls: [{name: send_courier, arguments: {case: 57, address: "3 Weir Street"}, result: "Booked, arriving by 12:30."}]
      - think: "Booked for 12:30. That is all that was asked."
        say: "Niamh's violin will reach 3 Weir Street by 12:30."
    - - user: "Courier 71 over to the rehearsal hall."
      - think: "Wanted: case 71 delivered to a hall. send_courier needs the hall's address, which is not given, and no tool finds it. I must ask."
        say: "What is the address of the rehearsal hall?"
      - user: "90 Corn Exchange Road"
      - think: "Wanted: case 71 delivered to that address. send_courier does that."
        calls: [{name: send_courier, arguments: {case: 71, address: "90 Corn Exchange Road"}, result: "Booked, arriving by 15:45."}]
      - think: "Booked for 15:45. That is all that was asked."
        say: "Case 71 will reach 90 Corn Exchange Road by 15:45."
    - - user: "remind me what a violin's strings are tuned to"
      - think: "Wanted: a violin's tuning. No tool is needed, it is general knowledge."
        say: "G, D, A and E, from lowest to highest."
    - - user: "Who has 38?"
      - think: "Wanted: the luthier on case 38. work_card gives that."
        calls: [{name: work_card, arguments: {case: 38}, result: "repair=bow rehair, luthier=Cosima"}]
      - think: "Cosima has it. That is all that was asked."
        say: "Cosima is working on case 38."
      - user: "Where does she sit?"
      - think: "Wanted: Cosima's bench. maker_rota gives that."
        calls: [{name: maker_rota, arguments: {luthier: "Cosima"}, result: "Wed and Sat, bench 1"}]
      - think: "It is bench 1. That is all that was asked."
        say: "Cosima sits at bench 1."
- domain: chocolate_kitchen
  tools:
    shop_bestseller:
      description: "The sweet that is selling best."
    recipe_card:
      description: "The shell chocolate and filling of a sweet."
      parameters: {sweet: {type: string}}
    temper_curve:
      description: "Melting and working heat for a chocolate."
      parameters: {chocolate: {type: string}}
    set_melter:
      description: "Set the melter's temperature."
      parameters: {celsius: {type: number}}
    filling_tubs:
      description: "List the tubs of a filling in the cold room."
      parameters: {filling: {type: string}}
    pack_box:
      description: "Pack a gift box, one entry for each sweet."
      parameters: {sweets: {type: array, items: {type: string}}, ribbon?: {type: boolean}}
  episodes:
    - - user: "What's inside a Florence?"
      - think: "Wanted: the filling of a Florence. recipe_card gives that."
        calls: [{name: recipe_card, arguments: {sweet: "Florence"}, result: '{"shell": "milk", "filling": "marzipan"}'}]
      - think: "It is marzipan. That is all that was asked."
        say: "A Florence is filled with marzipan."
    - - user: "what temp do I work the shell at for the Nocturne"
      - think: "Wanted: the working heat for the Nocturne. temper_curve needs a chocolate, so recipe_card first."
        calls: [{name: recipe_card, arguments: {sweet: "Nocturne"}, result: '{"shell": "dark", "filling": "cassis"}'}]
      - think: "The shell is dark. Still needed: the heat, from temper_curve."
        calls: [{name: temper_curve, arguments: {chocolate: "dark"}, result: "melt=50C work=32C"}]
      - think: "It is worked at 32C. That is all that was asked."
        say: "Work the Nocturne's dark shell at 32C."
    - - user: "I've tipped in a bag of white. Set the machine to melt it."
      - think: "Wanted: the melter set to melt white. set_melter needs a temperature, so temper_curve first."
        calls: [{name: temper_curve, arguments: {chocolate: "white"}, result: "melt=42C work=28C"}]
      - think: "It melts at 42C. Still needed: the setting, by set_melter."
        calls: [{name: set_melter, arguments: {celsius: 42}, result: "Set; there in 12 minutes."}]
      - think: "Set. That is all that was asked."
        say: "The melter is set to 42C and will get there in 12 minutes."
    - - user: "How many tubs of filling have we got for our top seller?"
      - think: "Wanted: the filling stock for the bestseller. filling_tubs needs a filling, recipe_card needs a sweet, so shop_bestseller first."
        calls: [{name: shop_bestseller, arguments: {}, result: "Sea Shanty, 640 sold"}]
      - think: "It is Sea Shanty. Still needed: the filling, from recipe_card."
        calls: [{name: recipe_card, arguments: {sweet: "Sea Shanty"}, result: '{"shell": "milk", "filling": "salted caramel"}'}]
      - think: "It is salted caramel. Still needed: the tubs, from filling_tubs."
        calls: [{name: filling_tubs, arguments: {filling: "salted caramel"}, result: "tub 4: 9 days left\ntub 7: 15 days left"}]
      - think: "There are two tubs. That is all that was asked."
        say: "There are two tubs of salted caramel for the Sea Shanty."
    - - user: "Please bring the melter to working heat for the Rosette shells."
      - think: "Wanted: the melter set for Rosette shells. set_melter needs a temperature, temper_curve needs a chocolate, so recipe_card first."
        calls: [{name: recipe_card, arguments: {sweet: "Rosette"}, result: '{"shell": "ruby", "filling": "lychee"}'}]
      - think: "The shell is ruby. Still needed: the heat, from temper_curve."
        calls: [{name: temper_curve, arguments: {chocolate: "ruby"}, result: "melt=44C work=29.5C"}]
      - think: "It is worked at 29.5C. Still needed: the setting, by set_melter."
        calls: [{name: set_melter, arguments: {celsius: 29.5}, result: "Set; there in 6 minutes."}]
      - think: "Set. That is all that was asked."
        say: "The melter is set to 29.5C for the ruby shells and will get there in 6 minutes."
    - - user: "If the Acorn has a dark shell, box one up for the taster."
      - think: "Wanted: an Acorn boxed if it is dark. recipe_card gives that."
        calls: [{name: recipe_card, arguments: {sweet: "Acorn"}, result: '{"shell": "blond", "filling": "hazelnut"}'}]
      - think: "The shell is blond, not dark, so no box. That is all that was asked."
        say: "The Acorn has a blond shell, so I did not box one."
    - - user: "which praline goes off first"
      - think: "Wanted: the praline tub expiring soonest. filling_tubs gives that."
        calls: [{name: filling_tubs, arguments: {filling: "praline"}, result: "tub 2: 12 days left\ntub 5: 3 days left\ntub 9: 20 days left"}]
      - think: "Tub 5 has the fewest days. That is all that was asked."
        say: "Tub 5 goes off first, with 3 days left."
    - - user: "A box with a Comet, two of the Minuet and a Toffee Drum, with a bow on."
      - think: "Wanted: a ribboned box of four sweets. pack_box does that."
        calls: [{name: pack_box, arguments: {sweets: ["Comet", "Minuet", "Minuet", "Toffee Drum"], ribbon: true}, result: "box 36 packed, price 7.80"}]
      - think: "Packed as box 36. That is all that was asked."
        say: "Box 36 is packed with those four sweets and a ribbon, at 7.80."
- domain: scaffold_yard
  system: "You support the supervisors of a scaffolding firm."
  tools:
    scaffold_at:
      description: "Find the scaffold standing at an address."
      parameters: {address: {type: string}}
    get_tag:
      description: "A scaffold's duty class and inspection state."
      parameters: {scaffold: {type: string}}
    load_limit:
      description: "What a duty class may carry."
      parameters: {duty: {type: string}}
    duty_inspector:
      description: "The inspector who is available now."
    book_inspection:
      description: "Have an inspector check a scaffold."
      parameters: {scaffold: {type: string}, inspector: {type: string}}
  episodes:
    - - user: "How tall is the one at 8 Chapel Row?"
      - think: "Wanted: the scaffold height at 8 Chapel Row. scaffold_at gives that."
        calls: [{name: scaffold_at, arguments: {address: "8 Chapel Row"}, result: "id=SC-12 height=9m"}]
      - think: "It is 9m. That is all that was asked."
        say: "The scaffold at 8 Chapel Row is 9m tall."
    - - user: "Brickies are asking how much they can stack on SC-40."
      - think: "Wanted: the load limit of SC-40. load_limit needs a duty class, so get_tag first."
        calls: [{name: get_tag, arguments: {scaffold: "SC-40"}, result: '{"duty": "heavy", "inspection": "passed"}'}]
      - think: "It is heavy duty. Still needed: the limit, from load_limit."
        calls: [{name: load_limit, arguments: {duty: "heavy"}, result: "300 kg per square metre, 5 boards wide"}]
      - think: "The limit is 300 kg per square metre. That is all that was asked."
        say: "SC-40 may carry 300 kg per square metre."
    - - user: "van clipped SC-67, get it looked at"
      - think: "Wanted: an inspection of SC-67. book_inspection needs an inspector, so duty_inspector first."
        calls: [{name: duty_inspector, arguments: {}, result: "Moira, based at the east depot"}]
      - think: "Moira is available. Still needed: the booking, by book_inspection."
        calls: [{name: book_inspection, arguments: {scaffold: "SC-67", inspector: "Moira"}, result: "Confirmed for 11:30."}]
      - think: "Confirmed for 11:30. That is all that was asked."
        say: "Moira will inspect SC-67 at 11:30."
    - - user: "What weight will the platform at 51 Albion Street take?"
      - think: "Wanted: the load limit at 51 Albion Street. load_limit needs a duty class, get_tag needs a scaffold id, so scaffold_at first."
        calls: [{name: scaffold_at, arguments: {address: "51 Albion Street"}, result: "id=SC-85 height=6m"}]
      - think: "It is SC-85. Still needed: the duty class, from get_tag."
        calls: [{name: get_tag, arguments: {scaffold: "SC-85"}, result: '{"duty": "light", "inspection": "passed"}'}]
      - think: "It is light duty. Still needed: the limit, from load_limit."
        calls: [{name: load_limit, arguments: {duty: "light"}, result: "150 kg per square metre, 4 boards wide"}]
      - think: "The limit is 150 kg per square metre. That is all that was asked."
        say: "The platform at 51 Albion Street will take 150 kg per square metre."
    - - user: "After last night's gale I'd like 2 Beacon Hill checked over."
      - think: "Wanted: an inspection at 2 Beacon Hill. book_inspection needs a scaffold id from scaffold_at and an inspector from duty_inspector, so scaffold_at first."
        calls: [{name: scaffold_at, arguments: {address: "2 Beacon Hill"}, result: "id=SC-23 height=15m"}]
      - think: "It is SC-23. Still needed: an inspector, from duty_inspector."
        calls: [{name: duty_inspector, arguments: {}, result: "Idris, based at the main yard"}]
      - think: "Idris is available. Still needed: the booking, by book_inspection."
        calls: [{name: book_inspection, arguments: {scaffold: "SC-23", inspector: "Idris"}, result: "Confirmed for 08:45."}]
      - think: "Confirmed for 08:45. That is all that was asked."
        say: "Idris will check SC-23 at 2 Beacon Hill at 08:45."
    - - user: "Have SC-5 and SC-6 both passed?"
      - think: "Wanted: the inspection state of two scaffolds. get_tag gives that, one scaffold at a time. Two calls."
        calls:
          - {name: get_tag, arguments: {scaffold: "SC-5"}, result: '{"duty": "general", "inspection": "passed"}'}
          - {name: get_tag, arguments: {scaffold: "SC-6"}, result: '{"duty": "general", "inspection": "failed"}'}
      - think: "SC-5 passed and SC-6 failed. That is all that was asked."
        say: "No. SC-5 passed, but SC-6 failed its inspection."
    - - user: "Book Lena to check SC-91."
      - think: "Wanted: an inspection of SC-91 by Lena. book_inspection does that."
        calls: [{name: book_inspection, arguments: {scaffold: "SC-91", inspector: "Lena"}, result: "Error: diary in use, retry in a moment."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: book_inspection, arguments: {scaffold: "SC-91", inspector: "Lena"}, result: "Confirmed for 14:00."}]
      - think: "Confirmed for 14:00. That is all that was asked."
        say: "Lena will check SC-91 at 14:00."
    - - user: "has 17 Orchard Way been signed off"
      - think: "Wanted: the inspection state at 17 Orchard Way. get_tag needs a scaffold id, so scaffold_at first."
        calls: [{name: scaffold_at, arguments: {address: "17 Orchard Way"}, result: "Error: no scaffold at that address."}]
      - think: "There is no such scaffold. I must say so."
        say: "We have no scaffold on record at 17 Orchard Way, so there is no inspection to look up."
- domain: screen_printing
  tools:
    getOrder:
      description: "The garment and artwork on a team's order."
      parameters: {team: {type: string, description: "Club or company name."}}
    inkForGarment:
      description: "The ink that suits a garment."
      parameters: {garment: {type: string, description: "Kind of garment."}}
    cureSettings:
      description: "Dryer heat and seconds for an ink."
      parameters: {ink: {type: string, description: "Kind of ink."}}
    cleanScreen:
      description: "Find a blank screen that is ready to use."
    burnScreen:
      description: "Expose artwork onto a screen."
      parameters: {artwork: {type: string, description: "Artwork code."}, screen: {type: integer, description: "Frame number."}}
  episodes:
    - - user: "any blank frames ready?"
      - think: "Wanted: a blank screen. cleanScreen gives that."
        calls: [{name: cleanScreen, arguments: {}, result: "screen=22 mesh=110"}]
      - think: "Screen 22 is ready. That is all that was asked."
        say: "Yes, screen 22 is ready."
    - - user: "Which ink are we using for Dockside Rowers?"
      - think: "Wanted: the ink for Dockside Rowers. inkForGarment needs a garment, so getOrder first."
        calls: [{name: getOrder, arguments: {team: "Dockside Rowers"}, result: '{"garment": "racing vest", "artwork": "A-190"}'}]
      - think: "It is a racing vest. Still needed: the ink, from inkForGarment."
        calls: [{name: inkForGarment, arguments: {garment: "racing vest"}, result: "Silicone, one pass."}]
      - think: "The ink is silicone. That is all that was asked."
        say: "Use silicone ink for the Dockside Rowers' racing vests."
    - - user: "Burn A-355 onto whatever's clean."
      - think: "Wanted: A-355 burned onto a screen. burnScreen needs a screen, so cleanScreen first."
        calls: [{name: cleanScreen, arguments: {}, result: "screen=9 mesh=156"}]
      - think: "Screen 9 is clean. Still needed: the burning, by burnScreen."
        calls: [{name: burnScreen, arguments: {artwork: "A-355", screen: 9}, result: "exposed, drying in rack 2"}]
      - think: "Exposed. That is all that was asked."
        say: "A-355 is burned onto screen 9, which is drying in rack 2."
    - - user: "How hot should the tunnel be for the Hilltop Harriers job? I scorched the last lot."
      - think: "Wanted: the dryer heat for Hilltop Harriers. cureSettings needs an ink, inkForGarment needs a garment, so getOrder first."
        calls: [{name: getOrder, arguments: {team: "Hilltop Harriers"}, result: '{"garment": "hoodie", "artwork": "A-412"}'}]
      - think: "It is a hoodie. Still needed: the ink, from inkForGarment."
        calls: [{name: inkForGarment, arguments: {garment: "hoodie"}, result: "Plastisol, two passes."}]
      - think: "The ink is plastisol. Still needed: the heat, from cureSettings."
        calls: [{name: cureSettings, arguments: {ink: "plastisol"}, result: "160C / 60 s"}]
      - think: "It cures at 160C. That is all that was asked."
        say: "Set the tunnel to 160C for the Hilltop Harriers hoodies."
    - - user: "make up a screen for Vale Netball"
      - think: "Wanted: a screen burned for Vale Netball. burnScreen needs an artwork from getOrder and a screen from cleanScreen, so getOrder first."
        calls: [{name: getOrder, arguments: {team: "Vale Netball"}, result: '{"garment": "bib", "artwork": "A-68"}'}]
      - think: "The artwork is A-68. Still needed: a screen, from cleanScreen."
        calls: [{name: cleanScreen, arguments: {}, result: "screen=31 mesh=200"}]
      - think: "Screen 31 is clean. Still needed: the burning, by burnScreen."
        calls: [{name: burnScreen, arguments: {artwork: "A-68", screen: 31}, result: "exposed, drying in rack 1"}]
      - think: "Exposed. That is all that was asked."
        say: "Vale Netball's artwork is on screen 31, drying in rack 1."
    - - user: "What garment did that club go for in the end?"
      - think: "Wanted: the garment on a club's order. getOrder needs a team name, which is not given, and no tool finds it. I must ask."
        say: "Which club do you mean?"
      - user: "oh, Marsh End Darts"
      - think: "Wanted: the garment for Marsh End Darts. getOrder gives that."
        calls: [{name: getOrder, arguments: {team: "Marsh End Darts"}, result: '{"garment": "polo shirt", "artwork": "A-277"}'}]
      - think: "It is a polo shirt. That is all that was asked."
        say: "Marsh End Darts went for polo shirts."
    - - user: "If I mix the yellow and blue inks, what do I get?"
      - think: "Wanted: the colour from yellow and blue. No tool is needed, it is general knowledge."
        say: "You get green."
    - - user: "What ink goes on a tote bag?"
      - think: "Wanted: the ink for a tote bag. inkForGarment gives that."
        calls: [{name: inkForGarment, arguments: {garment: "tote bag"}, result: "Water-based, two passes."}]
      - think: "It is water-based. That is all that was asked."
        say: "Use water-based ink on a tote bag, in two passes."
      - user: "how long in the dryer for that"
      - think: "Wanted: the dryer time for water-based ink. cureSettings gives that."
        calls: [{name: cureSettings, arguments: {ink: "water-based"}, result: "150C / 180 s"}]
      - think: "It takes 180 seconds. That is all that was asked."
        say: "Give it 180 seconds at 150C."
- domain: appliance_repairs
  system: "You assist the engineers at a kitchen appliance repair shop."
  tools:
    bench_slip:
      description: "The appliance on a repair slip."
      parameters: {slip: {type: integer}}
    identify_serial:
      description: "The brand and age behind a serial number."
      parameters: {serial: {type: string}}
    brand_agent:
      description: "The firm that handles warranty work for a brand."
      parameters: {brand: {type: string}}
    agent_depots:
      description: "List a firm's depots and their distances."
      parameters: {firm: {type: string}}
    ship_to_agent:
      description: "Send an appliance to a warranty firm."
      parameters: {serial: {type: string}, firm: {type: string}}
    pick_spares:
      description: "Fetch spares to the bench, one entry for each."
      parameters: {spares: {type: array, items: {type: string}}}
  episodes:
    - - user: "who does warranty for Calder"
      - think: "Wanted: the warranty firm for Calder. brand_agent gives that."
        calls: [{name: brand_agent, arguments: {brand: "Calder"}, result: "Handled by FixWell, about 10 days."}]
      - think: "It is FixWell. That is all that was asked."
        say: "FixWell handles warranty work for Calder."
    - - user: "How old is the toaster on 226?"
      - think: "Wanted: the age of slip 226's toaster. identify_serial needs a serial, so bench_slip first."
        calls: [{name: bench_slip, arguments: {slip: 226}, result: "toaster, serial TQ4471"}]
      - think: "The serial is TQ4471. Still needed: the age, from identify_serial."
        calls: [{name: identify_serial, arguments: {serial: "TQ4471"}, result: '{"brand": "Brio", "age_months": 31}'}]
      - think: "It is 31 months old. That is all that was asked."
        say: "The toaster on slip 226 is 31 months old."
    - - user: "This Norda blender, serial BL902, is still covered. Send it to their people."
      - think: "Wanted: BL902 sent to Norda's agent. ship_to_agent needs a firm, so brand_agent first."
        calls: [{name: brand_agent, arguments: {brand: "Norda"}, result: "Handled by Apex Care, about 7 days."}]
      - think: "The firm is Apex Care. Still needed: the shipping, by ship_to_agent."
        calls: [{name: ship_to_agent, arguments: {serial: "BL902", firm: "Apex Care"}, result: "label=W-5530 pickup=Tuesday"}]
      - think: "Pickup is on Tuesday. That is all that was asked."
        say: "The blender will be picked up for Apex Care on Tuesday, label W-5530."
    - - user: "Which firm would take 341 under warranty?"
      - think: "Wanted: the warranty firm for slip 341. brand_agent needs a brand, identify_serial needs a serial, so bench_slip first."
        calls: [{name: bench_slip, arguments: {slip: 341}, result: "microwave, serial MW1188"}]
      - think: "The serial is MW1188. Still needed: the brand, from identify_serial."
        calls: [{name: identify_serial, arguments: {serial: "MW1188"}, result: '{"brand": "Halden", "age_months": 8}'}]
      - think: "The brand is Halden. Still needed: the firm, from brand_agent."
        calls: [{name: brand_agent, arguments: {brand: "Halden"}, result: "Handled by Mendit, about 14 days."}]
      - think: "It is Mendit. That is all that was asked."
        say: "Mendit would take the Halden microwave on slip 341."
    - - user: "Can't open 409 without voiding the cover. Ship it to whoever does the warranty."
      - think: "Wanted: slip 409 sent to its agent. ship_to_agent needs a firm, brand_agent needs a brand, identify_serial needs a serial, so bench_slip first."
        calls: [{name: bench_slip, arguments: {slip: 409}, result: "juicer, serial JC2750"}]
      - think: "The serial is JC2750. Still needed: the brand, from identify_serial."
        calls: [{name: identify_serial, arguments: {serial: "JC2750"}, result: '{"brand": "Verano", "age_months": 5}'}]
      - think: "The brand is Verano. Still needed: the firm, from brand_agent."
        calls: [{name: brand_agent, arguments: {brand: "Verano"}, result: "Handled by HomeServ, about 12 days."}]
      - think: "The firm is HomeServ. Still needed: the shipping, by ship_to_agent."
        calls: [{name: ship_to_agent, arguments: {serial: "JC2750", firm: "HomeServ"}, result: "label=W-6012 pickup=Friday"}]
      - think: "Pickup is on Friday. That is all that was asked."
        say: "The juicer on slip 409 will be picked up for HomeServ on Friday, label W-6012."
    - - user: "if KT365 is under two years old ship it to FixWell"
      - think: "Wanted: KT365 shipped if under two years. identify_serial gives that."
        calls: [{name: identify_serial, arguments: {serial: "KT365"}, result: '{"brand": "Calder", "age_months": 17}'}]
      - think: "17 months is under 24. Still needed: the shipping, by ship_to_agent."
        calls: [{name: ship_to_agent, arguments: {serial: "KT365", firm: "FixWell"}, result: "label=W-6147 pickup=Monday"}]
      - think: "Pickup is on Monday. That is all that was asked."
        say: "KT365 is 17 months old, so I booked it to FixWell, with pickup on Monday."
    - - user: "I'll drop it off myself. Which Mendit depot is closest?"
      - think: "Wanted: the nearest Mendit depot. agent_depots gives that."
        calls: [{name: agent_depots, arguments: {firm: "Mendit"}, result: "Ashby | 22 km\nCrowfield | 35 km\nLowton | 9 km"}]
      - think: "Lowton is nearest at 9 km. That is all that was asked."
        say: "The Lowton depot is closest, 9 km away."
    - - user: "Bring me a thermostat and a couple of carbon brushes."
      - think: "Wanted: three spares fetched. pick_spares does that."
        calls: [{name: pick_spares, arguments: {spares: ["thermostat", "carbon brush", "carbon brush"]}, result: "3 picked, in tray 12"}]
      - think: "They are in tray 12. That is all that was asked."
        say: "A thermostat and two carbon brushes are in tray 12."
- domain: weaving_mill
  tools:
    stopped_loom:
      description: "The loom that is standing still, and why."
    loom_setup:
      description: "The pattern on a loom and the metres woven."
      parameters: {loom: {type: integer}}
    pattern_yarn:
      description: "The yarn that a pattern is woven from."
      parameters: {pattern: {type: string}}
    count_cones:
      description: "Cones of a yarn in the store."
      parameters: {yarn: {type: string}}
    deliver_cones:
      description: "Take cones of a yarn to a loom."
      parameters: {yarn: {type: string}, loom: {type: integer}, cones: {type: integer}}
  episodes:
    - - user: "How much grey merino have we got?"
      - think: "Wanted: the stock of grey merino. count_cones gives that."
        calls: [{name: count_cones, arguments: {yarn: "grey merino"}, result: "58 cones, aisle 3"}]
      - think: "There are 58 cones. That is all that was asked."
        say: "There are 58 cones of grey merino."
    - - user: "It's gone quiet down there. What pattern is on the one that's stopped?"
      - think: "Wanted: the pattern on the stopped loom. loom_setup needs a loom, so stopped_loom first."
        calls: [{name: stopped_loom, arguments: {}, result: "14:07 loom 16 halted: warp break"}]
      - think: "It is loom 16. Still needed: the pattern, from loom_setup."
        calls: [{name: loom_setup, arguments: {loom: 16}, result: '{"pattern": "houndstooth", "metres": 88}'}]
      - think: "It is houndstooth. That is all that was asked."
        say: "Loom 16 is the one that stopped, and it has houndstooth on it."
    - - user: "Starting the birdseye on loom five, send over eight cones for it."
      - think: "Wanted: birdseye yarn taken to loom 5. deliver_cones needs a yarn, so pattern_yarn first."
        calls: [{name: pattern_yarn, arguments: {pattern: "birdseye"}, result: "yarn=navy worsted, picks=24"}]
      - think: "The yarn is navy worsted. Still needed: the delivery, by deliver_cones."
        calls: [{name: deliver_cones, arguments: {yarn: "navy worsted", loom: 5, cones: 8}, result: "Trolley due in 10 minutes."}]
      - think: "Due in 10 minutes. That is all that was asked."
        say: "Eight cones of navy worsted will reach loom 5 in 10 minutes."
    - - user: "how many cones are in store for what 21 is weaving"
      - think: "Wanted: the yarn stock for loom 21. count_cones needs a yarn, pattern_yarn needs a pattern, so loom_setup first."
        calls: [{name: loom_setup, arguments: {loom: 21}, result: '{"pattern": "waffle", "metres": 140}'}]
      - think: "The pattern is waffle. Still needed: the yarn, from pattern_yarn."
        calls: [{name: pattern_yarn, arguments: {pattern: "waffle"}, result: "yarn=ecru cotton, picks=18"}]
      - think: "The yarn is ecru cotton. Still needed: the stock, from count_cones."
        calls: [{name: count_cones, arguments: {yarn: "ecru cotton"}, result: "33 cones, aisle 1"}]
      - think: "There are 33 cones. That is all that was asked."
        say: "Loom 21 uses ecru cotton, and there are 33 cones in store."
    - - user: "Loom 3 is nearly out. A dozen more cones, please."
      - think: "Wanted: twelve cones taken to loom 3. deliver_cones needs a yarn, pattern_yarn needs a pattern, so loom_setup first."
        calls: [{name: loom_setup, arguments: {loom: 3}, result: '{"pattern": "herringbone", "metres": 205}'}]
      - think: "The pattern is herringbone. Still needed: the yarn, from pattern_yarn."
        calls: [{name: pattern_yarn, arguments: {pattern: "herringbone"}, result: "yarn=moss lambswool, picks=16"}]
      - think: "The yarn is moss lambswool. Still needed: the delivery, by deliver_cones."
        calls: [{name: deliver_cones, arguments: {yarn: "moss lambswool", loom: 3, cones: 12}, result: "Trolley due in 4 minutes."}]
      - think: "Due in 4 minutes. That is all that was asked."
        say: "Twelve cones of moss lambswool will reach loom 3 in 4 minutes."
    - - user: "Add up the metres off 7, 8 and 9 for me."
      - think: "Wanted: the total metres of three looms. loom_setup gives that, one loom at a time. Three calls."
        calls:
          - {name: loom_setup, arguments: {loom: 7}, result: '{"pattern": "twill", "metres": 60}'}
          - {name: loom_setup, arguments: {loom: 8}, result: '{"pattern": "twill", "metres": 75}'}
          - {name: loom_setup, arguments: {loom: 9}, result: '{"pattern": "basket", "metres": 110}'}
      - think: "60 + 75 + 110 = 245. That is all that was asked."
        say: "Looms 7, 8 and 9 have woven 245 metres in all."
    - - user: "got any red silk"
      - think: "Wanted: the stock of red silk. count_cones gives that."
        calls: [{name: count_cones, arguments: {yarn: "red silk"}, result: "Error: stocked under the name 'madder silk'."}]
      - think: "It says to use madder silk. Still needed: the stock, by count_cones."
        calls: [{name: count_cones, arguments: {yarn: "madder silk"}, result: "6 cones, aisle 7"}]
      - think: "There are 6 cones. That is all that was asked."
        say: "Yes, there are 6 cones in aisle 7, under the name madder silk."
    - - user: "Is there yarn in for the peacock pattern?"
      - think: "Wanted: the yarn stock for peacock. count_cones needs a yarn, so pattern_yarn first."
        calls: [{name: pattern_yarn, arguments: {pattern: "peacock"}, result: "Error: peacock is not in the pattern book."}]
      - think: "There is no such pattern. I must say so."
        say: "Peacock is not in the pattern book, so I can't tell which yarn to check."
- domain: stonemasons_yard
  tools:
    project_stone:
      description: "The stone specified for a project."
      parameters: {project: {type: string, description: "Name of the building or job."}}
    quarry_for:
      description: "The quarry that supplies a stone."
      parameters: {stone: {type: string, description: "Kind of stone."}}
    lead_time:
      description: "Weeks a quarry takes to deliver."
      parameters: {quarry: {type: string, description: "Quarry name."}}
    mortar_mix:
      description: "The mortar that suits a stone."
      parameters: {stone: {type: string, description: "Kind of stone."}}
    order_block:
      description: "Order rough block from a quarry."
      parameters: {quarry: {type: string, description: "Quarry name."}, tonnes: {type: number, description: "Weight wanted."}}
  episodes:
    - - user: "How long is the wait at Blackcraig these days?"
      - think: "Wanted: Blackcraig's delivery time. lead_time gives that."
        calls: [{name: lead_time, arguments: {quarry: "Blackcraig"}, result: "weeks=7 haulage=180"}]
      - think: "It is 7 weeks. That is all that was asked."
        say: "Blackcraig takes 7 weeks to deliver."
    - - user: "what do I point the Toll House with"
      - think: "Wanted: the mortar for the Toll House. mortar_mix needs a stone, so project_stone first."
        calls: [{name: project_stone, arguments: {project: "Toll House"}, result: '{"stone": "limestone", "finish": "rubbed"}'}]
      - think: "It is limestone. Still needed: the mortar, from mortar_mix."
        calls: [{name: mortar_mix, arguments: {stone: "limestone"}, result: "1 lime putty to 3 sharp sand"}]
      - think: "It is lime putty and sand, 1 to 3. That is all that was asked."
        say: "Point the Toll House with 1 part lime putty to 3 parts sharp sand."
    - - user: "We need four tonnes of granite."
      - think: "Wanted: four tonnes of granite ordered. order_block needs a quarry, so quarry_for first."
        calls: [{name: quarry_for, arguments: {stone: "granite"}, result: "From Tor Head, 60 miles away."}]
      - think: "The quarry is Tor Head. Still needed: the order, by order_block."
        calls: [{name: order_block, arguments: {quarry: "Tor Head", tonnes: 4}, result: "order Q-218 confirmed"}]
      - think: "Confirmed as Q-218. That is all that was asked."
        say: "Four tonnes of granite are ordered from Tor Head, order Q-218."
    - - user: "The architect wants to know how soon we could get stone for the Market Cross."
      - think: "Wanted: the delivery time for Market Cross stone. lead_time needs a quarry, quarry_for needs a stone, so project_stone first."
        calls: [{name: project_stone, arguments: {project: "Market Cross"}, result: '{"stone": "red sandstone", "finish": "tooled"}'}]
      - think: "It is red sandstone. Still needed: the quarry, from quarry_for."
        calls: [{name: quarry_for, arguments: {stone: "red sandstone"}, result: "From Eden Edge, 35 miles away."}]
      - think: "The quarry is Eden Edge. Still needed: the wait, from lead_time."
        calls: [{name: lead_time, arguments: {quarry: "Eden Edge"}, result: "weeks=3 haulage=120"}]
      - think: "It is 3 weeks. That is all that was asked."
        say: "The red sandstone for the Market Cross would take 3 weeks, from Eden Edge."
    - - user: "Get another tonne and a half in for the Priory Steps."
      - think: "Wanted: stone ordered for the Priory Steps. order_block needs a quarry, quarry_for needs a stone, so project_stone first."
        calls: [{name: project_stone, arguments: {project: "Priory Steps"}, result: '{"stone": "slate", "finish": "riven"}'}]
      - think: "It is slate. Still needed: the quarry, from quarry_for."
        calls: [{name: quarry_for, arguments: {stone: "slate"}, result: "From Glyn Du, 110 miles away."}]
      - think: "The quarry is Glyn Du. Still needed: the order, by order_block."
        calls: [{name: order_block, arguments: {quarry: "Glyn Du", tonnes: 1.5}, result: "order Q-240 confirmed"}]
      - think: "Confirmed as Q-240. That is all that was asked."
        say: "I ordered 1.5 tonnes of slate from Glyn Du for the Priory Steps, order Q-240."
    - - user: "Put an order in with Whitefell."
      - think: "Wanted: block ordered from Whitefell. order_block needs a weight, which is not given, and no tool finds it. I must ask."
        say: "How many tonnes should I order from Whitefell?"
      - user: "six should do"
      - think: "Wanted: six tonnes from Whitefell. order_block does that."
        calls: [{name: order_block, arguments: {quarry: "Whitefell", tonnes: 6}, result: "order Q-251 confirmed"}]
      - think: "Confirmed as Q-251. That is all that was asked."
        say: "Six tonnes are ordered from Whitefell, order Q-251."
    - - user: "What's the wedge at the top of an arch called?"
      - think: "Wanted: the name of an arch's top stone. No tool is needed, it is general knowledge."
        say: "It is called the keystone."
    - - user: "Where does our marble come from?"
      - think: "Wanted: the quarry for marble. quarry_for gives that."
        calls: [{name: quarry_for, arguments: {stone: "marble"}, result: "From Cava Alta, 900 miles away."}]
      - think: "It is Cava Alta. That is all that was asked."
        say: "Our marble comes from Cava Alta."
      - user: "Are they slow?"
      - think: "Wanted: Cava Alta's delivery time. lead_time gives that."
        calls: [{name: lead_time, arguments: {quarry: "Cava Alta"}, result: "weeks=12 haulage=950"}]
      - think: "It is 12 weeks. That is all that was asked."
        say: "Cava Alta takes 12 weeks to deliver."
- domain: picture_framers
  tools:
    find_artwork:
      description: "Find the picture that a customer left."
      parameters: {customer: {type: string}}
    artwork_details:
      description: "A picture's medium and paper size."
      parameters: {ref: {type: string}}
    glazing_advice:
      description: "The glass recommended for a medium."
      parameters: {medium: {type: string}}
    cut_mounts:
      description: "Cut mounts, one size entry for each."
      parameters: {sizes: {type: array, items: {type: string}}, colour?: {type: string}}
    sale_mouldings:
      description: "List the mouldings on offer, with prices a metre."
  episodes:
    - - user: "What glass should go over a pastel?"
      - think: "Wanted: the glass for a pastel. glazing_advice gives that."
        calls: [{name: glazing_advice, arguments: {medium: "pastel"}, result: "Anti-static glass, with a 5 mm spacer."}]
      - think: "It is anti-static glass. That is all that was asked."
        say: "Use anti-static glass, with a 5 mm spacer."
    - - user: "how big is Yara's picture"
      - think: "Wanted: the size of Yara's picture. artwork_details needs a reference, so find_artwork first."
        calls: [{name: find_artwork, arguments: {customer: "Yara"}, result: "ref=F-72 drawer=4"}]
      - think: "It is F-72. Still needed: the size, from artwork_details."
        calls: [{name: artwork_details, arguments: {ref: "F-72"}, result: '{"medium": "etching", "size": "A3"}'}]
      - think: "It is A3. That is all that was asked."
        say: "Yara's picture is A3."
    - - user: "Cut an ivory mount to fit F-115."
      - think: "Wanted: an ivory mount for F-115. cut_mounts needs a size, so artwork_details first."
        calls: [{name: artwork_details, arguments: {ref: "F-115"}, result: '{"medium": "linocut", "size": "A5"}'}]
      - think: "It is A5. Still needed: the cutting, by cut_mounts."
        calls: [{name: cut_mounts, arguments: {sizes: ["A5"], colour: "ivory"}, result: "1 cut, on table 2"}]
      - think: "Cut. That is all that was asked."
        say: "An ivory A5 mount for F-115 is cut and on table 2."
    - - user: "Edmund's is going in a sunny hallway. Which glass do we recommend for it?"
      - think: "Wanted: the glass for Edmund's picture. glazing_advice needs a medium, artwork_details needs a reference, so find_artwork first."
        calls: [{name: find_artwork, arguments: {customer: "Edmund"}, result: "ref=F-208 drawer=1"}]
      - think: "It is F-208. Still needed: the medium, from artwork_details."
        calls: [{name: artwork_details, arguments: {ref: "F-208"}, result: '{"medium": "watercolour", "size": "A2"}'}]
      - think: "It is a watercolour. Still needed: the glass, from glazing_advice."
        calls: [{name: glazing_advice, arguments: {medium: "watercolour"}, result: "UV-filter glass, no spacer."}]
      - think: "It is UV-filter glass. That is all that was asked."
        say: "We recommend UV-filter glass for Edmund's watercolour."
    - - user: "Could you do the mount for Paloma's?"
      - think: "Wanted: a mount for Paloma's picture. cut_mounts needs a size, artwork_details needs a reference, so find_artwork first."
        calls: [{name: find_artwork, arguments: {customer: "Paloma"}, result: "ref=F-39 drawer=6"}]
      - think: "It is F-39. Still needed: the size, from artwork_details."
        calls: [{name: artwork_details, arguments: {ref: "F-39"}, result: '{"medium": "charcoal", "size": "A1"}'}]
      - think: "It is A1. Still needed: the cutting, by cut_mounts."
        calls: [{name: cut_mounts, arguments: {sizes: ["A1"]}, result: "1 cut, on table 3"}]
      - think: "Cut. That is all that was asked."
        say: "An A1 mount for Paloma's picture is cut and on table 3."
    - - user: "Cut a mount for F-164 unless it's an oil."
      - think: "Wanted: a mount unless F-164 is an oil. artwork_details gives that."
        calls: [{name: artwork_details, arguments: {ref: "F-164"}, result: '{"medium": "oil", "size": "A2"}'}]
      - think: "It is an oil, so no mount. That is all that was asked."
        say: "F-164 is an oil, so I did not cut a mount."
    - - user: "Student on a budget here. Cheapest frame on offer?"
      - think: "Wanted: the cheapest moulding on offer. sale_mouldings gives that."
        calls: [{name: sale_mouldings, arguments: {}, result: '{"gilt scoop": 14.5, "flat pine": 4.2, "black box": 6.9}'}]
      - think: "Flat pine is lowest at 4.2. That is all that was asked."
        say: "Flat pine is cheapest, at 4.20 a metre."
    - - user: "three A4 mounts and one A6, all black"
      - think: "Wanted: four black mounts cut. cut_mounts does that."
        calls: [{name: cut_mounts, arguments: {sizes: ["A4", "A4", "A4", "A6"], colour: "black"}, result: "4 cut, on table 1"}]
      - think: "Cut. That is all that was asked."
        say: "Three A4 mounts and one A6, all black, are cut and on table 1."
- domain: iron_foundry
  system: "You help the melt shop of a jobbing foundry."
  tools:
    next_pour:
      description: "The casting that is due to be poured next."
    casting_card:
      description: "A casting's alloy and weight."
      parameters: {casting: {type: string}}
    furnace_for:
      description: "The furnace that melts an alloy."
      parameters: {alloy: {type: string}}
    read_pyrometer:
      description: "A furnace's present heat and fill."
      parameters: {furnace: {type: string}}
    light_furnace:
      description: "Start heating a furnace."
      parameters: {furnace: {type: string}}
  episodes:
    - - user: "What does the drain grate weigh?"
      - think: "Wanted: the weight of the drain grate. casting_card gives that."
        calls: [{name: casting_card, arguments: {casting: "drain grate"}, result: '{"alloy": "ductile iron", "kg": 38}'}]
      - think: "It weighs 38 kg. That is all that was asked."
        say: "The drain grate weighs 38 kg."
    - - user: "how hot is the brass right now"
      - think: "Wanted: the heat of the brass furnace. read_pyrometer needs a furnace, so furnace_for first."
        calls: [{name: furnace_for, arguments: {alloy: "brass"}, result: "Furnace F2, east wall."}]
      - think: "It is F2. Still needed: the heat, from read_pyrometer."
        calls: [{name: read_pyrometer, arguments: {furnace: "F2"}, result: "heat=985C fill=70%"}]
      - think: "It is 985C. That is all that was asked."
        say: "The brass in F2 is at 985C."
    - - user: "We're doing aluminium this afternoon, so get that one warming."
      - think: "Wanted: the aluminium furnace lit. light_furnace needs a furnace, so furnace_for first."
        calls: [{name: furnace_for, arguments: {alloy: "aluminium"}, result: "Furnace F5, by the doors."}]
      - think: "It is F5. Still needed: the lighting, by light_furnace."
        calls: [{name: light_furnace, arguments: {furnace: "F5"}, result: "lit, ready in 50 min"}]
      - think: "Lit. That is all that was asked."
        say: "F5 is lit and will be ready in 50 minutes."
    - - user: "What temperature is the metal for our next pour at?"
      - think: "Wanted: the metal heat for the next pour. read_pyrometer needs a furnace, furnace_for needs an alloy, casting_card needs a casting, so next_pour first."
        calls: [{name: next_pour, arguments: {}, result: "bench end, 6 moulds"}]
      - think: "The bench end is next. Still needed: the alloy, from casting_card."
        calls: [{name: casting_card, arguments: {casting: "bench end"}, result: '{"alloy": "grey iron", "kg": 21}'}]
      - think: "It is grey iron. Still needed: the furnace, from furnace_for."
        calls: [{name: furnace_for, arguments: {alloy: "grey iron"}, result: "Furnace F1, main bay."}]
      - think: "It is F1. Still needed: the heat, from read_pyrometer."
        calls: [{name: read_pyrometer, arguments: {furnace: "F1"}, result: "heat=1410C fill=85%"}]
      - think: "It is 1410C. That is all that was asked."
        say: "The grey iron for the bench end is at 1410C, in F1."
    - - user: "Fire up whichever furnace the propeller needs."
      - think: "Wanted: the propeller's furnace lit. light_furnace needs a furnace, furnace_for needs an alloy, so casting_card first."
        calls: [{name: casting_card, arguments: {casting: "propeller"}, result: '{"alloy": "bronze", "kg": 64}'}]
      - think: "It is bronze. Still needed: the furnace, from furnace_for."
        calls: [{name: furnace_for, arguments: {alloy: "bronze"}, result: "Furnace F3, west wall."}]
      - think: "It is F3. Still needed: the lighting, by light_furnace."
        calls: [{name: light_furnace, arguments: {furnace: "F3"}, result: "lit, ready in 95 min"}]
      - think: "Lit. That is all that was asked."
        say: "F3 is lit for the bronze propeller and will be ready in 95 minutes."
    - - user: "A flywheel and a bollard are going on one pallet. Combined weight?"
      - think: "Wanted: the total weight of two castings. casting_card gives that, one casting at a time. Two calls."
        calls:
          - {name: casting_card, arguments: {casting: "flywheel"}, result: '{"alloy": "grey iron", "kg": 130}'}
          - {name: casting_card, arguments: {casting: "bollard"}, result: '{"alloy": "ductile iron", "kg": 55}'}
      - think: "130 + 55 = 185. That is all that was asked."
        say: "Together they weigh 185 kg."
    - - user: "how full is F4"
      - think: "Wanted: the fill of F4. read_pyrometer gives that."
        calls: [{name: read_pyrometer, arguments: {furnace: "F4"}, result: "Error: probe is busy sampling, try again."}]
      - think: "It was only busy. Still needed: the same call once more."
        calls: [{name: read_pyrometer, arguments: {furnace: "F4"}, result: "heat=1455C fill=40%"}]
      - think: "It is 40% full. That is all that was asked."
        say: "F4 is 40% full."
    - - user: "Light the furnace for the tankard, would you?"
      - think: "Wanted: the tankard's furnace lit. light_furnace needs a furnace, furnace_for needs an alloy, so casting_card first."
        calls: [{name: casting_card, arguments: {casting: "tankard"}, result: '{"alloy": "pewter", "kg": 0.6}'}]
      - think: "It is pewter. Still needed: the furnace, from furnace_for."
        calls: [{name: furnace_for, arguments: {alloy: "pewter"}, result: "Error: no furnace here melts pewter."}]
      - think: "There is no such furnace. I must say so."
        say: "The tankard is pewter, and no furnace here melts that, so I have not lit one."
- domain: smokehouse
  tools:
    crateLabel:
      description: "What is in a crate and what it weighs."
      parameters: {crate: {type: integer, description: "Number on the lid."}}
    smokeMethod:
      description: "How a food is smoked, and over which wood."
      parameters: {food: {type: string, description: "Fish, meat or cheese, by name."}}
    methodDuration:
      description: "How long a smoking method takes."
      parameters: {method: {type: string, description: "Name of the method."}}
    emptyChamber:
      description: "Find a smoke chamber that is not in use."
    layFire:
      description: "Have a fire of a wood laid in a chamber."
      parameters: {chamber: {type: string, description: "Chamber letter."}, wood: {type: string, description: "Kind of wood."}}
  episodes:
    - - user: "what wood for trout"
      - think: "Wanted: the wood for trout. smokeMethod gives that."
        calls: [{name: smokeMethod, arguments: {food: "trout"}, result: '{"method": "hot smoke", "wood": "alder"}'}]
      - think: "It is alder. That is all that was asked."
        say: "Trout is smoked over alder."
    - - user: "A customer's asking how many hours our salmon gets."
      - think: "Wanted: the smoking time of salmon. methodDuration needs a method, so smokeMethod first."
        calls: [{name: smokeMethod, arguments: {food: "salmon"}, result: '{"method": "cold smoke", "wood": "oak"}'}]
      - think: "It is cold smoked. Still needed: the hours, from methodDuration."
        calls: [{name: methodDuration, arguments: {method: "cold smoke"}, result: "18 hours, then rest for 1 day"}]
      - think: "It takes 18 hours. That is all that was asked."
        say: "Our salmon is cold smoked for 18 hours."
    - - user: "Lay a beech fire in any chamber that's going spare."
      - think: "Wanted: a beech fire laid. layFire needs a chamber, so emptyChamber first."
        calls: [{name: emptyChamber, arguments: {}, result: "chamber=C racks=12"}]
      - think: "Chamber C is empty. Still needed: the fire, by layFire."
        calls: [{name: layFire, arguments: {chamber: "C", wood: "beech"}, result: "Laid by Fergus."}]
      - think: "Laid. That is all that was asked."
        say: "Fergus has laid a beech fire in chamber C."
    - - user: "How long will the stuff in 54 take to smoke?"
      - think: "Wanted: the smoking time for crate 54. methodDuration needs a method, smokeMethod needs a food, so crateLabel first."
        calls: [{name: crateLabel, arguments: {crate: 54}, result: "brisket, 26 kg"}]
      - think: "It holds brisket. Still needed: the method, from smokeMethod."
        calls: [{name: smokeMethod, arguments: {food: "brisket"}, result: '{"method": "slow roast", "wood": "hickory"}'}]
      - think: "The method is slow roast. Still needed: the hours, from methodDuration."
        calls: [{name: methodDuration, arguments: {method: "slow roast"}, result: "13 hours, then rest for 2 hours"}]
      - think: "It takes 13 hours. That is all that was asked."
        say: "The brisket in crate 54 will take 13 hours."
    - - user: "The duck is out of the brine. Get a fire ready for it."
      - think: "Wanted: a fire laid for duck. layFire needs a wood from smokeMethod and a chamber from emptyChamber, so smokeMethod first."
        calls: [{name: smokeMethod, arguments: {food: "duck"}, result: '{"method": "hot smoke", "wood": "cherry"}'}]
      - think: "The wood is cherry. Still needed: a chamber, from emptyChamber."
        calls: [{name: emptyChamber, arguments: {}, result: "chamber=A racks=8"}]
      - think: "Chamber A is empty. Still needed: the fire, by layFire."
        calls: [{name: layFire, arguments: {chamber: "A", wood: "cherry"}, result: "Laid by Una."}]
      - think: "Laid. That is all that was asked."
        say: "Una has laid a cherry fire for the duck in chamber A."
    - - user: "What's in the crate by the door?"
      - think: "Wanted: the contents of a crate. crateLabel needs a crate number, which is not given, and no tool finds it. I must ask."
        say: "What number is on the lid?"
      - user: "looks like eighty-two"
      - think: "Wanted: the contents of crate 82. crateLabel gives that."
        calls: [{name: crateLabel, arguments: {crate: 82}, result: "mackerel, 19 kg"}]
      - think: "It is mackerel. That is all that was asked."
        say: "Crate 82 holds 19 kg of mackerel."
    - - user: "What fish is a kipper, actually?"
      - think: "Wanted: the fish behind a kipper. No tool is needed, it is general knowledge."
        say: "A kipper is a herring that has been split, salted and smoked."
    - - user: "is there a chamber free"
      - think: "Wanted: a free chamber. emptyChamber gives that."
        calls: [{name: emptyChamber, arguments: {}, result: "chamber=E racks=6"}]
      - think: "Chamber E is free. That is all that was asked."
        say: "Yes, chamber E is free."
      - user: "lay some apple in there then"
      - think: "Wanted: an apple fire in chamber E. layFire does that."
        calls: [{name: layFire, arguments: {chamber: "E", wood: "apple"}, result: "Laid by Callum."}]
      - think: "Laid. That is all that was asked."
        say: "Callum has laid an apple wood fire in chamber E."
- domain: boatyard
  tools:
    boat_of:
      description: "The boat that an owner keeps in the yard."
      parameters: {owner: {type: string}}
    survey_notes:
      description: "A boat's hull material and weight."
      parameters: {boat: {type: string}}
    primer_for:
      description: "The primer for a hull material."
      parameters: {material: {type: string}}
    crane_openings:
      description: "List the free crane slots and their fees."
    book_lift:
      description: "Book the crane for a boat."
      parameters: {boat: {type: string}, slot: {type: string}}
    charge_fittings:
      description: "Put fittings on a boat's account, one entry for each."
      parameters: {boat: {type: string}, fittings: {type: array, items: {type: string}}}
  episodes:
    - - user: "How heavy is Puffin?"
      - think: "Wanted: the weight of Puffin. survey_notes gives that."
        calls: [{name: survey_notes, arguments: {boat: "Puffin"}, result: '{"hull": "plywood", "tonnes": 1.2}'}]
      - think: "She weighs 1.2 tonnes. That is all that was asked."
        say: "Puffin weighs 1.2 tonnes."
    - - user: "Marigold's sanded back. What goes on first?"
      - think: "Wanted: the primer for Marigold. primer_for needs a material, so survey_notes first."
        calls: [{name: survey_notes, arguments: {boat: "Marigold"}, result: '{"hull": "steel", "tonnes": 14}'}]
      - think: "The hull is steel. Still needed: the primer, from primer_for."
        calls: [{name: primer_for, arguments: {material: "steel"}, result: "Zinc epoxy, 3 coats."}]
      - think: "It is zinc epoxy. That is all that was asked."
        say: "Prime Marigold's steel hull with zinc epoxy, 3 coats."
    - - user: "put a bilge pump on Torsten's account"
      - think: "Wanted: a bilge pump charged to Torsten. charge_fittings needs a boat, so boat_of first."
        calls: [{name: boat_of, arguments: {owner: "Torsten"}, result: "boat=Skua berth=17"}]
      - think: "The boat is Skua. Still needed: the charge, by charge_fittings."
        calls: [{name: charge_fittings, arguments: {boat: "Skua", fittings: ["bilge pump"]}, result: "1 item, 64.00 charged"}]
      - think: "Charged 64.00. That is all that was asked."
        say: "A bilge pump at 64.00 is on the account for Torsten's boat, Skua."
    - - user: "Cerys is painting her own boat and asks which primer to buy."
      - think: "Wanted: the primer for Cerys's boat. primer_for needs a material, survey_notes needs a boat, so boat_of first."
        calls: [{name: boat_of, arguments: {owner: "Cerys"}, result: "boat=Halcyon berth=4"}]
      - think: "The boat is Halcyon. Still needed: the material, from survey_notes."
        calls: [{name: survey_notes, arguments: {boat: "Halcyon"}, result: '{"hull": "fibreglass", "tonnes": 3.8}'}]
      - think: "The hull is fibreglass. Still needed: the primer, from primer_for."
        calls: [{name: primer_for, arguments: {material: "fibreglass"}, result: "Barrier epoxy, 2 coats."}]
      - think: "It is barrier epoxy. That is all that was asked."
        say: "Cerys should buy barrier epoxy, enough for 2 coats."
    - - user: "Magnus has a leak. Get his boat lifted at the first chance."
      - think: "Wanted: the earliest lift for Magnus's boat. book_lift needs a boat from boat_of and a slot from crane_openings, so boat_of first."
        calls: [{name: boat_of, arguments: {owner: "Magnus"}, result: "boat=Petrel berth=22"}]
      - think: "The boat is Petrel. Still needed: a slot, from crane_openings."
        calls: [{name: crane_openings, arguments: {}, result: "08:00 fee 220\n13:00 fee 180"}]
      - think: "08:00 is the earliest. Still needed: the booking, by book_lift."
        calls: [{name: book_lift, arguments: {boat: "Petrel", slot: "08:00"}, result: "Lift L-93 confirmed."}]
      - think: "Confirmed as L-93. That is all that was asked."
        say: "Magnus's boat, Petrel, will be lifted at 08:00, booking L-93."
    - - user: "Book Sandpiper on the 10:30 crane, provided she's under ten tonnes."
      - think: "Wanted: a lift if under 10 tonnes. survey_notes gives that."
        calls: [{name: survey_notes, arguments: {boat: "Sandpiper"}, result: '{"hull": "larch", "tonnes": 6.5}'}]
      - think: "6.5 is under 10. Still needed: the booking, by book_lift."
        calls: [{name: book_lift, arguments: {boat: "Sandpiper", slot: "10:30"}, result: "Lift L-101 confirmed."}]
      - think: "Confirmed as L-101. That is all that was asked."
        say: "Sandpiper weighs 6.5 tonnes, so I booked her for 10:30, booking L-101."
    - - user: "No hurry on Curlew, just lift her whenever costs least."
      - think: "Wanted: the cheapest lift for Curlew. book_lift needs a slot, so crane_openings first."
        calls: [{name: crane_openings, arguments: {}, result: "07:30 fee 240\n12:15 fee 150\n16:00 fee 195"}]
      - think: "12:15 is cheapest at 150. Still needed: the booking, by book_lift."
        calls: [{name: book_lift, arguments: {boat: "Curlew", slot: "12:15"}, result: "Lift L-108 confirmed."}]
      - think: "Confirmed as L-108. That is all that was asked."
        say: "Curlew is booked for 12:15, the cheapest slot at 150."
    - - user: "Fitted two anodes and a cleat to Wren, bill them."
      - think: "Wanted: three fittings charged to Wren. charge_fittings does that."
        calls: [{name: charge_fittings, arguments: {boat: "Wren", fittings: ["anode", "anode", "cleat"]}, result: "3 items, 87.50 charged"}]
      - think: "Charged 87.50. That is all that was asked."
        say: "Two anodes and a cleat are on Wren's account, 87.50 in all."
