- domain: solid_shapes
  tools:
    geometry_frustum_volume:
      description: "Volume of a truncated cone."
      parameters:
        top_radius: {type: number, description: "In cm."}
        base_radius: {type: number, description: "In cm."}
        height: {type: number, description: "In cm."}
  episodes:
    - - user: "My bucket is 0.3 m tall, with a radius of 11 cm at the bottom and 15 cm at the rim. How much does it hold?"
      - think: "Wanted: the capacity of a bucket, a truncated cone. geometry_frustum_volume gives that. One call."
        calls: [{name: geometry_frustum_volume, arguments: {top_radius: 15, base_radius: 11, height: 30}}]
    - - user: "Find the surface area of a truncated cone with top radius 4 cm, base radius 9 cm and height 12 cm."
      - think: "Wanted: a truncated cone's surface area. geometry_frustum_volume gives its volume, a different thing. No tool fits."
        say: "No tool here can find its surface area."
    - - user: "Three frustums share a top radius of 2 cm and a base radius of 6.5 cm. Get the volumes for heights of 8, 14 and 21 cm."
      - think: "Wanted: volumes for three heights. geometry_frustum_volume gives that, for one shape at a time. Three calls."
        calls:
          - {name: geometry_frustum_volume, arguments: {top_radius: 2, base_radius: 6.5, height: 8}}
          - {name: geometry_frustum_volume, arguments: {top_radius: 2, base_radius: 6.5, height: 14}}
          - {name: geometry_frustum_volume, arguments: {top_radius: 2, base_radius: 6.5, height: 21}}
    - - user: "Who composed The Magic Flute?"
      - think: "Wanted: an opera's composer. geometry_frustum_volume gives volumes, which is unrelated. No tool fits."
        say: "Mozart composed The Magic Flute."
- domain: coordinate_plane
  tools:
    segmentMidpoint:
      description: "Midpoint of a line segment."
      parameters:
        a: {type: array, items: {type: number}, description: "First end, [x, y]."}
        b: {type: array, items: {type: number}, description: "Second end, [x, y]."}
    rotatePoint:
      description: "Rotate a point anticlockwise."
      parameters:
        point: {type: array, items: {type: number}, description: "[x, y]."}
        degrees: {type: number, description: "Angle of rotation."}
        centre?: {type: array, items: {type: number}, description: "Pivot. Default [0, 0]."}
  episodes:
    - - user: "What's the slope of the line through (2, 17) and (13, -6)?"
      - think: "Wanted: a line's slope. segmentMidpoint takes two points but gives their midpoint, a different thing. No tool fits."
        say: "No tool here can compute a slope."
    - - user: "Find the spot halfway between (-3, 8) and (7, 1). Also turn (5, 2) anticlockwise by 60 degrees."
      - think: "Wanted: a halfway point and a rotation. segmentMidpoint gives the first, rotatePoint the second. Two calls."
        calls:
          - {name: segmentMidpoint, arguments: {a: [-3, 8], b: [7, 1]}}
          - {name: rotatePoint, arguments: {point: [5, 2], degrees: 60}}
    - - user: "Where does (4, -1) end up after a quarter turn anticlockwise about (1, 3)?"
      - think: "Wanted: a point turned 90 degrees about a pivot. rotatePoint gives that. One call."
        calls: [{name: rotatePoint, arguments: {point: [4, -1], degrees: 90, centre: [1, 3]}}]
    - - user: "Rotate the point (9, 6) for me."
      - think: "Wanted: a rotated point. rotatePoint does that, but the angle is not given. I must ask."
        say: "By how many degrees should I rotate it?"
- domain: polynomials
  tools:
    poly_roots:
      description: "Find the roots of a polynomial."
      parameters:
        coefficients: {type: array, items: {type: number}, description: "Highest power first, with zeros for missing terms."}
        include_complex?: {type: boolean, description: "Default false."}
  episodes:
    - - user: "Solve 3x^2 - 11x - 4 = 0, and then the same for x^2 + 6x + 5 = 0."
      - think: "Wanted: solutions of two equations. poly_roots gives that, for one polynomial at a time. Two calls."
        calls:
          - {name: poly_roots, arguments: {coefficients: [3, -11, -4]}}
          - {name: poly_roots, arguments: {coefficients: [1, 6, 5]}}
    - - user: "For which x is 2x^3 - 5x + 9 zero? Complex answers too."
      - think: "Wanted: the zeros of a cubic, including complex ones. poly_roots gives that. One call."
        calls: [{name: poly_roots, arguments: {coefficients: [2, 0, -5, 9], include_complex: true}}]
    - - user: "Differentiate 4x^2 + 7x - 2."
      - think: "Wanted: a polynomial's derivative. poly_roots gives its roots, a different thing. No tool fits."
        say: "The derivative is 8x + 7."
    - - user: "Question 6 on my sheet, worth 4 marks: where does y = -x^2 + 10x - 13 cross the x axis?"
      - think: "Wanted: a parabola's x intercepts, which are its roots. poly_roots gives that. One call."
        calls: [{name: poly_roots, arguments: {coefficients: [-1, 10, -13]}}]
- domain: sequences
  system: "You are a patient algebra tutor."
  tools:
    arithmetic_term:
      description: "The nth term of an arithmetic sequence."
      parameters:
        first: {type: number, description: "First term."}
        difference: {type: number, description: "Common difference."}
        index: {type: integer, description: "Position, from 1."}
    geometric_term:
      description: "The nth term of a geometric sequence."
      parameters:
        first: {type: number, description: "First term."}
        ratio: {type: number, description: "Common ratio."}
        index: {type: integer, description: "Position, from 1."}
  episodes:
    - - user: "Start at 7 and keep tripling. What's the twelfth number?"
      - think: "Wanted: term 12 of a sequence with ratio 3. geometric_term gives that. One call."
        calls: [{name: geometric_term, arguments: {first: 7, ratio: 3, index: 12}}]
    - - user: "A sequence begins at 90 and drops by 4 each step. I need its 15th and 40th terms."
      - think: "Wanted: two terms of a steadily falling sequence. arithmetic_term gives that, one term at a time. Two calls."
        calls:
          - {name: arithmetic_term, arguments: {first: 90, difference: -4, index: 15}}
          - {name: arithmetic_term, arguments: {first: 90, difference: -4, index: 40}}
    - - user: "What is the 58th term of the Fibonacci sequence?"
      - think: "Wanted: a Fibonacci term. arithmetic_term and geometric_term cover other kinds of sequence. No tool fits."
        say: "No tool here can compute Fibonacci terms."
    - - user: "Email my teacher that I'll miss period 3."
      - think: "Wanted: an email sent. The tools only give terms of sequences. No tool fits."
        say: "No tool here can send email."
- domain: sample_spread
  tools:
    stats_stdev:
      description: "Standard deviation of a set of values."
      parameters:
        values: {type: array, items: {type: number}, description: "The observations."}
        kind?: {type: string, enum: [sample, population], description: "Default sample."}
  episodes:
    - - user: "Our five loaves weighed 802, 795, 811, 788 and 806 g. Population SD please."
      - think: "Wanted: the standard deviation of five weights. stats_stdev gives that and takes the whole list. One call."
        calls: [{name: stats_stdev, arguments: {values: [802, 795, 811, 788, 806], kind: "population"}}]
    - - user: "Compute the kurtosis of 12, 15, 15, 19, 44, 21."
      - think: "Wanted: the kurtosis of a list. stats_stdev gives its standard deviation, a different statistic. No tool fits."
        say: "No tool here can compute kurtosis."
    - - user: "Red team scored 6, 9, 4, 8. Blue team scored 7, 7, 6, 12. How spread out is each team around its mean?"
      - think: "Wanted: the spread of two separate lists. stats_stdev gives that, one list at a time. Two calls."
        calls:
          - {name: stats_stdev, arguments: {values: [6, 9, 4, 8]}}
          - {name: stats_stdev, arguments: {values: [7, 7, 6, 12]}}
    - - user: "I timed 20 laps today. What's the standard deviation?"
      - think: "Wanted: a standard deviation. stats_stdev gives that, but the lap times are not given. I must ask."
        say: "What were the 20 lap times?"
- domain: survey_design
  tools:
    survey_sample_size:
      description: "Respondents needed for a target margin of error."
      parameters:
        margin: {type: number, description: "As a fraction."}
        confidence?: {type: number, description: "As a fraction. Default 0.95."}
    pearson_r:
      description: "Correlation between paired measurements."
      parameters:
        xs: {type: array, items: {type: number}, description: "First variable."}
        ys: {type: array, items: {type: number}, description: "Second variable."}
  episodes:
    - - user: "How many people must I poll for margins of 2% and 5%, each at 90% and at 99% confidence?"
      - think: "Wanted: sample sizes for two margins at two confidence levels. survey_sample_size gives one at a time. Four calls."
        calls:
          - {name: survey_sample_size, arguments: {margin: 0.02, confidence: 0.9}}
          - {name: survey_sample_size, arguments: {margin: 0.02, confidence: 0.99}}
          - {name: survey_sample_size, arguments: {margin: 0.05, confidence: 0.9}}
          - {name: survey_sample_size, arguments: {margin: 0.05, confidence: 0.99}}
    - - user: "Run a t-test on the groups [31, 28, 35] and [24, 27, 22]."
      - think: "Wanted: a t-test of two groups. pearson_r gives a correlation, a different thing. No tool fits."
        say: "No tool here can run a t-test."
    - - user: "Do sleep hours (5, 6.5, 8, 7) move together with marks (58, 66, 81, 70)?"
      - think: "Wanted: how closely two variables move together. pearson_r gives that. One call."
        calls: [{name: pearson_r, arguments: {xs: [5, 6.5, 8, 7], ys: [58, 66, 81, 70]}}]
    - - user: "Translate 'thank you' into Italian."
      - think: "Wanted: an Italian translation. The tools give sample sizes and correlations, which are unrelated. No tool fits."
        say: "It is 'grazie'."
- domain: repeated_trials
  tools:
    binomial_probability:
      description: "Probability of a number of successes in independent trials."
      parameters:
        trials: {type: integer, description: "Number of trials."}
        successes: {type: integer, description: "Number of successes."}
        p: {type: number, description: "Chance per trial, 0 to 1."}
        mode?: {type: string, enum: [exact, at_least, at_most], description: "Default exact."}
  episodes:
    - - user: "Nadia, who wears number 23, sinks 72% of her free throws. Chance she makes 8 or more out of 10?"
      - think: "Wanted: the chance of at least 8 successes in 10. binomial_probability gives that. One call."
        calls: [{name: binomial_probability, arguments: {trials: 10, successes: 8, p: 0.72, mode: "at_least"}}]
    - - user: "With a fair coin, how likely are 3, 7 and 12 heads in 5, 15 and 20 tosses respectively?"
      - think: "Wanted: chances for three paired cases. binomial_probability gives that, one case at a time. Three calls."
        calls:
          - {name: binomial_probability, arguments: {trials: 5, successes: 3, p: 0.5}}
          - {name: binomial_probability, arguments: {trials: 15, successes: 7, p: 0.5}}
          - {name: binomial_probability, arguments: {trials: 20, successes: 12, p: 0.5}}
    - - user: "Flip a coin 6 times and tell me what comes up."
      - think: "Wanted: actual random coin flips. binomial_probability gives probabilities, not outcomes. No tool fits."
        say: "No tool here can flip coins."
    - - user: "4% of bulbs are duds. Odds of no more than 2 duds in a box of 50? And in a box of 120?"
      - think: "Wanted: the chance of at most 2 duds for two boxes. binomial_probability gives one at a time. Two calls."
        calls:
          - {name: binomial_probability, arguments: {trials: 50, successes: 2, p: 0.04, mode: "at_most"}}
          - {name: binomial_probability, arguments: {trials: 120, successes: 2, p: 0.04, mode: "at_most"}}
- domain: counting_ways
  tools:
    count_combinations:
      description: "Number of unordered selections."
      parameters:
        pool: {type: integer, description: "Items available."}
        chosen: {type: integer, description: "Items picked."}
    count_permutations:
      description: "Number of ordered selections."
      parameters:
        pool: {type: integer, description: "Items available."}
        chosen: {type: integer, description: "Items picked."}
  episodes:
    - - user: "In how many ways can gold, silver and bronze go to 14 runners?"
      - think: "Wanted: ways to fill three ranked places. count_permutations gives that, as order matters. One call."
        calls: [{name: count_permutations, arguments: {pool: 14, chosen: 3}}]
    - - user: "Pick 4 winners at random from tickets 1 to 260."
      - think: "Wanted: a random draw. count_combinations counts possible selections but does not make one. No tool fits."
        say: "No tool here can make a random draw."
    - - user: "How many committees of five can 18 teachers form? How many pairs can 31 pupils form?"
      - think: "Wanted: two counts of unordered groups. count_combinations gives that, one at a time. Two calls."
        calls:
          - {name: count_combinations, arguments: {pool: 18, chosen: 5}}
          - {name: count_combinations, arguments: {pool: 31, chosen: 2}}
    - - user: "lottery, 6 balls out of 59, order irrelevant. how many possible tickets"
      - think: "Wanted: the number of unordered picks of 6 from 59. count_combinations gives that. One call."
        calls: [{name: count_combinations, arguments: {pool: 59, chosen: 6}}]
- domain: projectiles
  tools:
    projectile_range:
      description: "Horizontal distance travelled by a projectile."
      parameters:
        speed: {type: number, description: "Launch speed in m/s."}
        angle: {type: number, description: "Degrees above horizontal."}
        gravity?: {type: number, description: "In m/s^2. Default 9.81."}
  episodes:
    - - user: "A ball is launched at 24 m/s and 38 degrees. How high does it get?"
      - think: "Wanted: a projectile's peak height. projectile_range gives horizontal distance, a different thing. No tool fits."
        say: "No tool here can find the peak height."
    - - user: "Our club spent 3 weekends on a catapult. It throws a 2 kg melon at 17 m/s, tilted 42 degrees up. How far away will it land?"
      - think: "Wanted: how far away a melon lands. projectile_range gives that. One call."
        calls: [{name: projectile_range, arguments: {speed: 17, angle: 42}}]
    - - user: "Range of a golf shot at 55 m/s and 20 degrees on the Moon (g = 1.62), then on Mars (g = 3.71)."
      - think: "Wanted: the range under two gravities. projectile_range gives that, one at a time. Two calls."
        calls:
          - {name: projectile_range, arguments: {speed: 55, angle: 20, gravity: 1.62}}
          - {name: projectile_range, arguments: {speed: 55, angle: 20, gravity: 3.71}}
    - - user: "How far will an arrow fly if I aim 30 degrees up?"
      - think: "Wanted: an arrow's range. projectile_range gives that, but the launch speed is not given. I must ask."
        say: "At what speed does the arrow leave the bow?"
- domain: circuits
  tools:
    equivalentResistance:
      description: "Total resistance of a group of resistors."
      parameters:
        ohms: {type: array, items: {type: number}, description: "Each resistance in ohms."}
        wiring: {type: string, enum: [series, parallel], description: "How they are joined."}
    capacitorEnergy:
      description: "Energy stored in a capacitor."
      parameters:
        microfarads: {type: number, description: "Capacitance."}
        volts: {type: number, description: "Voltage across it."}
    decodeResistor:
      description: "Read a resistor's value from its colour bands."
      parameters:
        bands: {type: array, items: {type: string}, description: "Colours in order."}
  episodes:
    - - user: "220 ohm, 470 ohm and 1.5 kilohm in parallel comes to what?"
      - think: "Wanted: the total of three parallel resistors. equivalentResistance gives that and takes the whole list. One call."
        calls: [{name: equivalentResistance, arguments: {ohms: [220, 470, 1500], wiring: "parallel"}}]
    - - user: "What's the part striped yellow, violet, red, gold? And how many joules sit in a 330 uF cap at 16 V?"
      - think: "Wanted: a resistor's value and a capacitor's energy. decodeResistor and capacitorEnergy give those. Two calls."
        calls:
          - {name: decodeResistor, arguments: {bands: ["yellow", "violet", "red", "gold"]}}
          - {name: capacitorEnergy, arguments: {microfarads: 330, volts: 16}}
    - - user: "Energy stored in a 47 mH inductor carrying 2.6 A?"
      - think: "Wanted: an inductor's energy. capacitorEnergy is for capacitors, another kind of component. No tool fits."
        say: "No tool here can compute an inductor's energy."
    - - user: "Compare 68 and 150 ohms wired in series with the same two in parallel."
      - think: "Wanted: total resistance under two wirings. equivalentResistance gives that, one wiring at a time. Two calls."
        calls:
          - {name: equivalentResistance, arguments: {ohms: [68, 150], wiring: "series"}}
          - {name: equivalentResistance, arguments: {ohms: [68, 150], wiring: "parallel"}}
- domain: light_quanta
  tools:
    photon_energy:
      description: "Energy of one photon of a given wavelength."
      parameters:
        wavelength_nm: {type: number, description: "In nanometres."}
        unit?: {type: string, enum: [J, eV], description: "Default J."}
  episodes:
    - - user: "Photon energies at 405, 532, 589 and 650 nm, in electronvolts."
      - think: "Wanted: photon energies at four wavelengths. photon_energy gives that, one at a time. Four calls."
        calls:
          - {name: photon_energy, arguments: {wavelength_nm: 405, unit: "eV"}}
          - {name: photon_energy, arguments: {wavelength_nm: 532, unit: "eV"}}
          - {name: photon_energy, arguments: {wavelength_nm: 589, unit: "eV"}}
          - {name: photon_energy, arguments: {wavelength_nm: 650, unit: "eV"}}
    - - user: "What colour is light with a wavelength of 530 nm?"
      - think: "Wanted: the colour of a wavelength. photon_energy gives energy, a different thing. No tool fits."
        say: "Light at 530 nm is green."
    - - user: "How much does a single quantum from my 1.55 micrometre laser carry?"
      - think: "Wanted: the energy of one photon at 1550 nm. photon_energy gives that. One call."
        calls: [{name: photon_energy, arguments: {wavelength_nm: 1550}}]
    - - user: "Find me a plumber in Leeds."
      - think: "Wanted: a local plumber. photon_energy gives photon energies, which is unrelated. No tool fits."
        say: "No tool here can find tradespeople."
- domain: heating
  tools:
    thermo_heat_required:
      description: "Heat needed to warm a substance."
      parameters:
        substance: {type: string, description: "Material name."}
        mass_kg: {type: number, description: "Mass in kilograms."}
        temperatures: {type: object, description: "In Celsius.", properties: {start: {type: number}, end: {type: number}}, required: [start, end]}
  episodes:
    - - user: "How many joules take 750 g of olive oil from 20 C to 180 C?"
      - think: "Wanted: the energy to warm olive oil. thermo_heat_required gives that, with the mass in kilograms. One call."
        calls: [{name: thermo_heat_required, arguments: {substance: "olive oil", mass_kg: 0.75, temperatures: {start: 20, end: 180}}}]
    - - user: "How much longer does a 3 kg brass rod get when heated from 15 C to 240 C?"
      - think: "Wanted: a rod's expansion. thermo_heat_required gives the heat needed, a different thing. No tool fits."
        say: "No tool here can compute thermal expansion."
    - - user: "Heat to bring 4 kg of copper from 25 to 300 C, and likewise 6 kg of granite."
      - think: "Wanted: heat for copper and granite over one range. thermo_heat_required takes one substance at a time. Two calls."
        calls:
          - {name: thermo_heat_required, arguments: {substance: "copper", mass_kg: 4, temperatures: {start: 25, end: 300}}}
          - {name: thermo_heat_required, arguments: {substance: "granite", mass_kg: 6, temperatures: {start: 25, end: 300}}}
    - - user: "Put on some jazz."
      - think: "Wanted: music played. thermo_heat_required gives heat amounts, which is unrelated. No tool fits."
        say: "No tool here can play music."
- domain: wet_chemistry
  system: "You assist technicians in a school chemistry prep room."
  tools:
    molar_mass:
      description: "Molar mass of a compound."
      parameters:
        formula: {type: string, description: "Chemical formula, such as KCl."}
    dilution_stock_volume:
      description: "Volume of stock needed for a dilution."
      parameters:
        stock_molar: {type: number, description: "In mol/L."}
        target_molar: {type: number, description: "In mol/L."}
        final_ml: {type: number, description: "Final volume in mL."}
    balance_equation:
      description: "Balance a chemical reaction."
      parameters:
        reactants: {type: array, items: {type: string}, description: "Formulas."}
        products: {type: array, items: {type: string}, description: "Formulas."}
  episodes:
    - - user: "What does one mole weigh for CaCO3, for water and for carbon dioxide?"
      - think: "Wanted: molar masses of three compounds. molar_mass gives that, one formula at a time. Three calls."
        calls:
          - {name: molar_mass, arguments: {formula: "CaCO3"}}
          - {name: molar_mass, arguments: {formula: "H2O"}}
          - {name: molar_mass, arguments: {formula: "CO2"}}
    - - user: "Year 9 needs 2 litres of 0.1 M brine for 14 benches. How much of the 4 M bottle do I pour?"
      - think: "Wanted: the stock volume for a dilution. dilution_stock_volume gives that, with the volume in mL. One call."
        calls: [{name: dilution_stock_volume, arguments: {stock_molar: 4, target_molar: 0.1, final_ml: 2000}}]
    - - user: "How soluble is KNO3 at 40 C?"
      - think: "Wanted: a compound's solubility. molar_mass gives its mass per mole, a different property. No tool fits."
        say: "No tool here can look up solubility."
    - - user: "Fix the coefficients in Fe + O2 -> Fe2O3."
      - think: "Wanted: the right coefficients for a reaction. balance_equation gives that. One call."
        calls: [{name: balance_equation, arguments: {reactants: ["Fe", "O2"], products: ["Fe2O3"]}}]
- domain: periodic_table
  tools:
    getElementProperty:
      description: "Look up a physical property of a chemical element."
      parameters:
        symbol: {type: string, description: "Element symbol, such as He."}
        property: {type: string, enum: [density, melting_point, boiling_point, atomic_radius], description: "What to return."}
  episodes:
    - - user: "Who discovered radium?"
      - think: "Wanted: an element's discoverer. getElementProperty gives physical properties, not history. No tool fits."
        say: "Marie and Pierre Curie discovered radium."
    - - user: "I need density and melting point for both zinc and nickel."
      - think: "Wanted: two properties of two elements. getElementProperty gives one property of one element. Four calls."
        calls:
          - {name: getElementProperty, arguments: {symbol: "Zn", property: "density"}}
          - {name: getElementProperty, arguments: {symbol: "Zn", property: "melting_point"}}
          - {name: getElementProperty, arguments: {symbol: "Ni", property: "density"}}
          - {name: getElementProperty, arguments: {symbol: "Ni", property: "melting_point"}}
    - - user: "At what temperature does liquid argon turn to gas?"
      - think: "Wanted: the boiling point of argon. getElementProperty gives that. One call."
        calls: [{name: getElementProperty, arguments: {symbol: "Ar", property: "boiling_point"}}]
    - - user: "What's the melting point of nylon?"
      - think: "Wanted: the melting point of a polymer. getElementProperty covers only elements, and nylon is not one. No tool fits."
        say: "No tool here covers polymers such as nylon."
- domain: carbon_dating
  tools:
    radiocarbon_age:
      description: "Estimate a sample's age from its remaining carbon-14."
      parameters:
        remaining: {type: number, description: "Share left, as a fraction."}
        calibrated?: {type: boolean, description: "Apply the tree-ring curve. Default false."}
  episodes:
    - - user: "We dug an antler out of trench 4, 1.8 m down. It has 37% of its C-14 left. How old is it, calibrated?"
      - think: "Wanted: an antler's calibrated age. radiocarbon_age gives that. One call."
        calls: [{name: radiocarbon_age, arguments: {remaining: 0.37, calibrated: true}}]
    - - user: "Date the charcoal, please."
      - think: "Wanted: the charcoal's age. radiocarbon_age gives that, but the carbon-14 share is not given. I must ask."
        say: "What share of its carbon-14 remains?"
    - - user: "The linen retains 81.5% of its carbon-14. The bone retains a quarter. Ages?"
      - think: "Wanted: ages of two samples. radiocarbon_age gives that, one sample at a time. Two calls."
        calls:
          - {name: radiocarbon_age, arguments: {remaining: 0.815}}
          - {name: radiocarbon_age, arguments: {remaining: 0.25}}
    - - user: "A zircon has 88% of its uranium-238 left. Estimate its age."
      - think: "Wanted: an age from uranium decay. radiocarbon_age uses carbon-14, another isotope. No tool fits."
        say: "No tool here can do uranium dating."
- domain: cell_bench
  tools:
    culture_doubling_time:
      description: "Doubling time of a cell culture from two counts."
      parameters:
        initial: {type: integer, description: "First count."}
        final: {type: integer, description: "Second count."}
        hours: {type: number, description: "Hours between counts."}
    organelle_function:
      description: "Describe the role of a cell structure."
      parameters:
        organelle: {type: string, description: "Structure name."}
        detail?: {type: string, enum: [brief, full], description: "Default brief."}
  episodes:
    - - user: "Explain in full what the lysosome does, then the Golgi apparatus in brief."
      - think: "Wanted: the roles of two structures. organelle_function gives that, one at a time. Two calls."
        calls:
          - {name: organelle_function, arguments: {organelle: "lysosome", detail: "full"}}
          - {name: organelle_function, arguments: {organelle: "Golgi apparatus", detail: "brief"}}
    - - user: "Show me an electron micrograph of a chloroplast."
      - think: "Wanted: an image of a chloroplast. organelle_function describes its role, a different thing. No tool fits."
        say: "No tool here can fetch images."
    - - user: "My yeast went from 12,000 to 410,000 cells in two days at 30 C. What's the generation time?"
      - think: "Wanted: generation time, the same as doubling time. culture_doubling_time gives that. One call."
        calls: [{name: culture_doubling_time, arguments: {initial: 12000, final: 410000, hours: 48}}]
    - - user: "Both flasks started at 5000 cells. After 18 hours A had 39000 and B had 22500. Doubling times?"
      - think: "Wanted: doubling times for two flasks. culture_doubling_time gives that, one culture at a time. Two calls."
        calls:
          - {name: culture_doubling_time, arguments: {initial: 5000, final: 39000, hours: 18}}
          - {name: culture_doubling_time, arguments: {initial: 5000, final: 22500, hours: 18}}
- domain: taxonomy
  tools:
    taxon_classify:
      description: "Return the scientific classification of an organism."
      parameters:
        name: {type: string, description: "Common or Latin name."}
        rank?: {type: string, enum: [phylum, class, order, family], description: "Return only this rank. Default all."}
  episodes:
    - - user: "Which family does the red panda belong to?"
      - think: "Wanted: the red panda's family. taxon_classify gives that. One call."
        calls: [{name: taxon_classify, arguments: {name: "red panda", rank: "family"}}]
    - - user: "How many years does a Greenland halibut live?"
      - think: "Wanted: a fish's lifespan. taxon_classify gives its classification, a different thing. No tool fits."
        say: "No tool here can look up lifespans."
    - - user: "Place these on the tree of life: axolotl, Ginkgo biloba, horseshoe crab."
      - think: "Wanted: classifications of three organisms. taxon_classify gives that, one at a time. Three calls."
        calls:
          - {name: taxon_classify, arguments: {name: "axolotl"}}
          - {name: taxon_classify, arguments: {name: "Ginkgo biloba"}}
          - {name: taxon_classify, arguments: {name: "horseshoe crab"}}
    - - user: "How many players does a volleyball side have on court?"
      - think: "Wanted: a volleyball rule. taxon_classify classifies organisms, which is unrelated. No tool fits."
        say: "Each side has six players on court."
- domain: dna_strings
  tools:
    dna_reverse_complement:
      description: "Reverse complement of a DNA sequence."
      parameters:
        sequence: {type: string, description: "Bases, in upper case."}
    dna_translate:
      description: "Translate DNA into amino acids."
      parameters:
        sequence: {type: string, description: "Bases, in upper case."}
        frame?: {type: integer, description: "Reading frame, 1 to 3. Default 1."}
    dna_gc_content:
      description: "Percentage of G and C bases."
      parameters:
        sequence: {type: string, description: "Bases, in upper case."}
  episodes:
    - - user: "What peptide does catggctaaagt encode in the second frame?"
      - think: "Wanted: the peptide encoded in frame 2. dna_translate gives that. One call."
        calls: [{name: dna_translate, arguments: {sequence: "CATGGCTAAAGT", frame: 2}}]
    - - user: "For GGATCCTTAC, give me the opposite strand read 5' to 3', and how GC-rich it is."
      - think: "Wanted: the opposite strand and the GC share. dna_reverse_complement and dna_gc_content give those. Two calls."
        calls:
          - {name: dna_reverse_complement, arguments: {sequence: "GGATCCTTAC"}}
          - {name: dna_gc_content, arguments: {sequence: "GGATCCTTAC"}}
    - - user: "Which species does the sequence ACCTGGTTGATCCTGCC come from?"
      - think: "Wanted: a sequence's source species. dna_translate gives amino acids, and nothing searches genomes. No tool fits."
        say: "No tool here can match a sequence to a species."
    - - user: "GC percentage of primers TTGACCGA and CGCGATAG"
      - think: "Wanted: the GC share of two primers. dna_gc_content gives that, one sequence at a time. Two calls."
        calls:
          - {name: dna_gc_content, arguments: {sequence: "TTGACCGA"}}
          - {name: dna_gc_content, arguments: {sequence: "CGCGATAG"}}
- domain: inheritance
  tools:
    punnettSquare:
      description: "Offspring genotype ratios for a cross."
      parameters:
        mother: {type: string, description: "Genotype, such as Aa."}
        father: {type: string, description: "Genotype, such as aa."}
  episodes:
    - - user: "A Bb doe is bred first to a bb buck, then to a BB buck. What litters should I expect from each?"
      - think: "Wanted: offspring from two crosses with one mother. punnettSquare gives one cross at a time. Two calls."
        calls:
          - {name: punnettSquare, arguments: {mother: "Bb", father: "bb"}}
          - {name: punnettSquare, arguments: {mother: "Bb", father: "BB"}}
    - - user: "Which chromosome carries the CFTR gene in humans?"
      - think: "Wanted: a gene's location. punnettSquare gives offspring ratios, a different thing. No tool fits."
        say: "CFTR is on chromosome 7."
    - - user: "The mother is Tt. What ratios will the offspring show?"
      - think: "Wanted: offspring ratios. punnettSquare gives that, but the father's genotype is not given. I must ask."
        say: "What is the father's genotype?"
    - - user: "Pollen from an RrYy pea goes onto an rrYy flower. Predict the seeds."
      - think: "Wanted: the offspring of a pea cross, with the pollen parent as father. punnettSquare gives that. One call."
        calls: [{name: punnettSquare, arguments: {mother: "rrYy", father: "RrYy"}}]
- domain: field_ecology
  tools:
    mark_recapture:
      description: "Estimate population size from a mark and recapture study."
      parameters:
        marked: {type: integer, description: "Marked on the first visit."}
        caught: {type: integer, description: "Total caught on the second."}
        recaptured: {type: integer, description: "Marked ones among those."}
    diversity_index:
      description: "Species diversity of one site."
      parameters:
        counts: {type: array, items: {type: integer}, description: "Individuals per species."}
        method?: {type: string, enum: [shannon, simpson], description: "Default shannon."}
  episodes:
    - - user: "In May our 6 volunteers tagged 84 crayfish. In June we found 19 tags in a haul of 112. How many live in the pond?"
      - think: "Wanted: the number of crayfish, from tagging. mark_recapture gives that. One call."
        calls: [{name: mark_recapture, arguments: {marked: 84, caught: 112, recaptured: 19}}]
    - - user: "We counted 40 voles in 2 hectares. What will the population be in 5 years?"
      - think: "Wanted: a population forecast. mark_recapture estimates present size from tags, a different thing. No tool fits."
        say: "No tool here can forecast population growth."
    - - user: "Quadrat: 23 daisies, 9 clover, 4 plantain. Shannon and Simpson, please."
      - think: "Wanted: two diversity indices for one site. diversity_index gives one method at a time. Two calls."
        calls:
          - {name: diversity_index, arguments: {counts: [23, 9, 4], method: "shannon"}}
          - {name: diversity_index, arguments: {counts: [23, 9, 4], method: "simpson"}}
    - - user: "Order me a taxi to the station."
      - think: "Wanted: a taxi booking. The tools give ecological estimates, which are unrelated. No tool fits."
        say: "No tool here can book a taxi."
- domain: bird_records
  tools:
    sightings_search:
      description: "Find reported wild bird sightings."
      parameters:
        species: {type: string, description: "Common name, singular."}
        county: {type: string, description: "County name."}
        days_back?: {type: integer, description: "Default 7."}
        verified_only?: {type: boolean, description: "Default false."}
  episodes:
    - - user: "Log that I just saw a hoopoe in Dorset."
      - think: "Wanted: a new sighting recorded. sightings_search only finds existing reports. No tool fits."
        say: "No tool here can record a sighting."
    - - user: "Has anyone spotted a bittern around Suffolk in the past three weeks? Confirmed reports only."
      - think: "Wanted: verified bittern reports over 21 days. sightings_search gives that. One call."
        calls: [{name: sightings_search, arguments: {species: "bittern", county: "Suffolk", days_back: 21, verified_only: true}}]
    - - user: "Check for waxwings in Fife. Then ospreys in Rutland, going back 30 days for those."
      - think: "Wanted: sightings of two birds, with a period for the second only. sightings_search takes one at a time. Two calls."
        calls:
          - {name: sightings_search, arguments: {species: "waxwing", county: "Fife"}}
          - {name: sightings_search, arguments: {species: "osprey", county: "Rutland", days_back: 30}}
    - - user: "any nightjars turned up in Surrey?"
      - think: "Wanted: nightjar reports in Surrey. sightings_search gives that. One call."
        calls: [{name: sightings_search, arguments: {species: "nightjar", county: "Surrey"}}]
- domain: beams
  system: "Support a structural design office. Keep replies brief."
  tools:
    beam_deflection:
      description: "Maximum deflection of a beam under a point load."
      parameters:
        section: {type: string, description: "Profile designation."}
        span_m: {type: number, description: "In metres."}
        load_kn: {type: number, description: "In kilonewtons."}
        support?: {type: string, enum: [simple, cantilever, fixed], description: "Default simple."}
  episodes:
    - - user: "How far will a 2.4 m IPE 160 cantilever sag with 3500 N on the tip?"
      - think: "Wanted: a cantilever's sag. beam_deflection gives that, with the load in kilonewtons. One call."
        calls: [{name: beam_deflection, arguments: {section: "IPE 160", span_m: 2.4, load_kn: 3.5, support: "cantilever"}}]
    - - user: "Same 18 kN load, same 6 m span: deflection for HEA 200 versus IPE 270."
      - think: "Wanted: deflections of two sections. beam_deflection gives that, one beam at a time. Two calls."
        calls:
          - {name: beam_deflection, arguments: {section: "HEA 200", span_m: 6, load_kn: 18}}
          - {name: beam_deflection, arguments: {section: "IPE 270", span_m: 6, load_kn: 18}}
    - - user: "Will a 4 m HEB 140 column buckle under 600 kN?"
      - think: "Wanted: a column buckling check. beam_deflection gives a beam's bending, a different thing. No tool fits."
        say: "No tool here can check buckling."
    - - user: "What would a 5 m IPE 220 cost delivered?"
      - think: "Wanted: a beam's price. beam_deflection gives its deflection, a different thing. No tool fits."
        say: "No tool here can price steel."
- domain: pumps_and_pipes
  tools:
    pipe_pressure_drop:
      description: "Friction loss of water along a pipe."
      parameters:
        length_m: {type: number, description: "In metres."}
        bore_mm: {type: number, description: "Inner diameter in mm."}
        flow_lps: {type: number, description: "Litres per second."}
    pump_power:
      description: "Shaft power needed to lift water."
      parameters:
        flow_lps: {type: number, description: "Litres per second."}
        head_m: {type: number, description: "Lift in metres."}
        efficiency?: {type: number, description: "As a fraction. Default 0.7."}
  episodes:
    - - user: "For 3 L/s, get the loss in 80 m of 50 mm pipe and the power to raise it 22 m at 65% efficiency."
      - think: "Wanted: a friction loss and a pumping power. pipe_pressure_drop and pump_power give those. Two calls."
        calls:
          - {name: pipe_pressure_drop, arguments: {length_m: 80, bore_mm: 50, flow_lps: 3}}
          - {name: pump_power, arguments: {flow_lps: 3, head_m: 22, efficiency: 0.65}}
    - - user: "At what pressure will 12 m of 25 mm PVC pipe burst?"
      - think: "Wanted: a pipe's burst pressure. pipe_pressure_drop gives friction loss, a different thing. No tool fits."
        say: "No tool here can give burst pressures."
    - - user: "How many watts to push 1.2 litres a second up to a tank 35 m above the well?"
      - think: "Wanted: the power to lift water. pump_power gives that. One call."
        calls: [{name: pump_power, arguments: {flow_lps: 1.2, head_m: 35}}]
    - - user: "Pressure lost over a 140 m run at 2 L/s?"
      - think: "Wanted: a pressure loss. pipe_pressure_drop gives that, but the bore is not given. I must ask."
        say: "What is the pipe's inner diameter?"
- domain: gear_trains
  tools:
    gearOutputSpeed:
      description: "Speed of the driven gear in a meshed pair."
      parameters:
        driverTeeth: {type: integer, description: "Teeth on the input gear."}
        drivenTeeth: {type: integer, description: "Teeth on the output gear."}
        inputRpm: {type: number, description: "Input speed."}
  episodes:
    - - user: "How fast does a 64-tooth wheel spin when a 14-tooth pinion turns it at 1450 rpm?"
      - think: "Wanted: the driven wheel's speed. gearOutputSpeed gives that. One call."
        calls: [{name: gearOutputSpeed, arguments: {driverTeeth: 14, drivenTeeth: 64, inputRpm: 1450}}]
    - - user: "What's the capital of Kenya?"
      - think: "Wanted: a capital city. gearOutputSpeed gives gear speeds, which is unrelated. No tool fits."
        say: "The capital of Kenya is Nairobi."
    - - user: "Motor does 900 rpm. Output speeds for 20 teeth driving 45, and for 36 driving 12?"
      - think: "Wanted: output speeds of two gear pairs. gearOutputSpeed gives one pair at a time. Two calls."
        calls:
          - {name: gearOutputSpeed, arguments: {driverTeeth: 20, drivenTeeth: 45, inputRpm: 900}}
          - {name: gearOutputSpeed, arguments: {driverTeeth: 36, drivenTeeth: 12, inputRpm: 900}}
    - - user: "An 18-tooth gear drives a 54-tooth one at 3000 rpm. Which oil grade should I use?"
      - think: "Wanted: a lubricant choice. gearOutputSpeed gives the output speed, a different thing. No tool fits."
        say: "No tool here can choose a gear oil."
- domain: clinical_measures
  tools:
    creatinine_clearance:
      description: "Estimate kidney function by Cockcroft-Gault."
      parameters:
        age: {type: integer, description: "Years."}
        weight_kg: {type: number, description: "Body weight."}
        creatinine: {type: number, description: "Serum level in mg/dL."}
        sex: {type: string, enum: [female, male], description: "Patient's sex."}
    mean_arterial_pressure:
      description: "Mean arterial pressure from a cuff reading."
      parameters:
        systolic: {type: integer, description: "In mmHg."}
        diastolic: {type: integer, description: "In mmHg."}
  episodes:
    - - user: "MAP for 128/82, 96/54 and 171/103."
      - think: "Wanted: mean pressures for three readings. mean_arterial_pressure gives one at a time. Three calls."
        calls:
          - {name: mean_arterial_pressure, arguments: {systolic: 128, diastolic: 82}}
          - {name: mean_arterial_pressure, arguments: {systolic: 96, diastolic: 54}}
          - {name: mean_arterial_pressure, arguments: {systolic: 171, diastolic: 103}}
    - - user: "The woman in bed 12 is 78, weighs 59 kg, pulse 88, creatinine 1.4. How well are her kidneys working?"
      - think: "Wanted: an estimate of kidney function. creatinine_clearance gives that. One call."
        calls: [{name: creatinine_clearance, arguments: {age: 78, weight_kg: 59, creatinine: 1.4, sex: "female"}}]
    - - user: "Male, 61, 92 kg, pressure 148/90. What is his ten-year stroke risk?"
      - think: "Wanted: a stroke risk. mean_arterial_pressure gives only an average pressure, a different thing. No tool fits."
        say: "No tool here can estimate stroke risk."
    - - user: "He's 45 and 80 kg, with creatinine 2.1 on admission and 1.3 now. Clearance for both?"
      - think: "Wanted: clearance at two creatinine levels. creatinine_clearance gives one at a time. Two calls."
        calls:
          - {name: creatinine_clearance, arguments: {age: 45, weight_kg: 80, creatinine: 2.1, sex: "male"}}
          - {name: creatinine_clearance, arguments: {age: 45, weight_kg: 80, creatinine: 1.3, sex: "male"}}
- domain: drug_interactions
  tools:
    check_interactions:
      description: "Check a set of medicines for interactions with each other."
      parameters:
        drugs: {type: array, items: {type: string}, description: "Medicines taken together."}
        min_severity?: {type: string, enum: [minor, moderate, major], description: "Default minor."}
  episodes:
    - - user: "Dad is 82 and takes warfarin, omeprazole and simvastatin. Do any of them clash?"
      - think: "Wanted: clashes among three medicines. check_interactions gives that and takes the whole list. One call."
        calls: [{name: check_interactions, arguments: {drugs: ["warfarin", "omeprazole", "simvastatin"]}}]
    - - user: "Which is cheaper, loratadine or cetirizine?"
      - think: "Wanted: the prices of two medicines. check_interactions gives interactions, a different thing. No tool fits."
        say: "No tool here can compare medicine prices."
    - - user: "One patient is on lithium and ibuprofen. Another is on digoxin and amiodarone. Flag major problems only."
      - think: "Wanted: major interactions for two separate patients. check_interactions takes one set at a time. Two calls."
        calls:
          - {name: check_interactions, arguments: {drugs: ["lithium", "ibuprofen"], min_severity: "major"}}
          - {name: check_interactions, arguments: {drugs: ["digoxin", "amiodarone"], min_severity: "major"}}
    - - user: "Dim the bedroom lights to 30%."
      - think: "Wanted: lights dimmed. check_interactions checks medicines, which is unrelated. No tool fits."
        say: "No tool here can control lights."
- domain: medical_research
  tools:
    trials_find:
      description: "Search registered clinical trials."
      parameters:
        condition: {type: string, description: "Disease studied."}
        phase?: {type: integer, description: "1 to 4."}
        recruiting?: {type: boolean, description: "Only trials open to volunteers."}
    icd10_describe:
      description: "Meaning of an ICD-10 diagnosis code."
      parameters:
        code: {type: string, description: "Such as A09.0."}
    vaccine_schedule:
      description: "Routine vaccination schedule of a country."
      parameters:
        country: {type: string, description: "Country name."}
  episodes:
    - - user: "My discharge letter says K21.9 and M54.2. What are those?"
      - think: "Wanted: the meaning of two diagnosis codes. icd10_describe gives one at a time. Two calls."
        calls:
          - {name: icd10_describe, arguments: {code: "K21.9"}}
          - {name: icd10_describe, arguments: {code: "M54.2"}}
    - - user: "Are any phase III studies on psoriatic arthritis still taking people?"
      - think: "Wanted: recruiting phase 3 trials for a disease. trials_find gives that. One call."
        calls: [{name: trials_find, arguments: {condition: "psoriatic arthritis", phase: 3, recruiting: true}}]
    - - user: "What share of children in Portugal were vaccinated against measles last year?"
      - think: "Wanted: a vaccination rate. vaccine_schedule gives the recommended timetable, a different thing. No tool fits."
        say: "No tool here can give vaccination rates."
    - - user: "We're moving to Denmark with a baby. Which jabs do they give there, and when?"
      - think: "Wanted: Denmark's routine jabs and their timing. vaccine_schedule gives that. One call."
        calls: [{name: vaccine_schedule, arguments: {country: "Denmark"}}]
- domain: us_forecast
  tools:
    get_forecast:
      description: "Weather forecast for the coming days in a US city."
      parameters:
        location: {type: string, description: "City, ST."}
        days?: {type: integer, description: "1 to 14. Default 3."}
        units?: {type: string, enum: [metric, imperial], description: "Default imperial."}
  episodes:
    - - user: "How much rain fell in Tulsa, OK in April 2019?"
      - think: "Wanted: past rainfall. get_forecast gives coming weather, not past records. No tool fits."
        say: "No tool here can look up past weather."
    - - user: "Five-day outlook in Celsius for Boise, Idaho, for Reno, Nevada and for Salem, Oregon."
      - think: "Wanted: forecasts for three cities. get_forecast gives that, one city at a time. Three calls."
        calls:
          - {name: get_forecast, arguments: {location: "Boise, ID", days: 5, units: "metric"}}
          - {name: get_forecast, arguments: {location: "Reno, NV", days: 5, units: "metric"}}
          - {name: get_forecast, arguments: {location: "Salem, OR", days: 5, units: "metric"}}
    - - user: "Will I need an umbrella in Seattle over the next week?"
      - think: "Wanted: whether rain is coming in Seattle within seven days. get_forecast gives that. One call."
        calls: [{name: get_forecast, arguments: {location: "Seattle, WA", days: 7}}]
    - - user: "Is it going to freeze in the next two days?"
      - think: "Wanted: a two-day forecast. get_forecast gives that, but the city is not given. I must ask."
        say: "Which city and state are you in?"
- domain: outdoor_conditions
  tools:
    windChill:
      description: "Apparent temperature in cold wind."
      parameters:
        tempC: {type: number, description: "Air temperature."}
        windKmh: {type: number, description: "Wind speed."}
    dewPoint:
      description: "Dew point of the air."
      parameters:
        tempC: {type: number, description: "Air temperature."}
        humidity: {type: number, description: "Relative humidity, 0 to 100."}
    pollenLevel:
      description: "Current pollen level in a city."
      parameters:
        city: {type: string, description: "City name."}
        allergen?: {type: string, enum: [grass, tree, weed], description: "Default all."}
  episodes:
    - - user: "It's minus 8 C, 70% humidity, blowing 35 km/h. How cold will it feel?"
      - think: "Wanted: how cold the wind makes it feel. windChill gives that. One call."
        calls: [{name: windChill, arguments: {tempC: -8, windKmh: 35}}]
    - - user: "How bad is the smog in Krakow right now?"
      - think: "Wanted: air pollution in Krakow. pollenLevel gives pollen, a different thing. No tool fits."
        say: "No tool here can report air pollution."
    - - user: "The cellar is 14 C at 85% and the loft is 26 C at 48%. At what temperature will condensation form in each?"
      - think: "Wanted: condensation temperatures for two rooms. dewPoint gives that, one at a time. Two calls."
        calls:
          - {name: dewPoint, arguments: {tempC: 14, humidity: 85}}
          - {name: dewPoint, arguments: {tempC: 26, humidity: 48}}
    - - user: "Grass sets off my hay fever. Am I better off in Ghent or Lille today?"
      - think: "Wanted: grass pollen in two cities. pollenLevel gives that, one city at a time. Two calls."
        calls:
          - {name: pollenLevel, arguments: {city: "Ghent", allergen: "grass"}}
          - {name: pollenLevel, arguments: {city: "Lille", allergen: "grass"}}
- domain: earthquakes
  system: "You answer questions for a newsroom's science desk."
  tools:
    quake_catalog_query:
      description: "List recorded earthquakes in a region."
      parameters:
        region: {type: string, description: "Region name."}
        start: {type: string, description: "YYYY-MM-DD."}
        end: {type: string, description: "YYYY-MM-DD."}
        min_magnitude?: {type: number, description: "Default 2.5."}
  episodes:
    - - user: "Tremors of 4.5 and up in Hokkaido from 3 March to 18 June 2022."
      - think: "Wanted: past earthquakes in Hokkaido above a magnitude. quake_catalog_query gives that. One call."
        calls: [{name: quake_catalog_query, arguments: {region: "Hokkaido", start: "2022-03-03", end: "2022-06-18", min_magnitude: 4.5}}]
    - - user: "List the volcanic eruptions in Sicily between 2020-01-01 and 2021-12-31."
      - think: "Wanted: volcanic eruptions. quake_catalog_query lists earthquakes, another kind of event. No tool fits."
        say: "No tool here can list eruptions."
    - - user: "Pull Crete's quakes for all of 2013, and separately for all of 2021."
      - think: "Wanted: earthquakes in Crete for two separate years. quake_catalog_query takes one period at a time. Two calls."
        calls:
          - {name: quake_catalog_query, arguments: {region: "Crete", start: "2013-01-01", end: "2013-12-31"}}
          - {name: quake_catalog_query, arguments: {region: "Crete", start: "2021-01-01", end: "2021-12-31"}}
    - - user: "What's the plural of 'criterion'?"
      - think: "Wanted: a word's plural. quake_catalog_query lists earthquakes, which is unrelated. No tool fits."
        say: "The plural is 'criteria'."
- domain: atlas
  tools:
    country_population:
      description: "Population of a country."
      parameters:
        country: {type: string, description: "English name."}
        year?: {type: integer, description: "Default latest."}
    country_neighbours:
      description: "Countries sharing a land border with a country."
      parameters:
        country: {type: string, description: "English name."}
    river_length:
      description: "Length of a river."
      parameters:
        river: {type: string, description: "River name."}
        unit?: {type: string, enum: [km, mi], description: "Default km."}
    peak_height:
      description: "Elevation of a mountain."
      parameters:
        peak: {type: string, description: "Mountain name."}
  episodes:
    - - user: "For a quiz: how many miles does the Zambezi run, how tall is Aconcagua, and who is next door to Laos?"
      - think: "Wanted: a river's length, a peak's height and a country's neighbours. river_length, peak_height and country_neighbours give those. Three calls."
        calls:
          - {name: river_length, arguments: {river: "Zambezi", unit: "mi"}}
          - {name: peak_height, arguments: {peak: "Aconcagua"}}
          - {name: country_neighbours, arguments: {country: "Laos"}}
    - - user: "How deep is the Orinoco?"
      - think: "Wanted: a river's depth. river_length gives its length, a different measure. No tool fits."
        say: "No tool here can give a river's depth."
    - - user: "How many people lived in Sri Lanka in 1985?"
      - think: "Wanted: Sri Lanka's population in 1985. country_population gives that. One call."
        calls: [{name: country_population, arguments: {country: "Sri Lanka", year: 1985}}]
    - - user: "Ghana's headcount in 1990 against 2020?"
      - think: "Wanted: Ghana's population in two years. country_population gives one year at a time. Two calls."
        calls:
          - {name: country_population, arguments: {country: "Ghana", year: 1990}}
          - {name: country_population, arguments: {country: "Ghana", year: 2020}}
- domain: terrain
  tools:
    geo_elevation:
      description: "Ground elevation at a coordinate."
      parameters:
        lat: {type: number, description: "Decimal degrees, south negative."}
        lon: {type: number, description: "Decimal degrees, west negative."}
  episodes:
    - - user: "How far above sea level is 13.16 S, 72.54 W?"
      - think: "Wanted: the height of a point. geo_elevation gives that, with south and west negative. One call."
        calls: [{name: geo_elevation, arguments: {lat: -13.16, lon: -72.54}}]
    - - user: "What soil type is at latitude 52.31, longitude 5.87?"
      - think: "Wanted: the soil at a coordinate. geo_elevation gives its height, a different thing. No tool fits."
        say: "No tool here can identify soil types."
    - - user: "Altitudes of our two camps: 46.56 N 7.98 E, and 39.12 N 106.45 W."
      - think: "Wanted: the altitudes of two points. geo_elevation gives that, one point at a time. Two calls."
        calls:
          - {name: geo_elevation, arguments: {lat: 46.56, lon: 7.98}}
          - {name: geo_elevation, arguments: {lat: 39.12, lon: -106.45}}
    - - user: "Renew my library books."
      - think: "Wanted: library loans renewed. geo_elevation gives ground heights, which is unrelated. No tool fits."
        say: "No tool here can renew library books."
- domain: driving
  tools:
    route_drive:
      description: "Driving directions with distance and duration."
      parameters:
        origin: {type: string, description: "Start place."}
        destination: {type: string, description: "End place."}
        via?: {type: array, items: {type: string}, description: "Stops in order."}
        avoid?: {type: array, items: {type: string, enum: [tolls, motorways, ferries]}, description: "Things to avoid."}
  episodes:
    - - user: "Get me from Lyon to Nice by car, stopping at Grenoble and Gap, with no tolls or motorways."
      - think: "Wanted: one drive with two stops. route_drive gives that and takes the stops as a list. One call."
        calls: [{name: route_drive, arguments: {origin: "Lyon", destination: "Nice", via: ["Grenoble", "Gap"], avoid: ["tolls", "motorways"]}}]
    - - user: "How much is a train ticket from Porto to Lisbon?"
      - think: "Wanted: a train fare. route_drive gives driving directions, a different thing. No tool fits."
        say: "No tool here can look up train fares."
    - - user: "We're meeting in York. I drive from Derby and Mum from Carlisle. How long will each of us be on the road?"
      - think: "Wanted: durations of two drives to York. route_drive gives one route at a time. Two calls."
        calls:
          - {name: route_drive, arguments: {origin: "Derby", destination: "York"}}
          - {name: route_drive, arguments: {origin: "Carlisle", destination: "York"}}
    - - user: "Directions to Inverness, no ferries."
      - think: "Wanted: directions to Inverness. route_drive gives that, but the starting place is not given. I must ask."
        say: "Where are you starting from?"
- domain: city_transit
  tools:
    transit_plan:
      description: "Plan a journey by public transport."
      parameters:
        from_stop: {type: string, description: "Boarding stop."}
        to_stop: {type: string, description: "Final stop."}
        arrive_by?: {type: string, description: "HH:MM, 24-hour."}
        step_free?: {type: boolean, description: "Default false."}
    bikeshare_availability:
      description: "Bikes available at a dock."
      parameters:
        dock: {type: string, description: "Dock name."}
  episodes:
    - - user: "I use a wheelchair and must be at Guildhall by 6:15 pm. I'm leaving from Elm Cross."
      - think: "Wanted: a step-free journey arriving by 18:15. transit_plan gives that. One call."
        calls: [{name: transit_plan, arguments: {from_stop: "Elm Cross", to_stop: "Guildhall", arrive_by: "18:15", step_free: true}}]
    - - user: "Plan Canal Street to North Quay, and the way back too."
      - think: "Wanted: an outward and a return journey. transit_plan gives one direction at a time. Two calls."
        calls:
          - {name: transit_plan, arguments: {from_stop: "Canal Street", to_stop: "North Quay"}}
          - {name: transit_plan, arguments: {from_stop: "North Quay", to_stop: "Canal Street"}}
    - - user: "I left my scarf on the tram between Old Mill and Park Gate. Has it been handed in?"
      - think: "Wanted: a lost property check. transit_plan plans journeys, a different thing. No tool fits."
        say: "No tool here can check lost property."
    - - user: "anything left to ride at the Foundry Lane dock?"
      - think: "Wanted: bikes left at a dock. bikeshare_availability gives that. One call."
        calls: [{name: bikeshare_availability, arguments: {dock: "Foundry Lane"}}]
- domain: hiking
  system: "You are the assistant in a walkers' app."
  tools:
    findTrails:
      description: "Find hiking trails near a town."
      parameters:
        near: {type: string, description: "Town name."}
        maxKm?: {type: number, description: "Longest length."}
        difficulty?: {type: string, enum: [easy, moderate, hard], description: "Grade."}
        dogsAllowed?: {type: boolean, description: "Only trails that allow dogs."}
  episodes:
    - - user: "An easy walk and a hard one near Keswick please, both under 12 km."
      - think: "Wanted: Keswick trails of two grades. findTrails gives one grade at a time. Two calls."
        calls:
          - {name: findTrails, arguments: {near: "Keswick", maxKm: 12, difficulty: "easy"}}
          - {name: findTrails, arguments: {near: "Keswick", maxKm: 12, difficulty: "hard"}}
    - - user: "Where can I buy hiking boots near Aviemore?"
      - think: "Wanted: a boot shop. findTrails finds trails, another kind of place. No tool fits."
        say: "No tool here can find shops."
    - - user: "We've 4 nights in Bled with our spaniel. Where can we ramble with her?"
      - think: "Wanted: walks near Bled that allow dogs. findTrails gives that. One call."
        calls: [{name: findTrails, arguments: {near: "Bled", dogsAllowed: true}}]
    - - user: "Who wrote Frankenstein?"
      - think: "Wanted: a novel's author. findTrails finds trails, which is unrelated. No tool fits."
        say: "Mary Shelley wrote Frankenstein."
- domain: coastal_passages
  tools:
    sea_distance:
      description: "Sailing distance between two ports in nautical miles."
      parameters:
        from_port: {type: string, description: "Departure port."}
        to_port: {type: string, description: "Arrival port."}
        allow_canals?: {type: boolean, description: "Default true."}
    swell_report:
      description: "Current wave height and period at a beach."
      parameters:
        beach: {type: string, description: "Beach name."}
  episodes:
    - - user: "How warm is the water at Fistral?"
      - think: "Wanted: the sea temperature. swell_report gives wave height and period, a different thing. No tool fits."
        say: "No tool here can give water temperatures."
    - - user: "Genoa to Mumbai by ship: how far with canals, and how far without?"
      - think: "Wanted: one passage measured with and without canals. sea_distance gives one option at a time. Two calls."
        calls:
          - {name: sea_distance, arguments: {from_port: "Genoa", to_port: "Mumbai", allow_canals: true}}
          - {name: sea_distance, arguments: {from_port: "Genoa", to_port: "Mumbai", allow_canals: false}}
    - - user: "Is the surf big at Praia do Guincho?"
      - think: "Wanted: the size of the surf at a beach. swell_report gives that. One call."
        calls: [{name: swell_report, arguments: {beach: "Praia do Guincho"}}]
    - - user: "Our 38-foot ketch will hop from Brest to Vigo, Vigo to Cascais, then Cascais to Funchal. Length of each leg?"
      - think: "Wanted: the lengths of three legs. sea_distance gives one leg at a time. Three calls."
        calls:
          - {name: sea_distance, arguments: {from_port: "Brest", to_port: "Vigo"}}
          - {name: sea_distance, arguments: {from_port: "Vigo", to_port: "Cascais"}}
          - {name: sea_distance, arguments: {from_port: "Cascais", to_port: "Funchal"}}
