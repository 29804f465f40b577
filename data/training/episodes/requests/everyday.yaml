- domain: road_distance
  tools:
    get_driving_distance:
      description: "Returns the distance by road between two places."
      parameters:
        origin: {type: string, description: "The place where the drive starts."}
        destination: {type: string, description: "The place where the drive ends."}
        unit?: {type: string, enum: [km, miles], description: "The unit of the result, km by default."}
        avoid_tolls?: {type: boolean, description: "Whether to keep off toll roads, false by default."}
  episodes:
    - - user: "How far is it by car from Nantes to Limoges if I stay off the toll roads?"
      - think: "Wanted: a toll-free driving distance. get_driving_distance gives that. One call."
        calls: [{name: get_driving_distance, arguments: {origin: "Nantes", destination: "Limoges", avoid_tolls: true}}]
    - - user: "What is the speed limit on the road from Graz to Maribor?"
      - think: "Wanted: a road's speed limit. get_driving_distance gives a distance, a different thing. No tool fits."
        say: "No tool here can look up speed limits."
    - - user: "My sister and I are planning a road trip for the spring. We leave from Tulsa and spend the first night in Wichita, then carry on to Omaha to see our cousin, and finally drive from there to Duluth, where we have rented a cabin. Can you tell me the length of each leg in miles?"
      - think: "Wanted: the length of three legs. get_driving_distance gives that, one leg at a time: to Wichita, Omaha and Duluth. Three calls."
        calls:
          - {name: get_driving_distance, arguments: {origin: "Tulsa", destination: "Wichita", unit: miles}}
          - {name: get_driving_distance, arguments: {origin: "Wichita", destination: "Omaha", unit: miles}}
          - {name: get_driving_distance, arguments: {origin: "Omaha", destination: "Duluth", unit: miles}}
    - - user: "What do you call a baby kangaroo?"
      - think: "Wanted: the word for a young kangaroo. get_driving_distance gives road distances, a different thing. No tool fits."
        say: "A baby kangaroo is called a joey."
- domain: forecast_desk
  tools:
    weather_get_forecast:
      description: "Gets the daily weather forecast for a US city."
      parameters:
        location: {type: string, description: "The city and state, written as City, ST."}
        days: {type: integer, description: "The number of days to forecast."}
        include_wind?: {type: boolean, description: "Whether to add wind speeds, false by default."}
    weather_get_past:
      description: "Gets the weather recorded in a US city on a past date."
      parameters:
        location: {type: string, description: "The city and state, written as City, ST."}
        date: {type: string, description: "The date, as YYYY-MM-DD."}
  episodes:
    - - user: "Was it raining in Eugene, Oregon on March 9, 2018?"
      - think: "Wanted: the weather on a past day. weather_get_past gives that. One call."
        calls: [{name: weather_get_past, arguments: {location: "Eugene, OR", date: "2018-03-09"}}]
    - - user: "Give me the forecasts for Boise, Idaho and Mobile, Alabama, for 4 and 6 days respectively."
      - think: "Wanted: forecasts for two cities. weather_get_forecast gives that, one city at a time: Boise and Mobile. Two calls."
        calls:
          - {name: weather_get_forecast, arguments: {location: "Boise, ID", days: 4}}
          - {name: weather_get_forecast, arguments: {location: "Mobile, AL", days: 6}}
    - - user: "I will be camping near Flagstaff, Arizona for the next week. What should I expect, wind included?"
      - think: "Wanted: a week's forecast with wind. weather_get_forecast gives that. One call."
        calls: [{name: weather_get_forecast, arguments: {location: "Flagstaff, AZ", days: 7, include_wind: true}}]
    - - user: "What was the weather in Fargo, ND on 2 January 2016, and on the same day in 2017?"
      - think: "Wanted: the weather on two past days. weather_get_past gives that, one date at a time: 2016 and 2017. Two calls."
        calls:
          - {name: weather_get_past, arguments: {location: "Fargo, ND", date: "2016-01-02"}}
          - {name: weather_get_past, arguments: {location: "Fargo, ND", date: "2017-01-02"}}
- domain: recipe_finder
  tools:
    findRecipes:
      description: "Finds recipes that use a given set of ingredients."
      parameters:
        ingredients: {type: array, items: {type: string}, description: "The ingredients that the dish must contain."}
        diet?: {type: string, enum: [vegan, vegetarian, gluten_free], description: "A diet that the dish must suit."}
        maxMinutes?: {type: integer, description: "The longest cooking time, in minutes."}
  episodes:
    - - user: "Order two kilos of leeks and some feta to my house."
      - think: "Wanted: a grocery delivery. findRecipes gives recipes, a different thing. No tool fits."
        say: "No tool here can order groceries."
    - - user: "I have chickpeas, kale and lemon, and only half an hour. What can I make?"
      - think: "Wanted: a quick dish from three ingredients. findRecipes gives that. One call."
        calls: [{name: findRecipes, arguments: {ingredients: ["chickpeas", "kale", "lemon"], maxMinutes: 30}}]
    - - user: "Who painted The Night Watch?"
      - think: "Wanted: a painter's name. findRecipes gives recipes, a different thing. No tool fits."
        say: "Rembrandt painted The Night Watch."
    - - user: "Find a vegan recipe with squash and sage, and a separate gluten-free one with cod and fennel."
      - think: "Wanted: recipes for two dishes. findRecipes gives that, one dish at a time: squash and cod. Two calls."
        calls:
          - {name: findRecipes, arguments: {ingredients: ["squash", "sage"], diet: vegan}}
          - {name: findRecipes, arguments: {ingredients: ["cod", "fennel"], diet: gluten_free}}
- domain: shop_discounts
  tools:
    calculate_sale_price:
      description: "Calculates the price of an item after a discount."
      parameters:
        list_price: {type: number, description: "The price before the discount."}
        discount: {type: number, description: "The discount as a decimal, such as 0.1 for 10%."}
        sales_tax?: {type: number, description: "The sales tax as a decimal, 0 by default."}
  episodes:
    - - user: "What would a $140 coat and a $65 scarf each cost at 20% off, and at 35% off?"
      - think: "Wanted: two prices at two discounts. calculate_sale_price gives that, one pair at a time: 140 and 65, each at 20% and 35%. Four calls."
        calls:
          - {name: calculate_sale_price, arguments: {list_price: 140, discount: 0.2}}
          - {name: calculate_sale_price, arguments: {list_price: 140, discount: 0.35}}
          - {name: calculate_sale_price, arguments: {list_price: 65, discount: 0.2}}
          - {name: calculate_sale_price, arguments: {list_price: 65, discount: 0.35}}
    - - user: "These $80 boots are half price. What will I pay?"
      - think: "Wanted: the price after a discount. calculate_sale_price gives that. One call."
        calls: [{name: calculate_sale_price, arguments: {list_price: 80, discount: 0.5}}]
    - - user: "When does the 25% discount on the $90 kettle end?"
      - think: "Wanted: the end of a sale. calculate_sale_price gives a reduced price, a different thing. No tool fits."
        say: "No tool here can tell when a sale ends."
    - - user: "Find the final price of a $412 armchair with 15% off and 6.5% sales tax."
      - think: "Wanted: a discounted price with tax. calculate_sale_price gives that. One call."
        calls: [{name: calculate_sale_price, arguments: {list_price: 412, discount: 0.15, sales_tax: 0.065}}]
- domain: home_listings
  tools:
    realty_search_sales:
      description: "Searches for homes that are for sale in a town."
      parameters:
        town: {type: string, description: "The name of the town."}
        bedrooms: {type: integer, description: "The number of bedrooms."}
        price_range?: {type: object, properties: {min: {type: integer}, max: {type: integer}}, description: "The lowest and highest asking price."}
    realty_search_rentals:
      description: "Searches for homes that are for rent in a town."
      parameters:
        town: {type: string, description: "The name of the town."}
        max_rent: {type: integer, description: "The highest monthly rent."}
        furnished?: {type: boolean, description: "Whether the home must be furnished."}
  episodes:
    - - user: "We want to buy a three-bedroom house in Stroud for between 280k and 350k."
      - think: "Wanted: houses for sale in Stroud. realty_search_sales gives that. One call."
        calls: [{name: realty_search_sales, arguments: {town: "Stroud", bedrooms: 3, price_range: {min: 280000, max: 350000}}}]
    - - user: "Who owns the four-bedroom house at 18 Mill Lane in Ludlow?"
      - think: "Wanted: a house's owner. realty_search_sales gives homes for sale, a different thing. No tool fits."
        say: "No tool here can look up who owns a house."
    - - user: "I start a new job in the autumn and could commute from a few places. In Derby I could manage rent of up to 850 a month, while in Belper the train fare means I could only go to 720, and in Matlock no more than 690. I own no furniture at all, so it has to be furnished. What is available in each?"
      - think: "Wanted: furnished rentals in three towns. realty_search_rentals gives that, one town at a time: Derby, Belper and Matlock. Three calls."
        calls:
          - {name: realty_search_rentals, arguments: {town: "Derby", max_rent: 850, furnished: true}}
          - {name: realty_search_rentals, arguments: {town: "Belper", max_rent: 720, furnished: true}}
          - {name: realty_search_rentals, arguments: {town: "Matlock", max_rent: 690, furnished: true}}
    - - user: "Is there anywhere to live in Galway for 1,400 a month or less?"
      - think: "Wanted: rentals in Galway. realty_search_rentals gives that. One call."
        calls: [{name: realty_search_rentals, arguments: {town: "Galway", max_rent: 1400}}]
- domain: solicitor_directory
  tools:
    find_lawyer:
      description: "Finds lawyers in a city who practise in a given field."
      parameters:
        city: {type: string, description: "The city to search in."}
        field: {type: string, enum: [family, employment, immigration, criminal, probate], description: "The field of law."}
        max_hourly_fee?: {type: integer, description: "The highest acceptable fee per hour."}
  episodes:
    - - user: "How many strings does a violin have?"
      - think: "Wanted: a fact about violins. find_lawyer gives lawyers, a different thing. No tool fits."
        say: "A violin has four strings."
    - - user: "My boss sacked me without notice and I need someone in Leeds to take my case."
      - think: "Wanted: an employment lawyer in Leeds. find_lawyer gives that. One call."
        calls: [{name: find_lawyer, arguments: {city: "Leeds", field: employment}}]
    - - user: "How many criminal trials were held in Cardiff in 2021?"
      - think: "Wanted: a count of trials. find_lawyer gives lawyers, a different thing. No tool fits."
        say: "No tool here can look up trial statistics."
    - - user: "Find immigration lawyers in Tucson and in Fresno who charge at most $275 an hour."
      - think: "Wanted: immigration lawyers in two cities. find_lawyer gives that, one city at a time: Tucson and Fresno. Two calls."
        calls:
          - {name: find_lawyer, arguments: {city: "Tucson", field: immigration, max_hourly_fee: 275}}
          - {name: find_lawyer, arguments: {city: "Fresno", field: immigration, max_hourly_fee: 275}}
- domain: treaty_records
  tools:
    history_get_treaty:
      description: "Returns one kind of fact about a historical treaty."
      parameters:
        treaty: {type: string, description: "The name of the treaty."}
        fact: {type: string, enum: [date, signatories, terms], description: "The fact to return."}
  episodes:
    - - user: "When was the Treaty of Waitangi signed?"
      - think: "Wanted: a treaty's date. history_get_treaty gives that. One call."
        calls: [{name: history_get_treaty, arguments: {treaty: "Treaty of Waitangi", fact: date}}]
    - - user: "Tell me the signatories and the terms of both the Treaty of Nerchinsk and the Treaty of Kiel."
      - think: "Wanted: two facts about two treaties. history_get_treaty gives that, one pair at a time: Nerchinsk and Kiel, each with signatories and terms. Four calls."
        calls:
          - {name: history_get_treaty, arguments: {treaty: "Treaty of Nerchinsk", fact: signatories}}
          - {name: history_get_treaty, arguments: {treaty: "Treaty of Nerchinsk", fact: terms}}
          - {name: history_get_treaty, arguments: {treaty: "Treaty of Kiel", fact: signatories}}
          - {name: history_get_treaty, arguments: {treaty: "Treaty of Kiel", fact: terms}}
    - - user: "Book me a haircut for Saturday morning."
      - think: "Wanted: a haircut booking. history_get_treaty gives treaty facts, a different thing. No tool fits."
        say: "No tool here can book a haircut."
    - - user: "How much would a framed replica of the Treaty of Utrecht cost?"
      - think: "Wanted: the price of a replica. history_get_treaty gives dates, signatories and terms, a different thing. No tool fits."
        say: "No tool here can look up the price of a replica."
- domain: social_indicators
  tools:
    get_literacy_rate:
      description: "Returns the adult literacy rate of a country in a given year."
      parameters:
        country: {type: string, description: "The name of the country."}
        year: {type: integer, description: "The year of the figure."}
        sex?: {type: string, enum: [female, male, all], description: "The group to count, all by default."}
    get_household_size:
      description: "Returns the average number of people per household in a country."
      parameters:
        country: {type: string, description: "The name of the country."}
        year?: {type: integer, description: "The year of the figure, the latest by default."}
    get_urban_share:
      description: "Returns the share of a country's people who live in towns and cities."
      parameters:
        country: {type: string, description: "The name of the country."}
        year: {type: integer, description: "The year of the figure."}
  episodes:
    - - user: "How urban was Ghana in 1970, 1995 and 2020?"
      - think: "Wanted: Ghana's urban share in three years. get_urban_share gives that, one year at a time: 1970, 1995 and 2020. Three calls."
        calls:
          - {name: get_urban_share, arguments: {country: "Ghana", year: 1970}}
          - {name: get_urban_share, arguments: {country: "Ghana", year: 1995}}
          - {name: get_urban_share, arguments: {country: "Ghana", year: 2020}}
    - - user: "What share of women in Nepal could read in 2011?"
      - think: "Wanted: female literacy in Nepal. get_literacy_rate gives that. One call."
        calls: [{name: get_literacy_rate, arguments: {country: "Nepal", year: 2011, sex: female}}]
    - - user: "How many people typically live under one roof in Senegal?"
      - think: "Wanted: household size in Senegal. get_household_size gives that. One call."
        calls: [{name: get_household_size, arguments: {country: "Senegal"}}]
    - - user: "What was the average household income in Chile in 2015?"
      - think: "Wanted: household income in Chile. get_household_size gives people per household, a different thing. No tool fits."
        say: "No tool here can look up household income."
- domain: mood_journal
  tools:
    logMood:
      description: "Adds an entry to the user's mood journal."
      parameters:
        mood: {type: string, description: "The feeling, in one word."}
        intensity: {type: integer, description: "The strength of the feeling, from 1 to 10."}
        date?: {type: string, description: "The day of the entry, as YYYY-MM-DD."}
  episodes:
    - - user: "Put down that I feel restless, about a 6 out of 10."
      - think: "Wanted: a mood entry. logMood does that. One call."
        calls: [{name: logMood, arguments: {mood: "restless", intensity: 6}}]
    - - user: "How often did I record feeling anxious above a 7 in April?"
      - think: "Wanted: a count of past entries. logMood gives a new entry, a different thing. No tool fits."
        say: "No tool here can read your past entries."
    - - user: "I forgot my journal while I was away, and my counsellor would like the gaps filled. On 3 May 2024 I was nervous about the wedding speech, easily an 8. The next day, once it was over, I felt relieved, a 9. On 6 May everyone had gone home and I was lonely, though only a 4. Please add those."
      - think: "Wanted: three mood entries. logMood does that, one day at a time: 3, 4 and 6 May. Three calls."
        calls:
          - {name: logMood, arguments: {mood: "nervous", intensity: 8, date: "2024-05-03"}}
          - {name: logMood, arguments: {mood: "relieved", intensity: 9, date: "2024-05-04"}}
          - {name: logMood, arguments: {mood: "lonely", intensity: 4, date: "2024-05-06"}}
    - - user: "Please log that I am feeling hopeful."
      - think: "Wanted: a mood entry. logMood needs an intensity, which is not given, and no tool finds it. I must ask."
        say: "How strong is the feeling, from 1 to 10?"
- domain: picture_framing
  tools:
    quote_frame:
      description: "Quotes the price of a custom picture frame."
      parameters:
        width_cm: {type: number, description: "The picture's width in centimetres."}
        height_cm: {type: number, description: "The picture's height in centimetres."}
        material: {type: string, enum: [oak, walnut, aluminium], description: "The material of the frame."}
        uv_glass?: {type: boolean, description: "Whether to use UV-blocking glass, false by default."}
  episodes:
    - - user: "What is my oil painting worth? It is 60 cm by 45 cm and has an oak frame."
      - think: "Wanted: a painting's value. quote_frame gives the price of a new frame, a different thing. No tool fits."
        say: "No tool here can value a painting."
    - - user: "Price a walnut frame for a print 42 cm wide and 59 cm high, then the same but with UV glass."
      - think: "Wanted: two frame prices. quote_frame gives that, one frame at a time: without and with UV glass. Two calls."
        calls:
          - {name: quote_frame, arguments: {width_cm: 42, height_cm: 59, material: walnut}}
          - {name: quote_frame, arguments: {width_cm: 42, height_cm: 59, material: walnut, uv_glass: true}}
    - - user: "What is the capital of Slovenia?"
      - think: "Wanted: Slovenia's capital city. quote_frame gives frame prices, a different thing. No tool fits."
        say: "The capital of Slovenia is Ljubljana."
    - - user: "How much is an aluminium frame for a poster 1.2 m wide and 80 cm tall?"
      - think: "Wanted: a frame's price. quote_frame gives that. One call."
        calls: [{name: quote_frame, arguments: {width_cm: 120, height_cm: 80, material: aluminium}}]
- domain: sheet_music_shop
  tools:
    search_sheet_music:
      description: "Searches for printed scores of a piece for one instrument."
      parameters:
        title: {type: string, description: "The title of the piece."}
        instrument: {type: string, description: "The instrument that the score is for."}
        level?: {type: string, enum: [beginner, intermediate, advanced], description: "The difficulty of the arrangement."}
    rent_instrument:
      description: "Rents an instrument from the shop for a number of months."
      parameters:
        instrument: {type: string, description: "The instrument to rent."}
        months: {type: integer, description: "The length of the rental in months."}
        insured?: {type: boolean, description: "Whether to add damage insurance, false by default."}
  episodes:
    - - user: "I would like to rent a bassoon for a year, with insurance."
      - think: "Wanted: a bassoon rental. rent_instrument does that. One call."
        calls: [{name: rent_instrument, arguments: {instrument: "bassoon", months: 12, insured: true}}]
    - - user: "Find beginner scores of Greensleeves for flute, for viola and for harp."
      - think: "Wanted: scores for three instruments. search_sheet_music gives that, one instrument at a time: flute, viola and harp. Three calls."
        calls:
          - {name: search_sheet_music, arguments: {title: "Greensleeves", instrument: "flute", level: beginner}}
          - {name: search_sheet_music, arguments: {title: "Greensleeves", instrument: "viola", level: beginner}}
          - {name: search_sheet_music, arguments: {title: "Greensleeves", instrument: "harp", level: beginner}}
    - - user: "Rent a cornet for 3 months and an oboe for 9, and insure only the oboe."
      - think: "Wanted: two instrument rentals. rent_instrument does that, one instrument at a time: cornet and oboe. Two calls."
        calls:
          - {name: rent_instrument, arguments: {instrument: "cornet", months: 3, insured: false}}
          - {name: rent_instrument, arguments: {instrument: "oboe", months: 9, insured: true}}
    - - user: "Do you have the notes to Scarborough Fair for guitar?"
      - think: "Wanted: a guitar score. search_sheet_music gives that. One call."
        calls: [{name: search_sheet_music, arguments: {title: "Scarborough Fair", instrument: "guitar"}}]
- domain: cricket_rates
  tools:
    cricket_required_run_rate:
      description: "Calculates the runs per over that a batting side needs to win."
      parameters:
        runs_needed: {type: integer, description: "The runs still to be scored."}
        balls_left: {type: integer, description: "The balls still to be bowled."}
  episodes:
    - - user: "We need 87 off 54 balls. How fast do we have to score?"
      - think: "Wanted: the required run rate. cricket_required_run_rate gives that. One call."
        calls: [{name: cricket_required_run_rate, arguments: {runs_needed: 87, balls_left: 54}}]
    - - user: "Who was bowling when Kent needed 19 runs from 12 balls?"
      - think: "Wanted: a bowler's name. cricket_required_run_rate gives a scoring rate, a different thing. No tool fits."
        say: "No tool here can look up who was bowling."
    - - user: "Work out the required rate for 140 runs with 120, 96 and 78 balls left."
      - think: "Wanted: three required run rates. cricket_required_run_rate gives that, one case at a time: 120, 96 and 78 balls. Three calls."
        calls:
          - {name: cricket_required_run_rate, arguments: {runs_needed: 140, balls_left: 120}}
          - {name: cricket_required_run_rate, arguments: {runs_needed: 140, balls_left: 96}}
          - {name: cricket_required_run_rate, arguments: {runs_needed: 140, balls_left: 78}}
    - - user: "Can you find me a plumber in Swindon?"
      - think: "Wanted: a local plumber. cricket_required_run_rate gives a scoring rate, a different thing. No tool fits."
        say: "No tool here can find a plumber."
- domain: darts_night
  tools:
    suggestCheckout:
      description: "Suggests the darts to throw to finish from a given score."
      parameters:
        score: {type: integer, description: "The points remaining."}
        dartsLeft?: {type: integer, description: "The darts in hand, 3 by default."}
    recordLeg:
      description: "Records the result of one leg of darts."
      parameters:
        winner: {type: string, description: "The winner's first name."}
        loser: {type: string, description: "The loser's first name."}
        dartsThrown: {type: integer, description: "The number of darts that the winner threw."}
  episodes:
    - - user: "Pub night is over and I have the results on a beer mat. In the opening leg Maeve beat Tobias in 21 darts, which surprised everyone. Tobias then lost again, this time to Ravi, who needed 27. In the last leg Ravi and Maeve played each other, and Maeve took it in just 18 darts. Could you record all of that?"
      - think: "Wanted: three legs recorded. recordLeg does that, one leg at a time: 21, 27 and 18 darts. Three calls."
        calls:
          - {name: recordLeg, arguments: {winner: "Maeve", loser: "Tobias", dartsThrown: 21}}
          - {name: recordLeg, arguments: {winner: "Ravi", loser: "Tobias", dartsThrown: 27}}
          - {name: recordLeg, arguments: {winner: "Maeve", loser: "Ravi", dartsThrown: 18}}
    - - user: "I am on 76 with two darts in hand. What should I aim for?"
      - think: "Wanted: a finish from 76. suggestCheckout gives that. One call."
        calls: [{name: suggestCheckout, arguments: {score: 76, dartsLeft: 2}}]
    - - user: "What is the largest ocean on Earth?"
      - think: "Wanted: the largest ocean. suggestCheckout gives darts finishes, a different thing. No tool fits."
        say: "The Pacific is the largest ocean."
    - - user: "How do I finish 121?"
      - think: "Wanted: a finish from 121. suggestCheckout gives that. One call."
        calls: [{name: suggestCheckout, arguments: {score: 121}}]
- domain: pronunciation
  tools:
    get_ipa:
      description: "Returns the pronunciation of a word in the International Phonetic Alphabet."
      parameters:
        word: {type: string, description: "The word to transcribe."}
        language: {type: string, description: "The two-letter language tag, such as en or it."}
  episodes:
    - - user: "In which century was the French word grenouille first written down?"
      - think: "Wanted: a word's first recorded use. get_ipa gives its pronunciation, a different thing. No tool fits."
        say: "No tool here can look up a word's history."
    - - user: "How do you pronounce the German word Eichhörnchen?"
      - think: "Wanted: a German word's pronunciation. get_ipa gives that. One call."
        calls: [{name: get_ipa, arguments: {word: "Eichhörnchen", language: "de"}}]
    - - user: "Show me how 'chocolate' sounds in English, Spanish and Portuguese."
      - think: "Wanted: one word's sound in three languages. get_ipa gives that, one language at a time: en, es and pt. Three calls."
        calls:
          - {name: get_ipa, arguments: {word: "chocolate", language: "en"}}
          - {name: get_ipa, arguments: {word: "chocolate", language: "es"}}
          - {name: get_ipa, arguments: {word: "chocolate", language: "pt"}}
    - - user: "Turn the heating up to 21 degrees."
      - think: "Wanted: the heating turned up. get_ipa gives pronunciations, a different thing. No tool fits."
        say: "No tool here can control the heating."
- domain: table_booking
  tools:
    reserve_table:
      description: "Reserves a table at a named restaurant."
      parameters:
        restaurant: {type: string, description: "The restaurant's name."}
        date: {type: string, description: "The date, as YYYY-MM-DD."}
        time: {type: string, description: "The time, as 24-hour HH:MM."}
        guests: {type: integer, description: "The number of diners."}
        outdoor?: {type: boolean, description: "Whether to sit outside, false by default."}
    cancel_reservation:
      description: "Cancels an existing table reservation."
      parameters:
        reference: {type: string, description: "The booking reference."}
        reason?: {type: string, description: "The reason for cancelling."}
  episodes:
    - - user: "Book an outside table for five at Casa Brava on 14 June 2026 at 7:30 pm."
      - think: "Wanted: an outdoor table booked. reserve_table does that. One call."
        calls: [{name: reserve_table, arguments: {restaurant: "Casa Brava", date: "2026-06-14", time: "19:30", guests: 5, outdoor: true}}]
    - - user: "Please cancel my reservations TB-4410 and TB-4478."
      - think: "Wanted: two reservations cancelled. cancel_reservation does that, one booking at a time: TB-4410 and TB-4478. Two calls."
        calls:
          - {name: cancel_reservation, arguments: {reference: "TB-4410"}}
          - {name: cancel_reservation, arguments: {reference: "TB-4478"}}
    - - user: "Reserve a table for two at Saffron Yard on 3 October 2026."
      - think: "Wanted: a table booked. reserve_table needs a time, which is not given, and no tool finds it. I must ask."
        say: "What time would you like the table?"
    - - user: "We can't make it after all. The reference is TB-9023."
      - think: "Wanted: a reservation cancelled. cancel_reservation does that. One call."
        calls: [{name: cancel_reservation, arguments: {reference: "TB-9023"}}]
- domain: wallpapering
  tools:
    calculate_wallpaper_rolls:
      description: "Calculates how many rolls of wallpaper a room needs."
      parameters:
        perimeter_m: {type: number, description: "The total length of the walls in metres."}
        height_m: {type: number, description: "The height of the walls in metres."}
        repeat_cm?: {type: number, description: "The pattern repeat in centimetres, 0 by default."}
  episodes:
    - - user: "We have finally decided to redecorate upstairs. The main bedroom has 16 metres of wall and is 2.6 metres high, and the fern paper we chose repeats every 53 cm. The nursery is the same height but has only 11 metres of wall, and its paper has a 26 cm repeat. How many rolls should we buy for each room?"
      - think: "Wanted: rolls for two rooms. calculate_wallpaper_rolls gives that, one room at a time: bedroom and nursery. Two calls."
        calls:
          - {name: calculate_wallpaper_rolls, arguments: {perimeter_m: 16, height_m: 2.6, repeat_cm: 53}}
          - {name: calculate_wallpaper_rolls, arguments: {perimeter_m: 11, height_m: 2.6, repeat_cm: 26}}
    - - user: "What would a decorator charge to strip 14 m of wall that is 2.4 m high?"
      - think: "Wanted: a decorator's charge. calculate_wallpaper_rolls gives a number of rolls, a different thing. No tool fits."
        say: "No tool here can estimate a decorator's charge."
    - - user: "How much wallpaper do I need for a hall that is 19 m around and 275 cm high?"
      - think: "Wanted: rolls for a hall. calculate_wallpaper_rolls gives that. One call."
        calls: [{name: calculate_wallpaper_rolls, arguments: {perimeter_m: 19, height_m: 2.75}}]
    - - user: "Who wrote Great Expectations?"
      - think: "Wanted: a novel's author. calculate_wallpaper_rolls gives a number of rolls, a different thing. No tool fits."
        say: "Charles Dickens wrote Great Expectations."
- domain: ferry_crossings
  tools:
    ferry_search_sailings:
      description: "Lists the ferry sailings between two ports on a date."
      parameters:
        from_port: {type: string, description: "The port of departure."}
        to_port: {type: string, description: "The port of arrival."}
        date: {type: string, description: "The date, as YYYY-MM-DD."}
        with_car?: {type: boolean, description: "Whether a car comes along, false by default."}
    ferry_add_cabin:
      description: "Adds a cabin to an existing ferry booking."
      parameters:
        booking: {type: string, description: "The booking reference."}
        berths: {type: integer, description: "The number of beds."}
        sea_view?: {type: boolean, description: "Whether the cabin must have a window."}
  episodes:
    - - user: "Show sailings from Oban to Craignure on 5 July 2026, and back again on the 12th. We are taking the car."
      - think: "Wanted: sailings out and back. ferry_search_sailings gives that, one direction at a time: 5 and 12 July. Two calls."
        calls:
          - {name: ferry_search_sailings, arguments: {from_port: "Oban", to_port: "Craignure", date: "2026-07-05", with_car: true}}
          - {name: ferry_search_sailings, arguments: {from_port: "Craignure", to_port: "Oban", date: "2026-07-12", with_car: true}}
    - - user: "Add a four-berth cabin with a sea view to booking FX2291."
      - think: "Wanted: a cabin added. ferry_add_cabin does that. One call."
        calls: [{name: ferry_add_cabin, arguments: {booking: "FX2291", berths: 4, sea_view: true}}]
    - - user: "What is on the dinner menu of the ferry from Hull to Rotterdam?"
      - think: "Wanted: a ferry's menu. ferry_search_sailings gives sailings, a different thing. No tool fits."
        say: "No tool here can show a ferry's menu."
    - - user: "Which boats go to Naxos from Piraeus on August 21, 2026?"
      - think: "Wanted: sailings to Naxos. ferry_search_sailings gives that. One call."
        calls: [{name: ferry_search_sailings, arguments: {from_port: "Piraeus", to_port: "Naxos", date: "2026-08-21"}}]
- domain: ground_elevation
  tools:
    geo_get_elevation:
      description: "Returns the height above sea level at a pair of coordinates."
      parameters:
        latitude: {type: number, description: "Decimal degrees, negative for south."}
        longitude: {type: number, description: "Decimal degrees, negative for west."}
        unit?: {type: string, enum: [metres, feet], description: "The unit of the result, metres by default."}
  episodes:
    - - user: "How high is the ground at 16.5 S, 68.15 W?"
      - think: "Wanted: the height of a point. geo_get_elevation gives that. One call."
        calls: [{name: geo_get_elevation, arguments: {latitude: -16.5, longitude: -68.15}}]
    - - user: "Which gas do plants take in for photosynthesis?"
      - think: "Wanted: a fact about plants. geo_get_elevation gives ground heights, a different thing. No tool fits."
        say: "Plants take in carbon dioxide."
    - - user: "What kind of soil is there at latitude 47.2, longitude 9.6?"
      - think: "Wanted: the soil at a point. geo_get_elevation gives its height, a different thing. No tool fits."
        say: "No tool here can look up soil types."
    - - user: "Get the elevation in feet at (39.19, -106.82) and at (44.27, -71.3)."
      - think: "Wanted: the height of two points. geo_get_elevation gives that, one point at a time: latitudes 39.19 and 44.27. Two calls."
        calls:
          - {name: geo_get_elevation, arguments: {latitude: 39.19, longitude: -106.82, unit: feet}}
          - {name: geo_get_elevation, arguments: {latitude: 44.27, longitude: -71.3, unit: feet}}
- domain: wind_chill
  tools:
    calculate_wind_chill:
      description: "Calculates how cold the air feels in the wind."
      parameters:
        temperature: {type: number, description: "The air temperature."}
        wind_speed: {type: number, description: "The wind speed."}
        units?: {type: string, enum: [metric, imperial], description: "Celsius and km/h, or Fahrenheit and mph; metric by default."}
  episodes:
    - - user: "Find the wind chill at -4 and -12 degrees, each with winds of 15 and 40."
      - think: "Wanted: wind chill in four conditions. calculate_wind_chill gives that, one pair at a time: -4 and -12, each with 15 and 40. Four calls."
        calls:
          - {name: calculate_wind_chill, arguments: {temperature: -4, wind_speed: 15}}
          - {name: calculate_wind_chill, arguments: {temperature: -4, wind_speed: 40}}
          - {name: calculate_wind_chill, arguments: {temperature: -12, wind_speed: 15}}
          - {name: calculate_wind_chill, arguments: {temperature: -12, wind_speed: 40}}
    - - user: "It is -3 degrees with a 25 km/h wind. How much snow will fall tonight?"
      - think: "Wanted: a snowfall forecast. calculate_wind_chill gives the felt temperature, a different thing. No tool fits."
        say: "No tool here can forecast snowfall."
    - - user: "It's 18 Fahrenheit and blowing 22 mph. How bad will it feel out there?"
      - think: "Wanted: the felt temperature. calculate_wind_chill gives that. One call."
        calls: [{name: calculate_wind_chill, arguments: {temperature: 18, wind_speed: 22, units: imperial}}]
    - - user: "Play some jazz in the kitchen."
      - think: "Wanted: some music played. calculate_wind_chill gives the felt temperature, a different thing. No tool fits."
        say: "No tool here can play music."
- domain: pizza_counter
  tools:
    orderPizza:
      description: "Orders one kind of pizza for collection."
      parameters:
        size: {type: string, enum: [small, medium, large], description: "The size of the pizza."}
        toppings: {type: array, items: {type: string}, description: "The toppings to put on it."}
        quantity?: {type: integer, description: "How many of this pizza, 1 by default."}
    getOrderStatus:
      description: "Reports how far along an order is."
      parameters:
        orderNumber: {type: integer, description: "The number on the receipt."}
    getAllergens:
      description: "Lists the allergens in a menu item."
      parameters:
        item: {type: string, description: "The name of the menu item."}
        includeTraces?: {type: boolean, description: "Whether to list possible traces too."}
  episodes:
    - - user: "Is order 5172 nearly ready?"
      - think: "Wanted: an order's progress. getOrderStatus gives that. One call."
        calls: [{name: getOrderStatus, arguments: {orderNumber: 5172}}]
    - - user: "The whole choir is coming back to ours after rehearsal, so I need to feed them. Most will eat anything, so make it four large pizzas with ham and mushrooms. The vegetarians would like two medium ones with spinach, olives and ricotta. Then there are the children, who are fussy and should get three small ones with nothing but sweetcorn."
      - think: "Wanted: three kinds of pizza ordered. orderPizza does that, one kind at a time: large, medium and small. Three calls."
        calls:
          - {name: orderPizza, arguments: {size: large, toppings: ["ham", "mushrooms"], quantity: 4}}
          - {name: orderPizza, arguments: {size: medium, toppings: ["spinach", "olives", "ricotta"], quantity: 2}}
          - {name: orderPizza, arguments: {size: small, toppings: ["sweetcorn"], quantity: 3}}
    - - user: "Which allergens are in the tiramisu and in the garlic bread? Include traces."
      - think: "Wanted: allergens in two items. getAllergens gives that, one item at a time: tiramisu and garlic bread. Two calls."
        calls:
          - {name: getAllergens, arguments: {item: "tiramisu", includeTraces: true}}
          - {name: getAllergens, arguments: {item: "garlic bread", includeTraces: true}}
    - - user: "I'd like a medium with anchovies, capers and red onion, please."
      - think: "Wanted: a pizza ordered. orderPizza does that. One call."
        calls: [{name: orderPizza, arguments: {size: medium, toppings: ["anchovies", "capers", "red onion"]}}]
- domain: shoe_sizes
  tools:
    convert_shoe_size:
      description: "Converts a shoe size from one sizing system to another."
      parameters:
        size: {type: number, description: "The size to convert."}
        from_system: {type: string, enum: [UK, US, EU, JP], description: "The system of the given size."}
        to_system: {type: string, enum: [UK, US, EU, JP], description: "The system to convert to."}
  episodes:
    - - user: "How many sides does a hexagon have?"
      - think: "Wanted: a hexagon's side count. convert_shoe_size gives shoe sizes, a different thing. No tool fits."
        say: "A hexagon has six sides."
    - - user: "I wear a British nine and a half. What do I ask for in a Tokyo shoe shop?"
      - think: "Wanted: a UK shoe size in Japan. convert_shoe_size gives that. One call."
        calls: [{name: convert_shoe_size, arguments: {size: 9.5, from_system: UK, to_system: JP}}]
    - - user: "Convert EU shoe sizes 37, 41 and 45 to US sizes."
      - think: "Wanted: three shoe sizes converted. convert_shoe_size gives that, one size at a time: 37, 41 and 45. Three calls."
        calls:
          - {name: convert_shoe_size, arguments: {size: 37, from_system: EU, to_system: US}}
          - {name: convert_shoe_size, arguments: {size: 41, from_system: EU, to_system: US}}
          - {name: convert_shoe_size, arguments: {size: 45, from_system: EU, to_system: US}}
    - - user: "Do you have the brown loafers in stock in a UK 8?"
      - think: "Wanted: a stock check. convert_shoe_size gives size conversions, a different thing. No tool fits."
        say: "No tool here can check stock."
- domain: landlord_sums
  tools:
    calculate_rental_yield:
      description: "Calculates the yearly rental yield of a property."
      parameters:
        price: {type: number, description: "The purchase price."}
        monthly_rent: {type: number, description: "The rent received each month."}
        yearly_costs?: {type: number, description: "The running costs per year, 0 by default."}
    calculate_prorated_rent:
      description: "Calculates the rent due for part of a month."
      parameters:
        monthly_rent: {type: number, description: "The rent for a full month."}
        days_occupied: {type: integer, description: "The days that the tenant lives there."}
        days_in_month?: {type: integer, description: "The length of the month, 30 by default."}
  episodes:
    - - user: "My tenant pays 960 a month but stayed only 11 days of a 31-day month. What does she owe?"
      - think: "Wanted: rent for part of a month. calculate_prorated_rent gives that. One call."
        calls: [{name: calculate_prorated_rent, arguments: {monthly_rent: 960, days_occupied: 11, days_in_month: 31}}]
    - - user: "I viewed two properties at the weekend and cannot choose. The flat above the bakery is on at 145,000 and should let for 795 a month, but it has service charges of 1,600 a year. The terrace by the canal costs 198,000, would bring in 1,050 a month and needs about 900 a year in upkeep. What does each one yield?"
      - think: "Wanted: the yield of two properties. calculate_rental_yield gives that, one property at a time: flat and terrace. Two calls."
        calls:
          - {name: calculate_rental_yield, arguments: {price: 145000, monthly_rent: 795, yearly_costs: 1600}}
          - {name: calculate_rental_yield, arguments: {price: 198000, monthly_rent: 1050, yearly_costs: 900}}
    - - user: "What return does a 240,000 cottage make if it lets for 1,200 a month?"
      - think: "Wanted: a cottage's rental yield. calculate_rental_yield gives that. One call."
        calls: [{name: calculate_rental_yield, arguments: {price: 240000, monthly_rent: 1200}}]
    - - user: "How long will it take to find a tenant for my 210,000 flat at 1,100 a month?"
      - think: "Wanted: the wait for a tenant. calculate_rental_yield gives a yield, a different thing. No tool fits."
        say: "No tool here can predict how long a flat takes to let."
- domain: small_claims
  tools:
    court_get_filing_fee:
      description: "Returns the fee for filing a small claim in a US state."
      parameters:
        state: {type: string, description: "The two-letter state abbreviation, such as TX."}
        claim_amount: {type: number, description: "The sum claimed, in dollars."}
        as_business?: {type: boolean, description: "Whether the claimant is a business, false by default."}
  episodes:
    - - user: "What are my chances of winning a $2,300 small claim in Ohio?"
      - think: "Wanted: the odds of winning. court_get_filing_fee gives a filing fee, a different thing. No tool fits."
        say: "No tool here can predict the outcome of a claim."
    - - user: "What is the filing fee for a $1,800 claim in Nevada and for a $4,200 claim in Utah?"
      - think: "Wanted: fees for two claims. court_get_filing_fee gives that, one claim at a time: Nevada and Utah. Two calls."
        calls:
          - {name: court_get_filing_fee, arguments: {state: "NV", claim_amount: 1800}}
          - {name: court_get_filing_fee, arguments: {state: "UT", claim_amount: 4200}}
    - - user: "My catering company wants to sue a client in Vermont for $3,150. What does it cost to file?"
      - think: "Wanted: a business's filing fee. court_get_filing_fee gives that. One call."
        calls: [{name: court_get_filing_fee, arguments: {state: "VT", claim_amount: 3150, as_business: true}}]
    - - user: "What is the main ingredient of guacamole?"
      - think: "Wanted: guacamole's main ingredient. court_get_filing_fee gives court fees, a different thing. No tool fits."
        say: "Guacamole is made mainly of avocado."
- domain: family_history
  tools:
    search_parish_register:
      description: "Searches a parish's old registers for a person."
      parameters:
        first_name: {type: string, description: "The person's first name."}
        parish: {type: string, description: "The name of the parish."}
        event: {type: string, enum: [baptism, marriage, burial], description: "The kind of entry."}
        year?: {type: integer, description: "The year of the entry, if known."}
    get_passenger_list:
      description: "Returns the passenger list of a historical voyage."
      parameters:
        ship: {type: string, description: "The ship's name."}
        year: {type: integer, description: "The year of the voyage."}
  episodes:
    - - user: "Look for the baptism, the marriage and the burial of Hester in the Tideswell registers."
      - think: "Wanted: three entries for Hester. search_parish_register gives that, one event at a time: baptism, marriage and burial. Three calls."
        calls:
          - {name: search_parish_register, arguments: {first_name: "Hester", parish: "Tideswell", event: baptism}}
          - {name: search_parish_register, arguments: {first_name: "Hester", parish: "Tideswell", event: marriage}}
          - {name: search_parish_register, arguments: {first_name: "Hester", parish: "Tideswell", event: burial}}
    - - user: "Who sailed on the Carpathia in 1907?"
      - think: "Wanted: a ship's passengers. get_passenger_list gives that. One call."
        calls: [{name: get_passenger_list, arguments: {ship: "Carpathia", year: 1907}}]
    - - user: "My ancestor Josiah supposedly had his wedding at Lavenham in 1794. Can you check?"
      - think: "Wanted: Josiah's marriage entry. search_parish_register gives that. One call."
        calls: [{name: search_parish_register, arguments: {first_name: "Josiah", parish: "Lavenham", event: marriage, year: 1794}}]
    - - user: "Get the passenger lists of the Umbria and the Etruria, for 1888 and 1891 respectively."
      - think: "Wanted: two passenger lists. get_passenger_list gives that, one ship at a time: Umbria and Etruria. Two calls."
        calls:
          - {name: get_passenger_list, arguments: {ship: "Umbria", year: 1888}}
          - {name: get_passenger_list, arguments: {ship: "Etruria", year: 1891}}
- domain: volunteering
  tools:
    findVolunteerRoles:
      description: "Finds volunteer openings in a city for one or more causes."
      parameters:
        city: {type: string, description: "The city to search in."}
        causes: {type: array, items: {type: string}, description: "The causes of interest."}
        weekendsOnly?: {type: boolean, description: "Whether to show only weekend roles."}
  episodes:
    - - user: "I want to help with literacy or homelessness in Dundee, but I'm only free on Saturdays and Sundays."
      - think: "Wanted: weekend volunteering in Dundee. findVolunteerRoles gives that. One call."
        calls: [{name: findVolunteerRoles, arguments: {city: "Dundee", causes: ["literacy", "homelessness"], weekendsOnly: true}}]
    - - user: "Donate 50 pounds to a homelessness charity in Bristol."
      - think: "Wanted: a charity donation. findVolunteerRoles gives volunteer openings, a different thing. No tool fits."
        say: "No tool here can make donations."
    - - user: "Find volunteer work in conservation in Halifax, and the same in Moncton."
      - think: "Wanted: volunteering in two cities. findVolunteerRoles gives that, one city at a time: Halifax and Moncton. Two calls."
        calls:
          - {name: findVolunteerRoles, arguments: {city: "Halifax", causes: ["conservation"]}}
          - {name: findVolunteerRoles, arguments: {city: "Moncton", causes: ["conservation"]}}
    - - user: "At what temperature does water freeze in Fahrenheit?"
      - think: "Wanted: water's freezing point. findVolunteerRoles gives volunteer openings, a different thing. No tool fits."
        say: "Water freezes at 32 degrees Fahrenheit."
- domain: counselling_centre
  tools:
    find_counsellor:
      description: "Finds counsellors who work with a given concern."
      parameters:
        concern: {type: string, description: "The concern, such as stress."}
        format?: {type: string, enum: [in_person, video, phone], description: "How the sessions are held."}
        language?: {type: string, description: "The language of the sessions, English by default."}
    explain_psychology_term:
      description: "Explains a term from psychology."
      parameters:
        term: {type: string, description: "The term to explain."}
        with_example?: {type: boolean, description: "Whether to add an everyday example."}
  episodes:
    - - user: "What is learned helplessness?"
      - think: "Wanted: a psychology term explained. explain_psychology_term gives that. One call."
        calls: [{name: explain_psychology_term, arguments: {term: "learned helplessness"}}]
    - - user: "Is there someone I could talk to about grief over the phone, in Polish?"
      - think: "Wanted: a grief counsellor. find_counsellor gives that. One call."
        calls: [{name: find_counsellor, arguments: {concern: "grief", format: phone, language: "Polish"}}]
    - - user: "Explain anchoring, habituation and priming, each with an example."
      - think: "Wanted: three terms explained. explain_psychology_term gives that, one term at a time: anchoring, habituation and priming. Three calls."
        calls:
          - {name: explain_psychology_term, arguments: {term: "anchoring", with_example: true}}
          - {name: explain_psychology_term, arguments: {term: "habituation", with_example: true}}
          - {name: explain_psychology_term, arguments: {term: "priming", with_example: true}}
    - - user: "When is the next bus to the town centre?"
      - think: "Wanted: the next bus. find_counsellor gives counsellors, a different thing. No tool fits."
        say: "No tool here can look up buses."
- domain: colour_schemes
  tools:
    art_palette_generate:
      description: "Generates a colour palette around a base colour."
      parameters:
        base_colour: {type: string, description: "The name of the starting colour."}
        scheme: {type: string, enum: [complementary, analogous, triadic, monochrome], description: "The kind of harmony."}
        count?: {type: integer, description: "The number of colours, 5 by default."}
  episodes:
    - - user: "Make an analogous and a triadic palette for teal, and both again for ochre."
      - think: "Wanted: two schemes for two colours. art_palette_generate gives that, one pair at a time: teal and ochre, each analogous and triadic. Four calls."
        calls:
          - {name: art_palette_generate, arguments: {base_colour: "teal", scheme: analogous}}
          - {name: art_palette_generate, arguments: {base_colour: "teal", scheme: triadic}}
          - {name: art_palette_generate, arguments: {base_colour: "ochre", scheme: analogous}}
          - {name: art_palette_generate, arguments: {base_colour: "ochre", scheme: triadic}}
    - - user: "Which stone was ultramarine pigment originally made from?"
      - think: "Wanted: the source of a pigment. art_palette_generate gives palettes, a different thing. No tool fits."
        say: "Ultramarine was originally made from lapis lazuli."
    - - user: "Give me a monochrome set of seven colours built on indigo."
      - think: "Wanted: a monochrome palette. art_palette_generate gives that. One call."
        calls: [{name: art_palette_generate, arguments: {base_colour: "indigo", scheme: monochrome, count: 7}}]
    - - user: "Where is my parcel right now?"
      - think: "Wanted: a parcel's whereabouts. art_palette_generate gives palettes, a different thing. No tool fits."
        say: "No tool here can track parcels."
- domain: record_collection
  tools:
    get_album_tracks:
      description: "Lists the tracks on an album."
      parameters:
        album: {type: string, description: "The album's title."}
        artist: {type: string, description: "The recording artist."}
    estimate_vinyl_value:
      description: "Estimates the resale value of a vinyl record."
      parameters:
        album: {type: string, description: "The album's title."}
        condition: {type: string, enum: [mint, good, poor], description: "The state of the record."}
        pressing_year?: {type: integer, description: "The year in which it was pressed."}
  episodes:
    - - user: "While clearing my uncle's attic I came across a crate of records, and I wonder whether any are worth selling. There is a 1971 pressing of Tapestry that looks mint, a copy of Rumours from 1977 in good condition, and a poor, badly scratched Harvest whose year I cannot make out. What might each of them fetch?"
      - think: "Wanted: the value of three records. estimate_vinyl_value gives that, one record at a time: Tapestry, Rumours and Harvest. Three calls."
        calls:
          - {name: estimate_vinyl_value, arguments: {album: "Tapestry", condition: mint, pressing_year: 1971}}
          - {name: estimate_vinyl_value, arguments: {album: "Rumours", condition: good, pressing_year: 1977}}
          - {name: estimate_vinyl_value, arguments: {album: "Harvest", condition: poor}}
    - - user: "Which songs are on Portishead's Dummy?"
      - think: "Wanted: an album's tracks. get_album_tracks gives that. One call."
        calls: [{name: get_album_tracks, arguments: {album: "Dummy", artist: "Portishead"}}]
    - - user: "How many copies did Homogenic by Björk sell in Japan?"
      - think: "Wanted: an album's sales. get_album_tracks gives its tracks, a different thing. No tool fits."
        say: "No tool here can look up album sales."
    - - user: "What could I get for a mint LP of Blue Train?"
      - think: "Wanted: a record's value. estimate_vinyl_value gives that. One call."
        calls: [{name: estimate_vinyl_value, arguments: {album: "Blue Train", condition: mint}}]
- domain: golf_handicap
  tools:
    golf_course_handicap:
      description: "Calculates a golfer's playing strokes for a particular course."
      parameters:
        handicap_index: {type: number, description: "The golfer's handicap index."}
        slope: {type: integer, description: "The course's slope rating."}
        holes?: {type: integer, enum: [9, 18], description: "The holes played, 18 by default."}
  episodes:
    - - user: "My index is 14.2. How many shots do I get over nine holes on a course with a slope of 128?"
      - think: "Wanted: a course handicap. golf_course_handicap gives that. One call."
        calls: [{name: golf_course_handicap, arguments: {handicap_index: 14.2, slope: 128, holes: 9}}]
    - - user: "Which driver should a 22-handicap golfer buy?"
      - think: "Wanted: advice on a club. golf_course_handicap gives playing strokes, a different thing. No tool fits."
        say: "No tool here can recommend golf clubs."
    - - user: "Work out my course handicap for a slope of 135."
      - think: "Wanted: a course handicap. golf_course_handicap needs a handicap index, which is not given, and no tool finds it. I must ask."
        say: "What is your handicap index?"
    - - user: "Anouk, Felix and Dara have indexes of 6.8, 19.5 and 27.1. Find their course handicaps on a slope of 121."
      - think: "Wanted: three course handicaps. golf_course_handicap gives that, one golfer at a time: 6.8, 19.5 and 27.1. Three calls."
        calls:
          - {name: golf_course_handicap, arguments: {handicap_index: 6.8, slope: 121}}
          - {name: golf_course_handicap, arguments: {handicap_index: 19.5, slope: 121}}
          - {name: golf_course_handicap, arguments: {handicap_index: 27.1, slope: 121}}
- domain: sudoku_maker
  tools:
    generateSudoku:
      description: "Creates a new sudoku puzzle."
      parameters:
        difficulty: {type: string, enum: [easy, medium, hard], description: "How difficult the puzzle is."}
        gridSize?: {type: integer, description: "The cells along one side, 9 by default."}
        withSolution?: {type: boolean, description: "Whether to include the solution, false by default."}
  episodes:
    - - user: "Make me a hard crossword about gardening."
      - think: "Wanted: a themed crossword. generateSudoku gives a sudoku, a different thing. No tool fits."
        say: "No tool here can make crosswords."
    - - user: "I need a really tough sudoku for the train, with the answers."
      - think: "Wanted: a hard sudoku with its solution. generateSudoku gives that. One call."
        calls: [{name: generateSudoku, arguments: {difficulty: hard, withSolution: true}}]
    - - user: "Which language is mainly spoken in Brazil?"
      - think: "Wanted: Brazil's main language. generateSudoku gives puzzles, a different thing. No tool fits."
        say: "Portuguese is the main language of Brazil."
    - - user: "Create an easy 4 by 4 sudoku for my son and a medium 16 by 16 for me."
      - think: "Wanted: two sudoku puzzles. generateSudoku gives that, one puzzle at a time: easy and medium. Two calls."
        calls:
          - {name: generateSudoku, arguments: {difficulty: easy, gridSize: 4}}
          - {name: generateSudoku, arguments: {difficulty: medium, gridSize: 16}}
- domain: vocabulary_study
  tools:
    add_flashcards:
      description: "Adds one or more flashcards to a deck."
      parameters:
        deck: {type: string, description: "The name of the deck."}
        cards: {type: array, items: {type: object, properties: {front: {type: string}, back: {type: string}}}, description: "The cards, each with a front and a back."}
    start_quiz:
      description: "Starts a quiz on a deck of flashcards."
      parameters:
        deck: {type: string, description: "The name of the deck."}
        questions?: {type: integer, description: "The number of questions, 10 by default."}
    get_noun_gender:
      description: "Returns the grammatical gender of a noun."
      parameters:
        noun: {type: string, description: "The noun, without an article."}
        language: {type: string, description: "The language's name in English."}
  episodes:
    - - user: "Add two cards to my Swedish deck: 'fönster' with 'window' on the back, and 'stol' with 'chair'."
      - think: "Wanted: two cards added to a deck. add_flashcards does that. One call."
        calls: [{name: add_flashcards, arguments: {deck: "Swedish", cards: [{front: "fönster", back: "window"}, {front: "stol", back: "chair"}]}}]
    - - user: "What gender are the German nouns Löffel, Gabel and Messer?"
      - think: "Wanted: the gender of three nouns. get_noun_gender gives that, one noun at a time: Löffel, Gabel and Messer. Three calls."
        calls:
          - {name: get_noun_gender, arguments: {noun: "Löffel", language: "German"}}
          - {name: get_noun_gender, arguments: {noun: "Gabel", language: "German"}}
          - {name: get_noun_gender, arguments: {noun: "Messer", language: "German"}}
    - - user: "Test me on the Kanji deck with 25 questions."
      - think: "Wanted: a quiz started. start_quiz does that. One call."
        calls: [{name: start_quiz, arguments: {deck: "Kanji", questions: 25}}]
    - - user: "Is 'mer' in French the same gender as 'mare' in Italian?"
      - think: "Wanted: the gender of two nouns. get_noun_gender gives that, one noun at a time: mer and mare. Two calls."
        calls:
          - {name: get_noun_gender, arguments: {noun: "mer", language: "French"}}
          - {name: get_noun_gender, arguments: {noun: "mare", language: "Italian"}}
- domain: campsite_booking
  tools:
    book_campsite:
      description: "Books a pitch at a campsite."
      parameters:
        campsite: {type: string, description: "The campsite's name."}
        arrival: {type: string, description: "The arrival date, as YYYY-MM-DD."}
        nights: {type: integer, description: "The number of nights."}
        electric?: {type: boolean, description: "Whether the pitch needs power, false by default."}
  episodes:
    - - user: "Our summer route is settled at last. We reach Heron Creek on 8 August 2026 and will stay three nights, and we need power there for the cool box. On the 11th we move on to Foxglove Farm for a full week, where the children want to rough it, so no electricity. Please book both of them for us."
      - think: "Wanted: two pitches booked. book_campsite does that, one site at a time: Heron Creek and Foxglove Farm. Two calls."
        calls:
          - {name: book_campsite, arguments: {campsite: "Heron Creek", arrival: "2026-08-08", nights: 3, electric: true}}
          - {name: book_campsite, arguments: {campsite: "Foxglove Farm", arrival: "2026-08-11", nights: 7, electric: false}}
    - - user: "Cancel my two nights at Pine Hollow from 4 May 2026."
      - think: "Wanted: a stay cancelled. book_campsite gives a new booking, a different thing. No tool fits."
        say: "No tool here can cancel a booking."
    - - user: "Who composed The Four Seasons?"
      - think: "Wanted: a composer's name. book_campsite gives a pitch booking, a different thing. No tool fits."
        say: "Antonio Vivaldi composed The Four Seasons."
    - - user: "Get us a pitch at Otter Bay from 19 to 23 June 2026."
      - think: "Wanted: a pitch for four nights. book_campsite does that. One call."
        calls: [{name: book_campsite, arguments: {campsite: "Otter Bay", arrival: "2026-06-19", nights: 4}}]
- domain: household_chores
  tools:
    assignChore:
      description: "Assigns a chore to a member of the household."
      parameters:
        person: {type: string, description: "The person's first name."}
        chore: {type: string, description: "The chore to be done."}
        repeat?: {type: string, enum: [daily, weekly, monthly], description: "How often it recurs."}
    addToShoppingList:
      description: "Adds items to the household's shopping list."
      parameters:
        items: {type: array, items: {type: string}, description: "The things to buy."}
        urgent?: {type: boolean, description: "Whether to flag them as urgent."}
    getBinDay:
      description: "Returns the collection day for a kind of waste."
      parameters:
        postcode: {type: string, description: "The home's postcode."}
        waste: {type: string, enum: [general, recycling, garden], description: "The kind of waste."}
  episodes:
    - - user: "We're out of rice, foil and dish soap, so put them on the list."
      - think: "Wanted: three items on the list. addToShoppingList does that. One call."
        calls: [{name: addToShoppingList, arguments: {items: ["rice", "foil", "dish soap"]}}]
    - - user: "Give Noor the dusting and Emil the mopping, both every week."
      - think: "Wanted: two chores assigned. assignChore does that, one person at a time: Noor and Emil. Two calls."
        calls:
          - {name: assignChore, arguments: {person: "Noor", chore: "dusting", repeat: weekly}}
          - {name: assignChore, arguments: {person: "Emil", chore: "mopping", repeat: weekly}}
    - - user: "When do they pick up grass cuttings at NR3 2QT?"
      - think: "Wanted: the garden waste day. getBinDay gives that. One call."
        calls: [{name: getBinDay, arguments: {postcode: "NR3 2QT", waste: garden}}]
    - - user: "Ask the council to replace the broken recycling bin at LS6 4DJ."
      - think: "Wanted: a replacement bin. getBinDay gives collection days, a different thing. No tool fits."
        say: "No tool here can request a new bin."
- domain: visa_rules
  tools:
    check_visa_requirement:
      description: "Checks whether a traveller needs a visa to enter a country."
      parameters:
        passport_country: {type: string, description: "The country that issued the passport."}
        destination: {type: string, description: "The country to be visited."}
        stay_days?: {type: integer, description: "The length of the stay in days."}
  episodes:
    - - user: "Which vaccinations does a traveller from Ireland need for Tanzania?"
      - think: "Wanted: travel vaccination advice. check_visa_requirement gives visa rules, a different thing. No tool fits."
        say: "No tool here can look up travel vaccinations."
    - - user: "I'm Canadian. Can I just turn up in Vietnam for three weeks, or is there paperwork?"
      - think: "Wanted: the visa rule for Vietnam. check_visa_requirement gives that. One call."
        calls: [{name: check_visa_requirement, arguments: {passport_country: "Canada", destination: "Vietnam", stay_days: 21}}]
    - - user: "My passport is from Kenya and my wife's is from Norway. Check the visa rules for each of us for Peru and for Jordan."
      - think: "Wanted: visa rules for four cases. check_visa_requirement gives that, one pair at a time: Kenya and Norway, each to Peru and Jordan. Four calls."
        calls:
          - {name: check_visa_requirement, arguments: {passport_country: "Kenya", destination: "Peru"}}
          - {name: check_visa_requirement, arguments: {passport_country: "Kenya", destination: "Jordan"}}
          - {name: check_visa_requirement, arguments: {passport_country: "Norway", destination: "Peru"}}
          - {name: check_visa_requirement, arguments: {passport_country: "Norway", destination: "Jordan"}}
    - - user: "How many legs does a spider have?"
      - think: "Wanted: a spider's leg count. check_visa_requirement gives visa rules, a different thing. No tool fits."
        say: "A spider has eight legs."
- domain: nearby_places
  tools:
    maps_find_nearby:
      description: "Finds places of one kind near a location."
      parameters:
        location: {type: string, description: "The address or landmark to search around."}
        kind: {type: string, enum: [pharmacy, bakery, playground, car_park], description: "The kind of place."}
        radius_m?: {type: integer, description: "The search radius in metres, 1000 by default."}
    maps_geocode:
      description: "Returns the coordinates of an address."
      parameters:
        address: {type: string, description: "The address to locate."}
    maps_reverse_geocode:
      description: "Returns the address at a pair of coordinates."
      parameters:
        lat: {type: number, description: "The latitude in decimal degrees."}
        lon: {type: number, description: "The longitude in decimal degrees."}
  episodes:
    - - user: "Which street is at 52.372, 4.893?"
      - think: "Wanted: the address at a point. maps_reverse_geocode gives that. One call."
        calls: [{name: maps_reverse_geocode, arguments: {lat: 52.372, lon: 4.893}}]
    - - user: "Find a bakery and a playground within 600 metres of Rossio Square."
      - think: "Wanted: two kinds of nearby place. maps_find_nearby gives that, one kind at a time: bakery and playground. Two calls."
        calls:
          - {name: maps_find_nearby, arguments: {location: "Rossio Square", kind: bakery, radius_m: 600}}
          - {name: maps_find_nearby, arguments: {location: "Rossio Square", kind: playground, radius_m: 600}}
    - - user: "What are the coordinates of 9 Quay Street, Truro and of 41 Castle Road, Bedford?"
      - think: "Wanted: coordinates of two addresses. maps_geocode gives that, one address at a time: Truro and Bedford. Two calls."
        calls:
          - {name: maps_geocode, arguments: {address: "9 Quay Street, Truro"}}
          - {name: maps_geocode, arguments: {address: "41 Castle Road, Bedford"}}
    - - user: "Where can I leave the car within 2 km of York Minster?"
      - think: "Wanted: a nearby car park. maps_find_nearby gives that. One call."
        calls: [{name: maps_find_nearby, arguments: {location: "York Minster", kind: car_park, radius_m: 2000}}]
- domain: pollen_counts
  tools:
    get_pollen_level:
      description: "Returns the current pollen level in a city."
      parameters:
        city: {type: string, description: "The name of the city."}
        pollen_type?: {type: string, enum: [grass, tree, weed], description: "One kind of pollen, all kinds by default."}
  episodes:
    - - user: "Is it a bad day for hay fever in Adelaide?"
      - think: "Wanted: the pollen in Adelaide. get_pollen_level gives that. One call."
        calls: [{name: get_pollen_level, arguments: {city: "Adelaide"}}]
    - - user: "What is the current humidity in Seville?"
      - think: "Wanted: the humidity in Seville. get_pollen_level gives pollen levels, a different thing. No tool fits."
        say: "No tool here can report humidity."
    - - user: "Send Marta a birthday card from me."
      - think: "Wanted: a card sent. get_pollen_level gives pollen levels, a different thing. No tool fits."
        say: "No tool here can send cards."
    - - user: "Compare the tree pollen in Oslo, Tartu and Gdansk."
      - think: "Wanted: tree pollen in three cities. get_pollen_level gives that, one city at a time: Oslo, Tartu and Gdansk. Three calls."
        calls:
          - {name: get_pollen_level, arguments: {city: "Oslo", pollen_type: tree}}
          - {name: get_pollen_level, arguments: {city: "Tartu", pollen_type: tree}}
          - {name: get_pollen_level, arguments: {city: "Gdansk", pollen_type: tree}}
- domain: roasting
  tools:
    calculate_roasting_time:
      description: "Calculates how long a joint of meat needs in the oven."
      parameters:
        meat: {type: string, enum: [beef, lamb, pork, chicken, turkey], description: "The kind of meat."}
        weight_kg: {type: number, description: "The weight in kilograms."}
        doneness?: {type: string, enum: [rare, medium, well_done], description: "How far to cook it."}
  episodes:
    - - user: "There will be seventeen of us for lunch on Sunday, and I am borrowing my neighbour's oven to cope. I have a 2.8 kg rib of beef that everyone wants rare, a leg of lamb weighing 2.1 kg that my father insists on having well done, and a 1.6 kg chicken for the little ones. How long does each need?"
      - think: "Wanted: roasting times for three joints. calculate_roasting_time gives that, one joint at a time: beef, lamb and chicken. Three calls."
        calls:
          - {name: calculate_roasting_time, arguments: {meat: beef, weight_kg: 2.8, doneness: rare}}
          - {name: calculate_roasting_time, arguments: {meat: lamb, weight_kg: 2.1, doneness: well_done}}
          - {name: calculate_roasting_time, arguments: {meat: chicken, weight_kg: 1.6}}
    - - user: "What does the butcher charge for a 5 kg turkey?"
      - think: "Wanted: a turkey's price. calculate_roasting_time gives oven time, a different thing. No tool fits."
        say: "No tool here can look up meat prices."
    - - user: "How long should 900 grams of pork stay in the oven?"
      - think: "Wanted: a roasting time. calculate_roasting_time gives that. One call."
        calls: [{name: calculate_roasting_time, arguments: {meat: pork, weight_kg: 0.9}}]
    - - user: "In which year did the Berlin Wall fall?"
      - think: "Wanted: a year in history. calculate_roasting_time gives oven time, a different thing. No tool fits."
        say: "The Berlin Wall fell in 1989."
- domain: store_orders
  tools:
    store_search_products:
      description: "Searches the shop's catalogue for a product."
      parameters:
        query: {type: string, description: "The product to look for."}
        max_price?: {type: number, description: "The highest price."}
        sort?: {type: string, enum: [price, rating, newest], description: "The order of the results."}
    store_start_return:
      description: "Starts the return of an order."
      parameters:
        order_id: {type: string, description: "The order's reference."}
        reason: {type: string, enum: [damaged, wrong_size, unwanted], description: "Why it is going back."}
    store_track_order:
      description: "Shows where an order is on its way to the customer."
      parameters:
        order_id: {type: string, description: "The order's reference."}
    store_get_reviews:
      description: "Returns customer reviews of a product."
      parameters:
        sku: {type: string, description: "The product's stock number."}
        stars?: {type: integer, description: "Show only reviews with this many stars."}
  episodes:
    - - user: "Find me a cast iron skillet for under $45, best rated first."
      - think: "Wanted: a skillet under $45. store_search_products gives that. One call."
        calls: [{name: store_search_products, arguments: {query: "cast iron skillet", max_price: 45, sort: rating}}]
    - - user: "I want to send back order K-7731, which arrived cracked, and K-7790, which is too small."
      - think: "Wanted: two returns started. store_start_return does that, one order at a time: K-7731 and K-7790. Two calls."
        calls:
          - {name: store_start_return, arguments: {order_id: "K-7731", reason: damaged}}
          - {name: store_start_return, arguments: {order_id: "K-7790", reason: wrong_size}}
    - - user: "Where has my order got to?"
      - think: "Wanted: an order's whereabouts. store_track_order needs an order reference, which is not given, and no tool finds it. I must ask."
        say: "What is the order's reference?"
    - - user: "Show me the one-star reviews of item LMP-204."
      - think: "Wanted: a product's one-star reviews. store_get_reviews gives that. One call."
        calls: [{name: store_get_reviews, arguments: {sku: "LMP-204", stars: 1}}]
- domain: land_zoning
  tools:
    getParcelZoning:
      description: "Returns the zoning class and permitted uses of a parcel of land."
      parameters:
        parcelId: {type: string, description: "The parcel's number."}
        county: {type: string, description: "The county's name, without the word County."}
        includeOverlays?: {type: boolean, description: "Whether to add overlay districts, false by default."}
  episodes:
    - - user: "Am I allowed to run a shop on parcel 44-118-07 in Boone County?"
      - think: "Wanted: a parcel's permitted uses. getParcelZoning gives that. One call."
        calls: [{name: getParcelZoning, arguments: {parcelId: "44-118-07", county: "Boone"}}]
    - - user: "What did parcel 12-600-31 in Marin County last sell for?"
      - think: "Wanted: a parcel's sale price. getParcelZoning gives its zoning, a different thing. No tool fits."
        say: "No tool here can look up sale prices."
    - - user: "Look up the zoning, with overlays, of parcels 8-221 and 8-224 in Yolo County."
      - think: "Wanted: the zoning of two parcels. getParcelZoning gives that, one parcel at a time: 8-221 and 8-224. Two calls."
        calls:
          - {name: getParcelZoning, arguments: {parcelId: "8-221", county: "Yolo", includeOverlays: true}}
          - {name: getParcelZoning, arguments: {parcelId: "8-224", county: "Yolo", includeOverlays: true}}
    - - user: "What is the plural of goose?"
      - think: "Wanted: an English plural. getParcelZoning gives land zoning, a different thing. No tool fits."
        say: "The plural of goose is geese."
- domain: legal_paperwork
  tools:
    draft_agreement:
      description: "Drafts a standard legal agreement between named parties."
      parameters:
        kind: {type: string, enum: [lease, nda, employment, sale], description: "The kind of agreement."}
        parties: {type: array, items: {type: string}, description: "The names of the parties."}
        term_months?: {type: integer, description: "How long it runs, in months."}
    find_notary:
      description: "Finds notaries near a ZIP."
      parameters:
        zip: {type: string, description: "The five-digit ZIP."}
        mobile?: {type: boolean, description: "Whether the notary must travel to the client."}
  episodes:
    - - user: "Draw up a two-year lease between Odile and Hamza."
      - think: "Wanted: a lease drafted. draft_agreement does that. One call."
        calls: [{name: draft_agreement, arguments: {kind: lease, parties: ["Odile", "Hamza"], term_months: 24}}]
    - - user: "Our little firm, Brightloom, is growing quickly and the paperwork has fallen behind. We are taking on Sunita as a pattern cutter and need an employment agreement with her for 18 months. We are also showing our designs to a consultant, Piet, so we need a non-disclosure agreement with him that lasts three years. Could you draft both?"
      - think: "Wanted: two agreements drafted. draft_agreement does that, one agreement at a time: Sunita and Piet. Two calls."
        calls:
          - {name: draft_agreement, arguments: {kind: employment, parties: ["Brightloom", "Sunita"], term_months: 18}}
          - {name: draft_agreement, arguments: {kind: nda, parties: ["Brightloom", "Piet"], term_months: 36}}
    - - user: "How tall do sunflowers grow in my part of town?"
      - think: "Wanted: the height of local sunflowers. find_notary gives notaries, a different thing. No tool fits."
        say: "No tool here can look up how plants grow locally."
    - - user: "I need a notary who can come to my mother's house in 02139."
      - think: "Wanted: a travelling notary. find_notary gives that. One call."
        calls: [{name: find_notary, arguments: {zip: "02139", mobile: true}}]
- domain: historical_atlas
  tools:
    atlas_get_empire_map:
      description: "Returns a map of an empire's borders in a given year."
      parameters:
        empire: {type: string, description: "The name of the empire."}
        year: {type: integer, description: "The year, negative for BC."}
        show_trade_routes?: {type: boolean, description: "Whether to draw trade routes, false by default."}
  episodes:
    - - user: "Show the Ottoman Empire in 1453, 1566 and 1878."
      - think: "Wanted: Ottoman maps for three years. atlas_get_empire_map gives that, one year at a time: 1453, 1566 and 1878. Three calls."
        calls:
          - {name: atlas_get_empire_map, arguments: {empire: "Ottoman Empire", year: 1453}}
          - {name: atlas_get_empire_map, arguments: {empire: "Ottoman Empire", year: 1566}}
          - {name: atlas_get_empire_map, arguments: {empire: "Ottoman Empire", year: 1878}}
    - - user: "How much tax did the Mughal Empire collect in 1650?"
      - think: "Wanted: an empire's tax revenue. atlas_get_empire_map gives its borders, a different thing. No tool fits."
        say: "No tool here can look up historical tax revenue."
    - - user: "How far did the Maurya Empire reach in 250 BC? Include the trade routes."
      - think: "Wanted: an empire's extent. atlas_get_empire_map gives that. One call."
        calls: [{name: atlas_get_empire_map, arguments: {empire: "Maurya Empire", year: -250, show_trade_routes: true}}]
    - - user: "Get me a taxi to the station."
      - think: "Wanted: a taxi ride. atlas_get_empire_map gives historical maps, a different thing. No tool fits."
        say: "No tool here can call a taxi."
- domain: baby_names
  tools:
    get_name_popularity:
      description: "Returns how a first name ranked among newborns in a country and year."
      parameters:
        name: {type: string, description: "The first name."}
        country: {type: string, description: "The country of birth."}
        year: {type: integer, description: "The year of birth."}
    get_name_meaning:
      description: "Returns the origin and meaning of a first name."
      parameters:
        name: {type: string, description: "The first name."}
        include_variants?: {type: boolean, description: "Whether to list other spellings."}
  episodes:
    - - user: "How popular were Freya and Isla in Scotland in 1990 and in 2020?"
      - think: "Wanted: two names' ranks in two years. get_name_popularity gives that, one pair at a time: Freya and Isla, each in 1990 and 2020. Four calls."
        calls:
          - {name: get_name_popularity, arguments: {name: "Freya", country: "Scotland", year: 1990}}
          - {name: get_name_popularity, arguments: {name: "Freya", country: "Scotland", year: 2020}}
          - {name: get_name_popularity, arguments: {name: "Isla", country: "Scotland", year: 1990}}
          - {name: get_name_popularity, arguments: {name: "Isla", country: "Scotland", year: 2020}}
    - - user: "Where does the name Thaddeus come from?"
      - think: "Wanted: a name's origin. get_name_meaning gives that. One call."
        calls: [{name: get_name_meaning, arguments: {name: "Thaddeus"}}]
    - - user: "Were many babies called Matteo in Switzerland in 2012?"
      - think: "Wanted: a name's popularity. get_name_popularity gives that. One call."
        calls: [{name: get_name_popularity, arguments: {name: "Matteo", country: "Switzerland", year: 2012}}]
    - - user: "Tell me what Niamh and Zainab mean, with their other spellings."
      - think: "Wanted: the meaning of two names. get_name_meaning gives that, one name at a time: Niamh and Zainab. Two calls."
        calls:
          - {name: get_name_meaning, arguments: {name: "Niamh", include_variants: true}}
          - {name: get_name_meaning, arguments: {name: "Zainab", include_variants: true}}
- domain: sleep_habits
  tools:
    calculate_sleep_debt:
      description: "Calculates how much sleep a person has missed over several nights."
      parameters:
        hours_slept: {type: array, items: {type: number}, description: "The hours slept on each night."}
        target_hours?: {type: number, description: "The hours needed per night, 8 by default."}
  episodes:
    - - user: "I slept 6, 5.5, 7 and 4 hours on the last four nights. How far behind am I?"
      - think: "Wanted: the sleep missed. calculate_sleep_debt gives that. One call."
        calls: [{name: calculate_sleep_debt, arguments: {hours_slept: [6, 5.5, 7, 4]}}]
    - - user: "What is the chemical symbol for silver?"
      - think: "Wanted: silver's chemical symbol. calculate_sleep_debt gives missed sleep, a different thing. No tool fits."
        say: "The symbol for silver is Ag."
    - - user: "Since the baby arrived, my partner and I keep arguing about who is more exhausted. Over the long weekend I got 5, 4.5 and 6 hours, and I normally need 7.5 to function. Jonas got 6, 6.5 and 5 hours, but he claims that he needs a full 9 every night. Work out the sleep debt for each of us."
      - think: "Wanted: two people's sleep debt. calculate_sleep_debt gives that, one person at a time: the user and Jonas. Two calls."
        calls:
          - {name: calculate_sleep_debt, arguments: {hours_slept: [5, 4.5, 6], target_hours: 7.5}}
          - {name: calculate_sleep_debt, arguments: {hours_slept: [6, 6.5, 5], target_hours: 9}}
    - - user: "I slept 7 hours last night. How much of that was deep sleep?"
      - think: "Wanted: the amount of deep sleep. calculate_sleep_debt gives missed sleep, a different thing. No tool fits."
        say: "No tool here can measure sleep stages."
- domain: art_classes
  tools:
    findArtClass:
      description: "Finds art classes in a town."
      parameters:
        medium: {type: string, description: "The technique taught, such as oils."}
        town: {type: string, description: "The town to search in."}
        ageGroup?: {type: string, enum: [child, teen, adult], description: "Who the class is for."}
    enrolStudent:
      description: "Enrols a student in an art class."
      parameters:
        classId: {type: string, description: "The class's reference."}
        student: {type: string, description: "The student's first name."}
        materialsKit?: {type: boolean, description: "Whether to add a materials kit."}
  episodes:
    - - user: "Where in Norwich could my six-year-old learn watercolour?"
      - think: "Wanted: a children's watercolour class. findArtClass gives that. One call."
        calls: [{name: findArtClass, arguments: {medium: "watercolour", town: "Norwich", ageGroup: child}}]
    - - user: "Enrol Lucia, Bram and Yusuf in class AC-31, each with a materials kit."
      - think: "Wanted: three students enrolled. enrolStudent does that, one student at a time: Lucia, Bram and Yusuf. Three calls."
        calls:
          - {name: enrolStudent, arguments: {classId: "AC-31", student: "Lucia", materialsKit: true}}
          - {name: enrolStudent, arguments: {classId: "AC-31", student: "Bram", materialsKit: true}}
          - {name: enrolStudent, arguments: {classId: "AC-31", student: "Yusuf", materialsKit: true}}
    - - user: "Who won the rugby last night?"
      - think: "Wanted: a rugby result. findArtClass gives art classes, a different thing. No tool fits."
        say: "No tool here can look up rugby results."
    - - user: "Sign Greta up for LP-08. She has her own materials, so no kit."
      - think: "Wanted: Greta's class enrolment. enrolStudent does that. One call."
        calls: [{name: enrolStudent, arguments: {classId: "LP-08", student: "Greta", materialsKit: false}}]
- domain: karaoke_bar
  tools:
    karaoke_queue_song:
      description: "Adds a song to the karaoke queue for a singer."
      parameters:
        song: {type: string, description: "The song's title."}
        singer: {type: string, description: "The first name of the person who will sing."}
        key_shift?: {type: integer, description: "Semitones to shift by, negative for lower."}
  episodes:
    - - user: "Who wrote the song Jolene?"
      - think: "Wanted: a songwriter's name. karaoke_queue_song gives a place in the queue, a different thing. No tool fits."
        say: "Dolly Parton wrote Jolene."
    - - user: "Queue Waterloo for Mina and Wonderwall for Theo."
      - think: "Wanted: two songs queued. karaoke_queue_song does that, one song at a time: Waterloo and Wonderwall. Two calls."
        calls:
          - {name: karaoke_queue_song, arguments: {song: "Waterloo", singer: "Mina"}}
          - {name: karaoke_queue_song, arguments: {song: "Wonderwall", singer: "Theo"}}
    - - user: "Oskar wants to have a go at Take On Me, three semitones lower."
      - think: "Wanted: a song queued in a lower key. karaoke_queue_song does that. One call."
        calls: [{name: karaoke_queue_song, arguments: {song: "Take On Me", singer: "Oskar", key_shift: -3}}]
    - - user: "Will it be frosty in Perth tomorrow?"
      - think: "Wanted: a frost forecast. karaoke_queue_song gives a place in the queue, a different thing. No tool fits."
        say: "No tool here can forecast the weather."
- domain: swimming_club
  tools:
    swim_convert_time:
      description: "Converts a race time between short-course and long-course pools."
      parameters:
        seconds: {type: number, description: "The time swum, in seconds."}
        stroke: {type: string, enum: [freestyle, backstroke, breaststroke, butterfly], description: "The stroke swum."}
        distance_m: {type: integer, description: "The race distance in metres."}
        to_course: {type: string, enum: [short, long], description: "The pool to convert to."}
    swim_get_record:
      description: "Returns the club record for a swimming event."
      parameters:
        stroke: {type: string, enum: [freestyle, backstroke, breaststroke, butterfly], description: "The stroke swum."}
        distance_m: {type: integer, description: "The race distance in metres."}
        junior?: {type: boolean, description: "Whether to return the junior record."}
  episodes:
    - - user: "I swam the 100 m backstroke in 1:12 short course. What is that long course?"
      - think: "Wanted: a long-course time. swim_convert_time gives that. One call."
        calls: [{name: swim_convert_time, arguments: {seconds: 72, stroke: backstroke, distance_m: 100, to_course: long}}]
    - - user: "What are the club records for the 50, 100 and 200 m butterfly?"
      - think: "Wanted: three butterfly records. swim_get_record gives that, one distance at a time: 50, 100 and 200 m. Three calls."
        calls:
          - {name: swim_get_record, arguments: {stroke: butterfly, distance_m: 50}}
          - {name: swim_get_record, arguments: {stroke: butterfly, distance_m: 100}}
          - {name: swim_get_record, arguments: {stroke: butterfly, distance_m: 200}}
    - - user: "What is the fastest that any of our juniors has swum 400 m freestyle?"
      - think: "Wanted: a junior club record. swim_get_record gives that. One call."
        calls: [{name: swim_get_record, arguments: {stroke: freestyle, distance_m: 400, junior: true}}]
    - - user: "The county entry form only accepts short-course times, but all our results come from the big outdoor pool. Amara swam the 50 m freestyle there in 29.8 seconds, and her brother Idris finished the 100 m breaststroke in 81.4 seconds despite losing his goggles at the turn. Could you convert both so that I can send the form off?"
      - think: "Wanted: two short-course times. swim_convert_time gives that, one swimmer at a time: Amara and Idris. Two calls."
        calls:
          - {name: swim_convert_time, arguments: {seconds: 29.8, stroke: freestyle, distance_m: 50, to_course: short}}
          - {name: swim_convert_time, arguments: {seconds: 81.4, stroke: breaststroke, distance_m: 100, to_course: short}}
- domain: bridge_scoring
  tools:
    score_bridge_contract:
      description: "Calculates the score of a played contract in bridge."
      parameters:
        level: {type: integer, description: "The level bid, from 1 to 7."}
        strain: {type: string, enum: [clubs, diamonds, hearts, spades, notrump], description: "The trump suit, or notrump."}
        tricks: {type: integer, description: "The total tricks that declarer took."}
        vulnerable?: {type: boolean, description: "Whether declarer was vulnerable, false by default."}
  episodes:
    - - user: "We bid four spades and took 11 tricks. What do we get?"
      - think: "Wanted: a contract's score. score_bridge_contract gives that. One call."
        calls: [{name: score_bridge_contract, arguments: {level: 4, strain: spades, tricks: 11}}]
    - - user: "Score three notrump with 8 tricks when vulnerable, then the same but not vulnerable."
      - think: "Wanted: a contract scored two ways. score_bridge_contract gives that, one case at a time: vulnerable and not. Two calls."
        calls:
          - {name: score_bridge_contract, arguments: {level: 3, strain: notrump, tricks: 8, vulnerable: true}}
          - {name: score_bridge_contract, arguments: {level: 3, strain: notrump, tricks: 8, vulnerable: false}}
    - - user: "How often was six hearts bid at our club last season?"
      - think: "Wanted: how often a contract was bid. score_bridge_contract gives its score, a different thing. No tool fits."
        say: "No tool here can look up your club's bidding history."
    - - user: "Which river flows through Cairo?"
      - think: "Wanted: the river in Cairo. score_bridge_contract gives bridge scores, a different thing. No tool fits."
        say: "The Nile flows through Cairo."
- domain: transliteration
  tools:
    transliterateText:
      description: "Rewrites text in another alphabet without translating it."
      parameters:
        text: {type: string, description: "The text to rewrite."}
        script: {type: string, enum: [latin, cyrillic, greek, katakana], description: "The alphabet to write it in."}
  episodes:
    - - user: "Which letter comes last in the Greek alphabet?"
      - think: "Wanted: the last Greek letter. transliterateText gives text in another alphabet, a different thing. No tool fits."
        say: "Omega is the last letter of the Greek alphabet."
    - - user: "Write the name Beatrice in Cyrillic and in katakana."
      - think: "Wanted: a name in two scripts. transliterateText gives that, one script at a time: Cyrillic and katakana. Two calls."
        calls:
          - {name: transliterateText, arguments: {text: "Beatrice", script: cyrillic}}
          - {name: transliterateText, arguments: {text: "Beatrice", script: katakana}}
    - - user: "Can you spell 'добро пожаловать' in the letters that English uses?"
      - think: "Wanted: a phrase in Latin letters. transliterateText gives that. One call."
        calls: [{name: transliterateText, arguments: {text: "добро пожаловать", script: latin}}]
    - - user: "Lock the back door for me."
      - think: "Wanted: a door locked. transliterateText gives text in another alphabet, a different thing. No tool fits."
        say: "No tool here can lock doors."
- domain: hair_salon
  tools:
    salon_book_appointment:
      description: "Books an appointment at the salon."
      parameters:
        service: {type: string, enum: [cut, colour, blow_dry, beard_trim], description: "The service wanted."}
        date: {type: string, description: "The date, as YYYY-MM-DD."}
        time: {type: string, description: "The time, as 24-hour HH:MM."}
        stylist?: {type: string, description: "The preferred stylist's first name."}
    salon_get_price:
      description: "Returns the price of a salon service."
      parameters:
        service: {type: string, enum: [cut, colour, blow_dry, beard_trim], description: "The service wanted."}
        hair_length?: {type: string, enum: [short, medium, long], description: "The length of the client's hair."}
  episodes:
    - - user: "How much is it to have long hair dyed?"
      - think: "Wanted: the price of a colour. salon_get_price gives that. One call."
        calls: [{name: salon_get_price, arguments: {service: colour, hair_length: long}}]
    - - user: "My daughter is getting married in the spring and I want everything arranged well ahead. I would like a colour with Paloma on 10 April 2026 at 2 pm, so that it has a week to settle. Then on the day itself, 17 April, I need a blow-dry at 8:15 in the morning, and I do not mind who does that one."
      - think: "Wanted: two appointments booked. salon_book_appointment does that, one appointment at a time: colour and blow-dry. Two calls."
        calls:
          - {name: salon_book_appointment, arguments: {service: colour, date: "2026-04-10", time: "14:00", stylist: "Paloma"}}
          - {name: salon_book_appointment, arguments: {service: blow_dry, date: "2026-04-17", time: "08:15"}}
    - - user: "Which shampoo did Paloma use on me last time?"
      - think: "Wanted: a product from a past visit. salon_get_price gives prices, a different thing. No tool fits."
        say: "No tool here can look up the products used at a past visit."
    - - user: "Put me down for a beard trim at noon on 6 February 2026."
      - think: "Wanted: a beard trim booked. salon_book_appointment does that. One call."
        calls: [{name: salon_book_appointment, arguments: {service: beard_trim, date: "2026-02-06", time: "12:00"}}]
- domain: house_move
  tools:
    estimate_moving_cost:
      description: "Estimates what a removal firm charges for a house move."
      parameters:
        rooms: {type: integer, description: "The number of rooms to be moved."}
        distance_km: {type: number, description: "The distance between the homes in kilometres."}
        packing?: {type: boolean, description: "Whether the firm does the packing, false by default."}
  episodes:
    - - user: "What would it cost to move 5 rooms over 40, 180 or 420 km, with packing?"
      - think: "Wanted: the cost of three moves. estimate_moving_cost gives that, one distance at a time: 40, 180 and 420 km. Three calls."
        calls:
          - {name: estimate_moving_cost, arguments: {rooms: 5, distance_km: 40, packing: true}}
          - {name: estimate_moving_cost, arguments: {rooms: 5, distance_km: 180, packing: true}}
          - {name: estimate_moving_cost, arguments: {rooms: 5, distance_km: 420, packing: true}}
    - - user: "How much would movers charge for my three rooms?"
      - think: "Wanted: the cost of a move. estimate_moving_cost needs a distance, which is not given, and no tool finds it. I must ask."
        say: "How far are you moving, in kilometres?"
    - - user: "We're taking a two-room flat 65 km up the coast. What should we budget for the removal?"
      - think: "Wanted: the cost of a move. estimate_moving_cost gives that. One call."
        calls: [{name: estimate_moving_cost, arguments: {rooms: 2, distance_km: 65}}]
    - - user: "Who was the first person to walk on the Moon?"
      - think: "Wanted: the first moonwalker's name. estimate_moving_cost gives removal costs, a different thing. No tool fits."
        say: "Neil Armstrong was the first person to walk on the Moon."
- domain: car_hire
  tools:
    searchRentalCars:
      description: "Searches for hire cars in a city."
      parameters:
        city: {type: string, description: "The pick-up city."}
        days: {type: integer, description: "The length of the hire in days."}
        carClass?: {type: string, enum: [compact, estate, suv, van], description: "The kind of car."}
        automatic?: {type: boolean, description: "Whether the gearbox must be automatic."}
    getFuelPrice:
      description: "Returns the average price of a fuel in a country."
      parameters:
        country: {type: string, description: "The name of the country."}
        fuel: {type: string, enum: [petrol, diesel, lpg], description: "The kind of fuel."}
  episodes:
    - - user: "I need an automatic SUV in Reykjavik for two weeks."
      - think: "Wanted: a hire car in Reykjavik. searchRentalCars gives that. One call."
        calls: [{name: searchRentalCars, arguments: {city: "Reykjavik", days: 14, carClass: suv, automatic: true}}]
    - - user: "What do petrol and diesel cost in Croatia and in Austria?"
      - think: "Wanted: two fuel prices in two countries. getFuelPrice gives that, one pair at a time: Croatia and Austria, each petrol and diesel. Four calls."
        calls:
          - {name: getFuelPrice, arguments: {country: "Croatia", fuel: petrol}}
          - {name: getFuelPrice, arguments: {country: "Croatia", fuel: diesel}}
          - {name: getFuelPrice, arguments: {country: "Austria", fuel: petrol}}
          - {name: getFuelPrice, arguments: {country: "Austria", fuel: diesel}}
    - - user: "What can I hire to drive around Palermo for 5 days?"
      - think: "Wanted: a hire car in Palermo. searchRentalCars gives that. One call."
        calls: [{name: searchRentalCars, arguments: {city: "Palermo", days: 5}}]
    - - user: "How many keys does a standard piano have?"
      - think: "Wanted: a piano's key count. searchRentalCars gives hire cars, a different thing. No tool fits."
        say: "A standard piano has 88 keys."
- domain: map_scale
  tools:
    calculate_ground_distance:
      description: "Converts a length measured on a paper map to the real distance."
      parameters:
        map_cm: {type: number, description: "The length on the map in centimetres."}
        scale: {type: integer, description: "The scale's denominator, such as 10000 for 1:10,000."}
  episodes:
    - - user: "The lake is 4 cm away on my 1:25,000 map. How far is that really?"
      - think: "Wanted: a real distance. calculate_ground_distance gives that. One call."
        calls: [{name: calculate_ground_distance, arguments: {map_cm: 4, scale: 25000}}]
    - - user: "How steep is the path that measures 6 cm on my 1:50,000 map?"
      - think: "Wanted: a path's steepness. calculate_ground_distance gives its length, a different thing. No tool fits."
        say: "No tool here can work out how steep a path is."
    - - user: "Convert 7.5 cm and 12 cm to real distances, at scales of 1:40,000 and 1:250,000 respectively."
      - think: "Wanted: two real distances. calculate_ground_distance gives that, one length at a time: 7.5 and 12 cm. Two calls."
        calls:
          - {name: calculate_ground_distance, arguments: {map_cm: 7.5, scale: 40000}}
          - {name: calculate_ground_distance, arguments: {map_cm: 12, scale: 250000}}
    - - user: "What does a scale of 1:100,000 make of a road that is 85 mm long on the sheet?"
      - think: "Wanted: a road's real length. calculate_ground_distance gives that. One call."
        calls: [{name: calculate_ground_distance, arguments: {map_cm: 8.5, scale: 100000}}]
- domain: coast_conditions
  tools:
    get_tide_table:
      description: "Returns the high and low tides at a harbour on a date."
      parameters:
        harbour: {type: string, description: "The harbour's name."}
        date: {type: string, description: "The date, as YYYY-MM-DD."}
    get_surf_report:
      description: "Returns the current wave height and swell at a beach."
      parameters:
        beach: {type: string, description: "The beach's name."}
        unit?: {type: string, enum: [metres, feet], description: "The unit of wave height, metres by default."}
    get_sea_temperature:
      description: "Returns the average sea temperature at a place in a month."
      parameters:
        place: {type: string, description: "The coastal place."}
        month: {type: integer, description: "The month, from 1 to 12."}
  episodes:
    - - user: "How warm is the water at Sagres in May, July and October?"
      - think: "Wanted: sea temperatures in three months. get_sea_temperature gives that, one month at a time: 5, 7 and 10. Three calls."
        calls:
          - {name: get_sea_temperature, arguments: {place: "Sagres", month: 5}}
          - {name: get_sea_temperature, arguments: {place: "Sagres", month: 7}}
          - {name: get_sea_temperature, arguments: {place: "Sagres", month: 10}}
    - - user: "Is it worth taking my board down to Fistral right now?"
      - think: "Wanted: the surf at Fistral. get_surf_report gives that. One call."
        calls: [{name: get_surf_report, arguments: {beach: "Fistral"}}]
    - - user: "Are there jellyfish at Woolacombe at the moment?"
      - think: "Wanted: a jellyfish report. get_surf_report gives wave heights, a different thing. No tool fits."
        say: "No tool here can report on jellyfish."
    - - user: "When is low water at Whitby on 27 September 2026?"
      - think: "Wanted: low tide at Whitby. get_tide_table gives that. One call."
        calls: [{name: get_tide_table, arguments: {harbour: "Whitby", date: "2026-09-27"}}]
- domain: ingredient_swaps
  tools:
    kitchen_find_substitute:
      description: "Suggests what to use in place of a cooking ingredient."
      parameters:
        ingredient: {type: string, description: "The ingredient to replace."}
        dish?: {type: string, description: "The dish being made."}
        dairy_free?: {type: boolean, description: "Whether the substitute must be free of dairy."}
  episodes:
    - - user: "I'm halfway through making scones and have no buttermilk. Help!"
      - think: "Wanted: a substitute for buttermilk. kitchen_find_substitute gives that. One call."
        calls: [{name: kitchen_find_substitute, arguments: {ingredient: "buttermilk", dish: "scones"}}]
    - - user: "Which planet is known as the Red Planet?"
      - think: "Wanted: a planet's name. kitchen_find_substitute gives ingredient swaps, a different thing. No tool fits."
        say: "Mars is known as the Red Planet."
    - - user: "Which shop near me sells tamarind paste?"
      - think: "Wanted: a shop with tamarind paste. kitchen_find_substitute gives ingredient swaps, a different thing. No tool fits."
        say: "No tool here can find shops."
    - - user: "Find dairy-free replacements for the butter and the parmesan in my risotto."
      - think: "Wanted: two dairy-free substitutes. kitchen_find_substitute gives that, one ingredient at a time: butter and parmesan. Two calls."
        calls:
          - {name: kitchen_find_substitute, arguments: {ingredient: "butter", dish: "risotto", dairy_free: true}}
          - {name: kitchen_find_substitute, arguments: {ingredient: "parmesan", dish: "risotto", dairy_free: true}}
- domain: florist
  tools:
    send_bouquet:
      description: "Sends a bouquet to a person at an address."
      parameters:
        flowers: {type: array, items: {type: string}, description: "The flowers in the bouquet."}
        recipient: {type: string, description: "The recipient's first name."}
        address: {type: string, description: "The delivery address."}
        message?: {type: string, description: "The words on the card."}
    get_flower_season:
      description: "Returns the months in which a flower is in season."
      parameters:
        flower: {type: string, description: "The flower's name."}
        hemisphere?: {type: string, enum: [northern, southern], description: "The hemisphere, northern by default."}
  episodes:
    - - user: "Two neighbours were wonderful while I was in hospital, and I want to thank them properly. Rosalind, who fed the cat, lives at 7 Orchard Close and loves tulips and freesias. Kwame, who did all the shopping, is at 22 Bridge Street and should get sunflowers. Please put 'With endless thanks' on the card for both of them."
      - think: "Wanted: two bouquets sent. send_bouquet does that, one recipient at a time: Rosalind and Kwame. Two calls."
        calls:
          - {name: send_bouquet, arguments: {flowers: ["tulips", "freesias"], recipient: "Rosalind", address: "7 Orchard Close", message: "With endless thanks"}}
          - {name: send_bouquet, arguments: {flowers: ["sunflowers"], recipient: "Kwame", address: "22 Bridge Street", message: "With endless thanks"}}
    - - user: "When can you get lilac in the southern hemisphere?"
      - think: "Wanted: the season for lilac. get_flower_season gives that. One call."
        calls: [{name: get_flower_season, arguments: {flower: "lilac", hemisphere: southern}}]
    - - user: "Please send roses to Delphine."
      - think: "Wanted: a bouquet sent. send_bouquet needs an address, which is not given, and no tool finds it. I must ask."
        say: "What is Delphine's address?"
    - - user: "Have irises, lilies and eucalyptus delivered to Wen at 140 Harbour Road."
      - think: "Wanted: a bouquet sent. send_bouquet does that. One call."
        calls: [{name: send_bouquet, arguments: {flowers: ["irises", "lilies", "eucalyptus"], recipient: "Wen", address: "140 Harbour Road"}}]
- domain: property_tax
  tools:
    calculate_property_tax:
      description: "Calculates the yearly tax on a home."
      parameters:
        assessed_value: {type: number, description: "The assessed value in dollars."}
        tax_rate: {type: number, description: "The yearly rate as a decimal."}
        exemption?: {type: number, description: "The exempt amount in dollars, 0 by default."}
  episodes:
    - - user: "What would it cost to insure a house assessed at $390,000?"
      - think: "Wanted: a home insurance premium. calculate_property_tax gives the tax, a different thing. No tool fits."
        say: "No tool here can quote home insurance."
    - - user: "My home is assessed at $310,000 and the rate is 1.4%. Find the tax, then the same with a $25,000 exemption."
      - think: "Wanted: a home's tax two ways. calculate_property_tax gives that, one case at a time: without and with the exemption. Two calls."
        calls:
          - {name: calculate_property_tax, arguments: {assessed_value: 310000, tax_rate: 0.014}}
          - {name: calculate_property_tax, arguments: {assessed_value: 310000, tax_rate: 0.014, exemption: 25000}}
    - - user: "What is the opposite of the word generous?"
      - think: "Wanted: a word's opposite. calculate_property_tax gives tax on a home, a different thing. No tool fits."
        say: "The opposite of generous is stingy."
    - - user: "How much does the county take each year on a $1.2 million house at 0.85%?"
      - think: "Wanted: a home's yearly tax. calculate_property_tax gives that. One call."
        calls: [{name: calculate_property_tax, arguments: {assessed_value: 1200000, tax_rate: 0.0085}}]
- domain: traffic_law
  tools:
    getSpeedingPenalty:
      description: "Returns the legal penalty for a speeding offence in a country."
      parameters:
        country: {type: string, description: "The country of the offence."}
        speedKmh: {type: integer, description: "The measured speed in km/h."}
        limitKmh: {type: integer, description: "The posted limit in km/h."}
        repeatOffence?: {type: boolean, description: "Whether the driver has offended before."}
    getMinimumDrivingAge:
      description: "Returns the youngest legal age for driving a vehicle in a country."
      parameters:
        country: {type: string, description: "The name of the country."}
        vehicle: {type: string, enum: [moped, motorcycle, car, lorry], description: "The kind of vehicle."}
  episodes:
    - - user: "I was caught doing 68 in a 50 zone in Belgium, and it isn't my first time. What am I facing?"
      - think: "Wanted: a speeding penalty. getSpeedingPenalty gives that. One call."
        calls: [{name: getSpeedingPenalty, arguments: {country: "Belgium", speedKmh: 68, limitKmh: 50, repeatOffence: true}}]
    - - user: "How old must you be to ride a moped in Italy, Denmark and Spain?"
      - think: "Wanted: moped ages in three countries. getMinimumDrivingAge gives that, one country at a time: Italy, Denmark and Spain. Three calls."
        calls:
          - {name: getMinimumDrivingAge, arguments: {country: "Italy", vehicle: moped}}
          - {name: getMinimumDrivingAge, arguments: {country: "Denmark", vehicle: moped}}
          - {name: getMinimumDrivingAge, arguments: {country: "Spain", vehicle: moped}}
    - - user: "Can my 17-year-old legally drive a car in Iceland?"
      - think: "Wanted: Iceland's minimum driving age. getMinimumDrivingAge gives that. One call."
        calls: [{name: getMinimumDrivingAge, arguments: {country: "Iceland", vehicle: car}}]
    - - user: "I manage a small delivery fleet, and two letters arrived this morning that I would rather not have opened. One of our vans was photographed in France at 104 km/h on a road limited to 80. Another was stopped in Switzerland, going through a village at 43 km/h where only 30 is allowed. What is the penalty in each case?"
      - think: "Wanted: two speeding penalties. getSpeedingPenalty gives that, one offence at a time: France and Switzerland. Two calls."
        calls:
          - {name: getSpeedingPenalty, arguments: {country: "France", speedKmh: 104, limitKmh: 80}}
          - {name: getSpeedingPenalty, arguments: {country: "Switzerland", speedKmh: 43, limitKmh: 30}}
- domain: invention_history
  tools:
    get_invention_origin:
      description: "Returns who invented something, and where and when."
      parameters:
        invention: {type: string, description: "The thing that was invented."}
        include_precursors?: {type: boolean, description: "Whether to list earlier attempts, false by default."}
  episodes:
    - - user: "Who came up with the stethoscope?"
      - think: "Wanted: the stethoscope's inventor. get_invention_origin gives that. One call."
        calls: [{name: get_invention_origin, arguments: {invention: "stethoscope"}}]
    - - user: "Find the origins of the zipper, the barometer, the saxophone and the parachute."
      - think: "Wanted: the origins of four inventions. get_invention_origin gives that, one invention at a time: zipper, barometer, saxophone and parachute. Four calls."
        calls:
          - {name: get_invention_origin, arguments: {invention: "zipper"}}
          - {name: get_invention_origin, arguments: {invention: "barometer"}}
          - {name: get_invention_origin, arguments: {invention: "saxophone"}}
          - {name: get_invention_origin, arguments: {invention: "parachute"}}
    - - user: "Register a patent for my new folding ladder."
      - think: "Wanted: a patent registered. get_invention_origin gives an invention's history, a different thing. No tool fits."
        say: "No tool here can register patents."
    - - user: "Is the swimming pool open this evening?"
      - think: "Wanted: a pool's opening hours. get_invention_origin gives an invention's history, a different thing. No tool fits."
        say: "No tool here can look up opening hours."
- domain: public_holidays
  tools:
    list_public_holidays:
      description: "Lists the public holidays of a country in a year."
      parameters:
        country: {type: string, description: "The two-letter ISO abbreviation, such as FR."}
        year: {type: integer, description: "The calendar year."}
    get_local_etiquette:
      description: "Describes the social customs of a country in one situation."
      parameters:
        country: {type: string, description: "The country's full name."}
        situation: {type: string, enum: [greeting, dining, gifts, tipping], description: "The social situation."}
  episodes:
    - - user: "Which days do people get off in Japan in 2027?"
      - think: "Wanted: Japan's public holidays. list_public_holidays gives that. One call."
        calls: [{name: list_public_holidays, arguments: {country: "JP", year: 2027}}]
    - - user: "What is the square root of 81?"
      - think: "Wanted: a square root. list_public_holidays gives holidays, a different thing. No tool fits."
        say: "The square root of 81 is 9."
    - - user: "Tell me the customs for greeting and for tipping in Morocco."
      - think: "Wanted: two Moroccan customs. get_local_etiquette gives that, one situation at a time: greeting and tipping. Two calls."
        calls:
          - {name: get_local_etiquette, arguments: {country: "Morocco", situation: greeting}}
          - {name: get_local_etiquette, arguments: {country: "Morocco", situation: tipping}}
    - - user: "What sort of present is polite to bring to a host in South Korea?"
      - think: "Wanted: gift customs in South Korea. get_local_etiquette gives that. One call."
        calls: [{name: get_local_etiquette, arguments: {country: "South Korea", situation: gifts}}]
- domain: guided_meditation
  tools:
    startMeditation:
      description: "Starts a guided meditation session."
      parameters:
        focus: {type: string, enum: [sleep, stress, concentration, gratitude], description: "The aim of the session."}
        minutes: {type: integer, description: "The length in minutes."}
        background?: {type: string, description: "A background sound, such as waves."}
  episodes:
    - - user: "I can't drop off. Talk me through something for a quarter of an hour, with rain behind it."
      - think: "Wanted: a meditation for sleep. startMeditation does that. One call."
        calls: [{name: startMeditation, arguments: {focus: sleep, minutes: 15, background: "rain"}}]
    - - user: "How many minutes did I meditate for stress last month?"
      - think: "Wanted: past meditation totals. startMeditation gives a new session, a different thing. No tool fits."
        say: "No tool here can show your meditation history."
    - - user: "Start a 10-minute gratitude meditation."
      - think: "Wanted: a gratitude meditation. startMeditation does that. One call."
        calls: [{name: startMeditation, arguments: {focus: gratitude, minutes: 10}}]
    - - user: "Which is the highest mountain in Africa?"
      - think: "Wanted: Africa's highest mountain. startMeditation gives a guided session, a different thing. No tool fits."
        say: "Kilimanjaro is the highest mountain in Africa."
- domain: photo_prints
  tools:
    order_photo_prints:
      description: "Orders paper prints of one photograph."
      parameters:
        photo: {type: string, description: "The photograph's title."}
        size: {type: string, enum: [A5, A4, A3, A2], description: "The paper size."}
        copies: {type: integer, description: "The number of prints."}
        finish?: {type: string, enum: [gloss, matte], description: "The surface, gloss by default."}
  episodes:
    - - user: "I have a stall at the craft fair next month and need to restock. Misty Pier always sells best, so I want twelve copies of it at A4. Red Barn looks better large, so make that five at A3, and I will try twenty of Winter Hare at A5 as cheap gifts. Everything should be matte, because the hall lights are harsh."
      - think: "Wanted: prints of three photographs. order_photo_prints does that, one photograph at a time: Misty Pier, Red Barn and Winter Hare. Three calls."
        calls:
          - {name: order_photo_prints, arguments: {photo: "Misty Pier", size: A4, copies: 12, finish: matte}}
          - {name: order_photo_prints, arguments: {photo: "Red Barn", size: A3, copies: 5, finish: matte}}
          - {name: order_photo_prints, arguments: {photo: "Winter Hare", size: A5, copies: 20, finish: matte}}
    - - user: "Remove the red-eye from my photo Garden Party."
      - think: "Wanted: a photo retouched. order_photo_prints gives paper prints, a different thing. No tool fits."
        say: "No tool here can retouch photos."
    - - user: "Can I get a single A2 print of Dunes at Dawn?"
      - think: "Wanted: one print ordered. order_photo_prints does that. One call."
        calls: [{name: order_photo_prints, arguments: {photo: "Dunes at Dawn", size: A2, copies: 1}}]
    - - user: "Order three A4 prints of Old Lighthouse in gloss and three more in matte."
      - think: "Wanted: prints in two finishes. order_photo_prints does that, one finish at a time: gloss and matte. Two calls."
        calls:
          - {name: order_photo_prints, arguments: {photo: "Old Lighthouse", size: A4, copies: 3, finish: gloss}}
          - {name: order_photo_prints, arguments: {photo: "Old Lighthouse", size: A4, copies: 3, finish: matte}}
- domain: rehearsal_rooms
  tools:
    studio_room_book:
      description: "Books a rehearsal room for a band."
      parameters:
        date: {type: string, description: "The date, as YYYY-MM-DD."}
        hours: {type: number, description: "The length of the session in hours."}
        equipment?: {type: array, items: {type: string}, description: "Any gear to be set up."}
    studio_musician_find:
      description: "Finds session musicians who play an instrument."
      parameters:
        instrument: {type: string, description: "The instrument played."}
        genre?: {type: string, description: "The style of music."}
        max_fee?: {type: number, description: "The highest fee per session."}
  episodes:
    - - user: "Book us a room for 90 minutes on 12 March 2026, with a drum kit and a bass amp."
      - think: "Wanted: a rehearsal room booked. studio_room_book does that. One call."
        calls: [{name: studio_room_book, arguments: {date: "2026-03-12", hours: 1.5, equipment: ["drum kit", "bass amp"]}}]
    - - user: "Reserve three hours of rehearsal on each of 2, 9 and 16 November 2026."
      - think: "Wanted: three rehearsals booked. studio_room_book does that, one date at a time: 2, 9 and 16 November. Three calls."
        calls:
          - {name: studio_room_book, arguments: {date: "2026-11-02", hours: 3}}
          - {name: studio_room_book, arguments: {date: "2026-11-09", hours: 3}}
          - {name: studio_room_book, arguments: {date: "2026-11-16", hours: 3}}
    - - user: "Do you know anyone who plays bluegrass banjo?"
      - think: "Wanted: a banjo player. studio_musician_find gives that. One call."
        calls: [{name: studio_musician_find, arguments: {instrument: "banjo", genre: "bluegrass"}}]
    - - user: "Find funk players on trumpet and on trombone, for at most 150 and 120 respectively."
      - think: "Wanted: two funk musicians. studio_musician_find gives that, one instrument at a time: trumpet and trombone. Two calls."
        calls:
          - {name: studio_musician_find, arguments: {instrument: "trumpet", genre: "funk", max_fee: 150}}
          - {name: studio_musician_find, arguments: {instrument: "trombone", genre: "funk", max_fee: 120}}
- domain: olympic_medals
  tools:
    getMedalCount:
      description: "Returns the medals that a country won at one Summer Olympics."
      parameters:
        country: {type: string, description: "The name of the country."}
        year: {type: integer, description: "The year of the Games."}
        sport?: {type: string, description: "A single sport to count."}
  episodes:
    - - user: "How much did Greece spend on the 2004 Olympics?"
      - think: "Wanted: the cost of the Games. getMedalCount gives medal counts, a different thing. No tool fits."
        say: "No tool here can look up Olympic spending."
    - - user: "How did Hungary do in fencing at the 1964 Games?"
      - think: "Wanted: Hungary's fencing medals. getMedalCount gives that. One call."
        calls: [{name: getMedalCount, arguments: {country: "Hungary", year: 1964, sport: "fencing"}}]
    - - user: "Compare the medals of Jamaica and Ethiopia in 2008 and 2016."
      - think: "Wanted: two countries' medals at two Games. getMedalCount gives that, one pair at a time: Jamaica and Ethiopia, each in 2008 and 2016. Four calls."
        calls:
          - {name: getMedalCount, arguments: {country: "Jamaica", year: 2008}}
          - {name: getMedalCount, arguments: {country: "Jamaica", year: 2016}}
          - {name: getMedalCount, arguments: {country: "Ethiopia", year: 2008}}
          - {name: getMedalCount, arguments: {country: "Ethiopia", year: 2016}}
    - - user: "Which grain is sake brewed from?"
      - think: "Wanted: the grain in sake. getMedalCount gives medal counts, a different thing. No tool fits."
        say: "Sake is brewed from rice."
- domain: escape_rooms
  tools:
    find_escape_room:
      description: "Finds escape rooms in a city for a group."
      parameters:
        city: {type: string, description: "The city to search in."}
        players: {type: integer, description: "The size of the group."}
        theme?: {type: string, description: "The theme, such as heist."}
    get_room_leaderboard:
      description: "Lists the fastest teams to have finished an escape room."
      parameters:
        room: {type: string, description: "The room's name."}
        top?: {type: integer, description: "The number of teams to list, 10 by default."}
  episodes:
    - - user: "Three friends and I want a pirate escape room in Ghent."
      - think: "Wanted: an escape room for four. find_escape_room gives that. One call."
        calls: [{name: find_escape_room, arguments: {city: "Ghent", players: 4, theme: "pirate"}}]
    - - user: "What is the combination of the second padlock in Sunken Temple?"
      - think: "Wanted: a puzzle's answer. get_room_leaderboard gives the fastest teams, a different thing. No tool fits."
        say: "No tool here can give puzzle answers."
    - - user: "Show the top three teams for Mummy's Tomb and for Night Train."
      - think: "Wanted: leaderboards of two rooms. get_room_leaderboard gives that, one room at a time: Mummy's Tomb and Night Train. Two calls."
        calls:
          - {name: get_room_leaderboard, arguments: {room: "Mummy's Tomb", top: 3}}
          - {name: get_room_leaderboard, arguments: {room: "Night Train", top: 3}}
    - - user: "Who has got out of Wizard's Attic the quickest? Just the one best team."
      - think: "Wanted: a room's fastest team. get_room_leaderboard gives that. One call."
        calls: [{name: get_room_leaderboard, arguments: {room: "Wizard's Attic", top: 1}}]
- domain: idiom_guide
  tools:
    language_explain_idiom:
      description: "Explains what an idiom or saying means."
      parameters:
        phrase: {type: string, description: "The idiom, exactly as it is said."}
        language?: {type: string, description: "The idiom's language, English by default."}
  episodes:
    - - user: "My colleague told me to 'bite the bullet'. What was she getting at?"
      - think: "Wanted: an idiom's meaning. language_explain_idiom gives that. One call."
        calls: [{name: language_explain_idiom, arguments: {phrase: "bite the bullet"}}]
    - - user: "Renew my gym membership for another year."
      - think: "Wanted: a membership renewed. language_explain_idiom gives idiom meanings, a different thing. No tool fits."
        say: "No tool here can renew memberships."
    - - user: "Explain the French 'poser un lapin' and the Spanish 'tomar el pelo'."
      - think: "Wanted: two idioms explained. language_explain_idiom gives that, one idiom at a time: French and Spanish. Two calls."
        calls:
          - {name: language_explain_idiom, arguments: {phrase: "poser un lapin", language: "French"}}
          - {name: language_explain_idiom, arguments: {phrase: "tomar el pelo", language: "Spanish"}}
    - - user: "How many times did 'spill the beans' appear in newspapers in 2019?"
      - think: "Wanted: how often an idiom appeared. language_explain_idiom gives its meaning, a different thing. No tool fits."
        say: "No tool here can count how often a phrase is used."
- domain: hostel_beds
  tools:
    hostel_search_beds:
      description: "Searches for hostel beds in a city."
      parameters:
        city: {type: string, description: "The city to stay in."}
        check_in: {type: string, description: "The first night, as YYYY-MM-DD."}
        nights: {type: integer, description: "The number of nights."}
        room?: {type: string, enum: [mixed_dorm, female_dorm, private], description: "The kind of room."}
    find_luggage_storage:
      description: "Finds places to leave bags near a landmark."
      parameters:
        near: {type: string, description: "The landmark or station."}
        bags: {type: integer, description: "The number of bags."}
  episodes:
    - - user: "I am backpacking alone after my exams and have fixed the first part of the route. I arrive in Krakow on 1 September 2026 for four nights and would like a female dorm there. On the 5th I go on to Brno for two nights, again in a female dorm, and from the 7th I am treating myself to a private room in Vienna for three. What is available?"
      - think: "Wanted: hostel beds in three cities. hostel_search_beds gives that, one city at a time: Krakow, Brno and Vienna. Three calls."
        calls:
          - {name: hostel_search_beds, arguments: {city: "Krakow", check_in: "2026-09-01", nights: 4, room: female_dorm}}
          - {name: hostel_search_beds, arguments: {city: "Brno", check_in: "2026-09-05", nights: 2, room: female_dorm}}
          - {name: hostel_search_beds, arguments: {city: "Vienna", check_in: "2026-09-07", nights: 3, room: private}}
    - - user: "Where can we drop two rucksacks near Charles Bridge?"
      - think: "Wanted: storage for two bags. find_luggage_storage gives that. One call."
        calls: [{name: find_luggage_storage, arguments: {near: "Charles Bridge", bags: 2}}]
    - - user: "Which organ pumps blood around the body?"
      - think: "Wanted: a fact about the body. hostel_search_beds gives hostel beds, a different thing. No tool fits."
        say: "The heart pumps blood around the body."
    - - user: "I need a bunk in Porto just for the night of 30 April 2026."
      - think: "Wanted: a hostel bed in Porto. hostel_search_beds gives that. One call."
        calls: [{name: hostel_search_beds, arguments: {city: "Porto", check_in: "2026-04-30", nights: 1}}]
- domain: appliance_costs
  tools:
    calculate_running_cost:
      description: "Calculates the monthly electricity cost of a home appliance."
      parameters:
        watts: {type: number, description: "The power drawn, in watts."}
        hours_per_day: {type: number, description: "The daily hours of use."}
        price_per_kwh?: {type: number, description: "The price in dollars per kWh, 0.16 by default."}
  episodes:
    - - user: "What does a 1.5 kW heater add to my bill if it runs 6 hours a day at 22 cents per kWh?"
      - think: "Wanted: a heater's running cost. calculate_running_cost gives that. One call."
        calls: [{name: calculate_running_cost, arguments: {watts: 1500, hours_per_day: 6, price_per_kwh: 0.22}}]
    - - user: "Our electricity bill has doubled and I am trying to find the culprit. The old freezer in the garage draws 180 watts and never switches off. The dehumidifier in the cellar uses 420 watts for about 10 hours a day, and my son has a 300 watt television on for 5 hours daily. We pay $0.19 per kWh. What does each one cost us?"
      - think: "Wanted: running costs of three appliances. calculate_running_cost gives that, one appliance at a time: 180, 420 and 300 watts. Three calls."
        calls:
          - {name: calculate_running_cost, arguments: {watts: 180, hours_per_day: 24, price_per_kwh: 0.19}}
          - {name: calculate_running_cost, arguments: {watts: 420, hours_per_day: 10, price_per_kwh: 0.19}}
          - {name: calculate_running_cost, arguments: {watts: 300, hours_per_day: 5, price_per_kwh: 0.19}}
    - - user: "How loud is a 70 watt fan that runs 8 hours a day?"
      - think: "Wanted: a fan's noise level. calculate_running_cost gives its electricity cost, a different thing. No tool fits."
        say: "No tool here can tell how loud an appliance is."
    - - user: "Who wrote the play Hamlet?"
      - think: "Wanted: a playwright's name. calculate_running_cost gives electricity costs, a different thing. No tool fits."
        say: "William Shakespeare wrote Hamlet."
- domain: coffee_brewing
  tools:
    coffee_calculate_dose:
      description: "Calculates the grams of coffee needed for an amount of water."
      parameters:
        water_ml: {type: number, description: "The water in millilitres."}
        method: {type: string, enum: [french_press, pour_over, cold_brew], description: "The brewing method."}
        strength?: {type: string, enum: [mild, normal, strong], description: "The strength, normal by default."}
    tea_get_steeping_guide:
      description: "Returns the water temperature and steeping time for a tea."
      parameters:
        tea: {type: string, description: "The kind of tea."}
        loose_leaf?: {type: boolean, description: "Whether it is loose leaf rather than bagged."}
  episodes:
    - - user: "How should I brew loose-leaf sencha, oolong and rooibos?"
      - think: "Wanted: steeping guides for three teas. tea_get_steeping_guide gives that, one tea at a time: sencha, oolong and rooibos. Three calls."
        calls:
          - {name: tea_get_steeping_guide, arguments: {tea: "sencha", loose_leaf: true}}
          - {name: tea_get_steeping_guide, arguments: {tea: "oolong", loose_leaf: true}}
          - {name: tea_get_steeping_guide, arguments: {tea: "rooibos", loose_leaf: true}}
    - - user: "How much coffee goes into 1.5 litres of strong cold brew?"
      - think: "Wanted: a coffee dose. coffee_calculate_dose gives that. One call."
        calls: [{name: coffee_calculate_dose, arguments: {water_ml: 1500, method: cold_brew, strength: strong}}]
    - - user: "What does the cafe on Dock Street charge for a 350 ml pour-over?"
      - think: "Wanted: a cafe's price. coffee_calculate_dose gives grams of coffee, a different thing. No tool fits."
        say: "No tool here can look up cafe prices."
    - - user: "My Darjeeling always comes out bitter. How hot and how long should it be?"
      - think: "Wanted: a steeping guide for Darjeeling. tea_get_steeping_guide gives that. One call."
        calls: [{name: tea_get_steeping_guide, arguments: {tea: "Darjeeling"}}]
- domain: parcel_postage
  tools:
    getPostageRate:
      description: "Returns the price of posting a parcel to a country."
      parameters:
        country: {type: string, description: "The destination country."}
        weightGrams: {type: integer, description: "The parcel's weight in grams."}
        service?: {type: string, enum: [economy, standard, express], description: "The speed of delivery, standard by default."}
  episodes:
    - - user: "Has my 800 g parcel to Finland been delivered yet?"
      - think: "Wanted: a parcel's delivery status. getPostageRate gives postage prices, a different thing. No tool fits."
        say: "No tool here can track a parcel."
    - - user: "What does it cost to mail a 2.3 kg box to New Zealand?"
      - think: "Wanted: postage to New Zealand. getPostageRate gives that. One call."
        calls: [{name: getPostageRate, arguments: {country: "New Zealand", weightGrams: 2300}}]
    - - user: "Price a 650 g parcel to Mexico by economy and by express."
      - think: "Wanted: postage by two services. getPostageRate gives that, one service at a time: economy and express. Two calls."
        calls:
          - {name: getPostageRate, arguments: {country: "Mexico", weightGrams: 650, service: economy}}
          - {name: getPostageRate, arguments: {country: "Mexico", weightGrams: 650, service: express}}
    - - user: "Which colour do you get by mixing blue and yellow paint?"
      - think: "Wanted: a mixed colour. getPostageRate gives postage prices, a different thing. No tool fits."
        say: "Blue and yellow paint make green."
- domain: neighbourhood_guide
  tools:
    area_schools_list:
      description: "Lists the schools near an address."
      parameters:
        address: {type: string, description: "The address to search around."}
        stage?: {type: string, enum: [nursery, primary, secondary], description: "The stage of schooling."}
    area_flood_risk:
      description: "Rates the risk of flooding at an address."
      parameters:
        address: {type: string, description: "The address to rate."}
        horizon_years?: {type: integer, description: "How many years ahead to look, 10 by default."}
    area_price_trend:
      description: "Shows how house prices have changed in a district."
      parameters:
        district: {type: string, description: "The district's name."}
        years: {type: integer, description: "How many years back to look."}
  episodes:
    - - user: "Is 3 Weir Cottages, Tewkesbury likely to end up under water in the next 30 years?"
      - think: "Wanted: a home's flood risk. area_flood_risk gives that. One call."
        calls: [{name: area_flood_risk, arguments: {address: "3 Weir Cottages, Tewkesbury", horizon_years: 30}}]
    - - user: "How have house prices moved over the past decade in Didsbury, Chorlton and Ancoats?"
      - think: "Wanted: price trends in three districts. area_price_trend gives that, one district at a time: Didsbury, Chorlton and Ancoats. Three calls."
        calls:
          - {name: area_price_trend, arguments: {district: "Didsbury", years: 10}}
          - {name: area_price_trend, arguments: {district: "Chorlton", years: 10}}
          - {name: area_price_trend, arguments: {district: "Ancoats", years: 10}}
    - - user: "Which primary schools are close to 58 Linden Avenue, Exeter?"
      - think: "Wanted: nearby primary schools. area_schools_list gives that. One call."
        calls: [{name: area_schools_list, arguments: {address: "58 Linden Avenue, Exeter", stage: primary}}]
    - - user: "Put the kettle on, please."
      - think: "Wanted: the kettle switched on. area_schools_list gives nearby schools, a different thing. No tool fits."
        say: "No tool here can switch on a kettle."
- domain: bicycle_gears
  tools:
    calculate_gear_inches:
      description: "Calculates the size of a bicycle gear in gear inches."
      parameters:
        chainring: {type: integer, description: "The teeth on the front ring."}
        sprocket: {type: integer, description: "The teeth on the rear sprocket."}
        wheel_inches?: {type: number, description: "The wheel diameter in inches, 27 by default."}
  episodes:
    - - user: "Give me the gear inches for 34 and 50 tooth chainrings, each with an 11 and a 28 sprocket."
      - think: "Wanted: the size of four gears. calculate_gear_inches gives that, one pair at a time: 34 and 50, each with 11 and 28. Four calls."
        calls:
          - {name: calculate_gear_inches, arguments: {chainring: 34, sprocket: 11}}
          - {name: calculate_gear_inches, arguments: {chainring: 34, sprocket: 28}}
          - {name: calculate_gear_inches, arguments: {chainring: 50, sprocket: 11}}
          - {name: calculate_gear_inches, arguments: {chainring: 50, sprocket: 28}}
    - - user: "What is the currency of Thailand?"
      - think: "Wanted: the Thai currency. calculate_gear_inches gives gear sizes, a different thing. No tool fits."
        say: "Thailand's currency is the baht."
    - - user: "My folding bike has 16-inch wheels, 13 teeth at the back and 54 at the front. How big is that gear?"
      - think: "Wanted: a gear's size. calculate_gear_inches gives that. One call."
        calls: [{name: calculate_gear_inches, arguments: {chainring: 54, sprocket: 13, wheel_inches: 16}}]
    - - user: "How much do my 46-tooth chainring and 17-tooth sprocket weigh?"
      - think: "Wanted: the weight of bike parts. calculate_gear_inches gives gear sizes, a different thing. No tool fits."
        say: "No tool here can look up the weight of bicycle parts."
- domain: pub_quiz
  tools:
    getTriviaQuestions:
      description: "Returns a set of quiz questions on one topic."
      parameters:
        topic: {type: string, description: "The topic of the questions."}
        count: {type: integer, description: "The number of questions."}
        multipleChoice?: {type: boolean, description: "Whether to offer answer options, false by default."}
    awardPoints:
      description: "Changes a quiz team's score."
      parameters:
        team: {type: string, description: "The team's name."}
        points: {type: integer, description: "The points to add, negative to deduct."}
  episodes:
    - - user: "That was a chaotic round, so let me give you the scores before I forget. Quizzly Bears got nearly everything and earn 9 points. Tea Leaves struggled with the music clips but still pick up 4. Back Row were caught looking at a phone under the table, so they get nothing for the round and lose 5 points as well."
      - think: "Wanted: three teams' scores changed. awardPoints does that, one team at a time: 9, 4 and -5 points. Three calls."
        calls:
          - {name: awardPoints, arguments: {team: "Quizzly Bears", points: 9}}
          - {name: awardPoints, arguments: {team: "Tea Leaves", points: 4}}
          - {name: awardPoints, arguments: {team: "Back Row", points: -5}}
    - - user: "I need a dozen multiple-choice questions on volcanoes."
      - think: "Wanted: quiz questions on volcanoes. getTriviaQuestions gives that. One call."
        calls: [{name: getTriviaQuestions, arguments: {topic: "volcanoes", count: 12, multipleChoice: true}}]
    - - user: "Get eight questions each on opera and on cheese."
      - think: "Wanted: questions on two topics. getTriviaQuestions gives that, one topic at a time: opera and cheese. Two calls."
        calls:
          - {name: getTriviaQuestions, arguments: {topic: "opera", count: 8}}
          - {name: getTriviaQuestions, arguments: {topic: "cheese", count: 8}}
    - - user: "Dock Night Owls two points for shouting out."
      - think: "Wanted: two points deducted. awardPoints does that. One call."
        calls: [{name: awardPoints, arguments: {team: "Night Owls", points: -2}}]
- domain: babysitting
  tools:
    find_babysitter:
      description: "Finds babysitters who are free on a date."
      parameters:
        date: {type: string, description: "The date, as YYYY-MM-DD."}
        child_ages: {type: array, items: {type: integer}, description: "The age of each child in years."}
        first_aid?: {type: boolean, description: "Whether the sitter must be trained in first aid."}
  episodes:
    - - user: "Who could mind our 4-year-old twins and their 9-year-old sister on 14 February 2026?"
      - think: "Wanted: a sitter for three children. find_babysitter gives that. One call."
        calls: [{name: find_babysitter, arguments: {date: "2026-02-14", child_ages: [4, 4, 9]}}]
    - - user: "Pay our babysitter Elin for 5 hours on 10 January 2026."
      - think: "Wanted: a babysitter paid. find_babysitter gives free sitters, a different thing. No tool fits."
        say: "No tool here can pay a babysitter."
    - - user: "Find a sitter with first aid training for my two-year-old on 6 and 20 March 2026."
      - think: "Wanted: sitters on two dates. find_babysitter gives that, one date at a time: 6 and 20 March. Two calls."
        calls:
          - {name: find_babysitter, arguments: {date: "2026-03-06", child_ages: [2], first_aid: true}}
          - {name: find_babysitter, arguments: {date: "2026-03-20", child_ages: [2], first_aid: true}}
    - - user: "Which country is Machu Picchu in?"
      - think: "Wanted: Machu Picchu's country. find_babysitter gives free sitters, a different thing. No tool fits."
        say: "Machu Picchu is in Peru."
- domain: rainfall_normals
  tools:
    climate_get_rainfall:
      description: "Returns the average rainfall of a city in a month."
      parameters:
        city: {type: string, description: "The city and country, written as City, Country."}
        month: {type: string, description: "The month's full English name."}
        unit?: {type: string, enum: [mm, inches], description: "The unit of the result, mm by default."}
  episodes:
    - - user: "How wet is Hoi An in Vietnam in November, usually?"
      - think: "Wanted: a month's usual rainfall. climate_get_rainfall gives that. One call."
        calls: [{name: climate_get_rainfall, arguments: {city: "Hoi An, Vietnam", month: "November"}}]
    - - user: "Get the average June rainfall in inches for Bergen, Norway and for Kochi, India."
      - think: "Wanted: June rainfall in two cities. climate_get_rainfall gives that, one city at a time: Bergen and Kochi. Two calls."
        calls:
          - {name: climate_get_rainfall, arguments: {city: "Bergen, Norway", month: "June", unit: inches}}
          - {name: climate_get_rainfall, arguments: {city: "Kochi, India", month: "June", unit: inches}}
    - - user: "What is the average wind speed in Valparaiso, Chile in August?"
      - think: "Wanted: an average wind speed. climate_get_rainfall gives rainfall, a different thing. No tool fits."
        say: "No tool here can look up wind speeds."
    - - user: "Read me my latest voicemail."
      - think: "Wanted: a voicemail read out. climate_get_rainfall gives rainfall, a different thing. No tool fits."
        say: "No tool here can read voicemail."
- domain: wills_and_estates
  tools:
    estate_intestate_shares:
      description: "Calculates how an estate is divided when there is no will."
      parameters:
        value: {type: number, description: "The net value of the estate."}
        jurisdiction: {type: string, description: "The country or state whose law applies."}
        family: {type: object, properties: {spouse: {type: boolean}, children: {type: integer}}, description: "Whether a spouse survives, and the number of children."}
    estate_probate_status:
      description: "Reports the progress of a probate application."
      parameters:
        case_number: {type: string, description: "The court's case number."}
        full_history?: {type: boolean, description: "Whether to list every step so far."}
  episodes:
    - - user: "My father died in Ontario without a will, leaving 640,000, a wife and three children. Who gets what?"
      - think: "Wanted: an estate's division. estate_intestate_shares gives that. One call."
        calls: [{name: estate_intestate_shares, arguments: {value: 640000, jurisdiction: "Ontario", family: {spouse: true, children: 3}}}]
    - - user: "I am preparing examples for a talk on why everyone should make a will. The first is a widow in Scotland who leaves 220,000 and two children, with no surviving spouse. The second is a man in Texas who leaves 475,000, a wife and one child. Neither of them wrote anything down. How would each estate be shared out?"
      - think: "Wanted: the division of two estates. estate_intestate_shares gives that, one estate at a time: Scotland and Texas. Two calls."
        calls:
          - {name: estate_intestate_shares, arguments: {value: 220000, jurisdiction: "Scotland", family: {spouse: false, children: 2}}}
          - {name: estate_intestate_shares, arguments: {value: 475000, jurisdiction: "Texas", family: {spouse: true, children: 1}}}
    - - user: "Is there any news on probate case PR-24-0918?"
      - think: "Wanted: a probate case's progress. estate_probate_status gives that. One call."
        calls: [{name: estate_probate_status, arguments: {case_number: "PR-24-0918"}}]
    - - user: "Show the full history of probate cases PR-23-1140 and PR-25-0072."
      - think: "Wanted: the history of two cases. estate_probate_status gives that, one case at a time: PR-23-1140 and PR-25-0072. Two calls."
        calls:
          - {name: estate_probate_status, arguments: {case_number: "PR-23-1140", full_history: true}}
          - {name: estate_probate_status, arguments: {case_number: "PR-25-0072", full_history: true}}
- domain: bill_splitting
  tools:
    split_restaurant_bill:
      description: "Splits a restaurant bill evenly among the diners."
      parameters:
        total: {type: number, description: "The bill before any tip."}
        people: {type: integer, description: "The number of people paying."}
        tip_percent?: {type: number, description: "The tip in percent, such as 10."}
  episodes:
    - - user: "Dinner came to 120 and there are four of us. What does each pay?"
      - think: "Wanted: each diner's share. split_restaurant_bill gives that. One call."
        calls: [{name: split_restaurant_bill, arguments: {total: 120, people: 4}}]
    - - user: "How many bones are in the adult human body?"
      - think: "Wanted: the body's bone count. split_restaurant_bill gives shares of a bill, a different thing. No tool fits."
        say: "An adult has 206 bones."
    - - user: "Split 263.40 among seven people with a tip of 12%, 15% and 18%."
      - think: "Wanted: shares at three tip rates. split_restaurant_bill gives that, one tip at a time: 12, 15 and 18%. Three calls."
        calls:
          - {name: split_restaurant_bill, arguments: {total: 263.4, people: 7, tip_percent: 12}}
          - {name: split_restaurant_bill, arguments: {total: 263.4, people: 7, tip_percent: 15}}
          - {name: split_restaurant_bill, arguments: {total: 263.4, people: 7, tip_percent: 18}}
    - - user: "Six of us had a 190 dinner. How many calories did each of us eat?"
      - think: "Wanted: the calories per diner. split_restaurant_bill gives shares of a bill, a different thing. No tool fits."
        say: "No tool here can count calories."
