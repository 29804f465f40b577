- domain: compounding
  tools:
    invest_future_value:
      description: "Future value of a lump sum under compound growth."
      parameters:
        principal: {type: number, description: "Starting amount."}
        rate: {type: number, description: "Annual rate, as a fraction."}
        years: {type: number, description: "Holding period."}
        periods_per_year?: {type: integer, description: "Compounding frequency. Default 1."}
  episodes:
    - - user: "I'm 34 and my aunt left me 18k. If it earns 5.5% compounded quarterly, what will I have after a decade?"
      - think: "Wanted: what a lump sum grows to. invest_future_value gives that. One call."
        calls: [{name: invest_future_value, arguments: {principal: 18000, rate: 0.055, years: 10, periods_per_year: 4}}]
    - - user: "Grow 2,500 at 4% and at 7%, over 8 years and over 20."
      - think: "Wanted: growth at two rates over two periods. invest_future_value gives one case at a time. Four calls."
        calls:
          - {name: invest_future_value, arguments: {principal: 2500, rate: 0.04, years: 8}}
          - {name: invest_future_value, arguments: {principal: 2500, rate: 0.04, years: 20}}
          - {name: invest_future_value, arguments: {principal: 2500, rate: 0.07, years: 8}}
          - {name: invest_future_value, arguments: {principal: 2500, rate: 0.07, years: 20}}
    - - user: "How much tax will I owe on 9,000 invested at 6% for 3 years?"
      - think: "Wanted: the tax on an investment. invest_future_value gives its growth, a different thing. No tool fits."
        say: "No tool here can work out tax."
    - - user: "What will 7,200 be worth in 15 years?"
      - think: "Wanted: a future value. invest_future_value gives that, but the rate is not given. I must ask."
        say: "What annual rate of return should I use?"
- domain: project_appraisal
  tools:
    npv:
      description: "Net present value of yearly cash flows."
      parameters:
        flows: {type: array, items: {type: number}, description: "From year 0; outlays negative."}
        discount_pct: {type: number, description: "Discount rate in percent."}
    break_even_units:
      description: "Units to sell to cover fixed costs."
      parameters:
        fixed_costs: {type: number, description: "Total overheads."}
        price: {type: number, description: "Per unit."}
        unit_cost: {type: number, description: "Variable cost per unit."}
  episodes:
    - - user: "A kiln costs 40,000 now and returns 12,000, 17,000 and 21,000 over three years. What's that worth today at 9%?"
      - think: "Wanted: today's worth of a project. npv gives that and takes all the flows together. One call."
        calls: [{name: npv, arguments: {flows: [-40000, 12000, 17000, 21000], discount_pct: 9}}]
    - - user: "With overheads of 6,000 and a price of 14, how many candles will customers want next spring?"
      - think: "Wanted: a demand forecast. break_even_units gives the sales needed to cover costs, a different thing. No tool fits."
        say: "No tool here can forecast demand."
    - - user: "Mugs cost me 3.20 to make and rent is 1,900. How many must I shift to stop losing money at 9 each? At 12.50?"
      - think: "Wanted: break-even sales at two prices. break_even_units gives one price at a time. Two calls."
        calls:
          - {name: break_even_units, arguments: {fixed_costs: 1900, price: 9, unit_cost: 3.2}}
          - {name: break_even_units, arguments: {fixed_costs: 1900, price: 12.5, unit_cost: 3.2}}
    - - user: "Which planet is closest to the Sun?"
      - think: "Wanted: a fact about planets. The tools appraise business projects, which is unrelated. No tool fits."
        say: "Mercury is closest to the Sun."
- domain: bonds
  system: "You support a fixed-income analyst."
  tools:
    bondYieldToMaturity:
      description: "Yield of a bond held to maturity."
      parameters:
        price: {type: number, description: "Market price."}
        couponPct: {type: number, description: "Annual coupon in percent."}
        years: {type: number, description: "Years left."}
        face?: {type: number, description: "Par value. Default 1000."}
  episodes:
    - - user: "What credit rating does the Norvale 4.5% bond with 7 years left, priced at 962, have?"
      - think: "Wanted: a bond's credit rating. bondYieldToMaturity gives its yield, a different thing. No tool fits."
        say: "No tool here can look up credit ratings."
    - - user: "YTM on two six-year bonds priced 948 and 1031, with coupons of 3% and 5.25% respectively."
      - think: "Wanted: yields of two bonds. bondYieldToMaturity gives that, one bond at a time. Two calls."
        calls:
          - {name: bondYieldToMaturity, arguments: {price: 948, couponPct: 3, years: 6}}
          - {name: bondYieldToMaturity, arguments: {price: 1031, couponPct: 5.25, years: 6}}
    - - user: "I pay 93.4 for a zero-coupon note that repays 100 in 18 months. What's my annual return if I keep it?"
      - think: "Wanted: the return on a note held to the end. bondYieldToMaturity gives that. One call."
        calls: [{name: bondYieldToMaturity, arguments: {price: 93.4, couponPct: 0, years: 1.5, face: 100}}]
    - - user: "Reserve meeting room 2 for me."
      - think: "Wanted: a room reservation. bondYieldToMaturity gives bond yields, which is unrelated. No tool fits."
        say: "No tool here can reserve rooms."
- domain: portfolio_measures
  tools:
    sharpe_ratio:
      description: "Risk-adjusted return of a portfolio."
      parameters:
        mean_return: {type: number, description: "As a fraction."}
        volatility: {type: number, description: "As a fraction."}
        risk_free?: {type: number, description: "As a fraction. Default 0.02."}
    cagr:
      description: "Compound annual growth rate between two values."
      parameters:
        start_value: {type: number, description: "Initial value."}
        end_value: {type: number, description: "Final value."}
        years: {type: number, description: "Years elapsed."}
  episodes:
    - - user: "My holdings reached 61,500 from 38,000 in seven years. What's that per year?"
      - think: "Wanted: the yearly growth between two values. cagr gives that. One call."
        calls: [{name: cagr, arguments: {start_value: 38000, end_value: 61500, years: 7}}]
    - - user: "Sharpe for an 11% return with 16% volatility, risk-free 3.5%. Also annualise a rise from 120 to 205 over 4 years."
      - think: "Wanted: a Sharpe ratio and an annual growth rate. sharpe_ratio and cagr give those. Two calls."
        calls:
          - {name: sharpe_ratio, arguments: {mean_return: 0.11, volatility: 0.16, risk_free: 0.035}}
          - {name: cagr, arguments: {start_value: 120, end_value: 205, years: 4}}
    - - user: "My fund returns 9% with 14% volatility. What's its beta?"
      - think: "Wanted: a fund's beta. sharpe_ratio gives risk-adjusted return, a different measure. No tool fits."
        say: "No tool here can compute beta."
    - - user: "Fund A: return 8%, volatility 10%. Fund B: 13% and 22%. Which pays better for its risk?"
      - think: "Wanted: risk-adjusted returns of two funds. sharpe_ratio gives one at a time. Two calls."
        calls:
          - {name: sharpe_ratio, arguments: {mean_return: 0.08, volatility: 0.1}}
          - {name: sharpe_ratio, arguments: {mean_return: 0.13, volatility: 0.22}}
- domain: share_quotes
  tools:
    quotes_latest:
      description: "Latest share prices for one or more tickers."
      parameters:
        tickers: {type: array, items: {type: string}, description: "Ticker symbols."}
        after_hours?: {type: boolean, description: "Include extended trading. Default false."}
  episodes:
    - - user: "Where are KO, PEP, NKE and MCD trading?"
      - think: "Wanted: prices of four shares. quotes_latest gives that and takes the whole list. One call."
        calls: [{name: quotes_latest, arguments: {tickers: ["KO", "PEP", "NKE", "MCD"]}}]
    - - user: "Buy 25 shares of TSLA at the latest price."
      - think: "Wanted: a share purchase. quotes_latest only reports prices and cannot trade. No tool fits."
        say: "No tool here can buy shares."
    - - user: "What's one Apple share going for, counting after-hours?"
      - think: "Wanted: Apple's share price with extended trading. quotes_latest gives that, by ticker. One call."
        calls: [{name: quotes_latest, arguments: {tickers: ["AAPL"], after_hours: true}}]
    - - user: "How do I spell the word for a baby swan?"
      - think: "Wanted: a word's spelling. quotes_latest gives share prices, which is unrelated. No tool fits."
        say: "It is spelled 'cygnet'."
- domain: company_filings
  tools:
    company_financial:
      description: "One figure from a company's annual report."
      parameters:
        company: {type: string, description: "Company name."}
        metric: {type: string, enum: [revenue, net_income, total_debt, employees], description: "Figure wanted."}
        year: {type: integer, description: "Fiscal year."}
    company_officers:
      description: "Directors and executives of a company."
      parameters:
        company: {type: string, description: "Company name."}
        include_former?: {type: boolean, description: "Default false."}
  episodes:
    - - user: "Sales and profit for Halden Marine in 2022."
      - think: "Wanted: revenue and net income for one year. company_financial gives one figure at a time. Two calls."
        calls:
          - {name: company_financial, arguments: {company: "Halden Marine", metric: "revenue", year: 2022}}
          - {name: company_financial, arguments: {company: "Halden Marine", metric: "net_income", year: 2022}}
    - - user: "What were Brightwell Cement's carbon emissions in 2023?"
      - think: "Wanted: a company's emissions. company_financial gives only revenue, income, debt or staff numbers. No tool fits."
        say: "No tool here can report emissions."
    - - user: "Who runs Oakes & Finch Ltd, and who used to?"
      - think: "Wanted: a company's present and former leaders. company_officers gives both together. One call."
        calls: [{name: company_officers, arguments: {company: "Oakes & Finch Ltd", include_former: true}}]
    - - user: "How many people worked at Tamura Optics each year from 2019 to 2021?"
      - think: "Wanted: staff numbers for 2019, 2020 and 2021. company_financial gives one year at a time. Three calls."
        calls:
          - {name: company_financial, arguments: {company: "Tamura Optics", metric: "employees", year: 2019}}
          - {name: company_financial, arguments: {company: "Tamura Optics", metric: "employees", year: 2020}}
          - {name: company_financial, arguments: {company: "Tamura Optics", metric: "employees", year: 2021}}
- domain: brand_names
  tools:
    trademark_search:
      description: "Search registered trademarks for a name."
      parameters:
        mark: {type: string, description: "Name to check."}
        country: {type: string, description: "Two-letter ISO code."}
        exact?: {type: boolean, description: "Exact matches only. Default false."}
  episodes:
    - - user: "Is 'Moss & Ember' taken as a brand in Germany, France or Japan?"
      - think: "Wanted: a brand check in three countries. trademark_search takes one country at a time. Three calls."
        calls:
          - {name: trademark_search, arguments: {mark: "Moss & Ember", country: "DE"}}
          - {name: trademark_search, arguments: {mark: "Moss & Ember", country: "FR"}}
          - {name: trademark_search, arguments: {mark: "Moss & Ember", country: "JP"}}
    - - user: "Search US patents for folding kayaks."
      - think: "Wanted: patents on an invention. trademark_search finds trademarks, another kind of right. No tool fits."
        say: "No tool here can search patents."
    - - user: "Does anyone in Canada own exactly the name Fizzwick?"
      - think: "Wanted: exact registrations of a name in Canada. trademark_search gives that. One call."
        calls: [{name: trademark_search, arguments: {mark: "Fizzwick", country: "CA", exact: true}}]
    - - user: "Check whether my bakery's name is trademarked in Ireland."
      - think: "Wanted: a trademark check. trademark_search does that, but the name is not given. I must ask."
        say: "What is your bakery's name?"
- domain: asset_accounting
  tools:
    depreciation_schedule:
      description: "Yearly depreciation of a business asset."
      parameters:
        cost: {type: number, description: "Purchase cost."}
        life_years: {type: integer, description: "Useful life."}
        salvage?: {type: number, description: "End value. Default 0."}
        method?: {type: string, enum: [straight_line, declining_balance], description: "Default straight_line."}
  episodes:
    - - user: "Write off a 27,000 forklift over nine years on a declining balance."
      - think: "Wanted: a forklift's yearly write-off. depreciation_schedule gives that. One call."
        calls: [{name: depreciation_schedule, arguments: {cost: 27000, life_years: 9, method: "declining_balance"}}]
    - - user: "Depreciate the oven: 8,400, 7 years, scrap value 600. Then the shelving: 2,150, 10 years."
      - think: "Wanted: depreciation of two assets. depreciation_schedule gives one asset at a time. Two calls."
        calls:
          - {name: depreciation_schedule, arguments: {cost: 8400, life_years: 7, salvage: 600}}
          - {name: depreciation_schedule, arguments: {cost: 2150, life_years: 10}}
    - - user: "What will repairs cost on a 31,000 van over 6 years?"
      - think: "Wanted: a van's repair costs. depreciation_schedule gives its loss of book value, a different thing. No tool fits."
        say: "No tool here can estimate repair costs."
    - - user: "Did Arsenal win last night?"
      - think: "Wanted: a football result. depreciation_schedule depreciates assets, which is unrelated. No tool fits."
        say: "No tool here can look up match results."
- domain: home_search
  tools:
    listings_for_sale:
      description: "Find homes for sale."
      parameters:
        location: {type: string, description: "City, ST."}
        kind?: {type: string, enum: [house, condo, townhouse], description: "Home type."}
        min_beds?: {type: integer, description: "Fewest bedrooms."}
        max_price?: {type: integer, description: "In dollars."}
    listings_for_rent:
      description: "Find homes to rent."
      parameters:
        location: {type: string, description: "City, ST."}
        max_rent?: {type: integer, description: "Dollars per month."}
        pets?: {type: boolean, description: "Pets allowed."}
  episodes:
    - - user: "My cat and I need a place in Tucson, Arizona, for up to $1,350 a month."
      - think: "Wanted: a rental that allows pets. listings_for_rent gives that. One call."
        calls: [{name: listings_for_rent, arguments: {location: "Tucson, AZ", max_rent: 1350, pets: true}}]
    - - user: "We want to buy: a condo in Denver under 480k, or a house with 3+ bedrooms in Pueblo, Colorado."
      - think: "Wanted: homes to buy in two cities, with different filters. listings_for_sale takes one search at a time. Two calls."
        calls:
          - {name: listings_for_sale, arguments: {location: "Denver, CO", kind: "condo", max_price: 480000}}
          - {name: listings_for_sale, arguments: {location: "Pueblo, CO", kind: "house", min_beds: 3}}
    - - user: "Find warehouse space to lease in Dayton, OH for under $4,000 a month."
      - think: "Wanted: a warehouse lease. listings_for_rent finds homes, another kind of property. No tool fits."
        say: "No tool here can find commercial space."
    - - user: "What's on the market to buy in Macon, Georgia?"
      - think: "Wanted: homes on sale in Macon. listings_for_sale gives that. One call."
        calls: [{name: listings_for_sale, arguments: {location: "Macon, GA"}}]
- domain: home_valuation
  tools:
    estimateHomeValue:
      description: "Estimate a home's current market value."
      parameters:
        postcode: {type: string, description: "UK postcode."}
        features: {type: object, description: "Bedrooms and floor area in square metres.", properties: {bedrooms: {type: integer}, areaM2: {type: number}}, required: [bedrooms, areaM2]}
  episodes:
    - - user: "Who owns the 4-bedroom house at 18 Quarry Road, BS6 5TQ?"
      - think: "Wanted: a house's owner. estimateHomeValue gives its value, a different thing. No tool fits."
        say: "No tool here can look up owners."
    - - user: "After 22 years we're downsizing. Ours is a three-bed of 104 square metres in LS8 2JH. What might it fetch?"
      - think: "Wanted: what a house would sell for. estimateHomeValue gives that. One call."
        calls: [{name: estimateHomeValue, arguments: {postcode: "LS8 2JH", features: {bedrooms: 3, areaM2: 104}}}]
    - - user: "Value a 2-bed, 63 m2 flat in M4 6DE, and an identical one in G12 8QQ."
      - think: "Wanted: values of one flat in two postcodes. estimateHomeValue gives one at a time. Two calls."
        calls:
          - {name: estimateHomeValue, arguments: {postcode: "M4 6DE", features: {bedrooms: 2, areaM2: 63}}}
          - {name: estimateHomeValue, arguments: {postcode: "G12 8QQ", features: {bedrooms: 2, areaM2: 63}}}
    - - user: "How much is my 5-bed, 190 m2 farmhouse worth?"
      - think: "Wanted: a farmhouse's value. estimateHomeValue gives that, but the postcode is not given. I must ask."
        say: "What is the farmhouse's postcode?"
- domain: landlords
  system: "You help small landlords manage their flats."
  tools:
    rental_yield:
      description: "Gross yield of a rented property."
      parameters:
        price: {type: number, description: "Purchase price."}
        monthly_rent: {type: number, description: "Rent per month."}
    parcel_zoning:
      description: "Permitted land uses of a parcel."
      parameters:
        parcel_id: {type: string, description: "Parcel number."}
    inspection_schedule:
      description: "Book a safety inspection."
      parameters:
        address: {type: string, description: "Street address."}
        kind: {type: string, enum: [gas, electrical, fire], description: "What to inspect."}
        date: {type: string, description: "YYYY-MM-DD."}
  episodes:
    - - user: "Get the gas and the wiring checked at 7 Alder Close on 9 May 2026."
      - think: "Wanted: gas and electrical inspections. inspection_schedule books one kind at a time. Two calls."
        calls:
          - {name: inspection_schedule, arguments: {address: "7 Alder Close", kind: "gas", date: "2026-05-09"}}
          - {name: inspection_schedule, arguments: {address: "7 Alder Close", kind: "electrical", date: "2026-05-09"}}
    - - user: "Did 52 Birch Row pass its fire inspection on 2025-02-11?"
      - think: "Wanted: a past inspection's outcome. inspection_schedule books new ones and gives no results. No tool fits."
        say: "No tool here can show inspection results."
    - - user: "Am I allowed to open a cafe on lot 114-07-332?"
      - think: "Wanted: the uses allowed on a lot. parcel_zoning gives that. One call."
        calls: [{name: parcel_zoning, arguments: {parcel_id: "114-07-332"}}]
    - - user: "My flats cost 145k, 210k and 98k, and let for 820, 1,100 and 640 a month respectively. Yields?"
      - think: "Wanted: yields of three flats. rental_yield gives one property at a time. Three calls."
        calls:
          - {name: rental_yield, arguments: {price: 145000, monthly_rent: 820}}
          - {name: rental_yield, arguments: {price: 210000, monthly_rent: 1100}}
          - {name: rental_yield, arguments: {price: 98000, monthly_rent: 640}}
- domain: hardware_stock
  tools:
    store_stock_level:
      description: "Units of a product in stock at a branch."
      parameters:
        product: {type: string, description: "Product name."}
        branch: {type: string, description: "Branch name."}
  episodes:
    - - user: "Can I pick up wood glue and masking tape at Eastgate or at Riverside? Check both."
      - think: "Wanted: stock of two products at two branches. store_stock_level gives one pair at a time. Four calls."
        calls:
          - {name: store_stock_level, arguments: {product: "wood glue", branch: "Eastgate"}}
          - {name: store_stock_level, arguments: {product: "masking tape", branch: "Eastgate"}}
          - {name: store_stock_level, arguments: {product: "wood glue", branch: "Riverside"}}
          - {name: store_stock_level, arguments: {product: "masking tape", branch: "Riverside"}}
    - - user: "How long is the warranty on the cordless drill I got at Hilltop?"
      - think: "Wanted: a warranty period. store_stock_level gives stock counts, a different thing. No tool fits."
        say: "No tool here can look up warranties."
    - - user: "Before I drive 40 minutes, has Kingsway run out of tile grout?"
      - think: "Wanted: whether a branch has tile grout. store_stock_level gives that. One call."
        calls: [{name: store_stock_level, arguments: {product: "tile grout", branch: "Kingsway"}}]
    - - user: "When did the Second World War end?"
      - think: "Wanted: a historical date. store_stock_level gives stock counts, which is unrelated. No tool fits."
        say: "It ended in 1945."
- domain: grocery_basket
  tools:
    basket_add:
      description: "Add a product to the basket."
      parameters:
        item: {type: string, description: "Product name."}
        quantity?: {type: integer, description: "Default 1."}
    basket_remove:
      description: "Remove a product from the basket."
      parameters:
        item: {type: string, description: "Product name."}
    coupon_apply:
      description: "Apply a discount code."
      parameters:
        code: {type: string, description: "The code."}
  episodes:
    - - user: "Throw in half a dozen lemons and some oat milk, and I don't want the rye bread any more."
      - think: "Wanted: two products added and one removed. basket_add and basket_remove take one product at a time. Three calls."
        calls:
          - {name: basket_add, arguments: {item: "lemons", quantity: 6}}
          - {name: basket_add, arguments: {item: "oat milk"}}
          - {name: basket_remove, arguments: {item: "rye bread"}}
    - - user: "The leaflet says FRESH15-B gets me money off. Use it."
      - think: "Wanted: a discount code used. coupon_apply does that. One call."
        calls: [{name: coupon_apply, arguments: {code: "FRESH15-B"}}]
    - - user: "Refund the 2 avocados you delivered yesterday, they were rotten."
      - think: "Wanted: a refund for delivered goods. basket_remove only edits the current basket. No tool fits."
        say: "No tool here can issue refunds."
    - - user: "I have a voucher, please apply it."
      - think: "Wanted: a voucher applied. coupon_apply does that, but the code is not given. I must ask."
        say: "What is the voucher's code?"
- domain: secondhand
  tools:
    usedPriceGuide:
      description: "Typical resale price of a used musical instrument."
      parameters:
        model: {type: string, description: "Make and model."}
        condition?: {type: string, enum: [mint, good, worn], description: "Default good."}
        year?: {type: integer, description: "Year made."}
  episodes:
    - - user: "What could I get for my worn 1996 Fender Telecaster?"
      - think: "Wanted: a guitar's resale price. usedPriceGuide gives that. One call."
        calls: [{name: usedPriceGuide, arguments: {model: "Fender Telecaster", condition: "worn", year: 1996}}]
    - - user: "Typical resale price of a 2014 Honda Civic in good condition?"
      - think: "Wanted: a car's resale price. usedPriceGuide covers musical instruments, another kind of object. No tool fits."
        say: "No tool here can value cars."
    - - user: "Going rate for a Yamaha YAS-280 and a Roland FP-30, both like new."
      - think: "Wanted: prices of two instruments in mint condition. usedPriceGuide gives one at a time. Two calls."
        calls:
          - {name: usedPriceGuide, arguments: {model: "Yamaha YAS-280", condition: "mint"}}
          - {name: usedPriceGuide, arguments: {model: "Roland FP-30", condition: "mint"}}
    - - user: "Which wood was the 1974 Gibson Hummingbird made from?"
      - think: "Wanted: a guitar's materials. usedPriceGuide gives its price, a different thing. No tool fits."
        say: "No tool here can look up an instrument's materials."
- domain: high_street
  tools:
    shop_opening_hours:
      description: "Opening hours of a shop."
      parameters:
        shop: {type: string, description: "Shop name."}
        day?: {type: string, enum: [mon, tue, wed, thu, fri, sat, sun], description: "Default the whole week."}
    parcel_postage:
      description: "Cost of posting a parcel."
      parameters:
        grams: {type: integer, description: "Weight in grams."}
        country: {type: string, description: "Destination country."}
        express?: {type: boolean, description: "Default false."}
  episodes:
    - - user: "When does Pennywhistle Toys shut on Saturday and on Sunday?"
      - think: "Wanted: closing times on two days. shop_opening_hours gives that for a named day. Two calls."
        calls:
          - {name: shop_opening_hours, arguments: {shop: "Pennywhistle Toys", day: "sat"}}
          - {name: shop_opening_hours, arguments: {shop: "Pennywhistle Toys", day: "sun"}}
    - - user: "In which year did Garland's Books first open?"
      - think: "Wanted: a shop's founding year. shop_opening_hours gives daily hours, a different thing. No tool fits."
        say: "No tool here can give a shop's history."
    - - user: "How much to rush a 1.4 kg jumper to New Zealand by express?"
      - think: "Wanted: an express postage price. parcel_postage gives that, with the weight in grams. One call."
        calls: [{name: parcel_postage, arguments: {grams: 1400, country: "New Zealand", express: true}}]
    - - user: "Price up mailing 350 g to Chile, and tell me the hours of Corner Stationers."
      - think: "Wanted: a postage price and a shop's hours. parcel_postage and shop_opening_hours give those. Two calls."
        calls:
          - {name: parcel_postage, arguments: {grams: 350, country: "Chile"}}
          - {name: shop_opening_hours, arguments: {shop: "Corner Stationers"}}
- domain: dining_search
  tools:
    restaurants_search:
      description: "Find restaurants by cuisine in a city."
      parameters:
        city: {type: string, description: "City name."}
        cuisine: {type: string, description: "Style of food."}
        min_rating?: {type: number, description: "1 to 5."}
        needs?: {type: array, items: {type: string, enum: [vegan, halal, gluten_free, terrace]}, description: "Required features."}
  episodes:
    - - user: "Craving Lebanese in Bristol. It has to be halal, with seats outside, and 4.2 stars or better."
      - think: "Wanted: Lebanese restaurants with two features and a rating. restaurants_search gives that. One call."
        calls: [{name: restaurants_search, arguments: {city: "Bristol", cuisine: "Lebanese", min_rating: 4.2, needs: ["halal", "terrace"]}}]
    - - user: "Where can I eat Korean in Hamburg? And Peruvian in Madrid?"
      - think: "Wanted: two cuisines, each in its own city. restaurants_search takes one search at a time. Two calls."
        calls:
          - {name: restaurants_search, arguments: {city: "Hamburg", cuisine: "Korean"}}
          - {name: restaurants_search, arguments: {city: "Madrid", cuisine: "Peruvian"}}
    - - user: "Find a vegan Thai cookery class in Glasgow."
      - think: "Wanted: a cookery class. restaurants_search finds places to eat, a different thing. No tool fits."
        say: "No tool here can find cookery classes."
    - - user: "My bike chain keeps slipping, book a repair."
      - think: "Wanted: a bicycle repair. restaurants_search finds restaurants, which is unrelated. No tool fits."
        say: "No tool here can book repairs."
- domain: reservations
  system: "You are a dining concierge. Be courteous and concise."
  tools:
    reserveTable:
      description: "Reserve a restaurant table."
      parameters:
        restaurant: {type: string, description: "Restaurant name."}
        date: {type: string, description: "YYYY-MM-DD."}
        time: {type: string, description: "HH:MM, 24-hour."}
        guests: {type: integer, description: "Party size."}
    cancelReservation:
      description: "Cancel a table reservation."
      parameters:
        reference: {type: string, description: "Booking reference."}
    getMenu:
      description: "A restaurant's current menu."
      parameters:
        restaurant: {type: string, description: "Restaurant name."}
        meal?: {type: string, enum: [brunch, lunch, dinner], description: "Default dinner."}
  episodes:
    - - user: "It's our 10th anniversary! Get my wife and me into La Petite Barque on 12 June 2026 at half past seven in the evening."
      - think: "Wanted: a table for two at 19:30. reserveTable does that. One call."
        calls: [{name: reserveTable, arguments: {restaurant: "La Petite Barque", date: "2026-06-12", time: "19:30", guests: 2}}]
    - - user: "Trip's off. Drop RT-5520 and RT-5587."
      - think: "Wanted: two bookings cancelled. cancelReservation does that, one at a time. Two calls."
        calls:
          - {name: cancelReservation, arguments: {reference: "RT-5520"}}
          - {name: cancelReservation, arguments: {reference: "RT-5587"}}
    - - user: "Table at Saffron Yard, 3 April 2026, 1 pm."
      - think: "Wanted: a table booking. reserveTable does that, but the party size is not given. I must ask."
        say: "How many guests is the table for?"
    - - user: "What hygiene score did The Copper Pot get?"
      - think: "Wanted: a restaurant's hygiene score. getMenu gives its dishes, a different thing. No tool fits."
        say: "No tool here can look up hygiene scores."
- domain: pizzeria
  tools:
    pizza_order:
      description: "Order pizzas of one kind."
      parameters:
        size: {type: string, enum: [small, medium, large], description: "Pizza size."}
        toppings: {type: array, items: {type: string}, description: "Toppings wanted."}
        count?: {type: integer, description: "Default 1."}
  episodes:
    - - user: "Three large with mushrooms, olives and ham."
      - think: "Wanted: three identical pizzas. pizza_order does that and takes a count. One call."
        calls: [{name: pizza_order, arguments: {size: "large", toppings: ["mushrooms", "olives", "ham"], count: 3}}]
    - - user: "How many calories are in a medium with pepperoni and onions?"
      - think: "Wanted: a pizza's calories. pizza_order places an order, a different thing. No tool fits."
        say: "No tool here can give calorie counts."
    - - user: "The kids will have two small with sweetcorn. For me, a medium with anchovies and capers."
      - think: "Wanted: two different kinds of pizza. pizza_order takes one kind at a time. Two calls."
        calls:
          - {name: pizza_order, arguments: {size: "small", toppings: ["sweetcorn"], count: 2}}
          - {name: pizza_order, arguments: {size: "medium", toppings: ["anchovies", "capers"]}}
    - - user: "Starving. Send over your biggest size, just spinach on it, no garlic."
      - think: "Wanted: a large spinach pizza. pizza_order does that. One call."
        calls: [{name: pizza_order, arguments: {size: "large", toppings: ["spinach"]}}]
- domain: hotel_search
  tools:
    hotels_available:
      description: "Find hotels with free rooms."
      parameters:
        city: {type: string, description: "City name."}
        check_in: {type: string, description: "YYYY-MM-DD."}
        nights: {type: integer, description: "Length of stay."}
        adults?: {type: integer, description: "Default 2."}
        min_stars?: {type: integer, description: "1 to 5."}
  episodes:
    - - user: "Four-star or better: Vienna from 2 September 2026 for 3 nights, then Budapest from the 5th for 2."
      - think: "Wanted: hotels for two stays. hotels_available gives one city at a time. Two calls."
        calls:
          - {name: hotels_available, arguments: {city: "Vienna", check_in: "2026-09-02", nights: 3, min_stars: 4}}
          - {name: hotels_available, arguments: {city: "Budapest", check_in: "2026-09-05", nights: 2, min_stars: 4}}
    - - user: "Travelling alone, I need somewhere to sleep in Tbilisi for a week from October 20, 2026."
      - think: "Wanted: a room for one for seven nights. hotels_available finds that. One call."
        calls: [{name: hotels_available, arguments: {city: "Tbilisi", check_in: "2026-10-20", nights: 7, adults: 1}}]
    - - user: "Need a hire car in Malaga from 2026-07-04 for 5 days, 2 adults."
      - think: "Wanted: a hire car. hotels_available finds hotel rooms, a different thing. No tool fits."
        say: "No tool here can find hire cars."
    - - user: "Find a hotel in Osaka for four nights."
      - think: "Wanted: a hotel in Osaka. hotels_available finds that, but the arrival date is not given. I must ask."
        say: "On what date will you check in?"
- domain: guest_services
  system: "You serve guests of the Larchmont Hotel."
  tools:
    housekeeping_request:
      description: "Have supplies brought to a room."
      parameters:
        room: {type: string, description: "Room number."}
        items: {type: array, items: {type: string}, description: "Supplies wanted."}
    late_checkout:
      description: "Request a later departure."
      parameters:
        room: {type: string, description: "Room number."}
        until: {type: string, description: "HH:MM, 24-hour."}
    spa_prices:
      description: "List spa treatments and their prices."
  episodes:
    - - user: "Could 412 get towels, soap and coat hangers?"
      - think: "Wanted: three supplies for one room. housekeeping_request does that and takes the whole list. One call."
        calls: [{name: housekeeping_request, arguments: {room: "412", items: ["towels", "soap", "coat hangers"]}}]
    - - user: "Our party would like to keep rooms 208, 209 and 315 until 2 pm."
      - think: "Wanted: later departures for three rooms. late_checkout does one room at a time. Three calls."
        calls:
          - {name: late_checkout, arguments: {room: "208", until: "14:00"}}
          - {name: late_checkout, arguments: {room: "209", until: "14:00"}}
          - {name: late_checkout, arguments: {room: "315", until: "14:00"}}
    - - user: "Give room 117 a wake-up call at 06:30."
      - think: "Wanted: a wake-up call. late_checkout takes a room and time but delays departure, a different thing. No tool fits."
        say: "No tool here can arrange a wake-up call."
    - - user: "What would a massage set me back?"
      - think: "Wanted: the price of a massage. spa_prices gives that. One call."
        calls: [{name: spa_prices, arguments: {}}]
- domain: hotel_revenue
  tools:
    occupancyReport:
      description: "Share of rooms filled at a hotel in a past month."
      parameters:
        hotel: {type: string, description: "Hotel name."}
        month: {type: string, description: "YYYY-MM."}
        byRoomType?: {type: boolean, description: "Default false."}
  episodes:
    - - user: "What did guests complain about at Dune Lodge in August 2024?"
      - think: "Wanted: guests' complaints. occupancyReport gives the share of rooms filled, a different thing. No tool fits."
        say: "No tool here can show guest complaints."
    - - user: "How full was Harbour House in December 2023 compared with December 2024?"
      - think: "Wanted: occupancy in two months. occupancyReport gives one month at a time. Two calls."
        calls:
          - {name: occupancyReport, arguments: {hotel: "Harbour House", month: "2023-12"}}
          - {name: occupancyReport, arguments: {hotel: "Harbour House", month: "2024-12"}}
    - - user: "What gas do plants take in for photosynthesis?"
      - think: "Wanted: a biology fact. occupancyReport gives hotel occupancy, which is unrelated. No tool fits."
        say: "Plants take in carbon dioxide."
    - - user: "How busy was Villa Serena in Feb 2025? Split it by kind of room."
      - think: "Wanted: one month's occupancy by room type. occupancyReport gives that. One call."
        calls: [{name: occupancyReport, arguments: {hotel: "Villa Serena", month: "2025-02", byRoomType: true}}]
- domain: pantry_cooking
  tools:
    recipes_by_ingredients:
      description: "Find recipes that use the given ingredients."
      parameters:
        ingredients: {type: array, items: {type: string}, description: "What to use."}
        max_minutes?: {type: integer, description: "Longest cooking time."}
        course?: {type: string, enum: [starter, main, dessert], description: "Default any."}
  episodes:
    - - user: "Just off a 12-hour shift. I've got chickpeas, kale and feta, and half an hour. Ideas?"
      - think: "Wanted: a quick dish from three ingredients. recipes_by_ingredients gives that and takes the whole list. One call."
        calls: [{name: recipes_by_ingredients, arguments: {ingredients: ["chickpeas", "kale", "feta"], max_minutes: 30}}]
    - - user: "A starter with beetroot, a main with cod and leeks, and a pudding with pears, please."
      - think: "Wanted: three separate dishes. recipes_by_ingredients takes one search at a time. Three calls."
        calls:
          - {name: recipes_by_ingredients, arguments: {ingredients: ["beetroot"], course: "starter"}}
          - {name: recipes_by_ingredients, arguments: {ingredients: ["cod", "leeks"], course: "main"}}
          - {name: recipes_by_ingredients, arguments: {ingredients: ["pears"], course: "dessert"}}
    - - user: "Which continent do potatoes and tomatoes originally come from?"
      - think: "Wanted: the origin of two foods. recipes_by_ingredients gives recipes, not history. No tool fits."
        say: "Both come from South America."
    - - user: "Text Omar that I'm running late."
      - think: "Wanted: a text message sent. recipes_by_ingredients finds recipes, which is unrelated. No tool fits."
        say: "No tool here can send messages."
- domain: kitchen_help
  tools:
    ingredient_substitute:
      description: "Suggest replacements for an ingredient."
      parameters:
        ingredient: {type: string, description: "What to replace."}
        diet?: {type: string, enum: [vegan, gluten_free, nut_free], description: "Restriction to meet."}
    roast_duration:
      description: "Oven time for a joint of meat."
      parameters:
        meat: {type: string, enum: [beef, lamb, pork, turkey], description: "Kind of meat."}
        kg: {type: number, description: "Weight."}
        doneness?: {type: string, enum: [rare, medium, well], description: "Default well."}
  episodes:
    - - user: "My niece is vegan. What can stand in for buttermilk? For gelatine?"
      - think: "Wanted: vegan replacements for two ingredients. ingredient_substitute gives one at a time. Two calls."
        calls:
          - {name: ingredient_substitute, arguments: {ingredient: "buttermilk", diet: "vegan"}}
          - {name: ingredient_substitute, arguments: {ingredient: "gelatine", diet: "vegan"}}
    - - user: "How long will a 6 kg turkey take to thaw?"
      - think: "Wanted: a thawing time. roast_duration gives oven time, a different thing. No tool fits."
        say: "No tool here can work out thawing times."
    - - user: "Eight coming for lunch. How long does 1800 g of beef need to come out rare?"
      - think: "Wanted: the oven time for rare beef. roast_duration gives that, with the weight in kilograms. One call."
        calls: [{name: roast_duration, arguments: {meat: "beef", kg: 1.8, doneness: "rare"}}]
    - - user: "Time a 2.3 kg pork roast, and I'm out of cornflour, so what else works?"
      - think: "Wanted: a roasting time and a replacement. roast_duration and ingredient_substitute give those. Two calls."
        calls:
          - {name: roast_duration, arguments: {meat: "pork", kg: 2.3}}
          - {name: ingredient_substitute, arguments: {ingredient: "cornflour"}}
- domain: bread
  tools:
    dough_formula:
      description: "Water, salt and leaven weights for a bread dough."
      parameters:
        flour_g: {type: integer, description: "Flour in grams."}
        hydration: {type: number, description: "Water to flour, as a fraction."}
        leaven?: {type: string, enum: [yeast, sourdough], description: "Default yeast."}
  episodes:
    - - user: "What do I weigh out for a 78% sourdough with a kilo of flour?"
      - think: "Wanted: ingredient weights for a sourdough. dough_formula gives that. One call."
        calls: [{name: dough_formula, arguments: {flour_g: 1000, hydration: 0.78, leaven: "sourdough"}}]
    - - user: "How hot should the oven be for a loaf of 500 g flour at 70% hydration?"
      - think: "Wanted: a baking temperature. dough_formula gives ingredient weights, a different thing. No tool fits."
        say: "No tool here can give baking temperatures."
    - - user: "Testing batches of 400 g flour at 60, 68 and 75 percent water. Quantities for each?"
      - think: "Wanted: quantities at three hydrations. dough_formula gives one batch at a time. Three calls."
        calls:
          - {name: dough_formula, arguments: {flour_g: 400, hydration: 0.6}}
          - {name: dough_formula, arguments: {flour_g: 400, hydration: 0.68}}
          - {name: dough_formula, arguments: {flour_g: 400, hydration: 0.75}}
    - - user: "Bagels use 650 g flour at 57%. Focaccia uses 900 g at 82%. How much water and salt in each?"
      - think: "Wanted: water and salt for two doughs. dough_formula gives one dough at a time. Two calls."
        calls:
          - {name: dough_formula, arguments: {flour_g: 650, hydration: 0.57}}
          - {name: dough_formula, arguments: {flour_g: 900, hydration: 0.82}}
- domain: food_composition
  tools:
    getNutrients:
      description: "Nutrient content of a food."
      parameters:
        food: {type: string, description: "Food name."}
        grams?: {type: number, description: "Portion. Default 100."}
        nutrients?: {type: array, items: {type: string}, description: "Default all."}
  episodes:
    - - user: "Protein, iron and fibre in 180 g of cooked lentils?"
      - think: "Wanted: three nutrients in one food. getNutrients gives that and takes the whole list. One call."
        calls: [{name: getNutrients, arguments: {food: "cooked lentils", grams: 180, nutrients: ["protein", "iron", "fibre"]}}]
    - - user: "Which has more calcium, tofu or cheddar?"
      - think: "Wanted: the calcium in two foods. getNutrients gives one food at a time. Two calls."
        calls:
          - {name: getNutrients, arguments: {food: "tofu", nutrients: ["calcium"]}}
          - {name: getNutrients, arguments: {food: "cheddar", nutrients: ["calcium"]}}
    - - user: "How much water does it take to grow 200 g of almonds?"
      - think: "Wanted: the water used to grow a crop. getNutrients gives what the food contains, a different thing. No tool fits."
        say: "No tool here can give a crop's water use."
    - - user: "What's showing at the cinema tonight?"
      - think: "Wanted: cinema listings. getNutrients gives food composition, which is unrelated. No tool fits."
        say: "No tool here can show cinema listings."
- domain: diet_tracking
  tools:
    daily_energy_need:
      description: "Calories a person needs per day."
      parameters:
        person: {type: object, description: "Age in years, weight in kg, height in cm.", properties: {age: {type: integer}, kg: {type: number}, cm: {type: number}}, required: [age, kg, cm]}
        activity?: {type: string, enum: [sedentary, moderate, intense], description: "Default moderate."}
    diary_log_food:
      description: "Record one food eaten today."
      parameters:
        food: {type: string, description: "Food name."}
        meal: {type: string, enum: [breakfast, lunch, dinner, snack], description: "When eaten."}
  episodes:
    - - user: "I'm 41, 1.72 m and 83 kg, and I sit all day. How much should I be eating?"
      - think: "Wanted: daily calories for a sedentary person. daily_energy_need gives that. One call."
        calls: [{name: daily_energy_need, arguments: {person: {age: 41, kg: 83, cm: 172}, activity: "sedentary"}}]
    - - user: "Note down porridge for breakfast, minestrone at lunch, and cashews between meals."
      - think: "Wanted: three foods recorded. diary_log_food does one food at a time. Three calls."
        calls:
          - {name: diary_log_food, arguments: {food: "porridge", meal: "breakfast"}}
          - {name: diary_log_food, arguments: {food: "minestrone", meal: "lunch"}}
          - {name: diary_log_food, arguments: {food: "cashews", meal: "snack"}}
    - - user: "Age 29, 70 kg, 178 cm. What's my body fat percentage?"
      - think: "Wanted: a body fat percentage. daily_energy_need gives calorie needs, a different thing. No tool fits."
        say: "No tool here can estimate body fat."
    - - user: "How many calories a day does a 55-year-old need?"
      - think: "Wanted: daily calories. daily_energy_need gives that, but weight and height are not given. I must ask."
        say: "What are the person's weight and height?"
- domain: lengths
  tools:
    convert_length:
      description: "Convert a length between units."
      parameters:
        value: {type: number, description: "Amount."}
        from_unit: {type: string, enum: [cm, m, km, in, ft, mi], description: "Source unit."}
        to_unit: {type: string, enum: [cm, m, km, in, ft, mi], description: "Target unit."}
        decimals?: {type: integer, description: "Default 2."}
  episodes:
    - - user: "Convert 68 kilograms to pounds."
      - think: "Wanted: a weight conversion. convert_length converts only lengths, another kind of quantity. No tool fits."
        say: "No tool here can convert weights."
    - - user: "26.2 miles in kilometres, and 190 centimetres in inches."
      - think: "Wanted: two length conversions. convert_length does one at a time. Two calls."
        calls:
          - {name: convert_length, arguments: {value: 26.2, from_unit: "mi", to_unit: "km"}}
          - {name: convert_length, arguments: {value: 190, from_unit: "cm", to_unit: "in"}}
    - - user: "How many feet is a 47 metre mast, to the nearest whole number?"
      - think: "Wanted: metres as whole feet. convert_length gives that. One call."
        calls: [{name: convert_length, arguments: {value: 47, from_unit: "m", to_unit: "ft", decimals: 0}}]
    - - user: "The rug is 9 ft by 6.5 ft. Give me both sides in metres, one decimal."
      - think: "Wanted: two sides in metres. convert_length does one value at a time. Two calls."
        calls:
          - {name: convert_length, arguments: {value: 9, from_unit: "ft", to_unit: "m", decimals: 1}}
          - {name: convert_length, arguments: {value: 6.5, from_unit: "ft", to_unit: "m", decimals: 1}}
- domain: household_conversions
  tools:
    cupsToGrams:
      description: "Weight of an ingredient measured in US cups."
      parameters:
        ingredient: {type: string, description: "Ingredient name."}
        cups: {type: number, description: "Number of cups."}
    convertTemperature:
      description: "Convert between temperature scales."
      parameters:
        degrees: {type: number, description: "Reading."}
        source: {type: string, enum: [C, F, K], description: "Its scale."}
        target: {type: string, enum: [C, F, K], description: "Scale wanted."}
    convertShoeSize:
      description: "Convert a shoe size between regions."
      parameters:
        size: {type: number, description: "Known size."}
        source: {type: string, enum: [UK, US, EU], description: "Its region."}
        target: {type: string, enum: [UK, US, EU], description: "Region wanted."}
  episodes:
    - - user: "This recipe wants two and a half cups of rolled oats and a 375 F oven. I only know grams and Celsius."
      - think: "Wanted: cups as grams and Fahrenheit as Celsius. cupsToGrams and convertTemperature give those. Two calls."
        calls:
          - {name: cupsToGrams, arguments: {ingredient: "rolled oats", cups: 2.5}}
          - {name: convertTemperature, arguments: {degrees: 375, source: "F", target: "C"}}
    - - user: "What's a US size 7 ring in UK sizes?"
      - think: "Wanted: a ring size conversion. convertShoeSize is for shoes, another kind of object. No tool fits."
        say: "No tool here can convert ring sizes."
    - - user: "Which American trainers fit if I take a 43 in Europe?"
      - think: "Wanted: an EU shoe size as a US one. convertShoeSize gives that. One call."
        calls: [{name: convertShoeSize, arguments: {size: 43, source: "EU", target: "US"}}]
    - - user: "Who painted The Starry Night?"
      - think: "Wanted: a painting's artist. The tools convert measures, which is unrelated. No tool fits."
        say: "Vincent van Gogh painted The Starry Night."
- domain: currency
  tools:
    fx_convert:
      description: "Convert money at the latest or a past exchange rate."
      parameters:
        amount: {type: number, description: "Sum to convert."}
        base: {type: string, description: "ISO code of the currency held."}
        quote: {type: string, description: "ISO code of the currency wanted."}
        date?: {type: string, description: "YYYY-MM-DD. Default latest."}
  episodes:
    - - user: "What's 850 euros in yen, in Swiss francs and in sterling?"
      - think: "Wanted: one sum in three currencies. fx_convert gives one currency at a time. Three calls."
        calls:
          - {name: fx_convert, arguments: {amount: 850, base: "EUR", quote: "JPY"}}
          - {name: fx_convert, arguments: {amount: 850, base: "EUR", quote: "CHF"}}
          - {name: fx_convert, arguments: {amount: 850, base: "EUR", quote: "GBP"}}
    - - user: "For my expenses: how many US dollars was a 3,400 Mexican peso dinner on 14 November 2024?"
      - think: "Wanted: pesos as dollars on a past date. fx_convert gives that. One call."
        calls: [{name: fx_convert, arguments: {amount: 3400, base: "MXN", quote: "USD", date: "2024-11-14"}}]
    - - user: "Where in Prague can I change 200 euros into koruna?"
      - think: "Wanted: a place to change money. fx_convert gives converted amounts, not locations. No tool fits."
        say: "No tool here can find exchange offices."
    - - user: "Convert 600 Canadian dollars."
      - think: "Wanted: a currency conversion. fx_convert does that, but the target currency is not given. I must ask."
        say: "Which currency should I convert it into?"
- domain: purchasing_power
  tools:
    inflation_adjust:
      description: "Restate a dollar amount in another year's prices."
      parameters:
        dollars: {type: number, description: "Original amount."}
        from_year: {type: integer, description: "Original year."}
        to_year?: {type: integer, description: "Default latest."}
    metal_spot_price:
      description: "Current price of a precious metal."
      parameters:
        metal: {type: string, enum: [gold, silver, platinum], description: "Which metal."}
        per?: {type: string, enum: [gram, ounce], description: "Default ounce."}
  episodes:
    - - user: "Grandpa raised 5 kids on $6,200 a year in 1964. What's that in today's money?"
      - think: "Wanted: a 1964 wage in current prices. inflation_adjust gives that. One call."
        calls: [{name: inflation_adjust, arguments: {dollars: 6200, from_year: 1964}}]
    - - user: "Which country mines the most platinum?"
      - think: "Wanted: the top platinum producer. metal_spot_price gives its price, a different thing. No tool fits."
        say: "South Africa mines the most platinum."
    - - user: "gold and silver, per gram"
      - think: "Wanted: prices per gram of two metals. metal_spot_price gives one metal at a time. Two calls."
        calls:
          - {name: metal_spot_price, arguments: {metal: "gold", per: "gram"}}
          - {name: metal_spot_price, arguments: {metal: "silver", per: "gram"}}
    - - user: "Put $75 from 1931 into 2010 dollars, and then the same for $900 from 1978."
      - think: "Wanted: two amounts in 2010 prices. inflation_adjust gives one at a time. Two calls."
        calls:
          - {name: inflation_adjust, arguments: {dollars: 75, from_year: 1931, to_year: 2010}}
          - {name: inflation_adjust, arguments: {dollars: 900, from_year: 1978, to_year: 2010}}
- domain: life_cover
  tools:
    term_life_quote:
      description: "Monthly premium for term life insurance."
      parameters:
        age: {type: integer, description: "Applicant's age."}
        cover: {type: integer, description: "Payout amount."}
        term_years: {type: integer, description: "Policy length."}
        smoker?: {type: boolean, description: "Default false."}
  episodes:
    - - user: "I'm 44 and smoke. My husband is 39 and doesn't. Quote each of us for 300k over 20 years."
      - think: "Wanted: life quotes for two people. term_life_quote gives one applicant at a time. Two calls."
        calls:
          - {name: term_life_quote, arguments: {age: 44, cover: 300000, term_years: 20, smoker: true}}
          - {name: term_life_quote, arguments: {age: 39, cover: 300000, term_years: 20, smoker: false}}
    - - user: "I'm 27. What's the monthly premium to insure an 18,000 motorbike for 2 years?"
      - think: "Wanted: a motorbike premium. term_life_quote prices life cover, another kind of insurance. No tool fits."
        say: "No tool here can quote motorbike insurance."
    - - user: "At 31, what would I pay so that my twins get half a million if I die within 25 years?"
      - think: "Wanted: the cost of life cover for 25 years. term_life_quote gives that. One call."
        calls: [{name: term_life_quote, arguments: {age: 31, cover: 500000, term_years: 25}}]
    - - user: "How many strings does a cello have?"
      - think: "Wanted: a fact about cellos. term_life_quote prices insurance, which is unrelated. No tool fits."
        say: "A cello has four strings."
- domain: insurance_claims
  system: "You assist home insurance policyholders."
  tools:
    claims_open:
      description: "Start a new claim."
      parameters:
        policy: {type: string, description: "Policy number."}
        cause: {type: string, enum: [fire, water, theft, storm], description: "Cause of loss."}
        estimate?: {type: number, description: "Estimated loss."}
    claims_status:
      description: "Progress of an existing claim."
      parameters:
        claim_id: {type: string, description: "Claim reference."}
    policy_coverage:
      description: "What a policy covers, with its limits."
      parameters:
        policy: {type: string, description: "Policy number."}
  episodes:
    - - user: "A pipe burst at 3 am and ruined about 4,700 worth of flooring. I want to claim on HP-208841."
      - think: "Wanted: a new claim for water damage. claims_open does that. One call."
        calls: [{name: claims_open, arguments: {policy: "HP-208841", cause: "water", estimate: 4700}}]
    - - user: "Any news on CL-7731 and CL-7902?"
      - think: "Wanted: the progress of two claims. claims_status gives one at a time. Two calls."
        calls:
          - {name: claims_status, arguments: {claim_id: "CL-7731"}}
          - {name: claims_status, arguments: {claim_id: "CL-7902"}}
    - - user: "Cancel policy HP-550317, I've sold the house."
      - think: "Wanted: a policy cancelled. policy_coverage only describes a policy and cannot end it. No tool fits."
        say: "No tool here can cancel a policy."
    - - user: "Nothing's happened, but would HP-119064 pay out if my shed blew down?"
      - think: "Wanted: whether a policy covers a shed. policy_coverage gives that. One call."
        calls: [{name: policy_coverage, arguments: {policy: "HP-119064"}}]
- domain: health_network
  tools:
    findInNetworkProvider:
      description: "Find clinicians who accept a health plan."
      parameters:
        plan: {type: string, description: "Plan name."}
        specialty: {type: string, enum: [dentist, dermatologist, pediatrician, optometrist], description: "Kind of clinician."}
        zip: {type: string, description: "Five-digit ZIP code."}
        radiusMiles?: {type: integer, description: "Default 10."}
  episodes:
    - - user: "How much of my Cedar Silver deductible is left after the dentist visit?"
      - think: "Wanted: a remaining deductible. findInNetworkProvider finds clinicians, a different thing. No tool fits."
        say: "No tool here can check your deductible."
    - - user: "New to 02139 and on Beacon Plus. We need someone for teeth and a children's doctor, within 3 miles."
      - think: "Wanted: a dentist and a pediatrician. findInNetworkProvider finds one specialty at a time. Two calls."
        calls:
          - {name: findInNetworkProvider, arguments: {plan: "Beacon Plus", specialty: "dentist", zip: "02139", radiusMiles: 3}}
          - {name: findInNetworkProvider, arguments: {plan: "Beacon Plus", specialty: "pediatrician", zip: "02139", radiusMiles: 3}}
    - - user: "Who does eye tests near 60614 and takes Prairie Basic?"
      - think: "Wanted: an optometrist who accepts a plan. findInNetworkProvider finds that. One call."
        calls: [{name: findInNetworkProvider, arguments: {plan: "Prairie Basic", specialty: "optometrist", zip: "60614"}}]
    - - user: "Start the robot vacuum."
      - think: "Wanted: a vacuum started. findInNetworkProvider finds clinicians, which is unrelated. No tool fits."
        say: "No tool here can control appliances."
- domain: job_board
  tools:
    jobs_search:
      description: "Find open vacancies."
      parameters:
        title: {type: string, description: "Job title."}
        city: {type: string, description: "City name."}
        contract?: {type: string, enum: [full_time, part_time, temporary], description: "Default any."}
        min_salary?: {type: integer, description: "Per year."}
    salary_benchmark:
      description: "Median pay for a job in a city."
      parameters:
        title: {type: string, description: "Job title."}
        city: {type: string, description: "City name."}
  episodes:
    - - user: "After 11 years on nights I want a change. Who's hiring a part-time pastry chef in Dublin, for 24k or more?"
      - think: "Wanted: part-time vacancies above a salary. jobs_search gives that. One call."
        calls: [{name: jobs_search, arguments: {title: "pastry chef", city: "Dublin", contract: "part_time", min_salary: 24000}}]
    - - user: "What does a welder or a crane operator typically make in Perth, and in Darwin?"
      - think: "Wanted: pay for two jobs in two cities. salary_benchmark gives one pair at a time. Four calls."
        calls:
          - {name: salary_benchmark, arguments: {title: "welder", city: "Perth"}}
          - {name: salary_benchmark, arguments: {title: "crane operator", city: "Perth"}}
          - {name: salary_benchmark, arguments: {title: "welder", city: "Darwin"}}
          - {name: salary_benchmark, arguments: {title: "crane operator", city: "Darwin"}}
    - - user: "What's the unemployment rate in Toronto?"
      - think: "Wanted: an unemployment rate. jobs_search lists vacancies, a different thing. No tool fits."
        say: "No tool here can give unemployment rates."
    - - user: "Show midwife openings in Cardiff, plus the usual pay there."
      - think: "Wanted: vacancies and typical pay. jobs_search and salary_benchmark give those. Two calls."
        calls:
          - {name: jobs_search, arguments: {title: "midwife", city: "Cardiff"}}
          - {name: salary_benchmark, arguments: {title: "midwife", city: "Cardiff"}}
- domain: payroll
  tools:
    payroll_overtime:
      description: "Gross pay for overtime hours."
      parameters:
        hourly_rate: {type: number, description: "Normal rate."}
        hours: {type: number, description: "Overtime hours."}
        multiplier?: {type: number, description: "Default 1.5."}
  episodes:
    - - user: "Ines did 6 extra hours at 19.40. Tom did 9 at 22, on double time. What is each owed?"
      - think: "Wanted: overtime pay for two workers. payroll_overtime gives one at a time. Two calls."
        calls:
          - {name: payroll_overtime, arguments: {hourly_rate: 19.4, hours: 6}}
          - {name: payroll_overtime, arguments: {hourly_rate: 22, hours: 9, multiplier: 2}}
    - - user: "I work 32 hours a week at 17.50. How much holiday am I entitled to?"
      - think: "Wanted: a holiday entitlement. payroll_overtime gives overtime pay, a different thing. No tool fits."
        say: "No tool here can work out holiday entitlement."
    - - user: "I stayed 90 minutes past my shift. I'm on 16.80 an hour, so what's that worth?"
      - think: "Wanted: pay for 1.5 extra hours. payroll_overtime gives that. One call."
        calls: [{name: payroll_overtime, arguments: {hourly_rate: 16.8, hours: 1.5}}]
    - - user: "Recommend a podcast about ancient Rome."
      - think: "Wanted: a podcast suggestion. payroll_overtime gives overtime pay, which is unrelated. No tool fits."
        say: "No tool here can search for podcasts."
- domain: recruiting
  tools:
    candidates_filter:
      description: "Find applicants who hold all the given qualifications."
      parameters:
        qualifications: {type: array, items: {type: string}, description: "Required qualifications."}
        min_years?: {type: integer, description: "Least experience."}
    application_set_stage:
      description: "Move an application to a hiring stage."
      parameters:
        application: {type: integer, description: "Application number."}
        stage: {type: string, enum: [interview, offer, rejected], description: "New stage."}
        notify?: {type: boolean, description: "Tell the applicant. Default true."}
  episodes:
    - - user: "Move 3107 and 3112 to interview. Turn down 3120, but don't tell that one yet."
      - think: "Wanted: three applications moved, the last without notice. application_set_stage does one at a time. Three calls."
        calls:
          - {name: application_set_stage, arguments: {application: 3107, stage: "interview"}}
          - {name: application_set_stage, arguments: {application: 3112, stage: "interview"}}
          - {name: application_set_stage, arguments: {application: 3120, stage: "rejected", notify: false}}
    - - user: "Why was application 2954 rejected?"
      - think: "Wanted: the reason for a rejection. application_set_stage changes a stage and gives no reasons. No tool fits."
        say: "No tool here can show why an application was rejected."
    - - user: "Who in the pile has both first aid and food hygiene, with five years or more behind them?"
      - think: "Wanted: applicants with two qualifications. candidates_filter gives that and takes the whole list. One call."
        calls: [{name: candidates_filter, arguments: {qualifications: ["first aid", "food hygiene"], min_years: 5}}]
    - - user: "What's the chemical symbol for sodium?"
      - think: "Wanted: a chemical symbol. The tools handle job applications, which is unrelated. No tool fits."
        say: "The symbol for sodium is Na."
