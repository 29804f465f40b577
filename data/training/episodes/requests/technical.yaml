- domain: ellipse_measures
  tools:
    calculate_ellipse_area:
      description: "Calculates the area of an ellipse from its two semi-axes."
      parameters:
        semi_major: {type: number, description: "The longer semi-axis."}
        semi_minor: {type: number, description: "The shorter semi-axis."}
        unit?: {type: string, enum: [cm, m, ft], description: "The unit of both lengths. Default is m."}
  episodes:
    - - user: "Find the area of an ellipse with semi-axes of 13 cm and 6 cm."
      - think: "Wanted: the area of an ellipse. calculate_ellipse_area gives that. One call."
        calls: [{name: calculate_ellipse_area, arguments: {semi_major: 13, semi_minor: 6, unit: cm}}]
    - - user: "What is the perimeter of an ellipse with semi-axes of 9 m and 4 m?"
      - think: "Wanted: the perimeter of an ellipse. calculate_ellipse_area gives its area, a different thing. No tool fits."
        say: "No tool here can work out the perimeter of an ellipse."
    - - user: "I am laying out three oval flower beds for the village green and need to know how much ground each takes. The one by the gate has semi-axes of 8 ft and 5 ft. The one by the pond is bigger, at 14 ft and 9 ft, while the little one near the bench has just 4 ft and 2.5 ft."
      - think: "Wanted: the areas of three oval beds. calculate_ellipse_area gives that, one bed at a time: gate, pond and bench. Three calls."
        calls:
          - {name: calculate_ellipse_area, arguments: {semi_major: 8, semi_minor: 5, unit: ft}}
          - {name: calculate_ellipse_area, arguments: {semi_major: 14, semi_minor: 9, unit: ft}}
          - {name: calculate_ellipse_area, arguments: {semi_major: 4, semi_minor: 2.5, unit: ft}}
    - - user: "Which language is spoken in Brazil?"
      - think: "Wanted: the language of Brazil. calculate_ellipse_area gives an ellipse's area, a different thing. No tool fits."
        say: "Portuguese is spoken in Brazil."
- domain: matrix_work
  tools:
    linalg_matrix_determinant:
      description: "Returns the determinant of a square matrix."
      parameters:
        rows: {type: array, items: {type: array, items: {type: number}}, description: "The matrix as a list of rows."}
    linalg_matrix_power:
      description: "Raises a square matrix to a whole power."
      parameters:
        rows: {type: array, items: {type: array, items: {type: number}}, description: "The matrix as a list of rows."}
        exponent: {type: integer, description: "The power to raise it to."}
    linalg_vector_angle:
      description: "Returns the angle between two vectors."
      parameters:
        u: {type: array, items: {type: number}, description: "The first vector."}
        v: {type: array, items: {type: number}, description: "The second vector."}
        radians?: {type: boolean, description: "Whether to answer in radians. Default is false."}
  episodes:
    - - user: "Can you square and also cube the matrix [[2, -1], [5, 3]]?"
      - think: "Wanted: two powers of a matrix. linalg_matrix_power gives that, one power at a time: 2 and 3. Two calls."
        calls:
          - {name: linalg_matrix_power, arguments: {rows: [[2, -1], [5, 3]], exponent: 2}}
          - {name: linalg_matrix_power, arguments: {rows: [[2, -1], [5, 3]], exponent: 3}}
    - - user: "What is the angle in radians between (3, -2, 7) and (0, 4, 1)?"
      - think: "Wanted: the angle between two vectors. linalg_vector_angle gives that. One call."
        calls: [{name: linalg_vector_angle, arguments: {u: [3, -2, 7], v: [0, 4, 1], radians: true}}]
    - - user: "A matrix has 6 and 11 in its top row and -4 and 9 in its bottom row. Find its determinant."
      - think: "Wanted: a matrix's determinant. linalg_matrix_determinant gives that. One call."
        calls: [{name: linalg_matrix_determinant, arguments: {rows: [[6, 11], [-4, 9]]}}]
    - - user: "Find the angle that the vector (5, 2) makes with each of (1, 8), (-3, 3) and (7, -6)."
      - think: "Wanted: a vector's angles with three others. linalg_vector_angle gives that, one pair at a time: (1, 8), (-3, 3) and (7, -6). Three calls."
        calls:
          - {name: linalg_vector_angle, arguments: {u: [5, 2], v: [1, 8]}}
          - {name: linalg_vector_angle, arguments: {u: [5, 2], v: [-3, 3]}}
          - {name: linalg_vector_angle, arguments: {u: [5, 2], v: [7, -6]}}
- domain: series_expansion
  tools:
    taylorExpand:
      description: "Expands a function of x as a Taylor polynomial."
      parameters:
        expression: {type: string, description: "The function, with ** for powers, such as 'x**2 + cos(x)'."}
        order: {type: integer, description: "The highest power to keep."}
        center?: {type: number, description: "The point to expand about. Default is 0."}
  episodes:
    - - user: "Does the series whose terms are 1/n converge?"
      - think: "Wanted: whether a series converges. taylorExpand gives a Taylor polynomial, a different thing. No tool fits."
        say: "No, that is the harmonic series, and it diverges."
    - - user: "Give me the fourth-order Taylor polynomial of x^3 + log(x) about x = 2."
      - think: "Wanted: a Taylor polynomial about 2. taylorExpand gives that. One call."
        calls: [{name: taylorExpand, arguments: {expression: "x**3 + log(x)", order: 4, center: 2}}]
    - - user: "Order a box of chalk for my classroom."
      - think: "Wanted: an order of chalk. taylorExpand gives a Taylor polynomial, a different thing. No tool fits."
        say: "No tool here can order supplies."
    - - user: "Expand tan(x) and sinh(x) as Taylor polynomials, each to order 3 and to order 7."
      - think: "Wanted: two functions expanded to two orders. taylorExpand gives that, one pair at a time: tan(x) to 3 and 7, sinh(x) to 3 and 7. Four calls."
        calls:
          - {name: taylorExpand, arguments: {expression: "tan(x)", order: 3}}
          - {name: taylorExpand, arguments: {expression: "tan(x)", order: 7}}
          - {name: taylorExpand, arguments: {expression: "sinh(x)", order: 3}}
          - {name: taylorExpand, arguments: {expression: "sinh(x)", order: 7}}
- domain: modular_numbers
  tools:
    modular_inverse:
      description: "Finds the multiplicative inverse of an integer under a modulus."
      parameters:
        value: {type: integer, description: "The integer to invert."}
        modulus: {type: integer, description: "The modulus, greater than 1."}
    list_divisors:
      description: "Lists all the positive divisors of an integer."
      parameters:
        n: {type: integer, description: "The integer to examine."}
        proper_only?: {type: boolean, description: "Whether to leave out the number itself. Default is false."}
  episodes:
    - - user: "Which numbers go evenly into 28?"
      - think: "Wanted: the divisors of 28. list_divisors gives that. One call."
        calls: [{name: list_divisors, arguments: {n: 28}}]
    - - user: "Find the inverses of 7 and 19 modulo 40 and 53 respectively."
      - think: "Wanted: two modular inverses. modular_inverse gives that, one number at a time: 7 mod 40 and 19 mod 53. Two calls."
        calls:
          - {name: modular_inverse, arguments: {value: 7, modulus: 40}}
          - {name: modular_inverse, arguments: {value: 19, modulus: 53}}
    - - user: "What is the modular inverse of 23?"
      - think: "Wanted: the modular inverse of 23. modular_inverse needs a modulus, which is not given, and no tool finds it. I must ask."
        say: "Which modulus should I use?"
    - - user: "List the divisors of 1,184, leaving out the number itself."
      - think: "Wanted: the proper divisors of 1184. list_divisors gives that. One call."
        calls: [{name: list_divisors, arguments: {n: 1184, proper_only: true}}]
- domain: regular_polygons
  tools:
    polygon_interior_angle:
      description: "Gives the size of each interior angle of a regular polygon."
      parameters:
        sides: {type: integer, description: "The number of sides."}
        unit?: {type: string, enum: [degrees, radians], description: "The unit of the answer. Default is degrees."}
  episodes:
    - - user: "What are the interior angles of a regular pentagon, octagon and decagon?"
      - think: "Wanted: the interior angles of three polygons. polygon_interior_angle gives that, one polygon at a time: 5, 8 and 10 sides. Three calls."
        calls:
          - {name: polygon_interior_angle, arguments: {sides: 5}}
          - {name: polygon_interior_angle, arguments: {sides: 8}}
          - {name: polygon_interior_angle, arguments: {sides: 10}}
    - - user: "Find the area of a regular polygon with 11 sides of 6 cm each."
      - think: "Wanted: the area of a polygon. polygon_interior_angle gives its corner angle, a different thing. No tool fits."
        say: "No tool here can work out a polygon's area."
    - - user: "How wide is each corner of a regular hexagon?"
      - think: "Wanted: a hexagon's interior angle. polygon_interior_angle gives that. One call."
        calls: [{name: polygon_interior_angle, arguments: {sides: 6}}]
    - - user: "Who composed The Four Seasons?"
      - think: "Wanted: a composer's name. polygon_interior_angle gives a polygon's angle, a different thing. No tool fits."
        say: "Antonio Vivaldi composed The Four Seasons."
- domain: numerical_methods
  tools:
    find_root_bisection:
      description: "Finds where a function crosses zero inside an interval."
      parameters:
        function: {type: string, description: "The function of x, with ^ for powers."}
        lower: {type: number, description: "The left end of the interval."}
        upper: {type: number, description: "The right end of the interval."}
        tolerance?: {type: number, description: "The allowed error. Default is 0.000001."}
    interpolate_points:
      description: "Estimates y at a given x from known points."
      parameters:
        points: {type: array, items: {type: object, properties: {x: {type: number}, y: {type: number}}, required: [x, y]}, description: "The known points."}
        at: {type: number, description: "The x at which to estimate."}
        method?: {type: string, enum: [linear, spline], description: "The kind of curve. Default is linear."}
  episodes:
    - - user: "My curve passes through (1, 4), (3, 10) and (6, 13). Estimate its height at x = 4.5 with a spline."
      - think: "Wanted: an estimate between known points. interpolate_points gives that. One call."
        calls: [{name: interpolate_points, arguments: {points: [{x: 1, y: 4}, {x: 3, y: 10}, {x: 6, y: 13}], at: 4.5, method: spline}}]
    - - user: "Find the zero of x^3 - 7*x + 2 between 0 and 1, then do the same between 2 and 3, both to within 0.001."
      - think: "Wanted: a function's zeros in two intervals. find_root_bisection gives that, one interval at a time: 0 to 1 and 2 to 3. Two calls."
        calls:
          - {name: find_root_bisection, arguments: {function: "x^3 - 7*x + 2", lower: 0, upper: 1, tolerance: 0.001}}
          - {name: find_root_bisection, arguments: {function: "x^3 - 7*x + 2", lower: 2, upper: 3, tolerance: 0.001}}
    - - user: "Find the arc length of x^3 + 4*x between x = 1 and x = 5."
      - think: "Wanted: the arc length of a curve. find_root_bisection gives where it crosses zero, a different thing. No tool fits."
        say: "No tool here can work out arc length."
    - - user: "Where does exp(x) - 6 hit the axis between -1 and 4?"
      - think: "Wanted: the zero of a function. find_root_bisection gives that. One call."
        calls: [{name: find_root_bisection, arguments: {function: "exp(x) - 6", lower: -1, upper: 4}}]
- domain: rare_events
  tools:
    stats_poisson_probability:
      description: "Computes the probability of a count of events, given their average count per interval."
      parameters:
        mean_count: {type: number, description: "The average number of events per interval."}
        k: {type: integer, description: "The count of interest."}
        tail?: {type: string, enum: [exactly, at_most, at_least], description: "How to compare with k. Default is exactly."}
  episodes:
    - - user: "A lifeboat gets 2.4 call-outs a week on average. How likely is a week with five or more?"
      - think: "Wanted: the chance of five or more call-outs. stats_poisson_probability gives that. One call."
        calls: [{name: stats_poisson_probability, arguments: {mean_count: 2.4, k: 5, tail: at_least}}]
    - - user: "Our mill weaves two kinds of cloth, and a buyer is asking awkward questions about quality. The tweed averages 1.8 flaws per roll, and she wants the chance that a roll has at most 2. The linen averages 3.5 flaws per roll, and for that one she wants the chance of at least 6. Can you work out both?"
      - think: "Wanted: flaw probabilities for two cloths. stats_poisson_probability gives that, one cloth at a time: tweed and linen. Two calls."
        calls:
          - {name: stats_poisson_probability, arguments: {mean_count: 1.8, k: 2, tail: at_most}}
          - {name: stats_poisson_probability, arguments: {mean_count: 3.5, k: 6, tail: at_least}}
    - - user: "How many call-outs did our lifeboat have last winter?"
      - think: "Wanted: a record of past call-outs. stats_poisson_probability gives the chance of a count, a different thing. No tool fits."
        say: "No tool here can look up past call-outs."
    - - user: "Play some quiet piano music."
      - think: "Wanted: some music played. stats_poisson_probability gives the chance of a count, a different thing. No tool fits."
        say: "No tool here can play music."
- domain: rank_tests
  tools:
    mann_whitney_test:
      description: "Tests whether two independent samples differ, using ranks."
      parameters:
        group_a: {type: array, items: {type: number}, description: "The first sample."}
        group_b: {type: array, items: {type: number}, description: "The second sample."}
        alpha?: {type: number, description: "The significance level as a decimal. Default is 0.05."}
    spearman_correlation:
      description: "Measures the rank correlation between two paired lists."
      parameters:
        x: {type: array, items: {type: number}, description: "The first variable's values."}
        y: {type: array, items: {type: number}, description: "The second variable's values."}
  episodes:
    - - user: "Shaded seedlings grew 4, 6, 5 and 7 cm, and sunny ones grew 9, 8, 12 and 10 cm. Do they differ at the 1% level?"
      - think: "Wanted: a test of two seedling groups. mann_whitney_test gives that. One call."
        calls: [{name: mann_whitney_test, arguments: {group_a: [4, 6, 5, 7], group_b: [9, 8, 12, 10], alpha: 0.01}}]
    - - user: "Two judges scored the same five cakes 7, 9, 4, 6, 8 and 6, 10, 5, 4, 9. How well do their rankings agree?"
      - think: "Wanted: the agreement of two rankings. spearman_correlation gives that. One call."
        calls: [{name: spearman_correlation, arguments: {x: [7, 9, 4, 6, 8], y: [6, 10, 5, 4, 9]}}]
    - - user: "Test my control sample [21, 25, 19, 23] against [28, 31, 27, 30], and then against [22, 18, 26, 24]."
      - think: "Wanted: a control tested against two samples. mann_whitney_test gives that, one sample at a time: the first and the second. Two calls."
        calls:
          - {name: mann_whitney_test, arguments: {group_a: [21, 25, 19, 23], group_b: [28, 31, 27, 30]}}
          - {name: mann_whitney_test, arguments: {group_a: [21, 25, 19, 23], group_b: [22, 18, 26, 24]}}
    - - user: "Draw a violin plot of 14, 18, 11, 25 and 16."
      - think: "Wanted: a plot of a sample. mann_whitney_test gives a test of two samples, a different thing. No tool fits."
        say: "No tool here can draw plots."
- domain: smoothing
  tools:
    movingAverage:
      description: "Smooths a series with a moving average."
      parameters:
        series: {type: array, items: {type: number}, description: "The values in order."}
        window: {type: integer, description: "The number of points in each average."}
        centered?: {type: boolean, description: "Whether to centre the window. Default is false."}
  episodes:
    - - user: "What is the capital of Kenya?"
      - think: "Wanted: the capital of Kenya. movingAverage gives a smoothed series, a different thing. No tool fits."
        say: "The capital of Kenya is Nairobi."
    - - user: "Smooth 31, 44, 29, 52, 47, 38, 60 with a window of 2, and again with a window of 4."
      - think: "Wanted: a series smoothed two ways. movingAverage gives that, one window at a time: 2 and 4. Two calls."
        calls:
          - {name: movingAverage, arguments: {series: [31, 44, 29, 52, 47, 38, 60], window: 2}}
          - {name: movingAverage, arguments: {series: [31, 44, 29, 52, 47, 38, 60], window: 4}}
    - - user: "Can you take a centred three-point average of 8.2, 7.9, 9.4, 8.8 and 10.1?"
      - think: "Wanted: a centred moving average. movingAverage gives that. One call."
        calls: [{name: movingAverage, arguments: {series: [8.2, 7.9, 9.4, 8.8, 10.1], window: 3, centered: true}}]
    - - user: "Find the autocorrelation at lag 3 of the series 12, 19, 15, 22, 17, 26, 21."
      - think: "Wanted: the autocorrelation of a series. movingAverage gives a smoothed series, a different thing. No tool fits."
        say: "No tool here can compute autocorrelation."
- domain: study_effects
  tools:
    cohens_d:
      description: "Computes the standardised effect size between two group means."
      parameters:
        mean_treated: {type: number, description: "The mean of the treated group."}
        mean_control: {type: number, description: "The mean of the control group."}
        pooled_sd: {type: number, description: "The pooled standard deviation."}
    number_needed_to_treat:
      description: "Computes how many patients must be treated to prevent one bad outcome."
      parameters:
        control_risk: {type: number, description: "The risk without treatment, as a decimal."}
        treated_risk: {type: number, description: "The risk with treatment, as a decimal."}
    randomize_participants:
      description: "Assigns participants to study arms at random."
      parameters:
        count: {type: integer, description: "The number of participants."}
        arms: {type: array, items: {type: string}, description: "The names of the arms."}
        seed?: {type: integer, description: "A seed for a repeatable assignment."}
  episodes:
    - - user: "Split 90 volunteers at random among placebo, low dose and high dose."
      - think: "Wanted: volunteers assigned to three arms. randomize_participants does that. One call."
        calls: [{name: randomize_participants, arguments: {count: 90, arms: ["placebo", "low dose", "high dose"]}}]
    - - user: "I am summarising three teaching trials for a review and need an effect size for each. In the reading trial the tutored pupils averaged 74 against 68 for controls, with a pooled deviation of 11. In spelling it was 55 against 53, with a deviation of 8. In geometry the controls did better, scoring 62 to the tutored group's 59, with a deviation of 9.5."
      - think: "Wanted: effect sizes for three trials. cohens_d gives that, one trial at a time: reading, spelling and geometry. Three calls."
        calls:
          - {name: cohens_d, arguments: {mean_treated: 74, mean_control: 68, pooled_sd: 11}}
          - {name: cohens_d, arguments: {mean_treated: 55, mean_control: 53, pooled_sd: 8}}
          - {name: cohens_d, arguments: {mean_treated: 59, mean_control: 62, pooled_sd: 9.5}}
    - - user: "A drug cuts relapses from 18% to 11%. How many people must take it to spare one a relapse?"
      - think: "Wanted: the number needed to treat. number_needed_to_treat gives that. One call."
        calls: [{name: number_needed_to_treat, arguments: {control_risk: 0.18, treated_risk: 0.11}}]
    - - user: "Untreated, 30% of these wounds get infected. Find the number needed to treat for a gel that brings it to 22% and a dressing that brings it to 9%."
      - think: "Wanted: two numbers needed to treat. number_needed_to_treat gives that, one treatment at a time: gel and dressing. Two calls."
        calls:
          - {name: number_needed_to_treat, arguments: {control_risk: 0.3, treated_risk: 0.22}}
          - {name: number_needed_to_treat, arguments: {control_risk: 0.3, treated_risk: 0.09}}
- domain: waiting_lines
  tools:
    estimate_queue_wait:
      description: "Estimates the average wait in a queue with random arrivals."
      parameters:
        arrivals_per_hour: {type: number, description: "The customers arriving each hour."}
        service_minutes: {type: number, description: "The mean time to serve one customer, in minutes."}
        counters?: {type: integer, description: "The number of open counters. Default is 1."}
  episodes:
    - - user: "We get 50 customers an hour and each takes 3 minutes. What is the wait with 3, 4 or 5 counters open?"
      - think: "Wanted: the wait under three staffing levels. estimate_queue_wait gives that, one level at a time: 3, 4 and 5 counters. Three calls."
        calls:
          - {name: estimate_queue_wait, arguments: {arrivals_per_hour: 50, service_minutes: 3, counters: 3}}
          - {name: estimate_queue_wait, arguments: {arrivals_per_hour: 50, service_minutes: 3, counters: 4}}
          - {name: estimate_queue_wait, arguments: {arrivals_per_hour: 50, service_minutes: 3, counters: 5}}
    - - user: "With 40 customers an hour at 2 counters, how much does each customer spend?"
      - think: "Wanted: the spending per customer. estimate_queue_wait gives waiting time, a different thing. No tool fits."
        say: "No tool here can tell how much customers spend."
    - - user: "Thirty people an hour come to my kiosk and each takes 90 seconds. How long do they stand around?"
      - think: "Wanted: the wait at a kiosk. estimate_queue_wait gives that. One call."
        calls: [{name: estimate_queue_wait, arguments: {arrivals_per_hour: 30, service_minutes: 1.5}}]
    - - user: "How many strings does a violin have?"
      - think: "Wanted: a violin's string count. estimate_queue_wait gives waiting time, a different thing. No tool fits."
        say: "A violin has four strings."
- domain: oscillators
  tools:
    pendulum_period:
      description: "Calculates the period of a simple pendulum."
      parameters:
        length: {type: number, description: "The length in metres."}
        gravity?: {type: number, description: "The gravitational acceleration in m/s^2. Default is 9.81."}
    spring_period:
      description: "Calculates the period of a mass bouncing on a spring."
      parameters:
        mass: {type: number, description: "The mass in kilograms."}
        stiffness: {type: number, description: "The spring constant in N/m."}
  episodes:
    - - user: "How long does one bounce take for 250 g hanging on a 40 N/m spring?"
      - think: "Wanted: the period of a spring. spring_period gives that. One call."
        calls: [{name: spring_period, arguments: {mass: 0.25, stiffness: 40}}]
    - - user: "Find the period of a 1.4 m pendulum, then the same but with gravity of 3.71 m/s^2."
      - think: "Wanted: a pendulum's period under two gravities. pendulum_period gives that, one gravity at a time: the default and 3.71. Two calls."
        calls:
          - {name: pendulum_period, arguments: {length: 1.4}}
          - {name: pendulum_period, arguments: {length: 1.4, gravity: 3.71}}
    - - user: "A 2 kg bob hangs on an 85 cm string. How long does a full swing take?"
      - think: "Wanted: the period of a pendulum. pendulum_period gives that. One call."
        calls: [{name: pendulum_period, arguments: {length: 0.85}}]
    - - user: "After how many bounces will a 300 N/m spring carrying 5 kg crack from fatigue?"
      - think: "Wanted: a spring's fatigue life. spring_period gives the time of one bounce, a different thing. No tool fits."
        say: "No tool here can predict a spring's fatigue life."
- domain: moving_sound
  tools:
    acoustics_doppler_shift:
      description: "Calculates the frequency that a still listener hears from a moving source."
      parameters:
        frequency_hz: {type: number, description: "The emitted frequency in hertz."}
        source_speed: {type: number, description: "The source's speed in m/s."}
        direction: {type: string, enum: [approaching, receding], description: "Which way the source moves."}
  episodes:
    - - user: "How loud is a 700 Hz siren when it passes me at 25 m/s?"
      - think: "Wanted: the loudness of a siren. acoustics_doppler_shift gives the frequency heard, a different thing. No tool fits."
        say: "No tool here can work out loudness."
    - - user: "A train sounds a 520 Hz horn at 33 m/s. What pitch do I hear as it comes toward me, and as it goes away?"
      - think: "Wanted: a horn's pitch in both directions. acoustics_doppler_shift gives that, one direction at a time: approaching and receding. Two calls."
        calls:
          - {name: acoustics_doppler_shift, arguments: {frequency_hz: 520, source_speed: 33, direction: approaching}}
          - {name: acoustics_doppler_shift, arguments: {frequency_hz: 520, source_speed: 33, direction: receding}}
    - - user: "Send Marta a note that I will miss lunch."
      - think: "Wanted: a note sent to Marta. acoustics_doppler_shift gives a shifted frequency, a different thing. No tool fits."
        say: "No tool here can send messages."
    - - user: "A drone whining at 1.2 kHz flies away from me at 18 m/s. What frequency reaches me?"
      - think: "Wanted: the frequency heard from a drone. acoustics_doppler_shift gives that. One call."
        calls: [{name: acoustics_doppler_shift, arguments: {frequency_hz: 1200, source_speed: 18, direction: receding}}]
- domain: optics_bench
  tools:
    thinLensImage:
      description: "Finds where a thin lens forms the image of an object."
      parameters:
        focalLength: {type: number, description: "The focal length in cm, negative for a diverging lens."}
        objectDistance: {type: number, description: "The distance from object to lens in cm."}
    refractionAngle:
      description: "Finds the angle of a ray after it enters a new medium."
      parameters:
        incidence: {type: number, description: "The angle of incidence in degrees."}
        indexTo: {type: number, description: "The refractive index of the new medium."}
        indexFrom?: {type: number, description: "The index of the first medium. Default is 1."}
  episodes:
    - - user: "Where is the image of a candle 45 cm from a diverging lens of focal length 12 cm?"
      - think: "Wanted: the position of an image. thinLensImage gives that. One call."
        calls: [{name: thinLensImage, arguments: {focalLength: -12, objectDistance: 45}}]
    - - user: "Find the refraction angles for rays at 25 and 55 degrees entering each of two blocks, of index 1.49 and 1.77."
      - think: "Wanted: refraction of two rays in two blocks. refractionAngle gives that, one pair at a time: 25 and 55 degrees into 1.49, then into 1.77. Four calls."
        calls:
          - {name: refractionAngle, arguments: {incidence: 25, indexTo: 1.49}}
          - {name: refractionAngle, arguments: {incidence: 55, indexTo: 1.49}}
          - {name: refractionAngle, arguments: {incidence: 25, indexTo: 1.77}}
          - {name: refractionAngle, arguments: {incidence: 55, indexTo: 1.77}}
    - - user: "Light passes from oil of index 1.47 into water of index 1.33 at 38 degrees. How does it bend?"
      - think: "Wanted: the angle of a refracted ray. refractionAngle gives that. One call."
        calls: [{name: refractionAngle, arguments: {incidence: 38, indexTo: 1.33, indexFrom: 1.47}}]
    - - user: "Using a converging lens of focal length 8 cm, locate the images of objects at 11 cm and 26 cm."
      - think: "Wanted: the images of two objects. thinLensImage gives that, one object at a time: 11 and 26 cm. Two calls."
        calls:
          - {name: thinLensImage, arguments: {focalLength: 8, objectDistance: 11}}
          - {name: thinLensImage, arguments: {focalLength: 8, objectDistance: 26}}
- domain: buoyancy
  tools:
    get_buoyant_force:
      description: "Calculates the upward force on a submerged body."
      parameters:
        volume: {type: number, description: "The submerged volume in cubic metres."}
        fluid_density?: {type: number, description: "The fluid's density in kg/m^3. Default is 1000."}
  episodes:
    - - user: "How hard does brine of density 1,180 kg/m^3 push up on a sunken 0.3 cubic metre barrel?"
      - think: "Wanted: the upthrust on a barrel. get_buoyant_force gives that. One call."
        calls: [{name: get_buoyant_force, arguments: {volume: 0.3, fluid_density: 1180}}]
    - - user: "Who painted Guernica?"
      - think: "Wanted: a painter's name. get_buoyant_force gives upthrust in a fluid, a different thing. No tool fits."
        say: "Pablo Picasso painted Guernica."
    - - user: "Our salvage team has three things to raise this month. The first is an engine of 0.6 cubic metres lying in seawater of density 1025. The second is a statue of 1.4 cubic metres in a lake, where the density is 998. The last is a valve of 0.05 cubic metres at the bottom of a tank of oil with density 870. What is the buoyant force on each?"
      - think: "Wanted: the upthrust on three objects. get_buoyant_force gives that, one object at a time: engine, statue and valve. Three calls."
        calls:
          - {name: get_buoyant_force, arguments: {volume: 0.6, fluid_density: 1025}}
          - {name: get_buoyant_force, arguments: {volume: 1.4, fluid_density: 998}}
          - {name: get_buoyant_force, arguments: {volume: 0.05, fluid_density: 870}}
    - - user: "What is the viscosity of an oil whose density is 910 kg/m^3?"
      - think: "Wanted: the viscosity of an oil. get_buoyant_force gives upthrust, a different thing. No tool fits."
        say: "No tool here can find a fluid's viscosity."
- domain: orbits
  tools:
    orbit_circular_speed:
      description: "Calculates the speed of a circular orbit around a body."
      parameters:
        body: {type: string, description: "The name of the planet or moon."}
        altitude_km: {type: number, description: "The height above the surface in kilometres."}
    orbit_transfer_delta_v:
      description: "Calculates the speed change needed to move between two circular orbits."
      parameters:
        from_km: {type: number, description: "The starting altitude in kilometres."}
        to_km: {type: number, description: "The final altitude in kilometres."}
        body?: {type: string, description: "The central body. Default is Earth."}
    rocket_propellant_mass:
      description: "Calculates the propellant needed for a speed change."
      parameters:
        dry_mass: {type: number, description: "The empty mass in kilograms."}
        delta_v: {type: number, description: "The speed change in m/s."}
        isp: {type: number, description: "The specific impulse in seconds."}
  episodes:
    - - user: "How fast must a probe travel to circle Venus, Mars and Mercury, each at 350 km up?"
      - think: "Wanted: orbital speeds around three planets. orbit_circular_speed gives that, one planet at a time: Venus, Mars and Mercury. Three calls."
        calls:
          - {name: orbit_circular_speed, arguments: {body: "Venus", altitude_km: 350}}
          - {name: orbit_circular_speed, arguments: {body: "Mars", altitude_km: 350}}
          - {name: orbit_circular_speed, arguments: {body: "Mercury", altitude_km: 350}}
    - - user: "How much fuel does a craft weighing 820 kg empty need for a 1.6 km/s burn at a specific impulse of 310 s?"
      - think: "Wanted: the propellant for a burn. rocket_propellant_mass gives that. One call."
        calls: [{name: rocket_propellant_mass, arguments: {dry_mass: 820, delta_v: 1600, isp: 310}}]
    - - user: "What delta-v takes a satellite up to 1,200 km from 480 km?"
      - think: "Wanted: the delta-v between two orbits. orbit_transfer_delta_v gives that. One call."
        calls: [{name: orbit_transfer_delta_v, arguments: {from_km: 480, to_km: 1200}}]
    - - user: "What would it cost to insure a 600 kg satellite orbiting at 550 km?"
      - think: "Wanted: a satellite's insurance cost. orbit_circular_speed gives orbital speed, a different thing. No tool fits."
        say: "No tool here can price satellite insurance."
- domain: coils
  tools:
    calculate_coil_inductance:
      description: "Calculates the inductance of a single-layer coil."
      parameters:
        turns: {type: integer, description: "The number of turns."}
        diameter_mm: {type: number, description: "The coil diameter in millimetres."}
        length_mm: {type: number, description: "The winding length in millimetres."}
        core?: {type: string, enum: [air, ferrite, iron], description: "The core material. Default is air."}
  episodes:
    - - user: "What is the inductance of a coil 12 mm across and 30 mm long?"
      - think: "Wanted: a coil's inductance. calculate_coil_inductance needs a number of turns, which is not given, and no tool finds it. I must ask."
        say: "How many turns does the coil have?"
    - - user: "I wound 85 turns over 4 cm of a ferrite rod that is 10 mm in diameter. Find the inductance."
      - think: "Wanted: a ferrite coil's inductance. calculate_coil_inductance gives that. One call."
        calls: [{name: calculate_coil_inductance, arguments: {turns: 85, diameter_mm: 10, length_mm: 40, core: ferrite}}]
    - - user: "How hot will a 200-turn coil, 25 mm wide and 60 mm long, get at 3 amps?"
      - think: "Wanted: a coil's temperature. calculate_coil_inductance gives its inductance, a different thing. No tool fits."
        say: "No tool here can work out how hot a coil gets."
    - - user: "Find me a yoga class nearby."
      - think: "Wanted: a nearby yoga class. calculate_coil_inductance gives inductance, a different thing. No tool fits."
        say: "No tool here can find yoga classes."
- domain: road_physics
  tools:
    braking_distance:
      description: "Calculates how far a vehicle travels while braking to a stop."
      parameters:
        speed_kmh: {type: number, description: "The starting speed in km/h."}
        surface: {type: string, enum: [dry, wet, gravel, ice], description: "The road surface."}
        grade_percent?: {type: number, description: "The slope in percent, negative downhill. Default is 0."}
  episodes:
    - - user: "For a road safety lesson I want to show my class three stops. In the first, a car is doing 50 km/h on dry tarmac. In the second, it is doing 80 km/h on a wet road. In the third, it is only doing 30 km/h, but on ice and going down a 6% hill. How far does it slide each time?"
      - think: "Wanted: the distances of three stops. braking_distance gives that, one stop at a time: dry, wet and ice. Three calls."
        calls:
          - {name: braking_distance, arguments: {speed_kmh: 50, surface: dry}}
          - {name: braking_distance, arguments: {speed_kmh: 80, surface: wet}}
          - {name: braking_distance, arguments: {speed_kmh: 30, surface: ice, grade_percent: -6}}
    - - user: "How much fuel does my van use at 90 km/h on a wet road?"
      - think: "Wanted: a van's fuel use. braking_distance gives stopping distance, a different thing. No tool fits."
        say: "No tool here can estimate fuel use."
    - - user: "How much room do I need to pull up from 65 km/h on gravel?"
      - think: "Wanted: the stopping distance on gravel. braking_distance gives that. One call."
        calls: [{name: braking_distance, arguments: {speed_kmh: 65, surface: gravel}}]
    - - user: "What is a young kangaroo called?"
      - think: "Wanted: a young kangaroo's name. braking_distance gives stopping distance, a different thing. No tool fits."
        say: "A young kangaroo is called a joey."
- domain: radiation_safety
  tools:
    shield_thickness:
      description: "Finds the thickness of shielding that cuts gamma radiation by a given factor."
      parameters:
        isotope: {type: string, description: "The source as symbol and mass number, such as 'Na-22'."}
        material: {type: string, enum: [lead, steel, concrete], description: "The shielding material."}
        reduction_factor: {type: number, description: "How many times weaker the radiation must be."}
    get_decay_chain:
      description: "Lists the nuclides that an isotope decays through."
      parameters:
        isotope: {type: string, description: "The isotope as symbol and mass number, such as 'Na-22'."}
        include_half_lives?: {type: boolean, description: "Whether to add half-lives. Default is false."}
  episodes:
    - - user: "What does radium-226 turn into, step by step? Include the half-lives."
      - think: "Wanted: the decay chain of radium-226. get_decay_chain gives that. One call."
        calls: [{name: get_decay_chain, arguments: {isotope: "Ra-226", include_half_lives: true}}]
    - - user: "How much lead, or else how much concrete, would weaken a Co-60 source 500 times?"
      - think: "Wanted: shield thickness in two materials. shield_thickness gives that, one material at a time: lead and concrete. Two calls."
        calls:
          - {name: shield_thickness, arguments: {isotope: "Co-60", material: lead, reduction_factor: 500}}
          - {name: shield_thickness, arguments: {isotope: "Co-60", material: concrete, reduction_factor: 500}}
    - - user: "Find the steel plate needed for a tenfold cut in the radiation from Ir-192."
      - think: "Wanted: a steel shield's thickness. shield_thickness gives that. One call."
        calls: [{name: shield_thickness, arguments: {isotope: "Ir-192", material: steel, reduction_factor: 10}}]
    - - user: "Show the decay chains of Th-232 and Rn-222."
      - think: "Wanted: two decay chains. get_decay_chain gives that, one isotope at a time: Th-232 and Rn-222. Two calls."
        calls:
          - {name: get_decay_chain, arguments: {isotope: "Th-232"}}
          - {name: get_decay_chain, arguments: {isotope: "Rn-222"}}
- domain: buffers
  tools:
    chem_buffer_ph:
      description: "Calculates the pH of a buffer from its acid and conjugate base."
      parameters:
        pka: {type: number, description: "The pKa of the weak acid."}
        acid_molar: {type: number, description: "The acid concentration in mol/L."}
        base_molar: {type: number, description: "The base concentration in mol/L."}
  episodes:
    - - user: "My buffer has 50 mM acid and 120 mM base, with a pKa of 7.2. What is its pH?"
      - think: "Wanted: a buffer's pH. chem_buffer_ph gives that. One call."
        calls: [{name: chem_buffer_ph, arguments: {pka: 7.2, acid_molar: 0.05, base_molar: 0.12}}]
    - - user: "How long will a 0.1 M acetate buffer keep in the fridge?"
      - think: "Wanted: a buffer's shelf life. chem_buffer_ph gives its pH, a different thing. No tool fits."
        say: "No tool here can give a buffer's shelf life."
    - - user: "With a pKa of 4.76 and the acid held at 0.2 M, find the pH for base at 0.05, 0.15 and 0.6 M."
      - think: "Wanted: the pH of three buffers. chem_buffer_ph gives that, one buffer at a time: 0.05, 0.15 and 0.6 M base. Three calls."
        calls:
          - {name: chem_buffer_ph, arguments: {pka: 4.76, acid_molar: 0.2, base_molar: 0.05}}
          - {name: chem_buffer_ph, arguments: {pka: 4.76, acid_molar: 0.2, base_molar: 0.15}}
          - {name: chem_buffer_ph, arguments: {pka: 4.76, acid_molar: 0.2, base_molar: 0.6}}
    - - user: "In which year did the Berlin Wall fall?"
      - think: "Wanted: the year the Berlin Wall fell. chem_buffer_ph gives a buffer's pH, a different thing. No tool fits."
        say: "The Berlin Wall fell in 1989."
- domain: reaction_planning
  tools:
    balance_reaction:
      description: "Balances a chemical equation."
      parameters:
        reactants: {type: array, items: {type: string}, description: "The formulas of the reactants."}
        products: {type: array, items: {type: string}, description: "The formulas of the products."}
    percent_yield:
      description: "Calculates the percent yield of a reaction."
      parameters:
        actual_g: {type: number, description: "The mass obtained in grams."}
        theoretical_g: {type: number, description: "The greatest possible mass in grams."}
    arrhenius_rate:
      description: "Calculates a rate constant at a given temperature."
      parameters:
        prefactor: {type: number, description: "The pre-exponential factor per second."}
        activation_kj: {type: number, description: "The activation energy in kJ/mol."}
        kelvin: {type: number, description: "The temperature in kelvin."}
  episodes:
    - - user: "Balance the reaction in which Al and HCl give AlCl3 and H2."
      - think: "Wanted: a balanced equation. balance_reaction gives that. One call."
        calls: [{name: balance_reaction, arguments: {reactants: ["Al", "HCl"], products: ["AlCl3", "H2"]}}]
    - - user: "Three of my students made aspirin this morning, and I have to mark their percent yields before the next class. Noor could have made 5.2 g in theory and ended up with 4.1 g. Felix spilled some of his and collected only 2.3 g out of the same possible 5.2 g. Yara ran a bigger batch, getting 8.8 g of a possible 10.4 g."
      - think: "Wanted: the yields of three students. percent_yield gives that, one student at a time: Noor, Felix and Yara. Three calls."
        calls:
          - {name: percent_yield, arguments: {actual_g: 4.1, theoretical_g: 5.2}}
          - {name: percent_yield, arguments: {actual_g: 2.3, theoretical_g: 5.2}}
          - {name: percent_yield, arguments: {actual_g: 8.8, theoretical_g: 10.4}}
    - - user: "Find the rate constant at 295 K and at 340 K, given a prefactor of 4e9 per second and a barrier of 62 kJ/mol."
      - think: "Wanted: rate constants at two temperatures. arrhenius_rate gives that, one temperature at a time: 295 and 340 K. Two calls."
        calls:
          - {name: arrhenius_rate, arguments: {prefactor: 4000000000, activation_kj: 62, kelvin: 295}}
          - {name: arrhenius_rate, arguments: {prefactor: 4000000000, activation_kj: 62, kelvin: 340}}
    - - user: "I should have got 2 g of crystals but only have 750 mg. What yield is that?"
      - think: "Wanted: a reaction's yield. percent_yield gives that. One call."
        calls: [{name: percent_yield, arguments: {actual_g: 0.75, theoretical_g: 2}}]
- domain: solubility_tables
  tools:
    getSolubility:
      description: "Looks up how much of a compound dissolves in a solvent."
      parameters:
        compound: {type: string, description: "The name of the compound."}
        solvent?: {type: string, description: "The name of the solvent. Default is water."}
        celsius?: {type: number, description: "The temperature in Celsius. Default is 25."}
  episodes:
    - - user: "What colour are copper sulfate crystals?"
      - think: "Wanted: the colour of a compound. getSolubility gives how much dissolves, a different thing. No tool fits."
        say: "Hydrated copper sulfate crystals are bright blue."
    - - user: "How well does caffeine dissolve in ethanol?"
      - think: "Wanted: caffeine's solubility in ethanol. getSolubility gives that. One call."
        calls: [{name: getSolubility, arguments: {compound: "caffeine", solvent: "ethanol"}}]
    - - user: "Look up the solubility of borax and of citric acid, at both 10 and 70 degrees Celsius."
      - think: "Wanted: two solubilities at two temperatures. getSolubility gives that, one pair at a time: borax at 10 and 70, citric acid at 10 and 70. Four calls."
        calls:
          - {name: getSolubility, arguments: {compound: "borax", celsius: 10}}
          - {name: getSolubility, arguments: {compound: "borax", celsius: 70}}
          - {name: getSolubility, arguments: {compound: "citric acid", celsius: 10}}
          - {name: getSolubility, arguments: {compound: "citric acid", celsius: 70}}
    - - user: "Who won the volleyball match last night?"
      - think: "Wanted: a volleyball result. getSolubility gives solubility, a different thing. No tool fits."
        say: "No tool here can look up sports results."
- domain: plating
  tools:
    electroplating_mass:
      description: "Calculates the mass of metal deposited by a current."
      parameters:
        metal: {type: string, description: "The name of the metal."}
        amps: {type: number, description: "The current in amperes."}
        minutes: {type: number, description: "The plating time in minutes."}
        efficiency?: {type: number, description: "The current efficiency as a decimal. Default is 1."}
  episodes:
    - - user: "How much nickel builds up in two hours at 3.5 A with 94% efficiency?"
      - think: "Wanted: the mass of nickel plated. electroplating_mass gives that. One call."
        calls: [{name: electroplating_mass, arguments: {metal: "nickel", amps: 3.5, minutes: 120, efficiency: 0.94}}]
    - - user: "What is 15 grams of silver selling for?"
      - think: "Wanted: the price of silver. electroplating_mass gives the mass deposited, a different thing. No tool fits."
        say: "No tool here can look up metal prices."
    - - user: "Find the deposit from plating zinc and tin for 40 minutes each, at 6 A and 2 A respectively."
      - think: "Wanted: the deposits of two metals. electroplating_mass gives that, one metal at a time: zinc at 6 A and tin at 2 A. Two calls."
        calls:
          - {name: electroplating_mass, arguments: {metal: "zinc", amps: 6, minutes: 40}}
          - {name: electroplating_mass, arguments: {metal: "tin", amps: 2, minutes: 40}}
    - - user: "What is the plural of goose?"
      - think: "Wanted: the plural of goose. electroplating_mass gives the mass of plated metal, a different thing. No tool fits."
        say: "The plural of goose is geese."
- domain: spectra
  tools:
    fetch_reference_spectrum:
      description: "Retrieves the reference spectrum of a compound."
      parameters:
        compound: {type: string, description: "The name of the compound."}
        technique: {type: string, enum: [infrared, raman, nmr, mass], description: "The kind of spectrum."}
    concentration_from_absorbance:
      description: "Calculates a concentration with the Beer-Lambert law."
      parameters:
        absorbance: {type: number, description: "The measured absorbance."}
        absorptivity: {type: number, description: "The molar absorptivity in L/(mol cm)."}
        path_cm?: {type: number, description: "The path length in centimetres. Default is 1."}
  episodes:
    - - user: "Get the Raman and NMR spectra of vanillin."
      - think: "Wanted: two spectra of vanillin. fetch_reference_spectrum gives that, one technique at a time: Raman and NMR. Two calls."
        calls:
          - {name: fetch_reference_spectrum, arguments: {compound: "vanillin", technique: raman}}
          - {name: fetch_reference_spectrum, arguments: {compound: "vanillin", technique: nmr}}
    - - user: "My dye reads 0.62 in a 5 mm cuvette and its absorptivity is 18,400. How strong is the solution?"
      - think: "Wanted: a dye's concentration. concentration_from_absorbance gives that. One call."
        calls: [{name: concentration_from_absorbance, arguments: {absorbance: 0.62, absorptivity: 18400, path_cm: 0.5}}]
    - - user: "Book the infrared spectrometer for my menthol samples."
      - think: "Wanted: a booking of an instrument. fetch_reference_spectrum gives stored spectra, a different thing. No tool fits."
        say: "No tool here can book instruments."
    - - user: "What does the IR spectrum of ethyl acetate look like?"
      - think: "Wanted: an infrared spectrum. fetch_reference_spectrum gives that. One call."
        calls: [{name: fetch_reference_spectrum, arguments: {compound: "ethyl acetate", technique: infrared}}]
- domain: enzyme_rates
  tools:
    enzyme_reaction_velocity:
      description: "Calculates an enzyme's reaction rate with the Michaelis-Menten equation."
      parameters:
        vmax: {type: number, description: "The maximum rate in micromoles per minute."}
        km: {type: number, description: "The Michaelis constant in mM."}
        substrate: {type: number, description: "The substrate concentration in mM."}
  episodes:
    - - user: "We have purified a wild-type lactase and one mutant, and I would like to compare them before the group meeting. The wild type has a Vmax of 140 micromoles per minute and a Km of 2.1 mM. The mutant tops out at 95, but its Km is only 0.6 mM. How fast does each run when the substrate is at 1.5 mM?"
      - think: "Wanted: the rates of two enzymes. enzyme_reaction_velocity gives that, one enzyme at a time: wild type and mutant. Two calls."
        calls:
          - {name: enzyme_reaction_velocity, arguments: {vmax: 140, km: 2.1, substrate: 1.5}}
          - {name: enzyme_reaction_velocity, arguments: {vmax: 95, km: 0.6, substrate: 1.5}}
    - - user: "Which enzyme in saliva breaks down starch?"
      - think: "Wanted: an enzyme's name. enzyme_reaction_velocity gives a reaction rate, a different thing. No tool fits."
        say: "Salivary amylase breaks down starch."
    - - user: "Turn off the hallway lights."
      - think: "Wanted: the lights turned off. enzyme_reaction_velocity gives a reaction rate, a different thing. No tool fits."
        say: "No tool here can control lights."
    - - user: "Find the reaction rate at 8 mM substrate when Km is 3.4 mM and Vmax is 56."
      - think: "Wanted: an enzyme's reaction rate. enzyme_reaction_velocity gives that. One call."
        calls: [{name: enzyme_reaction_velocity, arguments: {vmax: 56, km: 3.4, substrate: 8}}]
- domain: gene_atlas
  tools:
    get_gene_expression:
      description: "Returns how strongly a gene is expressed in a tissue."
      parameters:
        gene: {type: string, description: "The gene symbol."}
        tissue: {type: string, description: "The tissue, such as 'skin'."}
        species?: {type: string, enum: [human, mouse, zebrafish], description: "The organism. Default is human."}
    get_gene_location:
      description: "Returns the chromosome and position of a gene."
      parameters:
        gene: {type: string, description: "The gene symbol."}
        assembly?: {type: string, description: "The genome build. Default is GRCh38."}
    find_orthologs:
      description: "Finds a human gene's counterparts in other species."
      parameters:
        gene: {type: string, description: "The gene symbol."}
        species: {type: array, items: {type: string}, description: "The species to search."}
  episodes:
    - - user: "Find the counterparts of FOXP2 in chicken, dog and macaque."
      - think: "Wanted: a gene's counterparts in three species. find_orthologs gives that. One call."
        calls: [{name: find_orthologs, arguments: {gene: "FOXP2", species: ["chicken", "dog", "macaque"]}}]
    - - user: "How active is Pax6 in the retina and in the pancreas of a mouse?"
      - think: "Wanted: a gene's expression in two tissues. get_gene_expression gives that, one tissue at a time: retina and pancreas. Two calls."
        calls:
          - {name: get_gene_expression, arguments: {gene: "Pax6", tissue: "retina", species: mouse}}
          - {name: get_gene_expression, arguments: {gene: "Pax6", tissue: "pancreas", species: mouse}}
    - - user: "Which chromosome carries CFTR?"
      - think: "Wanted: the location of CFTR. get_gene_location gives that. One call."
        calls: [{name: get_gene_location, arguments: {gene: "CFTR"}}]
    - - user: "Locate LCT, MC1R and HBB on build GRCh37."
      - think: "Wanted: the locations of three genes. get_gene_location gives that, one gene at a time: LCT, MC1R and HBB. Three calls."
        calls:
          - {name: get_gene_location, arguments: {gene: "LCT", assembly: "GRCh37"}}
          - {name: get_gene_location, arguments: {gene: "MC1R", assembly: "GRCh37"}}
          - {name: get_gene_location, arguments: {gene: "HBB", assembly: "GRCh37"}}
- domain: centrifuges
  tools:
    rpmToGForce:
      description: "Converts a centrifuge's speed to relative centrifugal force."
      parameters:
        rpm: {type: integer, description: "The speed in revolutions per minute."}
        radiusCm: {type: number, description: "The rotor radius in centimetres."}
  episodes:
    - - user: "Start the centrifuge at 4,000 rpm with the 12 cm rotor."
      - think: "Wanted: a centrifuge started. rpmToGForce gives a force figure, a different thing. No tool fits."
        say: "No tool here can operate the centrifuge."
    - - user: "How many g do my tubes feel at 13,200 rpm in a rotor of radius 84 mm?"
      - think: "Wanted: the force in a centrifuge. rpmToGForce gives that. One call."
        calls: [{name: rpmToGForce, arguments: {rpm: 13200, radiusCm: 8.4}}]
    - - user: "Which country is Machu Picchu in?"
      - think: "Wanted: the country of Machu Picchu. rpmToGForce gives centrifugal force, a different thing. No tool fits."
        say: "Machu Picchu is in Peru."
    - - user: "Convert 900, 2,500, 6,000 and 11,000 rpm to g for our rotor, which has a 9.5 cm radius."
      - think: "Wanted: the force at four speeds. rpmToGForce gives that, one speed at a time: 900, 2500, 6000 and 11000. Four calls."
        calls:
          - {name: rpmToGForce, arguments: {rpm: 900, radiusCm: 9.5}}
          - {name: rpmToGForce, arguments: {rpm: 2500, radiusCm: 9.5}}
          - {name: rpmToGForce, arguments: {rpm: 6000, radiusCm: 9.5}}
          - {name: rpmToGForce, arguments: {rpm: 11000, radiusCm: 9.5}}
- domain: anatomy
  tools:
    anatomy_muscle_lookup:
      description: "Returns one kind of fact about a human muscle."
      parameters:
        muscle: {type: string, description: "The name of the muscle."}
        aspect: {type: string, enum: [origin, insertion, nerve, action], description: "The fact wanted."}
    anatomy_list_bones:
      description: "Lists the bones in a region of the human body."
      parameters:
        region: {type: string, description: "The region, such as 'ankle'."}
        latin_names?: {type: boolean, description: "Whether to use Latin names. Default is false."}
  episodes:
    - - user: "What does the deltoid do?"
      - think: "Wanted: the action of the deltoid. anatomy_muscle_lookup gives that. One call."
        calls: [{name: anatomy_muscle_lookup, arguments: {muscle: "deltoid", aspect: action}}]
    - - user: "Which nerves supply the soleus and the masseter?"
      - think: "Wanted: the nerves of two muscles. anatomy_muscle_lookup gives that, one muscle at a time: soleus and masseter. Two calls."
        calls:
          - {name: anatomy_muscle_lookup, arguments: {muscle: "soleus", aspect: nerve}}
          - {name: anatomy_muscle_lookup, arguments: {muscle: "masseter", aspect: nerve}}
    - - user: "Name the bones of the wrist in Latin."
      - think: "Wanted: the bones of the wrist. anatomy_list_bones gives that. One call."
        calls: [{name: anatomy_list_bones, arguments: {region: "wrist", latin_names: true}}]
    - - user: "When does the next ferry leave for Tallinn?"
      - think: "Wanted: a ferry departure. anatomy_muscle_lookup gives facts about muscles, a different thing. No tool fits."
        say: "No tool here can look up ferry departures."
- domain: infusions
  tools:
    calculate_drip_rate:
      description: "Calculates the drops per minute for an intravenous infusion."
      parameters:
        volume_ml: {type: number, description: "The volume in millilitres."}
        hours: {type: number, description: "The duration in hours."}
        drop_factor?: {type: integer, description: "The drops per millilitre of the set. Default is 20."}
  episodes:
    - - user: "I am checking the charts at the start of my shift and want the drip rates for three patients. Amara is to have 1,000 mL of saline over 8 hours. Bruno needs 250 mL over 90 minutes. Little Tess gets 120 mL over 4 hours, and hers runs through a paediatric set that gives 60 drops per mL."
      - think: "Wanted: drip rates for three patients. calculate_drip_rate gives that, one patient at a time: Amara, Bruno and Tess. Three calls."
        calls:
          - {name: calculate_drip_rate, arguments: {volume_ml: 1000, hours: 8}}
          - {name: calculate_drip_rate, arguments: {volume_ml: 250, hours: 1.5}}
          - {name: calculate_drip_rate, arguments: {volume_ml: 120, hours: 4, drop_factor: 60}}
    - - user: "What drip rate should I set for a 500 mL bag?"
      - think: "Wanted: a drip rate. calculate_drip_rate needs a duration, which is not given, and no tool finds it. I must ask."
        say: "Over how many hours should the bag run?"
    - - user: "How many 500 mL saline bags are left on the ward?"
      - think: "Wanted: the stock of saline bags. calculate_drip_rate gives drops per minute, a different thing. No tool fits."
        say: "No tool here can check ward stock."
    - - user: "Find the drops per minute for 1.5 litres over 12 hours with a drop factor of 15."
      - think: "Wanted: an infusion's drip rate. calculate_drip_rate gives that. One call."
        calls: [{name: calculate_drip_rate, arguments: {volume_ml: 1500, hours: 12, drop_factor: 15}}]
- domain: cardiology
  tools:
    corrected_qt:
      description: "Corrects an ECG's QT interval for heart rate."
      parameters:
        qt_ms: {type: number, description: "The QT interval in milliseconds."}
        heart_rate: {type: integer, description: "The beats per minute."}
        formula?: {type: string, enum: [bazett, fridericia], description: "The correction. Default is bazett."}
    mean_arterial_pressure:
      description: "Calculates mean arterial pressure from a blood pressure reading."
      parameters:
        systolic: {type: integer, description: "The upper reading in mmHg."}
        diastolic: {type: integer, description: "The lower reading in mmHg."}
    ejection_fraction:
      description: "Calculates the share of blood that a ventricle pumps out per beat."
      parameters:
        end_diastolic_ml: {type: number, description: "The volume when full, in mL."}
        end_systolic_ml: {type: number, description: "The volume after contraction, in mL."}
  episodes:
    - - user: "What was the mean arterial pressure at 148/92 before treatment and at 126/78 after?"
      - think: "Wanted: mean pressure for two readings. mean_arterial_pressure gives that, one reading at a time: 148/92 and 126/78. Two calls."
        calls:
          - {name: mean_arterial_pressure, arguments: {systolic: 148, diastolic: 92}}
          - {name: mean_arterial_pressure, arguments: {systolic: 126, diastolic: 78}}
    - - user: "The ventricle fills to 132 mL and empties to 58 mL. What is the ejection fraction?"
      - think: "Wanted: an ejection fraction. ejection_fraction gives that. One call."
        calls: [{name: ejection_fraction, arguments: {end_diastolic_ml: 132, end_systolic_ml: 58}}]
    - - user: "A 67-year-old has a pulse of 88 and a QT of 410 ms. Correct it using Fridericia."
      - think: "Wanted: a corrected QT interval. corrected_qt gives that. One call."
        calls: [{name: corrected_qt, arguments: {qt_ms: 410, heart_rate: 88, formula: fridericia}}]
    - - user: "Refer my patient with a pressure of 170/105 to a cardiologist."
      - think: "Wanted: a referral to a cardiologist. mean_arterial_pressure gives a pressure figure, a different thing. No tool fits."
        say: "No tool here can make referrals."
- domain: disease_surveillance
  tools:
    get_reported_cases:
      description: "Returns the reported cases of a disease in a country for one year."
      parameters:
        disease: {type: string, description: "The name of the disease."}
        country: {type: string, description: "The name of the country."}
        year: {type: integer, description: "The reporting year."}
        per_100k?: {type: boolean, description: "Whether to give a rate per 100,000 people. Default is false."}
  episodes:
    - - user: "Which insect spreads dengue?"
      - think: "Wanted: the carrier of dengue. get_reported_cases gives case counts, a different thing. No tool fits."
        say: "Dengue is spread by Aedes mosquitoes."
    - - user: "How many measles cases did Romania and Italy each report in 2017 and in 2022?"
      - think: "Wanted: cases in two countries, two years. get_reported_cases gives that, one pair at a time: Romania in 2017 and 2022, Italy in 2017 and 2022. Four calls."
        calls:
          - {name: get_reported_cases, arguments: {disease: "measles", country: "Romania", year: 2017}}
          - {name: get_reported_cases, arguments: {disease: "measles", country: "Romania", year: 2022}}
          - {name: get_reported_cases, arguments: {disease: "measles", country: "Italy", year: 2017}}
          - {name: get_reported_cases, arguments: {disease: "measles", country: "Italy", year: 2022}}
    - - user: "How common was tuberculosis in Nepal in 2019, per 100,000 people?"
      - think: "Wanted: a tuberculosis rate in Nepal. get_reported_cases gives that. One call."
        calls: [{name: get_reported_cases, arguments: {disease: "tuberculosis", country: "Nepal", year: 2019, per_100k: true}}]
    - - user: "Add oat milk to my shopping list."
      - think: "Wanted: an item added to a list. get_reported_cases gives disease counts, a different thing. No tool fits."
        say: "No tool here can edit a shopping list."
- domain: child_growth
  tools:
    growthPercentile:
      description: "Places a child's measurement on the standard growth chart."
      parameters:
        child: {type: object, properties: {sex: {type: string, enum: [female, male]}, ageMonths: {type: integer}}, required: [sex, ageMonths], description: "The child's sex and age in months."}
        measure: {type: string, enum: [weight, height, head], description: "What was measured."}
        value: {type: number, description: "The measurement in kg or cm."}
    vaccineSchedule:
      description: "Lists the routine vaccines due at an age."
      parameters:
        ageMonths: {type: integer, description: "The age in months."}
        country: {type: string, description: "The two-letter country code, such as 'FR'."}
  episodes:
    - - user: "My daughter is two years old, weighs 11.4 kg and is 87 cm tall. Which percentiles is she on?"
      - think: "Wanted: a girl's two growth percentiles. growthPercentile gives that, one measure at a time: weight and height. Two calls."
        calls:
          - {name: growthPercentile, arguments: {child: {sex: female, ageMonths: 24}, measure: weight, value: 11.4}}
          - {name: growthPercentile, arguments: {child: {sex: female, ageMonths: 24}, measure: height, value: 87}}
    - - user: "Which jabs does a four-month-old get in Canada?"
      - think: "Wanted: the vaccines due at four months. vaccineSchedule gives that. One call."
        calls: [{name: vaccineSchedule, arguments: {ageMonths: 4, country: "CA"}}]
    - - user: "Is a head circumference of 46 cm normal for a boy of 9 months?"
      - think: "Wanted: a boy's head size percentile. growthPercentile gives that. One call."
        calls: [{name: growthPercentile, arguments: {child: {sex: male, ageMonths: 9}, measure: head, value: 46}}]
    - - user: "Compare the vaccines due at 12 months in Germany and in Japan."
      - think: "Wanted: vaccines due in two countries. vaccineSchedule gives that, one country at a time: DE and JP. Two calls."
        calls:
          - {name: vaccineSchedule, arguments: {ageMonths: 12, country: "DE"}}
          - {name: vaccineSchedule, arguments: {ageMonths: 12, country: "JP"}}
- domain: lab_ranges
  tools:
    lab_reference_range:
      description: "Looks up the normal range of a blood test."
      parameters:
        test: {type: string, description: "The substance measured, such as 'albumin'."}
        sex?: {type: string, enum: [female, male], description: "The patient's sex, if known."}
        age?: {type: integer, description: "The patient's age in years, if known."}
  episodes:
    - - user: "What should ferritin be in a woman of 41?"
      - think: "Wanted: the normal ferritin range. lab_reference_range gives that. One call."
        calls: [{name: lab_reference_range, arguments: {test: "ferritin", sex: female, age: 41}}]
    - - user: "Has my potassium result come back yet?"
      - think: "Wanted: the user's own test result. lab_reference_range gives normal ranges, a different thing. No tool fits."
        say: "No tool here can look up your own results."
    - - user: "Give me the normal ranges for sodium, calcium and bilirubin."
      - think: "Wanted: normal ranges of three tests. lab_reference_range gives that, one test at a time: sodium, calcium and bilirubin. Three calls."
        calls:
          - {name: lab_reference_range, arguments: {test: "sodium"}}
          - {name: lab_reference_range, arguments: {test: "calcium"}}
          - {name: lab_reference_range, arguments: {test: "bilirubin"}}
    - - user: "How many squares are on a chessboard?"
      - think: "Wanted: a chessboard's square count. lab_reference_range gives blood test ranges, a different thing. No tool fits."
        say: "A chessboard has 64 squares."
- domain: drug_kinetics
  tools:
    pk_remaining_amount:
      description: "Calculates how much of a dose is still in the body after some time."
      parameters:
        dose_mg: {type: number, description: "The dose in milligrams."}
        half_life_h: {type: number, description: "The half-life in hours."}
        elapsed_h: {type: number, description: "The hours since the dose."}
    get_generic_name:
      description: "Returns the active ingredient of a branded medicine."
      parameters:
        brand: {type: string, description: "The brand name."}
  episodes:
    - - user: "What is actually in Ventolin?"
      - think: "Wanted: the active ingredient of Ventolin. get_generic_name gives that. One call."
        calls: [{name: get_generic_name, arguments: {brand: "Ventolin"}}]
    - - user: "I took 180 mg of caffeine, which has a half-life of 5 hours. How much is left after 3, 9 and 14 hours?"
      - think: "Wanted: the caffeine left at three times. pk_remaining_amount gives that, one delay at a time: 3, 9 and 14 hours. Three calls."
        calls:
          - {name: pk_remaining_amount, arguments: {dose_mg: 180, half_life_h: 5, elapsed_h: 3}}
          - {name: pk_remaining_amount, arguments: {dose_mg: 180, half_life_h: 5, elapsed_h: 9}}
          - {name: pk_remaining_amount, arguments: {dose_mg: 180, half_life_h: 5, elapsed_h: 14}}
    - - user: "Which pharmacy sells 20 mg Lipitor most cheaply?"
      - think: "Wanted: a medicine's lowest price. get_generic_name gives its active ingredient, a different thing. No tool fits."
        say: "No tool here can compare pharmacy prices."
    - - user: "How much of a 75 mg dose remains after two days if the half-life is 17 hours?"
      - think: "Wanted: the drug left after two days. pk_remaining_amount gives that. One call."
        calls: [{name: pk_remaining_amount, arguments: {dose_mg: 75, half_life_h: 17, elapsed_h: 48}}]
- domain: bolted_joints
  tools:
    get_bolt_torque:
      description: "Returns the recommended tightening torque for a metric bolt."
      parameters:
        size: {type: string, description: "The thread size, such as 'M6'."}
        grade: {type: string, description: "The property class, such as '4.6'."}
        lubricated?: {type: boolean, description: "Whether the thread is oiled. Default is false."}
  episodes:
    - - user: "What torque suits an M12 grade 10.9 bolt when dry, and when oiled?"
      - think: "Wanted: a bolt's torque in two states. get_bolt_torque gives that, one state at a time: dry and oiled. Two calls."
        calls:
          - {name: get_bolt_torque, arguments: {size: "M12", grade: "10.9", lubricated: false}}
          - {name: get_bolt_torque, arguments: {size: "M12", grade: "10.9", lubricated: true}}
    - - user: "How much does a box of 200 M10 grade 8.8 bolts weigh?"
      - think: "Wanted: the weight of some bolts. get_bolt_torque gives tightening torque, a different thing. No tool fits."
        say: "No tool here can give the weight of bolts."
    - - user: "How tight should I do up an M16 bolt stamped 8.8?"
      - think: "Wanted: a bolt's tightening torque. get_bolt_torque gives that. One call."
        calls: [{name: get_bolt_torque, arguments: {size: "M16", grade: "8.8"}}]
    - - user: "What is the main ingredient of hummus?"
      - think: "Wanted: the main ingredient of hummus. get_bolt_torque gives tightening torque, a different thing. No tool fits."
        say: "Hummus is made mainly of chickpeas."
- domain: material_data
  tools:
    materials_get_property:
      description: "Looks up one physical property of an engineering material."
      parameters:
        material: {type: string, description: "The name of the material."}
        property: {type: string, enum: [density, yield_strength, melting_point, thermal_conductivity], description: "The property wanted."}
    materials_thermal_expansion:
      description: "Calculates how much a bar lengthens as its temperature changes."
      parameters:
        material: {type: string, description: "The name of the material."}
        length_m: {type: number, description: "The starting length in metres."}
        from_c: {type: number, description: "The starting temperature in Celsius."}
        to_c: {type: number, description: "The final temperature in Celsius."}
  episodes:
    - - user: "I need to leave expansion gaps in two parts of a building and want to know how far each will grow. The handrail on the roof is aluminium, 18 m long, and goes from -10 C in winter to 45 C in summer. The hot water riser is copper, 26 m long, and warms from 12 C to 70 C whenever the boiler fires."
      - think: "Wanted: the expansion of two parts. materials_thermal_expansion gives that, one part at a time: handrail and riser. Two calls."
        calls:
          - {name: materials_thermal_expansion, arguments: {material: "aluminium", length_m: 18, from_c: -10, to_c: 45}}
          - {name: materials_thermal_expansion, arguments: {material: "copper", length_m: 26, from_c: 12, to_c: 70}}
    - - user: "At what temperature does tungsten melt?"
      - think: "Wanted: the melting point of tungsten. materials_get_property gives that. One call."
        calls: [{name: materials_get_property, arguments: {material: "tungsten", property: melting_point}}]
    - - user: "Find the density and the yield strength of Inconel 718."
      - think: "Wanted: two properties of an alloy. materials_get_property gives that, one property at a time: density and yield strength. Two calls."
        calls:
          - {name: materials_get_property, arguments: {material: "Inconel 718", property: density}}
          - {name: materials_get_property, arguments: {material: "Inconel 718", property: yield_strength}}
    - - user: "How much longer does a 60 cm brass rod get when heated from 20 to 180 C?"
      - think: "Wanted: the expansion of a rod. materials_thermal_expansion gives that. One call."
        calls: [{name: materials_thermal_expansion, arguments: {material: "brass", length_m: 0.6, from_c: 20, to_c: 180}}]
- domain: wind_power
  tools:
    estimateTurbinePower:
      description: "Estimates the power output of a wind turbine."
      parameters:
        rotorDiameter: {type: number, description: "The rotor diameter in metres."}
        windSpeed: {type: number, description: "The wind speed in m/s."}
        powerCoefficient?: {type: number, description: "The share of wind energy captured, as a decimal. Default is 0.4."}
  episodes:
    - - user: "How noisy is a turbine with a 90 m rotor in an 11 m/s wind?"
      - think: "Wanted: a turbine's noise level. estimateTurbinePower gives its power output, a different thing. No tool fits."
        say: "No tool here can estimate turbine noise."
    - - user: "What will my 3.2 m rotor make in a 7 m/s breeze if it captures 28% of the energy?"
      - think: "Wanted: a small turbine's output. estimateTurbinePower gives that. One call."
        calls: [{name: estimateTurbinePower, arguments: {rotorDiameter: 3.2, windSpeed: 7, powerCoefficient: 0.28}}]
    - - user: "Get me two tickets for the ballet."
      - think: "Wanted: tickets for the ballet. estimateTurbinePower gives turbine output, a different thing. No tool fits."
        say: "No tool here can buy tickets."
    - - user: "Estimate the output of 52 m and 110 m rotors, each in winds of 6 and 9 m/s."
      - think: "Wanted: output of two rotors in two winds. estimateTurbinePower gives that, one pair at a time: 52 m at 6 and 9, 110 m at 6 and 9. Four calls."
        calls:
          - {name: estimateTurbinePower, arguments: {rotorDiameter: 52, windSpeed: 6}}
          - {name: estimateTurbinePower, arguments: {rotorDiameter: 52, windSpeed: 9}}
          - {name: estimateTurbinePower, arguments: {rotorDiameter: 110, windSpeed: 6}}
          - {name: estimateTurbinePower, arguments: {rotorDiameter: 110, windSpeed: 9}}
- domain: electrical_design
  tools:
    cable_voltage_drop:
      description: "Calculates the voltage lost along a cable."
      parameters:
        length_m: {type: number, description: "The one-way length in metres."}
        current_a: {type: number, description: "The load in amperes."}
        section_mm2: {type: number, description: "The cross-section in square millimetres."}
        conductor?: {type: string, enum: [copper, aluminium], description: "The metal. Default is copper."}
    battery_runtime:
      description: "Estimates how long a battery can supply a load."
      parameters:
        capacity_wh: {type: number, description: "The capacity in watt-hours."}
        load_w: {type: number, description: "The load in watts."}
    decode_resistor:
      description: "Reads a resistor's value from its colour bands."
      parameters:
        bands: {type: array, items: {type: string}, description: "The colours in order."}
  episodes:
    - - user: "What is a resistor striped yellow, violet, orange and gold?"
      - think: "Wanted: a resistor's value. decode_resistor gives that. One call."
        calls: [{name: decode_resistor, arguments: {bands: ["yellow", "violet", "orange", "gold"]}}]
    - - user: "We are wiring up the outbuildings on a farm, and I am worried about losing too many volts. The barn is 70 m away, draws 32 A and will have 10 mm2 cable. The greenhouse is 25 m away and draws 13 A through 2.5 mm2. The pump house is 140 m off, draws 20 A, and will use some leftover 16 mm2 aluminium cable."
      - think: "Wanted: the voltage drop on three runs. cable_voltage_drop gives that, one run at a time: barn, greenhouse and pump house. Three calls."
        calls:
          - {name: cable_voltage_drop, arguments: {length_m: 70, current_a: 32, section_mm2: 10}}
          - {name: cable_voltage_drop, arguments: {length_m: 25, current_a: 13, section_mm2: 2.5}}
          - {name: cable_voltage_drop, arguments: {length_m: 140, current_a: 20, section_mm2: 16, conductor: aluminium}}
    - - user: "How long can a 2.4 kWh battery keep a 65 W cooler going?"
      - think: "Wanted: a battery's runtime. battery_runtime gives that. One call."
        calls: [{name: battery_runtime, arguments: {capacity_wh: 2400, load_w: 65}}]
    - - user: "How long will my 500 Wh battery run the projector?"
      - think: "Wanted: a battery's runtime. battery_runtime needs a load in watts, which is not given, and no tool finds it. I must ask."
        say: "How many watts does the projector draw?"
- domain: concrete_pours
  tools:
    concrete_slab_volume:
      description: "Calculates the concrete needed for a rectangular slab."
      parameters:
        length_m: {type: number, description: "The length in metres."}
        width_m: {type: number, description: "The width in metres."}
        thickness_mm: {type: number, description: "The thickness in millimetres."}
        waste_percent?: {type: number, description: "The extra allowance in percent. Default is 0."}
  episodes:
    - - user: "How much concrete goes into a 7 m by 4 m floor that is 15 cm thick?"
      - think: "Wanted: the concrete for a floor. concrete_slab_volume gives that. One call."
        calls: [{name: concrete_slab_volume, arguments: {length_m: 7, width_m: 4, thickness_mm: 150}}]
    - - user: "What load can a 6 m by 3 m slab carry if it is 120 mm thick?"
      - think: "Wanted: a slab's load capacity. concrete_slab_volume gives its volume, a different thing. No tool fits."
        say: "No tool here can work out a slab's load capacity."
    - - user: "The mixer truck comes on Friday and I have to tell the supplier how much to bring for each of two pours. The garage base is 6.5 m long, 5 m wide and 175 mm thick. The path behind the house is 14 m long, 1.2 m wide and 90 mm thick. Please allow 8% for waste on both."
      - think: "Wanted: the concrete for two pours. concrete_slab_volume gives that, one pour at a time: garage and path. Two calls."
        calls:
          - {name: concrete_slab_volume, arguments: {length_m: 6.5, width_m: 5, thickness_mm: 175, waste_percent: 8}}
          - {name: concrete_slab_volume, arguments: {length_m: 14, width_m: 1.2, thickness_mm: 90, waste_percent: 8}}
    - - user: "How do you say thank you in Italian?"
      - think: "Wanted: an Italian phrase. concrete_slab_volume gives a slab's volume, a different thing. No tool fits."
        say: "In Italian you say grazie."
- domain: machining
  tools:
    spindleSpeed:
      description: "Recommends a spindle speed for cutting a material."
      parameters:
        material: {type: string, description: "The workpiece material."}
        toolDiameterMm: {type: number, description: "The cutter diameter in millimetres."}
        toolType?: {type: string, enum: [hss, carbide], description: "The cutter material. Default is hss."}
    tapDrillSize:
      description: "Gives the hole size to drill before tapping a thread."
      parameters:
        thread: {type: string, description: "The thread, such as 'M4x0.7'."}
  episodes:
    - - user: "Which drills do I need before tapping M5x0.8, M8x1.25 and M14x2?"
      - think: "Wanted: drill sizes for three threads. tapDrillSize gives that, one thread at a time: M5, M8 and M14. Three calls."
        calls:
          - {name: tapDrillSize, arguments: {thread: "M5x0.8"}}
          - {name: tapDrillSize, arguments: {thread: "M8x1.25"}}
          - {name: tapDrillSize, arguments: {thread: "M14x2"}}
    - - user: "How fast should I spin a 10 mm carbide end mill in cast iron?"
      - think: "Wanted: a speed for cutting cast iron. spindleSpeed gives that. One call."
        calls: [{name: spindleSpeed, arguments: {material: "cast iron", toolDiameterMm: 10, toolType: carbide}}]
    - - user: "Suggest a crime novel for my holiday."
      - think: "Wanted: a book recommendation. spindleSpeed gives a cutting speed, a different thing. No tool fits."
        say: "No tool here can recommend books."
    - - user: "Find the spindle speed for a 6 mm cutter in bronze, then the same but in acrylic."
      - think: "Wanted: cutting speeds for two materials. spindleSpeed gives that, one material at a time: bronze and acrylic. Two calls."
        calls:
          - {name: spindleSpeed, arguments: {material: "bronze", toolDiameterMm: 6}}
          - {name: spindleSpeed, arguments: {material: "acrylic", toolDiameterMm: 6}}
- domain: wings
  tools:
    aero_wing_lift:
      description: "Calculates the lift force on a wing."
      parameters:
        area: {type: number, description: "The wing area in square metres."}
        airspeed: {type: number, description: "The airspeed in m/s."}
        lift_coefficient: {type: number, description: "The dimensionless lift coefficient."}
        air_density?: {type: number, description: "The air density in kg/m^3. Default is 1.225."}
  episodes:
    - - user: "At what speed will a 12 square metre glider wing start to flutter?"
      - think: "Wanted: a wing's flutter speed. aero_wing_lift gives lift force, a different thing. No tool fits."
        say: "No tool here can predict wing flutter."
    - - user: "Find the lift on a 10.5 square metre wing at 28 m/s with a coefficient of 0.9, then again in thin air of density 0.82."
      - think: "Wanted: the lift at two air densities. aero_wing_lift gives that, one density at a time: the default and 0.82. Two calls."
        calls:
          - {name: aero_wing_lift, arguments: {area: 10.5, airspeed: 28, lift_coefficient: 0.9}}
          - {name: aero_wing_lift, arguments: {area: 10.5, airspeed: 28, lift_coefficient: 0.9, air_density: 0.82}}
    - - user: "My model plane flies at 14 m/s with a lift coefficient of 0.7 and 0.36 square metres of wing. How much force holds it up?"
      - think: "Wanted: the lift on a model plane. aero_wing_lift gives that. One call."
        calls: [{name: aero_wing_lift, arguments: {area: 0.36, airspeed: 14, lift_coefficient: 0.7}}]
    - - user: "Who was the Greek god of the sea?"
      - think: "Wanted: a Greek god's name. aero_wing_lift gives lift force, a different thing. No tool fits."
        say: "Poseidon was the Greek god of the sea."
- domain: building_physics
  tools:
    wall_heat_loss:
      description: "Calculates the heat flowing out through a wall or window."
      parameters:
        area_m2: {type: number, description: "The area in square metres."}
        u_value: {type: number, description: "The U-value in W/(m^2 K)."}
        inside_c: {type: number, description: "The indoor temperature in Celsius."}
        outside_c: {type: number, description: "The outdoor temperature in Celsius."}
    room_reverberation:
      description: "Estimates how long sound lingers in a room."
      parameters:
        volume_m3: {type: number, description: "The room volume in cubic metres."}
        absorption_sabins: {type: number, description: "The total absorption in metric sabins."}
  episodes:
    - - user: "How long will a clap ring on in a 2,600 cubic metre hall with 310 sabins of absorption?"
      - think: "Wanted: a hall's reverberation time. room_reverberation gives that. One call."
        calls: [{name: room_reverberation, arguments: {volume_m3: 2600, absorption_sabins: 310}}]
    - - user: "I am trying to decide what to insulate first in our cottage, which we keep at 19 C when it is -3 C outside. The stone gable covers 34 square metres and has a U-value of 1.7. The roof covers 58 square metres at 0.6, and the old windows add up to 9 square metres at 4.8. How much heat escapes through each?"
      - think: "Wanted: the heat loss through three surfaces. wall_heat_loss gives that, one surface at a time: gable, roof and windows. Three calls."
        calls:
          - {name: wall_heat_loss, arguments: {area_m2: 34, u_value: 1.7, inside_c: 19, outside_c: -3}}
          - {name: wall_heat_loss, arguments: {area_m2: 58, u_value: 0.6, inside_c: 19, outside_c: -3}}
          - {name: wall_heat_loss, arguments: {area_m2: 9, u_value: 4.8, inside_c: 19, outside_c: -3}}
    - - user: "What is the fire rating of a 20 square metre wall with a U-value of 0.3?"
      - think: "Wanted: a wall's fire rating. wall_heat_loss gives heat flow, a different thing. No tool fits."
        say: "No tool here can give fire ratings."
    - - user: "It is 4 C outdoors and 21 C indoors. Find the heat lost through a 2.2 square metre door with a U-value of 3."
      - think: "Wanted: the heat loss through a door. wall_heat_loss gives that. One call."
        calls: [{name: wall_heat_loss, arguments: {area_m2: 2.2, u_value: 3, inside_c: 21, outside_c: 4}}]
- domain: signal_filters
  tools:
    design_filter:
      description: "Designs an analogue Butterworth filter."
      parameters:
        kind: {type: string, enum: [low_pass, high_pass], description: "Which frequencies pass."}
        cutoff_hz: {type: number, description: "The cutoff frequency in hertz."}
        order?: {type: integer, description: "The filter order. Default is 2."}
  episodes:
    - - user: "I need a circuit that blocks the rumble below 80 Hz."
      - think: "Wanted: a filter that blocks low frequencies. design_filter gives that. One call."
        calls: [{name: design_filter, arguments: {kind: high_pass, cutoff_hz: 80}}]
    - - user: "Design a fourth-order low-pass filter at 2.5 kHz and a high-pass one with the same order and cutoff."
      - think: "Wanted: two matching filters. design_filter gives that, one filter at a time: low-pass and high-pass. Two calls."
        calls:
          - {name: design_filter, arguments: {kind: low_pass, cutoff_hz: 2500, order: 4}}
          - {name: design_filter, arguments: {kind: high_pass, cutoff_hz: 2500, order: 4}}
    - - user: "Which filter should I buy for a 200 litre aquarium?"
      - think: "Wanted: a water filter for an aquarium. design_filter gives signal filters, a different thing. No tool fits."
        say: "No tool here can choose an aquarium filter."
    - - user: "Call a taxi to the station for me."
      - think: "Wanted: a taxi to the station. design_filter gives signal filters, a different thing. No tool fits."
        say: "No tool here can call a taxi."
- domain: minerals
  tools:
    identify_mineral:
      description: "Suggests minerals that match the features seen in a specimen."
      parameters:
        hardness: {type: number, description: "The Mohs hardness."}
        streak: {type: string, description: "The colour of the streak."}
        magnetic?: {type: boolean, description: "Whether it attracts a magnet, if tested."}
    get_mineral_profile:
      description: "Returns the formula, hardness and crystal system of a named mineral."
      parameters:
        name: {type: string, description: "The name of the mineral."}
    get_geologic_period:
      description: "Returns the geologic period that an age falls in."
      parameters:
        age_ma: {type: number, description: "The age in millions of years."}
  episodes:
    - - user: "My specimen has a hardness of 6, leaves a black streak and sticks to a magnet. What could it be?"
      - think: "Wanted: the identity of a specimen. identify_mineral gives that. One call."
        calls: [{name: identify_mineral, arguments: {hardness: 6, streak: "black", magnetic: true}}]
    - - user: "Which periods do rocks aged 95 million, 310 million and 440 million years belong to?"
      - think: "Wanted: the periods of three rocks. get_geologic_period gives that, one age at a time: 95, 310 and 440 million years. Three calls."
        calls:
          - {name: get_geologic_period, arguments: {age_ma: 95}}
          - {name: get_geologic_period, arguments: {age_ma: 310}}
          - {name: get_geologic_period, arguments: {age_ma: 440}}
    - - user: "How hard is topaz?"
      - think: "Wanted: the hardness of topaz. get_mineral_profile gives that. One call."
        calls: [{name: get_mineral_profile, arguments: {name: "topaz"}}]
    - - user: "Tell me the formulas of galena and malachite."
      - think: "Wanted: the formulas of two minerals. get_mineral_profile gives that, one mineral at a time: galena and malachite. Two calls."
        calls:
          - {name: get_mineral_profile, arguments: {name: "galena"}}
          - {name: get_mineral_profile, arguments: {name: "malachite"}}
- domain: river_gauges
  tools:
    hydro_river_discharge:
      description: "Returns the measured flow of a river at a gauging station on a date."
      parameters:
        river: {type: string, description: "The name of the river."}
        station: {type: string, description: "The town of the gauge, as 'City, ST'."}
        date: {type: string, description: "The day, as YYYY-MM-DD."}
  episodes:
    - - user: "How much water was the Missouri carrying at Omaha, Nebraska on 17 March 2019?"
      - think: "Wanted: the Missouri's flow on one day. hydro_river_discharge gives that. One call."
        calls: [{name: hydro_river_discharge, arguments: {river: "Missouri", station: "Omaha, NE", date: "2019-03-17"}}]
    - - user: "What was the nitrate level of the Wabash at Lafayette, Indiana on 2 May 2021?"
      - think: "Wanted: a river's nitrate level. hydro_river_discharge gives its flow, a different thing. No tool fits."
        say: "No tool here can look up nitrate levels."
    - - user: "Get the flow of the Willamette at Salem and at Albany, both in Oregon, for January 9, 2022."
      - think: "Wanted: a river's flow at two stations. hydro_river_discharge gives that, one station at a time: Salem and Albany. Two calls."
        calls:
          - {name: hydro_river_discharge, arguments: {river: "Willamette", station: "Salem, OR", date: "2022-01-09"}}
          - {name: hydro_river_discharge, arguments: {river: "Willamette", station: "Albany, OR", date: "2022-01-09"}}
    - - user: "How many lines does a sonnet have?"
      - think: "Wanted: the length of a sonnet. hydro_river_discharge gives river flow, a different thing. No tool fits."
        say: "A sonnet has fourteen lines."
- domain: volcano_records
  tools:
    listEruptions:
      description: "Lists the recorded eruptions of a volcano."
      parameters:
        volcano: {type: string, description: "The name of the volcano."}
        sinceYear?: {type: integer, description: "The earliest year to include."}
        minVei?: {type: integer, description: "The lowest explosivity index to include, from 0 to 8."}
  episodes:
    - - user: "Book a guided climb of Etna for four people."
      - think: "Wanted: a guided climb booked. listEruptions gives past eruptions, a different thing. No tool fits."
        say: "No tool here can book a climb."
    - - user: "List the eruptions of Hekla since 1900 and of Katla since 1600, keeping only those of VEI 3 or more."
      - think: "Wanted: the eruptions of two volcanoes. listEruptions gives that, one volcano at a time: Hekla and Katla. Two calls."
        calls:
          - {name: listEruptions, arguments: {volcano: "Hekla", sinceYear: 1900, minVei: 3}}
          - {name: listEruptions, arguments: {volcano: "Katla", sinceYear: 1600, minVei: 3}}
    - - user: "When has Vesuvius blown its top?"
      - think: "Wanted: the eruptions of Vesuvius. listEruptions gives that. One call."
        calls: [{name: listEruptions, arguments: {volcano: "Vesuvius"}}]
    - - user: "Where is my parcel?"
      - think: "Wanted: a parcel's whereabouts. listEruptions gives past eruptions, a different thing. No tool fits."
        say: "No tool here can track parcels."
- domain: soil_science
  tools:
    classify_soil_texture:
      description: "Names the texture class of a soil from its particle sizes."
      parameters:
        sand: {type: number, description: "The sand content in percent."}
        silt: {type: number, description: "The silt content in percent."}
        clay: {type: number, description: "The clay content in percent."}
    estimate_soil_erosion:
      description: "Estimates the yearly soil loss from a slope."
      parameters:
        slope_percent: {type: number, description: "The steepness in percent."}
        rainfall_mm: {type: number, description: "The annual rainfall in millimetres."}
        cover: {type: string, enum: [bare, crops, grass, forest], description: "The ground cover."}
        terraced?: {type: boolean, description: "Whether the slope has terraces. Default is false."}
  episodes:
    - - user: "The lab has finally sent back the particle sizes for our allotments, but without saying what kind of soil they are. The top plot came out at 62% sand, 26% silt and 12% clay. The plot by the stream is much heavier, with 48% clay, 34% silt and only 18% sand. Can you tell me the texture class of each one?"
      - think: "Wanted: the texture of two soils. classify_soil_texture gives that, one plot at a time: top and stream. Two calls."
        calls:
          - {name: classify_soil_texture, arguments: {sand: 62, silt: 26, clay: 12}}
          - {name: classify_soil_texture, arguments: {sand: 18, silt: 34, clay: 48}}
    - - user: "How much soil washes off a terraced 14% slope under crops, with 1,350 mm of rain a year?"
      - think: "Wanted: the soil lost from a slope. estimate_soil_erosion gives that. One call."
        calls: [{name: estimate_soil_erosion, arguments: {slope_percent: 14, rainfall_mm: 1350, cover: crops, terraced: true}}]
    - - user: "Compare erosion on a 9% slope with 800 mm of yearly rain when bare, grassed and forested."
      - think: "Wanted: erosion under three covers. estimate_soil_erosion gives that, one cover at a time: bare, grass and forest. Three calls."
        calls:
          - {name: estimate_soil_erosion, arguments: {slope_percent: 9, rainfall_mm: 800, cover: bare}}
          - {name: estimate_soil_erosion, arguments: {slope_percent: 9, rainfall_mm: 800, cover: grass}}
          - {name: estimate_soil_erosion, arguments: {slope_percent: 9, rainfall_mm: 800, cover: forest}}
    - - user: "How much lead is in my soil, which is 40% sand, 35% silt and 25% clay?"
      - think: "Wanted: a soil's lead content. classify_soil_texture gives its texture class, a different thing. No tool fits."
        say: "No tool here can tell how much lead is in soil."
- domain: seawater
  tools:
    ocean_sound_speed:
      description: "Calculates the speed of sound in seawater."
      parameters:
        temperature: {type: number, description: "The water temperature in Celsius."}
        depth: {type: number, description: "The depth in metres."}
        salinity?: {type: number, description: "The salinity in PSU. Default is 35."}
  episodes:
    - - user: "How fast does a sonar ping travel 1.8 km down, where the water is 3 C?"
      - think: "Wanted: the speed of sound at depth. ocean_sound_speed gives that. One call."
        calls: [{name: ocean_sound_speed, arguments: {temperature: 3, depth: 1800}}]
    - - user: "How much oxygen is dissolved in seawater at 12 C and 200 m depth?"
      - think: "Wanted: the oxygen in seawater. ocean_sound_speed gives the speed of sound, a different thing. No tool fits."
        say: "No tool here can work out dissolved oxygen."
    - - user: "Find the sound speed at depths of 20, 150 and 700 m, where it is 22, 15 and 7 C respectively. Salinity is 36.4 throughout."
      - think: "Wanted: sound speed at three depths. ocean_sound_speed gives that, one depth at a time: 20, 150 and 700 m. Three calls."
        calls:
          - {name: ocean_sound_speed, arguments: {temperature: 22, depth: 20, salinity: 36.4}}
          - {name: ocean_sound_speed, arguments: {temperature: 15, depth: 150, salinity: 36.4}}
          - {name: ocean_sound_speed, arguments: {temperature: 7, depth: 700, salinity: 36.4}}
    - - user: "Which colour do you get by mixing blue and yellow paint?"
      - think: "Wanted: the colour of mixed paints. ocean_sound_speed gives the speed of sound, a different thing. No tool fits."
        say: "Blue and yellow paint make green."
- domain: ice_records
  tools:
    get_glacier_mass_balance:
      description: "Returns the ice that a glacier gained or lost over a span of years."
      parameters:
        glacier: {type: string, description: "The name of the glacier."}
        start_year: {type: integer, description: "The first year."}
        end_year: {type: integer, description: "The last year."}
    get_sea_ice_extent:
      description: "Returns the area covered by sea ice in a month."
      parameters:
        region: {type: string, enum: [arctic, antarctic], description: "The polar region."}
        month: {type: string, description: "The month, as YYYY-MM."}
  episodes:
    - - user: "How much of the Arctic was frozen over in September 1985 and in September 2012?"
      - think: "Wanted: Arctic sea ice in two months. get_sea_ice_extent gives that, one month at a time: 1985-09 and 2012-09. Two calls."
        calls:
          - {name: get_sea_ice_extent, arguments: {region: arctic, month: "1985-09"}}
          - {name: get_sea_ice_extent, arguments: {region: arctic, month: "2012-09"}}
    - - user: "How much ice did Hintereisferner lose between 1995 and 2020?"
      - think: "Wanted: a glacier's ice loss. get_glacier_mass_balance gives that. One call."
        calls: [{name: get_glacier_mass_balance, arguments: {glacier: "Hintereisferner", start_year: 1995, end_year: 2020}}]
    - - user: "Find the extent of Antarctic sea ice in February 2023."
      - think: "Wanted: Antarctic sea ice in one month. get_sea_ice_extent gives that. One call."
        calls: [{name: get_sea_ice_extent, arguments: {region: antarctic, month: "2023-02"}}]
    - - user: "Cancel my gym membership."
      - think: "Wanted: a membership cancelled. get_sea_ice_extent gives sea ice cover, a different thing. No tool fits."
        say: "No tool here can cancel memberships."
- domain: groundwater
  tools:
    calculate_darcy_flow:
      description: "Calculates the flow of groundwater through an aquifer."
      parameters:
        conductivity: {type: number, description: "The hydraulic conductivity in metres per day."}
        gradient: {type: number, description: "The hydraulic gradient as a decimal."}
        area: {type: number, description: "The cross-section in square metres."}
  episodes:
    - - user: "Is the water from my 40 m well in a gravel aquifer safe to drink?"
      - think: "Wanted: the safety of well water. calculate_darcy_flow gives groundwater flow, a different thing. No tool fits."
        say: "No tool here can tell whether water is safe to drink."
    - - user: "How much water seeps through 450 square metres of sand with a conductivity of 12 m/day on a 0.5% gradient?"
      - think: "Wanted: the flow through a sand aquifer. calculate_darcy_flow gives that. One call."
        calls: [{name: calculate_darcy_flow, arguments: {conductivity: 12, gradient: 0.005, area: 450}}]
    - - user: "Our boreholes show two separate layers under the quarry, and the planners want the groundwater flow through each. The upper one is gravel, with a conductivity of 85 metres per day, a gradient of 0.002 and a cross-section of 1,200 square metres. The lower one is sandstone, with a conductivity of just 1.4, a steeper gradient of 0.015 and a cross-section of 5,000 square metres."
      - think: "Wanted: the flow through two layers. calculate_darcy_flow gives that, one layer at a time: gravel and sandstone. Two calls."
        calls:
          - {name: calculate_darcy_flow, arguments: {conductivity: 85, gradient: 0.002, area: 1200}}
          - {name: calculate_darcy_flow, arguments: {conductivity: 1.4, gradient: 0.015, area: 5000}}
    - - user: "Find the groundwater flow for a conductivity of 30 m/day and a gradient of 0.004."
      - think: "Wanted: the flow through an aquifer. calculate_darcy_flow needs a cross-section, which is not given, and no tool finds it. I must ask."
        say: "What is the aquifer's cross-section in square metres?"
- domain: forest_carbon
  tools:
    treeCarbonStock:
      description: "Estimates the carbon stored in a single tree."
      parameters:
        species: {type: string, description: "The common name of the tree."}
        diameterCm: {type: number, description: "The trunk diameter in centimetres."}
        heightM: {type: number, description: "The height in metres."}
        includeRoots?: {type: boolean, description: "Whether to count the roots. Default is false."}
  episodes:
    - - user: "The children at our school measured three trees in the grounds for a climate project. The beech by the gate is 24 m tall with a trunk 78 cm across. The rowan in the playground is 9 m tall and 22 cm across, and the larch behind the kitchen is 19 m tall and 41 cm across. How much carbon does each hold, roots included?"
      - think: "Wanted: the carbon in three trees. treeCarbonStock gives that, one tree at a time: beech, rowan and larch. Three calls."
        calls:
          - {name: treeCarbonStock, arguments: {species: "beech", diameterCm: 78, heightM: 24, includeRoots: true}}
          - {name: treeCarbonStock, arguments: {species: "rowan", diameterCm: 22, heightM: 9, includeRoots: true}}
          - {name: treeCarbonStock, arguments: {species: "larch", diameterCm: 41, heightM: 19, includeRoots: true}}
    - - user: "How old is an oak that is 21 m tall and 95 cm across?"
      - think: "Wanted: the age of an oak. treeCarbonStock gives stored carbon, a different thing. No tool fits."
        say: "No tool here can estimate a tree's age."
    - - user: "What is the currency of Japan?"
      - think: "Wanted: the currency of Japan. treeCarbonStock gives a tree's carbon, a different thing. No tool fits."
        say: "Japan's currency is the yen."
    - - user: "How much carbon is locked up in a 38 m Douglas fir with a trunk 1.1 m thick?"
      - think: "Wanted: the carbon in a fir. treeCarbonStock gives that. One call."
        calls: [{name: treeCarbonStock, arguments: {species: "Douglas fir", diameterCm: 110, heightM: 38}}]
- domain: conservation
  tools:
    species_threat_status:
      description: "Returns the conservation status of a species."
      parameters:
        species: {type: string, description: "The common or scientific name."}
        include_trend?: {type: boolean, description: "Whether to add the population trend. Default is false."}
    species_list_invasive:
      description: "Lists the invasive species recorded in a region."
      parameters:
        region: {type: string, description: "The country, state or island."}
        group?: {type: string, enum: [plants, insects, fish, mammals], description: "A group to limit the list to."}
    reserve_search:
      description: "Finds the nature reserves in a country."
      parameters:
        country: {type: string, description: "The name of the country."}
        habitat?: {type: string, description: "A habitat, such as 'desert'."}
        min_area_km2?: {type: number, description: "The smallest area in square kilometres."}
    sighting_report:
      description: "Records a wildlife sighting."
      parameters:
        species: {type: string, description: "The species seen."}
        count: {type: integer, description: "The number seen."}
        place: {type: string, description: "Where they were seen."}
  episodes:
    - - user: "Is the okapi in danger of dying out?"
      - think: "Wanted: the okapi's conservation status. species_threat_status gives that. One call."
        calls: [{name: species_threat_status, arguments: {species: "okapi"}}]
    - - user: "Which invasive plants and which invasive fish are found in Tasmania?"
      - think: "Wanted: two groups of invaders in Tasmania. species_list_invasive gives that, one group at a time: plants and fish. Two calls."
        calls:
          - {name: species_list_invasive, arguments: {region: "Tasmania", group: plants}}
          - {name: species_list_invasive, arguments: {region: "Tasmania", group: fish}}
    - - user: "Find mangrove reserves of at least 50 square kilometres in Senegal."
      - think: "Wanted: large mangrove reserves in Senegal. reserve_search gives that. One call."
        calls: [{name: reserve_search, arguments: {country: "Senegal", habitat: "mangrove", min_area_km2: 50}}]
    - - user: "Please record one otter at Mill Weir and six roe deer at Hazel Copse."
      - think: "Wanted: two sightings recorded. sighting_report does that, one sighting at a time: otter and roe deer. Two calls."
        calls:
          - {name: sighting_report, arguments: {species: "otter", count: 1, place: "Mill Weir"}}
          - {name: sighting_report, arguments: {species: "roe deer", count: 6, place: "Hazel Copse"}}
- domain: fisheries
  tools:
    max_sustainable_yield:
      description: "Estimates the largest yearly catch that a fish stock can sustain."
      parameters:
        carrying_capacity: {type: number, description: "The unfished biomass in tonnes."}
        growth_rate: {type: number, description: "The intrinsic yearly growth rate as a decimal."}
  episodes:
    - - user: "How much herring can we take each year without running down a stock that tops out at 80,000 tonnes and grows at 45%?"
      - think: "Wanted: a sustainable herring catch. max_sustainable_yield gives that. One call."
        calls: [{name: max_sustainable_yield, arguments: {carrying_capacity: 80000, growth_rate: 0.45}}]
    - - user: "Renew the fishing licence for my 12 tonne trawler."
      - think: "Wanted: a fishing licence renewed. max_sustainable_yield gives a catch estimate, a different thing. No tool fits."
        say: "No tool here can renew licences."
    - - user: "The unfished hake stock is 26,000 tonnes. Find the sustainable yield if its growth rate is 0.2, and if it is 0.32."
      - think: "Wanted: the yield at two growth rates. max_sustainable_yield gives that, one rate at a time: 0.2 and 0.32. Two calls."
        calls:
          - {name: max_sustainable_yield, arguments: {carrying_capacity: 26000, growth_rate: 0.2}}
          - {name: max_sustainable_yield, arguments: {carrying_capacity: 26000, growth_rate: 0.32}}
    - - user: "Who wrote Oliver Twist?"
      - think: "Wanted: a novelist's name. max_sustainable_yield gives a catch estimate, a different thing. No tool fits."
        say: "Charles Dickens wrote Oliver Twist."
- domain: lake_health
  tools:
    lake_trophic_index:
      description: "Rates how nutrient-rich a lake is from its clarity."
      parameters:
        secchi_m: {type: number, description: "The Secchi disc depth in metres."}
        phosphorus_ugl?: {type: number, description: "The total phosphorus in micrograms per litre, if measured."}
    community_similarity:
      description: "Scores the overlap between the species lists of two sites."
      parameters:
        site_a: {type: array, items: {type: string}, description: "The species at the first site."}
        site_b: {type: array, items: {type: string}, description: "The species at the second site."}
        index?: {type: string, enum: [jaccard, sorensen], description: "The index to use. Default is jaccard."}
  episodes:
    - - user: "One pond has perch, roach and pike, and the other has roach and tench. How alike are they by Sorensen's index?"
      - think: "Wanted: the overlap of two ponds. community_similarity gives that. One call."
        calls: [{name: community_similarity, arguments: {site_a: ["perch", "roach", "pike"], site_b: ["roach", "tench"], index: sorensen}}]
    - - user: "We rowed out on three lakes last weekend to see how enriched they are. In the mountain tarn we could still see the disc at 7.5 m, and phosphorus was 6 micrograms per litre. In the reservoir it vanished at 2.8 m, with phosphorus at 21. In the farm lake it was gone by 0.6 m, but we lost that water sample. Please rate each lake."
      - think: "Wanted: trophic ratings of three lakes. lake_trophic_index gives that, one lake at a time: tarn, reservoir and farm lake. Three calls."
        calls:
          - {name: lake_trophic_index, arguments: {secchi_m: 7.5, phosphorus_ugl: 6}}
          - {name: lake_trophic_index, arguments: {secchi_m: 2.8, phosphorus_ugl: 21}}
          - {name: lake_trophic_index, arguments: {secchi_m: 0.6}}
    - - user: "How many days will it take to drain a lake that is 4 m deep?"
      - think: "Wanted: the time to drain a lake. lake_trophic_index gives its nutrient rating, a different thing. No tool fits."
        say: "No tool here can estimate how long a lake takes to drain."
    - - user: "What is the trophic state of a lake with a Secchi depth of 140 cm?"
      - think: "Wanted: a lake's trophic state. lake_trophic_index gives that. One call."
        calls: [{name: lake_trophic_index, arguments: {secchi_m: 1.4}}]
- domain: freight_emissions
  tools:
    emissions_freight_estimate:
      description: "Estimates the carbon dioxide released by moving cargo."
      parameters:
        tonnes: {type: number, description: "The cargo mass in tonnes."}
        distance_km: {type: number, description: "The distance in kilometres."}
        mode: {type: string, enum: [truck, rail, ship], description: "The means of transport."}
        refrigerated?: {type: boolean, description: "Whether the cargo is chilled. Default is false."}
  episodes:
    - - user: "Compare the CO2 from sending 22 tonnes of tiles 940 km by truck, by rail and by ship."
      - think: "Wanted: emissions for three transport modes. emissions_freight_estimate gives that, one mode at a time: truck, rail and ship. Three calls."
        calls:
          - {name: emissions_freight_estimate, arguments: {tonnes: 22, distance_km: 940, mode: truck}}
          - {name: emissions_freight_estimate, arguments: {tonnes: 22, distance_km: 940, mode: rail}}
          - {name: emissions_freight_estimate, arguments: {tonnes: 22, distance_km: 940, mode: ship}}
    - - user: "What will it cost to send 8 tonnes 600 km by rail?"
      - think: "Wanted: the price of rail freight. emissions_freight_estimate gives carbon emissions, a different thing. No tool fits."
        say: "No tool here can quote freight prices."
    - - user: "What is the footprint of driving 800 kg of cheese 310 km in a chilled lorry?"
      - think: "Wanted: the emissions of a cheese delivery. emissions_freight_estimate gives that. One call."
        calls: [{name: emissions_freight_estimate, arguments: {tonnes: 0.8, distance_km: 310, mode: truck, refrigerated: true}}]
    - - user: "Make my holiday photo brighter."
      - think: "Wanted: a photo brightened. emissions_freight_estimate gives carbon emissions, a different thing. No tool fits."
        say: "No tool here can edit photos."
- domain: crop_ecology
  tools:
    growingDegreeDays:
      description: "Adds up the warmth available to plants or insects over several days."
      parameters:
        dailyMeans: {type: array, items: {type: number}, description: "Each day's mean temperature in Celsius."}
        base?: {type: number, description: "The threshold in Celsius. Default is 10."}
    findPollinators:
      description: "Lists the animals that pollinate a plant."
      parameters:
        plant: {type: string, description: "The name of the plant."}
        region?: {type: string, description: "A region to limit the list to."}
  episodes:
    - - user: "The last five days averaged 13, 16, 11, 18 and 20 C. How many degree days is that above a base of 6?"
      - think: "Wanted: the degree days over five days. growingDegreeDays gives that. One call."
        calls: [{name: growingDegreeDays, arguments: {dailyMeans: [13, 16, 11, 18, 20], base: 6}}]
    - - user: "What pollinates red clover and foxglove in Scotland?"
      - think: "Wanted: the pollinators of two plants. findPollinators gives that, one plant at a time: red clover and foxglove. Two calls."
        calls:
          - {name: findPollinators, arguments: {plant: "red clover", region: "Scotland"}}
          - {name: findPollinators, arguments: {plant: "foxglove", region: "Scotland"}}
    - - user: "Which creatures carry the pollen of cacao?"
      - think: "Wanted: the pollinators of cacao. findPollinators gives that. One call."
        calls: [{name: findPollinators, arguments: {plant: "cacao"}}]
    - - user: "Find the degree days for the valley, with daily means of 17, 19 and 22 C, and for the ridge, with 12, 14 and 15 C."
      - think: "Wanted: degree days at two sites. growingDegreeDays gives that, one site at a time: valley and ridge. Two calls."
        calls:
          - {name: growingDegreeDays, arguments: {dailyMeans: [17, 19, 22]}}
          - {name: growingDegreeDays, arguments: {dailyMeans: [12, 14, 15]}}
- domain: demand_response
  tools:
    calculate_price_elasticity:
      description: "Calculates the price elasticity of demand from a price change."
      parameters:
        old_price: {type: number, description: "The price before the change."}
        new_price: {type: number, description: "The price after the change."}
        old_quantity: {type: number, description: "The units sold before."}
        new_quantity: {type: number, description: "The units sold after."}
  episodes:
    - - user: "When bus fares rose from 2.20 to 2.60, daily trips fell from 9,400 to 8,750. How sensitive are riders to price?"
      - think: "Wanted: the elasticity of bus demand. calculate_price_elasticity gives that. One call."
        calls: [{name: calculate_price_elasticity, arguments: {old_price: 2.2, new_price: 2.6, old_quantity: 9400, new_quantity: 8750}}]
    - - user: "Our bakery changed two prices in spring, and my partner and I disagree about which customers minded more. The sourdough went up from 4.50 to 5.20, and weekly sales slipped from 380 loaves to 355. The cinnamon buns came down from 3.00 to 2.40, and we went from selling 210 a week to 340. What is the elasticity of each?"
      - think: "Wanted: the elasticity of two products. calculate_price_elasticity gives that, one product at a time: sourdough and buns. Two calls."
        calls:
          - {name: calculate_price_elasticity, arguments: {old_price: 4.5, new_price: 5.2, old_quantity: 380, new_quantity: 355}}
          - {name: calculate_price_elasticity, arguments: {old_price: 3, new_price: 2.4, old_quantity: 210, new_quantity: 340}}
    - - user: "I raised my price from 12 to 15. What are my competitors charging?"
      - think: "Wanted: the prices of competitors. calculate_price_elasticity gives demand's response to price, a different thing. No tool fits."
        say: "No tool here can look up competitors' prices."
    - - user: "Which is the largest ocean?"
      - think: "Wanted: the largest ocean. calculate_price_elasticity gives an elasticity, a different thing. No tool fits."
        say: "The Pacific is the largest ocean."
- domain: national_accounts
  tools:
    get_macro_indicator:
      description: "Returns one economic indicator for a country and year."
      parameters:
        country: {type: string, description: "The name of the country."}
        indicator: {type: string, enum: [gdp_growth, inflation, unemployment, public_debt], description: "The figure wanted."}
        year: {type: integer, description: "The calendar year."}
    get_trade_flow:
      description: "Returns the value of goods that one country exported to another."
      parameters:
        exporter: {type: string, description: "The selling country."}
        importer: {type: string, description: "The buying country."}
        year: {type: integer, description: "The calendar year."}
        product?: {type: string, description: "A single product. Default is all goods."}
  episodes:
    - - user: "How much coffee did Belgium buy from Honduras in 2021?"
      - think: "Wanted: Honduran coffee sales to Belgium. get_trade_flow gives that. One call."
        calls: [{name: get_trade_flow, arguments: {exporter: "Honduras", importer: "Belgium", year: 2021, product: "coffee"}}]
    - - user: "Get inflation and unemployment for both Poland and Chile in 2018."
      - think: "Wanted: two indicators for two countries. get_macro_indicator gives that, one pair at a time: inflation and unemployment for Poland, then for Chile. Four calls."
        calls:
          - {name: get_macro_indicator, arguments: {country: "Poland", indicator: inflation, year: 2018}}
          - {name: get_macro_indicator, arguments: {country: "Poland", indicator: unemployment, year: 2018}}
          - {name: get_macro_indicator, arguments: {country: "Chile", indicator: inflation, year: 2018}}
          - {name: get_macro_indicator, arguments: {country: "Chile", indicator: unemployment, year: 2018}}
    - - user: "How fast did the economy of Vietnam expand in 2016?"
      - think: "Wanted: Vietnam's growth in 2016. get_macro_indicator gives that. One call."
        calls: [{name: get_macro_indicator, arguments: {country: "Vietnam", indicator: gdp_growth, year: 2016}}]
    - - user: "What did Morocco export to Spain in 2020, and how much went the other way?"
      - think: "Wanted: trade in both directions. get_trade_flow gives that, one direction at a time: Morocco to Spain and Spain to Morocco. Two calls."
        calls:
          - {name: get_trade_flow, arguments: {exporter: "Morocco", importer: "Spain", year: 2020}}
          - {name: get_trade_flow, arguments: {exporter: "Spain", importer: "Morocco", year: 2020}}
- domain: inequality
  tools:
    econ_gini_coefficient:
      description: "Measures the inequality of a list of incomes."
      parameters:
        incomes: {type: array, items: {type: number}, description: "The income of each household."}
        decimals?: {type: integer, description: "The decimal places in the result. Default is 2."}
  episodes:
    - - user: "Which of three households earning 18,000, 27,000 and 64,000 qualify for housing support?"
      - think: "Wanted: eligibility for housing support. econ_gini_coefficient gives income inequality, a different thing. No tool fits."
        say: "No tool here can check eligibility for housing support."
    - - user: "Five families earn 21k, 26k, 33k, 48k and 190k. How unequal is that, to four decimal places?"
      - think: "Wanted: the inequality of five incomes. econ_gini_coefficient gives that. One call."
        calls: [{name: econ_gini_coefficient, arguments: {incomes: [21000, 26000, 33000, 48000, 190000], decimals: 4}}]
    - - user: "Will it rain in Bergen this weekend?"
      - think: "Wanted: a weather forecast. econ_gini_coefficient gives income inequality, a different thing. No tool fits."
        say: "No tool here can forecast the weather."
    - - user: "Find the Gini for incomes of 900, 2400 and 8800 before tax, and 1500, 2300 and 6100 after."
      - think: "Wanted: inequality before and after tax. econ_gini_coefficient gives that, one list at a time: before and after. Two calls."
        calls:
          - {name: econ_gini_coefficient, arguments: {incomes: [900, 2400, 8800]}}
          - {name: econ_gini_coefficient, arguments: {incomes: [1500, 2300, 6100]}}
- domain: market_structure
  tools:
    market_concentration:
      description: "Calculates the Herfindahl index of a market."
      parameters:
        shares: {type: array, items: {type: number}, description: "Each firm's market share in percent."}
    spending_multiplier_effect:
      description: "Estimates the change in output caused by extra public spending."
      parameters:
        spending_millions: {type: number, description: "The extra spending in millions."}
        mpc: {type: number, description: "The marginal propensity to consume, as a decimal."}
        tax_rate?: {type: number, description: "The marginal tax rate as a decimal. Default is 0."}
  episodes:
    - - user: "Four cement makers hold 41%, 27%, 20% and 12% of sales. How concentrated is the market?"
      - think: "Wanted: the concentration of a market. market_concentration gives that. One call."
        calls: [{name: market_concentration, arguments: {shares: [41, 27, 20, 12]}}]
    - - user: "Estimate the boost to output from spending 300 million with an MPC of 0.7, then the same but with a 25% tax rate."
      - think: "Wanted: a stimulus effect in two cases. spending_multiplier_effect gives that, one case at a time: without tax and with tax. Two calls."
        calls:
          - {name: spending_multiplier_effect, arguments: {spending_millions: 300, mpc: 0.7}}
          - {name: spending_multiplier_effect, arguments: {spending_millions: 300, mpc: 0.7, tax_rate: 0.25}}
    - - user: "Which gas do plants take in for photosynthesis?"
      - think: "Wanted: the gas used in photosynthesis. market_concentration gives a market index, a different thing. No tool fits."
        say: "Plants take in carbon dioxide."
    - - user: "If people spend 60% of any extra income, what does a 2 billion road programme do to output?"
      - think: "Wanted: the output from extra spending. spending_multiplier_effect gives that. One call."
        calls: [{name: spending_multiplier_effect, arguments: {spending_millions: 2000, mpc: 0.6}}]
- domain: option_pricing
  tools:
    priceEuropeanOption:
      description: "Prices a European option with the Black-Scholes model."
      parameters:
        side: {type: string, enum: [call, put], description: "The kind of option."}
        spot: {type: number, description: "The current share price."}
        strike: {type: number, description: "The exercise price."}
        years: {type: number, description: "The time to expiry in years."}
        volatility: {type: number, description: "The annual volatility as a decimal."}
  episodes:
    - - user: "A share trades at 73 with 31% volatility. Price both a call and a put struck at 75 that expire in six months."
      - think: "Wanted: the prices of two options. priceEuropeanOption gives that, one option at a time: call and put. Two calls."
        calls:
          - {name: priceEuropeanOption, arguments: {side: call, spot: 73, strike: 75, years: 0.5, volatility: 0.31}}
          - {name: priceEuropeanOption, arguments: {side: put, spot: 73, strike: 75, years: 0.5, volatility: 0.31}}
    - - user: "Sell my ten call options with the 120 strike."
      - think: "Wanted: a sale of options. priceEuropeanOption gives a model price, a different thing. No tool fits."
        say: "No tool here can place trades."
    - - user: "What is a three-month put at 40 worth when the stock is at 44 and volatility is 22%?"
      - think: "Wanted: the price of a put. priceEuropeanOption gives that. One call."
        calls: [{name: priceEuropeanOption, arguments: {side: put, spot: 44, strike: 40, years: 0.25, volatility: 0.22}}]
    - - user: "How many legs does a spider have?"
      - think: "Wanted: a spider's leg count. priceEuropeanOption gives option prices, a different thing. No tool fits."
        say: "A spider has eight legs."
- domain: dividends
  tools:
    get_dividend_history:
      description: "Lists the dividends that a listed company has paid."
      parameters:
        ticker: {type: string, description: "The stock symbol."}
        years?: {type: integer, description: "How many years to look back. Default is 5."}
    value_by_dividends:
      description: "Values a share from its steadily growing dividend."
      parameters:
        next_dividend: {type: number, description: "Next year's dividend per share."}
        growth: {type: number, description: "The yearly dividend growth as a decimal."}
        required_return: {type: number, description: "The investor's required return as a decimal."}
  episodes:
    - - user: "What has PEP paid its shareholders over the past decade?"
      - think: "Wanted: ten years of PEP dividends. get_dividend_history gives that. One call."
        calls: [{name: get_dividend_history, arguments: {ticker: "PEP", years: 10}}]
    - - user: "My investment club meets on Thursday, and I promised to bring a fair value for the two shares on our shortlist. We always demand a return of 9%. The water company should pay 1.80 next year and raise it by about 2.5% a year. The toolmaker will pay only 0.65, but its dividend is expected to grow by 6% a year."
      - think: "Wanted: the values of two shares. value_by_dividends gives that, one share at a time: water company and toolmaker. Two calls."
        calls:
          - {name: value_by_dividends, arguments: {next_dividend: 1.8, growth: 0.025, required_return: 0.09}}
          - {name: value_by_dividends, arguments: {next_dividend: 0.65, growth: 0.06, required_return: 0.09}}
    - - user: "Who sits on the board of MMM?"
      - think: "Wanted: a company's board members. get_dividend_history gives its dividends, a different thing. No tool fits."
        say: "No tool here can look up board members."
    - - user: "Show me the dividend records of CL, KMB and GIS."
      - think: "Wanted: the dividends of three companies. get_dividend_history gives that, one company at a time: CL, KMB and GIS. Three calls."
        calls:
          - {name: get_dividend_history, arguments: {ticker: "CL"}}
          - {name: get_dividend_history, arguments: {ticker: "KMB"}}
          - {name: get_dividend_history, arguments: {ticker: "GIS"}}
- domain: fund_fees
  tools:
    fund_fee_drag:
      description: "Calculates how much a fund's fees cost an investor over time."
      parameters:
        amount: {type: number, description: "The sum invested."}
        fee_percent: {type: number, description: "The yearly fee in percent, such as 0.5."}
        years: {type: integer, description: "The years held."}
        return_percent?: {type: number, description: "The yearly return before fees, in percent. Default is 6."}
  episodes:
    - - user: "How much will a 1.35% charge eat out of 42,000 over 25 years if the fund makes 7%?"
      - think: "Wanted: the cost of a fund's fee. fund_fee_drag gives that. One call."
        calls: [{name: fund_fee_drag, arguments: {amount: 42000, fee_percent: 1.35, years: 25, return_percent: 7}}]
    - - user: "I have 15,000 in a fund that charges 0.4%. Which companies does it hold?"
      - think: "Wanted: the holdings of a fund. fund_fee_drag gives the cost of fees, a different thing. No tool fits."
        say: "No tool here can list a fund's holdings."
    - - user: "Work out what fees of 0.15% and 0.9% would cost on 60,000, over 10 years and over 30."
      - think: "Wanted: two fees' cost over two periods. fund_fee_drag gives that, one pair at a time: 0.15% for 10 and 30, 0.9% for 10 and 30. Four calls."
        calls:
          - {name: fund_fee_drag, arguments: {amount: 60000, fee_percent: 0.15, years: 10}}
          - {name: fund_fee_drag, arguments: {amount: 60000, fee_percent: 0.15, years: 30}}
          - {name: fund_fee_drag, arguments: {amount: 60000, fee_percent: 0.9, years: 10}}
          - {name: fund_fee_drag, arguments: {amount: 60000, fee_percent: 0.9, years: 30}}
    - - user: "Find a plumber who can come this evening."
      - think: "Wanted: an available plumber. fund_fee_drag gives the cost of fees, a different thing. No tool fits."
        say: "No tool here can find a plumber."
- domain: portfolio_risk
  tools:
    risk_value_at_risk:
      description: "Estimates the loss that a portfolio is unlikely to exceed."
      parameters:
        value: {type: number, description: "The portfolio's value."}
        daily_volatility: {type: number, description: "The daily volatility as a decimal."}
        confidence?: {type: number, description: "The confidence level as a decimal. Default is 0.95."}
        days?: {type: integer, description: "The horizon in days. Default is 1."}
    risk_max_drawdown:
      description: "Finds the worst peak-to-trough fall in a price series."
      parameters:
        prices: {type: array, items: {type: number}, description: "The prices in order."}
    portfolio_rebalance_plan:
      description: "Works out the trades that bring holdings to their target weights."
      parameters:
        holdings: {type: array, items: {type: object, properties: {asset: {type: string}, value: {type: number}, target_percent: {type: number}}, required: [asset, value, target_percent]}, description: "Each asset with its value and target weight."}
  episodes:
    - - user: "I hold 71,000 in stocks and 19,000 in bonds. Which trades get me to 65% stocks and 35% bonds?"
      - think: "Wanted: trades to reach target weights. portfolio_rebalance_plan gives that. One call."
        calls: [{name: portfolio_rebalance_plan, arguments: {holdings: [{asset: "stocks", value: 71000, target_percent: 65}, {asset: "bonds", value: 19000, target_percent: 35}]}}]
    - - user: "Find the 99% value at risk of a 2.5 million portfolio with 1.2% daily volatility, over 5 days and over 20."
      - think: "Wanted: value at risk over two horizons. risk_value_at_risk gives that, one horizon at a time: 5 and 20 days. Two calls."
        calls:
          - {name: risk_value_at_risk, arguments: {value: 2500000, daily_volatility: 0.012, confidence: 0.99, days: 5}}
          - {name: risk_value_at_risk, arguments: {value: 2500000, daily_volatility: 0.012, confidence: 0.99, days: 20}}
    - - user: "My fund closed at 104, 118, 97, 109, 88 and 121. What was its worst slide?"
      - think: "Wanted: a fund's worst fall. risk_max_drawdown gives that. One call."
        calls: [{name: risk_max_drawdown, arguments: {prices: [104, 118, 97, 109, 88, 121]}}]
    - - user: "What is the value at risk on my 340,000 portfolio?"
      - think: "Wanted: a portfolio's value at risk. risk_value_at_risk needs a daily volatility, which is not given, and no tool finds it. I must ask."
        say: "What is the portfolio's daily volatility?"
- domain: commodity_futures
  tools:
    getFuturesQuote:
      description: "Returns the latest price of a commodity futures contract."
      parameters:
        commodity: {type: string, description: "The name of the commodity."}
        deliveryMonth: {type: string, description: "The delivery month, as YYYY-MM."}
        currency?: {type: string, description: "The three-letter currency. Default is USD."}
  episodes:
    - - user: "Which country grows the most cocoa?"
      - think: "Wanted: the top cocoa grower. getFuturesQuote gives contract prices, a different thing. No tool fits."
        say: "Ivory Coast grows the most cocoa."
    - - user: "What is wheat for December 2027 delivery going for, in euros?"
      - think: "Wanted: a wheat futures price. getFuturesQuote gives that. One call."
        calls: [{name: getFuturesQuote, arguments: {commodity: "wheat", deliveryMonth: "2027-12", currency: "EUR"}}]
    - - user: "Quote me cotton, sugar and copper futures for March 2028."
      - think: "Wanted: futures prices of three commodities. getFuturesQuote gives that, one commodity at a time: cotton, sugar and copper. Three calls."
        calls:
          - {name: getFuturesQuote, arguments: {commodity: "cotton", deliveryMonth: "2028-03"}}
          - {name: getFuturesQuote, arguments: {commodity: "sugar", deliveryMonth: "2028-03"}}
          - {name: getFuturesQuote, arguments: {commodity: "copper", deliveryMonth: "2028-03"}}
    - - user: "Move my haircut to Saturday."
      - think: "Wanted: a haircut rescheduled. getFuturesQuote gives contract prices, a different thing. No tool fits."
        say: "No tool here can move appointments."
- domain: startup_figures
  tools:
    cash_runway:
      description: "Calculates how many months a company's cash will last."
      parameters:
        cash: {type: number, description: "The cash in hand."}
        monthly_costs: {type: number, description: "The spending per month."}
        monthly_revenue?: {type: number, description: "The income per month. Default is 0."}
    founder_dilution:
      description: "Calculates an owner's stake after a funding round."
      parameters:
        stake_percent: {type: number, description: "The current stake in percent."}
        pre_money: {type: number, description: "The valuation before the round."}
        investment: {type: number, description: "The sum raised."}
  episodes:
    - - user: "Two investors have made offers for our seed business, and I want to see what each would leave me with. At the moment I own 46% of the company. Priya is offering 750,000 at a pre-money valuation of 3 million. Anders would put in a good deal more, 1.4 million, and he values us at 4.2 million before the money."
      - think: "Wanted: the stake left under two offers. founder_dilution gives that, one offer at a time: Priya and Anders. Two calls."
        calls:
          - {name: founder_dilution, arguments: {stake_percent: 46, pre_money: 3000000, investment: 750000}}
          - {name: founder_dilution, arguments: {stake_percent: 46, pre_money: 4200000, investment: 1400000}}
    - - user: "We have 520k, spend 68k a month and bring in 23k. When do we run dry?"
      - think: "Wanted: how long the cash lasts. cash_runway gives that. One call."
        calls: [{name: cash_runway, arguments: {cash: 520000, monthly_costs: 68000, monthly_revenue: 23000}}]
    - - user: "Find investors willing to put in 500,000 at a 2 million valuation."
      - think: "Wanted: a list of willing investors. founder_dilution gives a stake after funding, a different thing. No tool fits."
        say: "No tool here can find investors."
    - - user: "How long will a 90,000 grant last if we burn 7,500 a month?"
      - think: "Wanted: how long a grant lasts. cash_runway gives that. One call."
        calls: [{name: cash_runway, arguments: {cash: 90000, monthly_costs: 7500}}]
- domain: order_sizing
  tools:
    inventory_order_quantity:
      description: "Finds the order size that minimises ordering and holding costs."
      parameters:
        annual_demand: {type: integer, description: "The units needed per year."}
        order_cost: {type: number, description: "The fixed cost of placing one order."}
        holding_cost: {type: number, description: "The cost of storing one unit for a year."}
  episodes:
    - - user: "Our bicycle workshop keeps ordering parts in the wrong amounts. We get through 4,800 inner tubes a year, and each costs 0.30 a year to store. We use 650 chains, which cost 1.10 each to hold, and 220 saddles, which cost 2.75. Every order costs us 35 to place, whatever is in it. What is the best order size for each part?"
      - think: "Wanted: order sizes for three parts. inventory_order_quantity gives that, one part at a time: tubes, chains and saddles. Three calls."
        calls:
          - {name: inventory_order_quantity, arguments: {annual_demand: 4800, order_cost: 35, holding_cost: 0.3}}
          - {name: inventory_order_quantity, arguments: {annual_demand: 650, order_cost: 35, holding_cost: 1.1}}
          - {name: inventory_order_quantity, arguments: {annual_demand: 220, order_cost: 35, holding_cost: 2.75}}
    - - user: "Place an order for 600 jars with our usual supplier."
      - think: "Wanted: an order of jars placed. inventory_order_quantity gives the best order size, a different thing. No tool fits."
        say: "No tool here can place orders."
    - - user: "We sell 500 lamps a month. Each order costs 120, and storing a lamp costs 4 a year. How many should we buy at once?"
      - think: "Wanted: the best order size for lamps. inventory_order_quantity gives that. One call."
        calls: [{name: inventory_order_quantity, arguments: {annual_demand: 6000, order_cost: 120, holding_cost: 4}}]
    - - user: "Which river runs through Cairo?"
      - think: "Wanted: the river of Cairo. inventory_order_quantity gives an order size, a different thing. No tool fits."
        say: "The Nile runs through Cairo."
- domain: customer_metrics
  tools:
    customerLifetimeValue:
      description: "Estimates what a subscriber is worth over their whole stay."
      parameters:
        monthlyFee: {type: number, description: "The revenue per customer per month."}
        churn: {type: number, description: "The share who leave each month, as a decimal."}
        margin?: {type: number, description: "The gross margin as a decimal. Default is 1."}
    acquisitionCost:
      description: "Calculates the marketing cost of each new customer."
      parameters:
        spend: {type: number, description: "The campaign's total cost."}
        newCustomers: {type: integer, description: "The customers it won."}
    netPromoterScore:
      description: "Calculates the Net Promoter Score from survey counts."
      parameters:
        promoters: {type: integer, description: "The number who scored 9 or 10."}
        passives: {type: integer, description: "The number who scored 7 or 8."}
        detractors: {type: integer, description: "The number who scored 6 or less."}
  episodes:
    - - user: "Our survey found 37 detractors, 212 promoters and 95 passives. What is our NPS?"
      - think: "Wanted: a Net Promoter Score. netPromoterScore gives that. One call."
        calls: [{name: netPromoterScore, arguments: {promoters: 212, passives: 95, detractors: 37}}]
    - - user: "Radio, leaflets and posters cost us 8,200, 1,450 and 3,000, and won 164, 58 and 41 customers respectively. What did a customer cost from each?"
      - think: "Wanted: customer cost in three campaigns. acquisitionCost gives that, one campaign at a time: radio, leaflets and posters. Three calls."
        calls:
          - {name: acquisitionCost, arguments: {spend: 8200, newCustomers: 164}}
          - {name: acquisitionCost, arguments: {spend: 1450, newCustomers: 58}}
          - {name: acquisitionCost, arguments: {spend: 3000, newCustomers: 41}}
    - - user: "Members pay 29 a month, 4% leave each month and our margin is 55%. What is one member worth?"
      - think: "Wanted: a member's lifetime value. customerLifetimeValue gives that. One call."
        calls: [{name: customerLifetimeValue, arguments: {monthlyFee: 29, churn: 0.04, margin: 0.55}}]
    - - user: "Why did 6% of the subscribers on our 19 a month plan leave in April?"
      - think: "Wanted: the reasons subscribers left. customerLifetimeValue gives a subscriber's worth, a different thing. No tool fits."
        say: "No tool here can tell why subscribers left."
- domain: factory_output
  tools:
    calculate_oee:
      description: "Calculates the overall equipment effectiveness of a machine."
      parameters:
        availability: {type: number, description: "The share of planned time spent running, as a decimal."}
        performance: {type: number, description: "The share of full speed reached, as a decimal."}
        quality: {type: number, description: "The share of good parts, as a decimal."}
  episodes:
    - - user: "Our press has 88% availability and 97% quality. When is its next service due?"
      - think: "Wanted: a machine's next service. calculate_oee gives its effectiveness, a different thing. No tool fits."
        say: "No tool here can look up service schedules."
    - - user: "The bottling line runs 91% of the time at 84% of full speed, and 98.5% of the bottles are good. How effective is it overall?"
      - think: "Wanted: a line's overall effectiveness. calculate_oee gives that. One call."
        calls: [{name: calculate_oee, arguments: {availability: 0.91, performance: 0.84, quality: 0.985}}]
    - - user: "Find the OEE for availability 0.8, performance 0.93 and quality 0.96, then the same with availability raised to 0.9."
      - think: "Wanted: effectiveness at two availabilities. calculate_oee gives that, one case at a time: 0.8 and 0.9. Two calls."
        calls:
          - {name: calculate_oee, arguments: {availability: 0.8, performance: 0.93, quality: 0.96}}
          - {name: calculate_oee, arguments: {availability: 0.9, performance: 0.93, quality: 0.96}}
    - - user: "Send flowers to my grandmother."
      - think: "Wanted: a delivery of flowers. calculate_oee gives a machine's effectiveness, a different thing. No tool fits."
        say: "No tool here can send flowers."
- domain: company_ratios
  tools:
    quick_ratio:
      description: "Measures whether a firm can pay its short-term bills without selling stock."
      parameters:
        current_assets: {type: number, description: "The total current assets."}
        inventory: {type: number, description: "The value of stock held."}
        current_liabilities: {type: number, description: "The debts due within a year."}
    days_sales_outstanding:
      description: "Calculates how many days customers take to pay on average."
      parameters:
        receivables: {type: number, description: "The unpaid invoices."}
        credit_sales: {type: number, description: "The credit sales in the period."}
        period_days?: {type: integer, description: "The length of the period. Default is 365."}
  episodes:
    - - user: "We invoiced 410,000 over 90 days and are still owed 155,000. How slowly are our clients paying?"
      - think: "Wanted: the days clients take to pay. days_sales_outstanding gives that. One call."
        calls: [{name: days_sales_outstanding, arguments: {receivables: 155000, credit_sales: 410000, period_days: 90}}]
    - - user: "Before we sign with a new timber supplier, I want the quick ratio of both candidates. The sawmill reports current assets of 860,000, of which 390,000 is inventory, against current liabilities of 420,000. The importer owes 1.1 million within the year, and it has 1.9 million in current assets, although 1.2 million of that is stock sitting in its yard."
      - think: "Wanted: quick ratios of two suppliers. quick_ratio gives that, one supplier at a time: sawmill and importer. Two calls."
        calls:
          - {name: quick_ratio, arguments: {current_assets: 860000, inventory: 390000, current_liabilities: 420000}}
          - {name: quick_ratio, arguments: {current_assets: 1900000, inventory: 1200000, current_liabilities: 1100000}}
    - - user: "Which instrument did Louis Armstrong play?"
      - think: "Wanted: a musician's instrument. quick_ratio gives a firm's liquidity, a different thing. No tool fits."
        say: "Louis Armstrong played the trumpet."
    - - user: "Find the acid-test ratio of a shop with 48,000 in current liabilities, 95,000 in current assets and 31,000 in inventory."
      - think: "Wanted: a shop's acid-test ratio. quick_ratio gives that. One call."
        calls: [{name: quick_ratio, arguments: {current_assets: 95000, inventory: 31000, current_liabilities: 48000}}]
- domain: sales_reports
  tools:
    sales_get_quarter_total:
      description: "Returns the company's sales for a quarter."
      parameters:
        year: {type: integer, description: "The financial year."}
        quarter: {type: integer, description: "The quarter, from 1 to 4."}
        regions?: {type: array, items: {type: string}, description: "The regions to add together. Default is all."}
    sales_top_products:
      description: "Lists the company's best-selling products in a year."
      parameters:
        year: {type: integer, description: "The financial year."}
        limit?: {type: integer, description: "How many to list. Default is 10."}
        rank_by?: {type: string, enum: [revenue, units], description: "The measure to rank by. Default is revenue."}
  episodes:
    - - user: "What did we sell in each of the first three quarters of 2023?"
      - think: "Wanted: sales in three quarters. sales_get_quarter_total gives that, one quarter at a time: 1, 2 and 3. Three calls."
        calls:
          - {name: sales_get_quarter_total, arguments: {year: 2023, quarter: 1}}
          - {name: sales_get_quarter_total, arguments: {year: 2023, quarter: 2}}
          - {name: sales_get_quarter_total, arguments: {year: 2023, quarter: 3}}
    - - user: "Which five products shifted the most units in 2022?"
      - think: "Wanted: the five best sellers of 2022. sales_top_products gives that. One call."
        calls: [{name: sales_top_products, arguments: {year: 2022, limit: 5, rank_by: units}}]
    - - user: "Give me the combined sales of Iberia and Benelux for the last quarter of 2024."
      - think: "Wanted: two regions' combined sales. sales_get_quarter_total gives that. One call."
        calls: [{name: sales_get_quarter_total, arguments: {year: 2024, quarter: 4, regions: ["Iberia", "Benelux"]}}]
    - - user: "How many staff did we hire in the second quarter of 2023?"
      - think: "Wanted: the hires in a quarter. sales_get_quarter_total gives sales, a different thing. No tool fits."
        say: "No tool here can look up hiring figures."
- domain: number_bases
  tools:
    convertBase:
      description: "Rewrites a whole number in another base."
      parameters:
        digits: {type: string, description: "The number as written."}
        toBase: {type: integer, description: "The target base, from 2 to 36."}
        fromBase?: {type: integer, description: "The base it is written in. Default is 10."}
  episodes:
    - - user: "What is 12 in binary?"
      - think: "Wanted: 12 written in binary. convertBase gives that. One call."
        calls: [{name: convertBase, arguments: {digits: "12", toBase: 2}}]
    - - user: "Write the base 7 number 4512 in base 3 and in base 12."
      - think: "Wanted: a number in two other bases. convertBase gives that, one base at a time: 3 and 12. Two calls."
        calls:
          - {name: convertBase, arguments: {digits: "4512", toBase: 3, fromBase: 7}}
          - {name: convertBase, arguments: {digits: "4512", toBase: 12, fromBase: 7}}
    - - user: "How is 40 written in Roman numerals?"
      - think: "Wanted: 40 in Roman numerals. convertBase gives a number in another base, a different thing. No tool fits."
        say: "In Roman numerals, 40 is XL."
    - - user: "Turn the octal number 755 into decimal."
      - think: "Wanted: an octal number in decimal. convertBase gives that. One call."
        calls: [{name: convertBase, arguments: {digits: "755", toBase: 10, fromBase: 8}}]
- domain: screening_tests
  tools:
    positive_predictive_value:
      description: "Calculates the chance that a positive test result is a true one."
      parameters:
        sensitivity: {type: number, description: "The true positive rate as a decimal."}
        specificity: {type: number, description: "The true negative rate as a decimal."}
        prevalence: {type: number, description: "The share who have the condition, as a decimal."}
  episodes:
    - - user: "A swab is 86% sensitive and 97% specific. How far can I trust a positive at prevalences of 1%, 5% and 20%?"
      - think: "Wanted: predictive value at three prevalences. positive_predictive_value gives that, one prevalence at a time: 1%, 5% and 20%. Three calls."
        calls:
          - {name: positive_predictive_value, arguments: {sensitivity: 0.86, specificity: 0.97, prevalence: 0.01}}
          - {name: positive_predictive_value, arguments: {sensitivity: 0.86, specificity: 0.97, prevalence: 0.05}}
          - {name: positive_predictive_value, arguments: {sensitivity: 0.86, specificity: 0.97, prevalence: 0.2}}
    - - user: "One person in 500 has the condition, and I tested positive. With 92% sensitivity and 99% specificity, how likely is it that I have it?"
      - think: "Wanted: the chance a positive is true. positive_predictive_value gives that. One call."
        calls: [{name: positive_predictive_value, arguments: {sensitivity: 0.92, specificity: 0.99, prevalence: 0.002}}]
    - - user: "Where can I buy a home test with at least 95% sensitivity?"
      - think: "Wanted: a shop that sells tests. positive_predictive_value gives a result's reliability, a different thing. No tool fits."
        say: "No tool here can find where tests are sold."
    - - user: "Find the PPV of a scan with sensitivity 0.78 and specificity 0.9 where prevalence is 0.12."
      - think: "Wanted: a scan's predictive value. positive_predictive_value gives that. One call."
        calls: [{name: positive_predictive_value, arguments: {sensitivity: 0.78, specificity: 0.9, prevalence: 0.12}}]
- domain: fossil_finds
  tools:
    paleo_search_fossils:
      description: "Finds the places where fossils of a group have been recorded."
      parameters:
        taxon: {type: string, description: "The genus or group."}
        country?: {type: string, description: "A country to limit the search to."}
        max_results?: {type: integer, description: "The most records to return. Default is 20."}
    paleo_past_position:
      description: "Reconstructs where a point on the Earth lay in the past."
      parameters:
        latitude: {type: number, description: "The present latitude, negative for south."}
        longitude: {type: number, description: "The present longitude, negative for west."}
        age_ma: {type: number, description: "The age in millions of years."}
  episodes:
    - - user: "Where on the globe was the spot at 33.9 S, 18.4 E some 250 million years ago?"
      - think: "Wanted: a point's ancient position. paleo_past_position gives that. One call."
        calls: [{name: paleo_past_position, arguments: {latitude: -33.9, longitude: 18.4, age_ma: 250}}]
    - - user: "Show up to 8 Glossopteris finds from India and up to 8 from Australia."
      - think: "Wanted: fossil finds in two countries. paleo_search_fossils gives that, one country at a time: India and Australia. Two calls."
        calls:
          - {name: paleo_search_fossils, arguments: {taxon: "Glossopteris", country: "India", max_results: 8}}
          - {name: paleo_search_fossils, arguments: {taxon: "Glossopteris", country: "Australia", max_results: 8}}
    - - user: "Where have people dug up Iguanodon?"
      - think: "Wanted: the sites of Iguanodon finds. paleo_search_fossils gives that. One call."
        calls: [{name: paleo_search_fossils, arguments: {taxon: "Iguanodon"}}]
    - - user: "What would my 20 cm ammonite from Madagascar fetch at auction?"
      - think: "Wanted: a fossil's auction value. paleo_search_fossils gives find sites, a different thing. No tool fits."
        say: "No tool here can value fossils."
- domain: pressure_vessels
  tools:
    calculate_hoop_stress:
      description: "Calculates the hoop stress in a thin-walled cylinder."
      parameters:
        pressure_bar: {type: number, description: "The internal pressure in bar."}
        diameter_mm: {type: number, description: "The inner diameter in millimetres."}
        wall_mm: {type: number, description: "The wall thickness in millimetres."}
  episodes:
    - - user: "Find the hoop stress in a 400 mm tank at 12 bar with walls of 3, 5 and 8 mm."
      - think: "Wanted: hoop stress for three walls. calculate_hoop_stress gives that, one wall at a time: 3, 5 and 8 mm. Three calls."
        calls:
          - {name: calculate_hoop_stress, arguments: {pressure_bar: 12, diameter_mm: 400, wall_mm: 3}}
          - {name: calculate_hoop_stress, arguments: {pressure_bar: 12, diameter_mm: 400, wall_mm: 5}}
          - {name: calculate_hoop_stress, arguments: {pressure_bar: 12, diameter_mm: 400, wall_mm: 8}}
    - - user: "How stressed is the 10 mm shell of a boiler that is 1.3 m across and holds 9 bar?"
      - think: "Wanted: the stress in a boiler shell. calculate_hoop_stress gives that. One call."
        calls: [{name: calculate_hoop_stress, arguments: {pressure_bar: 9, diameter_mm: 1300, wall_mm: 10}}]
    - - user: "The inspector visits our dairy next week and will ask for the hoop stress in both of our vessels. The air receiver is 600 mm in diameter with a 6 mm wall, and it works at 11 bar. The milk tank is far wider at 1,800 mm and has only a 4 mm wall, but it never sees more than 1.5 bar."
      - think: "Wanted: hoop stress in two vessels. calculate_hoop_stress gives that, one vessel at a time: air receiver and milk tank. Two calls."
        calls:
          - {name: calculate_hoop_stress, arguments: {pressure_bar: 11, diameter_mm: 600, wall_mm: 6}}
          - {name: calculate_hoop_stress, arguments: {pressure_bar: 1.5, diameter_mm: 1800, wall_mm: 4}}
    - - user: "What is the hoop stress in a 150 mm pipe with a 4.5 mm wall at 20 bar, and then at a test pressure of 30 bar?"
      - think: "Wanted: hoop stress at two pressures. calculate_hoop_stress gives that, one pressure at a time: 20 and 30 bar. Two calls."
        calls:
          - {name: calculate_hoop_stress, arguments: {pressure_bar: 20, diameter_mm: 150, wall_mm: 4.5}}
          - {name: calculate_hoop_stress, arguments: {pressure_bar: 30, diameter_mm: 150, wall_mm: 4.5}}
- domain: animal_physiology
  tools:
    restingMetabolicRate:
      description: "Estimates an animal's resting energy use from its body mass."
      parameters:
        massKg: {type: number, description: "The body mass in kilograms."}
        group: {type: string, enum: [mammal, bird, reptile], description: "The kind of animal."}
    getGestationLength:
      description: "Returns how long pregnancy lasts in a species."
      parameters:
        species: {type: string, description: "The common name of the species."}
        unit?: {type: string, enum: [days, weeks, months], description: "The unit of the answer. Default is days."}
  episodes:
    - - user: "For how many months are a giraffe, a walrus and a llama pregnant?"
      - think: "Wanted: pregnancy lengths of three species. getGestationLength gives that, one species at a time: giraffe, walrus and llama. Three calls."
        calls:
          - {name: getGestationLength, arguments: {species: "giraffe", unit: months}}
          - {name: getGestationLength, arguments: {species: "walrus", unit: months}}
          - {name: getGestationLength, arguments: {species: "llama", unit: months}}
    - - user: "Compare the resting energy use of a hare and an iguana that both weigh 4 kg."
      - think: "Wanted: the energy use of two animals. restingMetabolicRate gives that, one animal at a time: hare and iguana. Two calls."
        calls:
          - {name: restingMetabolicRate, arguments: {massKg: 4, group: mammal}}
          - {name: restingMetabolicRate, arguments: {massKg: 4, group: reptile}}
    - - user: "How much energy does an 18 g robin burn while sitting still?"
      - think: "Wanted: a robin's resting energy use. restingMetabolicRate gives that. One call."
        calls: [{name: restingMetabolicRate, arguments: {massKg: 0.018, group: bird}}]
    - - user: "Estimate the resting metabolic rates of two seals, of 85 kg and 230 kg."
      - think: "Wanted: the energy use of two seals. restingMetabolicRate gives that, one seal at a time: 85 and 230 kg. Two calls."
        calls:
          - {name: restingMetabolicRate, arguments: {massKg: 85, group: mammal}}
          - {name: restingMetabolicRate, arguments: {massKg: 230, group: mammal}}
