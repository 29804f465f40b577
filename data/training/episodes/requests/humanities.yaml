- domain: battles
  tools:
    history_battle_casualties:
      description: "Estimated dead and wounded in a battle."
      parameters:
        battle: {type: string, description: "Battle name, without 'Battle of'."}
        year?: {type: integer, description: "Year it was fought."}
        by_side?: {type: boolean, description: "Split by army. Default false."}
  episodes:
    - - user: "How bloody was the Battle of Borodino in 1812?"
      - think: "Wanted: the losses at Borodino. history_battle_casualties gives that. One call."
        calls:
          - {name: history_battle_casualties, arguments: {battle: "Borodino", year: 1812}}
    - - user: "Who led the English army at the Battle of Agincourt in 1415?"
      - think: "Wanted: the commander at Agincourt. history_battle_casualties gives the dead and wounded, a different thing. No tool fits."
        say: "King Henry V led the English army."
    - - user: "Losses at Shiloh, Antietam and Chickamauga, each army separately."
      - think: "Wanted: losses at Shiloh, Antietam and Chickamauga. history_battle_casualties gives that, for one battle at a time. Three calls."
        calls:
          - {name: history_battle_casualties, arguments: {battle: "Shiloh", by_side: true}}
          - {name: history_battle_casualties, arguments: {battle: "Antietam", by_side: true}}
          - {name: history_battle_casualties, arguments: {battle: "Chickamauga", by_side: true}}
    - - user: "What was the human cost of the fighting at Verdun?"
      - think: "Wanted: the losses at Verdun. history_battle_casualties gives that. One call."
        calls:
          - {name: history_battle_casualties, arguments: {battle: "Verdun"}}
- domain: monarchs
  tools:
    getRulerInYear:
      description: "Who ruled a realm in a given year."
      parameters:
        realm: {type: string, description: "Kingdom or empire."}
        year: {type: integer, description: "Negative for BC."}
    getRoyalFamily:
      description: "List a monarch's relatives."
      parameters:
        monarch: {type: string, description: "Regnal name."}
        relation: {type: string, enum: [parents, spouses, children], description: "Which relatives."}
  episodes:
    - - user: "Who sat on the thrones of Denmark and Portugal in 1520, and who in 1660?"
      - think: "Wanted: rulers of two realms in two years. getRulerInYear gives that, for one pair at a time. Four calls."
        calls:
          - {name: getRulerInYear, arguments: {realm: "Denmark", year: 1520}}
          - {name: getRulerInYear, arguments: {realm: "Portugal", year: 1520}}
          - {name: getRulerInYear, arguments: {realm: "Denmark", year: 1660}}
          - {name: getRulerInYear, arguments: {realm: "Portugal", year: 1660}}
    - - user: "My novel opens in Macedon in 345 BC, and by chapter 3 the hero meets the king. Who would that be?"
      - think: "Wanted: Macedon's king in 345 BC. getRulerInYear gives that, with BC years negative. One call."
        calls:
          - {name: getRulerInYear, arguments: {realm: "Macedon", year: -345}}
    - - user: "Whom did Philip II marry?"
      - think: "Wanted: the wives of Philip II. getRoyalFamily gives that. One call."
        calls:
          - {name: getRoyalFamily, arguments: {monarch: "Philip II", relation: "spouses"}}
    - - user: "Who were the mother and father of Gustav III, and who were his offspring?"
      - think: "Wanted: a king's parents and children. getRoyalFamily gives that, one relation at a time. Two calls."
        calls:
          - {name: getRoyalFamily, arguments: {monarch: "Gustav III", relation: "parents"}}
          - {name: getRoyalFamily, arguments: {monarch: "Gustav III", relation: "children"}}
- domain: radiocarbon
  tools:
    c14_sample_age:
      description: "Estimate the age of organic remains from the carbon-14 left."
      parameters:
        remaining: {type: number, description: "Share left, as a fraction."}
        half_life?: {type: integer, description: "In years. Default 5730."}
  episodes:
    - - user: "The charcoal from trench 4 kept 38% of its C-14 and the antler 61.5%. How old are they?"
      - think: "Wanted: the ages of two finds. c14_sample_age gives that, one sample at a time, from fractions. Two calls."
        calls:
          - {name: c14_sample_age, arguments: {remaining: 0.38}}
          - {name: c14_sample_age, arguments: {remaining: 0.615}}
    - - user: "Date a bone with a quarter of its radiocarbon left. Use Libby's 5568-year half-life."
      - think: "Wanted: a bone's age. c14_sample_age gives that, and a quarter is 0.25. One call."
        calls:
          - {name: c14_sample_age, arguments: {remaining: 0.25, half_life: 5568}}
    - - user: "Work out the age of our linen fragment."
      - think: "Wanted: the linen's age. c14_sample_age gives that, but the carbon-14 share is not given. I must ask."
        say: "What share of its carbon-14 does the linen still have?"
    - - user: "Find me a plumber in Cork."
      - think: "Wanted: a plumber. c14_sample_age dates ancient remains, which is unrelated. No tool fits."
        say: "No tool here can find a plumber."
- domain: case_law
  system: "You assist the paralegals of a small law firm."
  tools:
    precedent_search:
      description: "Find decided cases on a legal topic."
      parameters:
        topic: {type: string, description: "Legal issue."}
        state?: {type: string, description: "Two-letter state code."}
        since?: {type: integer, description: "Earliest year."}
        limit?: {type: integer, description: "Most results. Default 10."}
    docket_filings:
      description: "List the papers filed in a case."
      parameters:
        docket: {type: string, description: "Docket number."}
    judge_profile:
      description: "A judge's education and career."
      parameters:
        name: {type: string, description: "Name without title."}
  episodes:
    - - user: "Pull five Oregon rulings on adverse possession, from 2012 on."
      - think: "Wanted: Oregon rulings on adverse possession. precedent_search gives that. One call."
        calls:
          - {name: precedent_search, arguments: {topic: "adverse possession", state: "OR", since: 2012, limit: 5}}
    - - user: "What has been submitted in 3:21-cv-00874? And where did Judge Okafor study?"
      - think: "Wanted: a case's papers and a judge's background. docket_filings and judge_profile give those. Two calls."
        calls:
          - {name: docket_filings, arguments: {docket: "3:21-cv-00874"}}
          - {name: judge_profile, arguments: {name: "Okafor"}}
    - - user: "File our motion to dismiss in 1:22-cv-04410."
      - think: "Wanted: to file a motion. docket_filings only lists papers already filed. No tool fits."
        say: "I can list a case's filings, but I cannot file a motion."
    - - user: "I need case law on wrongful eviction. Separately, some on nuisance, Texas only."
      - think: "Wanted: cases on two topics, the second in Texas only. precedent_search gives that, one topic at a time. Two calls."
        calls:
          - {name: precedent_search, arguments: {topic: "wrongful eviction"}}
          - {name: precedent_search, arguments: {topic: "nuisance", state: "TX"}}
- domain: limitation_periods
  tools:
    statute_of_limitations:
      description: "The time limit for bringing a civil claim in a US state."
      parameters:
        claim: {type: string, enum: [injury, contract, defamation, fraud], description: "Kind of claim."}
        state: {type: string, description: "Full state name."}
  episodes:
    - - user: "What's the most I could win for defamation in Ohio?"
      - think: "Wanted: the cap on damages. statute_of_limitations gives the time limit to sue, a different thing. No tool fits."
        say: "I can look up time limits for suing, but not damages."
    - - user: "I slipped in a shop in Reno, NV, broke my wrist and missed 6 weeks of work. Is there a deadline to sue?"
      - think: "Wanted: the deadline for an injury claim in Nevada. statute_of_limitations gives that. One call."
        calls:
          - {name: statute_of_limitations, arguments: {claim: "injury", state: "Nevada"}}
    - - user: "How long do I have to sue for fraud?"
      - think: "Wanted: the deadline for a fraud claim. statute_of_limitations gives that, but the state is not given. I must ask."
        say: "In which state would you bring the claim?"
    - - user: "Filing windows for libel and breach of contract, in Maine and Utah respectively."
      - think: "Wanted: limits for libel in Maine and contract in Utah. statute_of_limitations gives that, one pair at a time. Two calls."
        calls:
          - {name: statute_of_limitations, arguments: {claim: "defamation", state: "Maine"}}
          - {name: statute_of_limitations, arguments: {claim: "contract", state: "Utah"}}
- domain: trademarks
  tools:
    trademark_availability:
      description: "Check whether a brand name is already registered."
      parameters:
        mark: {type: string, description: "The brand name."}
        classes?: {type: array, items: {type: integer}, description: "Nice classes. Default all."}
  episodes:
    - - user: "Has anyone taken Moss & Ember in classes 3, 4 or 21?"
      - think: "Wanted: whether Moss & Ember is registered. trademark_availability gives that, and takes all the classes at once. One call."
        calls:
          - {name: trademark_availability, arguments: {mark: "Moss & Ember", classes: [3, 4, 21]}}
    - - user: "Is there already a patent on a folding kayak paddle?"
      - think: "Wanted: a patent search. trademark_availability checks brand names, another kind of right. No tool fits."
        say: "I can check trademarks, but not patents."
    - - user: "Our shortlist is Zestly, PipPop and Fizzwick. See which are free in class 32."
      - think: "Wanted: checks on three names in class 32. trademark_availability does that, for one name at a time. Three calls."
        calls:
          - {name: trademark_availability, arguments: {mark: "Zestly", classes: [32]}}
          - {name: trademark_availability, arguments: {mark: "PipPop", classes: [32]}}
          - {name: trademark_availability, arguments: {mark: "Fizzwick", classes: [32]}}
    - - user: "Which gas do plants take in for photosynthesis?"
      - think: "Wanted: a biology fact. trademark_availability checks brand names, which is unrelated. No tool fits."
        say: "Plants take in carbon dioxide."
- domain: legislature
  tools:
    bill_status:
      description: "The stage that a bill has reached."
      parameters:
        bill_id: {type: string, description: "No spaces or dots, such as HR12."}
    member_vote:
      description: "How one legislator voted on a bill."
      parameters:
        member: {type: string, description: "Surname."}
        bill_id: {type: string, description: "No spaces or dots, such as HR12."}
  episodes:
    - - user: "Did Senators Alvarez and Whitcombe back S. 418?"
      - think: "Wanted: two senators' votes on S418. member_vote gives that, for one member at a time. Two calls."
        calls:
          - {name: member_vote, arguments: {member: "Alvarez", bill_id: "S418"}}
          - {name: member_vote, arguments: {member: "Whitcombe", bill_id: "S418"}}
    - - user: "Is H.R. 2750 still stuck in committee?"
      - think: "Wanted: how far HR2750 has got. bill_status gives that. One call."
        calls:
          - {name: bill_status, arguments: {bill_id: "HR2750"}}
    - - user: "How much would HR903 cost taxpayers?"
      - think: "Wanted: a bill's cost. bill_status gives its stage, a different thing. No tool fits."
        say: "No tool here estimates what a bill would cost."
    - - user: "Have HR88, S1204 and S67 become law yet?"
      - think: "Wanted: the stage of three bills. bill_status gives that, one bill at a time. Three calls."
        calls:
          - {name: bill_status, arguments: {bill_id: "HR88"}}
          - {name: bill_status, arguments: {bill_id: "S1204"}}
          - {name: bill_status, arguments: {bill_id: "S67"}}
- domain: seat_allocation
  tools:
    apportionSeats:
      description: "Share out seats among parties from their vote totals."
      parameters:
        votes: {type: array, items: {type: integer}, description: "Votes per party."}
        seats: {type: integer, description: "Seats to fill."}
        method?: {type: string, enum: [dhondt, sainte_lague, hare], description: "Default dhondt."}
        threshold?: {type: number, description: "Minimum share, as a fraction."}
  episodes:
    - - user: "The lists polled 48,200, 31,050 and 9,700. Who gets what on an 11-member council with a 5% hurdle?"
      - think: "Wanted: 11 seats shared among three lists. apportionSeats gives that, and takes all the totals at once. One call."
        calls:
          - {name: apportionSeats, arguments: {votes: [48200, 31050, 9700], seats: 11, threshold: 0.05}}
    - - user: "Split 7 seats for votes of 900, 640 and 210 by Hare, and then the same by Sainte-Laguë."
      - think: "Wanted: one allocation under two methods. apportionSeats gives that, for one method at a time. Two calls."
        calls:
          - {name: apportionSeats, arguments: {votes: [900, 640, 210], seats: 7, method: "hare"}}
          - {name: apportionSeats, arguments: {votes: [900, 640, 210], seats: 7, method: "sainte_lague"}}
    - - user: "Parties got 5100, 4300 and 880 votes in our 9-seat district. What was the turnout?"
      - think: "Wanted: the turnout. apportionSeats shares out seats, a different thing. No tool fits."
        say: "No tool here works out turnout."
    - - user: "Allocate the seats for totals of 7200, 6900 and 1500."
      - think: "Wanted: a seat allocation. apportionSeats gives that, but the number of seats is not given. I must ask."
        say: "How many seats are there to fill?"
- domain: town_hall
  tools:
    report_street_issue:
      description: "Tell the council about a street problem."
      parameters:
        kind: {type: string, enum: [pothole, lighting, graffiti], description: "Problem type."}
        street: {type: string, description: "Street name."}
        urgent?: {type: boolean, description: "Default false."}
    polling_place:
      description: "Where a resident votes."
      parameters:
        postcode: {type: string, description: "Home postcode."}
    council_minutes:
      description: "Minutes of a committee meeting."
      parameters:
        committee: {type: string, description: "Committee name."}
        date: {type: string, description: "YYYY-MM-DD."}
  episodes:
    - - user: "The lamp is out on Tanner Row. Also someone has spray-painted the wall on Mill Lane."
      - think: "Wanted: two street problems reported. report_street_issue does that, for one problem at a time. Two calls."
        calls:
          - {name: report_street_issue, arguments: {kind: "lighting", street: "Tanner Row"}}
          - {name: report_street_issue, arguments: {kind: "graffiti", street: "Mill Lane"}}
    - - user: "What did the Planning committee decide on 6 March 2024?"
      - think: "Wanted: the record of a Planning meeting. council_minutes gives that. One call."
        calls:
          - {name: council_minutes, arguments: {committee: "Planning", date: "2024-03-06"}}
    - - user: "A crater on Ferry Road is throwing cyclists off. It needs fixing right away."
      - think: "Wanted: an urgent pothole reported. report_street_issue does that. One call."
        calls:
          - {name: report_street_issue, arguments: {kind: "pothole", street: "Ferry Road", urgent: true}}
    - - user: "Where do I cast my ballot? I'm at LS6 2QT, and check for my mum too, at LS17 8RW."
      - think: "Wanted: polling places for two homes. polling_place gives that, for one postcode at a time. Two calls."
        calls:
          - {name: polling_place, arguments: {postcode: "LS6 2QT"}}
          - {name: polling_place, arguments: {postcode: "LS17 8RW"}}
- domain: scripture
  tools:
    bible_passage:
      description: "The text of a Bible chapter or verse."
      parameters:
        book: {type: string, description: "Full book name."}
        chapter: {type: integer, description: "Chapter number."}
        verse?: {type: integer, description: "Omit for the whole chapter."}
        translation?: {type: string, enum: [KJV, NIV, ESV], description: "Default NIV."}
  episodes:
    - - user: "Micah 6:8 and all of Ruth 2, in the King James please."
      - think: "Wanted: a verse of Micah and a chapter of Ruth. bible_passage gives that, one passage at a time. Two calls."
        calls:
          - {name: bible_passage, arguments: {book: "Micah", chapter: 6, verse: 8, translation: "KJV"}}
          - {name: bible_passage, arguments: {book: "Ruth", chapter: 2, translation: "KJV"}}
    - - user: "Show chapter 2, verse 47 of the Bhagavad Gita."
      - think: "Wanted: a verse of the Bhagavad Gita. bible_passage covers the Bible, a different scripture. No tool fits."
        say: "I can only fetch passages from the Bible."
    - - user: "I'm reading Gen. 1:3 on Sunday. How does it go?"
      - think: "Wanted: the words of Genesis 1:3. bible_passage gives that. One call."
        calls:
          - {name: bible_passage, arguments: {book: "Genesis", chapter: 1, verse: 3}}
    - - user: "What tyre pressure does my Corolla need?"
      - think: "Wanted: a car's tyre pressure. bible_passage gives scripture, which is unrelated. No tool fits."
        say: "No tool here can look up tyre pressures."
- domain: worship
  tools:
    qibla_bearing:
      description: "Compass direction to Mecca from a point."
      parameters:
        lat: {type: number, description: "Degrees, south negative."}
        lon: {type: number, description: "Degrees, west negative."}
    find_congregation:
      description: "Places of worship in a city."
      parameters:
        faith: {type: string, enum: [christian, muslim, jewish, sikh, buddhist], description: "Religion."}
        city: {type: string, description: "City, ST."}
        step_free?: {type: boolean, description: "Only with wheelchair access."}
  episodes:
    - - user: "We're camping at 33.45 S, 70.66 W. Which way should I face to pray?"
      - think: "Wanted: the direction of prayer. qibla_bearing gives that, with south and west negative. One call."
        calls:
          - {name: qibla_bearing, arguments: {lat: -33.45, lon: -70.66}}
    - - user: "List the synagogues and the gurdwaras in Fresno, California."
      - think: "Wanted: Jewish and Sikh places of worship in Fresno. find_congregation gives that, one faith at a time. Two calls."
        calls:
          - {name: find_congregation, arguments: {faith: "jewish", city: "Fresno, CA"}}
          - {name: find_congregation, arguments: {faith: "sikh", city: "Fresno, CA"}}
    - - user: "How many kilometres is Mecca from 51.5 N, 0.12 W?"
      - think: "Wanted: the distance to Mecca. qibla_bearing gives the direction, a different thing. No tool fits."
        say: "I can give the direction to Mecca, but not the distance."
    - - user: "Find a church my dad can get into with his wheelchair."
      - think: "Wanted: an accessible church. find_congregation gives that, but the city is not given. I must ask."
        say: "Which city and state should I search in?"
- domain: mythology
  tools:
    myth_deity_for:
      description: "Name the god of a given sphere in a mythology."
      parameters:
        sphere: {type: string, description: "What the god governs."}
        tradition: {type: string, description: "Such as Greek."}
  episodes:
    - - user: "Who governs rain for the Aztec and Maya traditions? And the same for war."
      - think: "Wanted: gods of two spheres in two traditions. myth_deity_for gives that, one pair at a time. Four calls."
        calls:
          - {name: myth_deity_for, arguments: {sphere: "rain", tradition: "Aztec"}}
          - {name: myth_deity_for, arguments: {sphere: "rain", tradition: "Maya"}}
          - {name: myth_deity_for, arguments: {sphere: "war", tradition: "Aztec"}}
          - {name: myth_deity_for, arguments: {sphere: "war", tradition: "Maya"}}
    - - user: "In Norse myth, what is Thor's hammer called?"
      - think: "Wanted: the name of a weapon. myth_deity_for names the god of a sphere, a different thing. No tool fits."
        say: "It is called Mjölnir."
    - - user: "Whom would a Roman farmer have prayed to about the harvest?"
      - think: "Wanted: the Roman god of the harvest. myth_deity_for gives that. One call."
        calls:
          - {name: myth_deity_for, arguments: {sphere: "harvest", tradition: "Roman"}}
    - - user: "Order two large pizzas."
      - think: "Wanted: a pizza order. myth_deity_for names gods, which is unrelated. No tool fits."
        say: "No tool here can order food."
- domain: verbs
  system: "You are a patient language tutor. Keep replies brief."
  tools:
    conjugate_verb:
      description: "The forms of a verb in one tense."
      parameters:
        infinitive: {type: string, description: "Dictionary form."}
        lang: {type: string, description: "ISO 639-1 code."}
        tense?: {type: string, enum: [present, imperfect, future], description: "Default present."}
  episodes:
    - - user: "I keep muddling the endings of the Italian 'bere' in the imperfect."
      - think: "Wanted: the imperfect forms of bere. conjugate_verb gives that. One call."
        calls:
          - {name: conjugate_verb, arguments: {infinitive: "bere", lang: "it", tense: "imperfect"}}
    - - user: "What's the plural of the German noun Haus?"
      - think: "Wanted: a noun's plural. conjugate_verb gives verb forms, a different thing. No tool fits."
        say: "The plural is Häuser."
    - - user: "Spanish test tomorrow: tener, salir and poder in the future tense."
      - think: "Wanted: future forms of three Spanish verbs. conjugate_verb gives that, for one verb at a time. Three calls."
        calls:
          - {name: conjugate_verb, arguments: {infinitive: "tener", lang: "es", tense: "future"}}
          - {name: conjugate_verb, arguments: {infinitive: "salir", lang: "es", tense: "future"}}
          - {name: conjugate_verb, arguments: {infinitive: "poder", lang: "es", tense: "future"}}
    - - user: "Conjugate French savoir, then Dutch zijn."
      - think: "Wanted: forms of savoir and zijn. conjugate_verb gives that, for one verb at a time. Two calls."
        calls:
          - {name: conjugate_verb, arguments: {infinitive: "savoir", lang: "fr"}}
          - {name: conjugate_verb, arguments: {infinitive: "zijn", lang: "nl"}}
- domain: lexicon
  tools:
    word_etymology:
      description: "The origin of an English word."
      parameters:
        word: {type: string, description: "The word."}
    word_ipa:
      description: "Phonetic transcription of an English word."
      parameters:
        word: {type: string, description: "The word."}
        accent?: {type: string, enum: [us, uk], description: "Default us."}
    word_rhymes:
      description: "Words that rhyme with a word."
      parameters:
        word: {type: string, description: "The word."}
        syllables?: {type: integer, description: "Length of the rhymes."}
  episodes:
    - - user: "Where does 'lieutenant' come from, and how do the British say it?"
      - think: "Wanted: a word's origin and its British sound. word_etymology and word_ipa give those. Two calls."
        calls:
          - {name: word_etymology, arguments: {word: "lieutenant"}}
          - {name: word_ipa, arguments: {word: "lieutenant", accent: "uk"}}
    - - user: "What's the opposite of 'ancient'?"
      - think: "Wanted: an antonym. The tools give origins, sounds and rhymes, which are different things. No tool fits."
        say: "The opposite is 'modern'."
    - - user: "Line 3 of my limerick ends in 'kettle'. I need a two-syllable word to chime with it."
      - think: "Wanted: two-syllable rhymes for kettle. word_rhymes gives that. One call."
        calls:
          - {name: word_rhymes, arguments: {word: "kettle", syllables: 2}}
    - - user: "Why on earth do we call it a salary?"
      - think: "Wanted: the origin of the word salary. word_etymology gives that. One call."
        calls:
          - {name: word_etymology, arguments: {word: "salary"}}
- domain: translation
  tools:
    translateText:
      description: "Translate a phrase into another language."
      parameters:
        text: {type: string, description: "The phrase."}
        target: {type: string, description: "Language name in English."}
        formal?: {type: boolean, description: "Polite register. Default false."}
  episodes:
    - - user: "Put 'Please take a seat' into Korean and into Polish, politely."
      - think: "Wanted: one phrase in Korean and Polish. translateText gives that, for one language at a time. Two calls."
        calls:
          - {name: translateText, arguments: {text: "Please take a seat", target: "Korean", formal: true}}
          - {name: translateText, arguments: {text: "Please take a seat", target: "Polish", formal: true}}
    - - user: "Translate 'the gate is locked' for my neighbour."
      - think: "Wanted: a translation. translateText gives that, but the target language is not given. I must ask."
        say: "Which language does your neighbour speak?"
    - - user: "Which language family does Hungarian belong to?"
      - think: "Wanted: Hungarian's language family. translateText translates phrases, a different thing. No tool fits."
        say: "Hungarian belongs to the Uralic family."
    - - user: "how would a Finn say \"see you tomorrow\""
      - think: "Wanted: a phrase in Finnish. translateText gives that. One call."
        calls:
          - {name: translateText, arguments: {text: "see you tomorrow", target: "Finnish"}}
- domain: personality
  tools:
    big_five_percentile:
      description: "Convert a raw Big Five trait score to a population percentile."
      parameters:
        trait: {type: string, enum: [openness, conscientiousness, extraversion, agreeableness, neuroticism], description: "The trait."}
        score: {type: integer, description: "Raw score, 10 to 50."}
        age?: {type: integer, description: "Compare with this age only."}
  episodes:
    - - user: "I'm 27 and got 41 on openness, 19 on extraversion. How do I compare with people my age?"
      - think: "Wanted: percentiles for two traits at age 27. big_five_percentile gives that, one trait at a time. Two calls."
        calls:
          - {name: big_five_percentile, arguments: {trait: "openness", score: 41, age: 27}}
          - {name: big_five_percentile, arguments: {trait: "extraversion", score: 19, age: 27}}
    - - user: "What percentile is a score of 34 on Raven's Matrices at age 40?"
      - think: "Wanted: a reasoning test percentile. big_five_percentile covers personality traits, another kind of test. No tool fits."
        say: "I only have norms for the Big Five traits."
    - - user: "Is 46 unusually high for neuroticism?"
      - think: "Wanted: where a neuroticism score of 46 ranks. big_five_percentile gives that. One call."
        calls:
          - {name: big_five_percentile, arguments: {trait: "neuroticism", score: 46}}
    - - user: "Will it rain in Ghent tomorrow?"
      - think: "Wanted: a weather forecast. big_five_percentile ranks personality scores, which is unrelated. No tool fits."
        say: "No tool here gives weather forecasts."
- domain: cognition_lab
  tools:
    signal_dprime:
      description: "Sensitivity d' in a detection task."
      parameters:
        hit_rate: {type: number, description: "As a fraction."}
        false_alarm_rate: {type: number, description: "As a fraction."}
    stroop_interference:
      description: "Size of the Stroop effect from mean reaction times."
      parameters:
        congruent: {type: integer, description: "In milliseconds."}
        incongruent: {type: integer, description: "In milliseconds."}
  episodes:
    - - user: "Participant 12 took 0.61 s when ink and word matched and 0.78 s when they clashed. How big is the effect?"
      - think: "Wanted: the Stroop effect. stroop_interference gives that, with times in milliseconds. One call."
        calls:
          - {name: stroop_interference, arguments: {congruent: 610, incongruent: 780}}
    - - user: "d' for three groups: hits were 90%, 75% and 62%, false alarms 10%, 20% and 31% respectively."
      - think: "Wanted: sensitivity for three groups. signal_dprime gives that, for one group at a time. Three calls."
        calls:
          - {name: signal_dprime, arguments: {hit_rate: 0.9, false_alarm_rate: 0.1}}
          - {name: signal_dprime, arguments: {hit_rate: 0.75, false_alarm_rate: 0.2}}
          - {name: signal_dprime, arguments: {hit_rate: 0.62, false_alarm_rate: 0.31}}
    - - user: "She spotted 84% of the real tones but also pressed on 7% of silent trials. How well does she discriminate?"
      - think: "Wanted: a listener's sensitivity. signal_dprime gives that, with rates as fractions. One call."
        calls:
          - {name: signal_dprime, arguments: {hit_rate: 0.84, false_alarm_rate: 0.07}}
    - - user: "Book the testing room for 2 pm."
      - think: "Wanted: a room booking. The tools only score experiments, which is unrelated. No tool fits."
        say: "No tool here can book a room."
- domain: poll_design
  tools:
    survey_sample_size:
      description: "Respondents needed for a given margin of error."
      parameters:
        margin: {type: number, description: "In percentage points."}
        confidence?: {type: number, description: "As a fraction. Default 0.95."}
        population?: {type: integer, description: "Size of the whole group."}
  episodes:
    - - user: "Our union has 8,400 members in 14 branches. How many must we ask to be within 3 points, 99% sure?"
      - think: "Wanted: the number of people to poll. survey_sample_size gives that. One call."
        calls:
          - {name: survey_sample_size, arguments: {margin: 3, confidence: 0.99, population: 8400}}
    - - user: "We already polled 640 of 12,000 residents. What's our margin of error at 95% confidence?"
      - think: "Wanted: the margin from a sample. survey_sample_size goes the other way, from margin to sample. No tool fits."
        say: "My tool finds a sample size from a margin, not a margin from a sample."
    - - user: "Respondents needed for ±2 points versus ±4.5?"
      - think: "Wanted: sample sizes for two margins. survey_sample_size gives that, for one margin at a time. Two calls."
        calls:
          - {name: survey_sample_size, arguments: {margin: 2}}
          - {name: survey_sample_size, arguments: {margin: 4.5}}
    - - user: "What is the largest ocean?"
      - think: "Wanted: a geography fact. survey_sample_size plans polls, which is unrelated. No tool fits."
        say: "The Pacific is the largest ocean."
- domain: questionnaires
  tools:
    addQuestion:
      description: "Add a multiple-choice question to a survey."
      parameters:
        surveyId: {type: string, description: "Survey id."}
        prompt: {type: string, description: "Question text."}
        choices: {type: array, items: {type: string}, description: "Answer options."}
        mandatory?: {type: boolean, description: "Default false."}
    closeSurvey:
      description: "Stop accepting responses."
      parameters:
        surveyId: {type: string, description: "Survey id."}
  episodes:
    - - user: "In SV-81 ask 'How do you commute?' with bus, bike and car. Nobody may skip it."
      - think: "Wanted: one mandatory question added. addQuestion does that, and takes all the choices at once. One call."
        calls:
          - {name: addQuestion, arguments: {surveyId: "SV-81", prompt: "How do you commute?", choices: ["bus", "bike", "car"], mandatory: true}}
    - - user: "We have enough answers. Shut SV-12, SV-15 and SV-40."
      - think: "Wanted: three surveys closed. closeSurvey does that, for one survey at a time. Three calls."
        calls:
          - {name: closeSurvey, arguments: {surveyId: "SV-12"}}
          - {name: closeSurvey, arguments: {surveyId: "SV-15"}}
          - {name: closeSurvey, arguments: {surveyId: "SV-40"}}
    - - user: "Reopen SV-33 for late responders."
      - think: "Wanted: a survey reopened. closeSurvey does the opposite. No tool fits."
        say: "I can close a survey, but not reopen one."
    - - user: "Add 'Would you come again?' with Yes and No."
      - think: "Wanted: a question added. addQuestion does that, but the survey id is not given. I must ask."
        say: "What is the id of the survey?"
- domain: grades
  tools:
    gpa_weighted:
      description: "Grade point average of one set of courses."
      parameters:
        grades: {type: array, items: {type: string}, description: "Letter grades."}
        credits: {type: array, items: {type: integer}, description: "Credits, in the same order."}
  episodes:
    - - user: "I got an A- in chemistry (4 credits), B+ in Latin (3) and C in drama (2). Where does that leave my average?"
      - think: "Wanted: one grade point average. gpa_weighted gives that, and takes all the courses at once. One call."
        calls:
          - {name: gpa_weighted, arguments: {grades: ["A-", "B+", "C"], credits: [4, 3, 2]}}
    - - user: "Ines has A and B, Tom has B- and A. Both took a 5-credit and then a 3-credit course. GPA for each?"
      - think: "Wanted: averages for Ines and Tom. gpa_weighted gives that, for one student at a time. Two calls."
        calls:
          - {name: gpa_weighted, arguments: {grades: ["A", "B"], credits: [5, 3]}}
          - {name: gpa_weighted, arguments: {grades: ["B-", "A"], credits: [5, 3]}}
    - - user: "What will tuition be for courses of 4, 4 and 3 credits?"
      - think: "Wanted: the cost of tuition. gpa_weighted gives a grade average, a different thing. No tool fits."
        say: "No tool here gives tuition costs."
    - - user: "Play some jazz."
      - think: "Wanted: music played. gpa_weighted averages grades, which is unrelated. No tool fits."
        say: "No tool here can play music."
- domain: campus
  system: "You are the student help desk at Northfield College."
  tools:
    course_enrol:
      description: "Register a student for a course."
      parameters:
        student_no: {type: integer, description: "Student number."}
        course: {type: string, description: "Course code."}
        audit?: {type: boolean, description: "Attend without credit. Default false."}
    course_prerequisites:
      description: "Courses that must be passed first."
      parameters:
        course: {type: string, description: "Course code."}
    office_hours:
      description: "When a lecturer sees students."
      parameters:
        lecturer: {type: string, description: "Surname only."}
    transcript_request:
      description: "Order official transcripts."
      parameters:
        student_no: {type: integer, description: "Student number."}
        copies?: {type: integer, description: "Default 1."}
  episodes:
    - - user: "Student 550912 here. Put me in HIS210, and in PHI101 too but that one just to sit in, no credit."
      - think: "Wanted: two enrolments, the second as an audit. course_enrol does that, one course at a time. Two calls."
        calls:
          - {name: course_enrol, arguments: {student_no: 550912, course: "HIS210"}}
          - {name: course_enrol, arguments: {student_no: 550912, course: "PHI101", audit: true}}
    - - user: "When can I drop in on Dr Nakamura?"
      - think: "Wanted: when Nakamura sees students. office_hours gives that. One call."
        calls:
          - {name: office_hours, arguments: {lecturer: "Nakamura"}}
    - - user: "Which textbook do I need for ECO305?"
      - think: "Wanted: a course's textbook. course_prerequisites gives the courses needed first, a different thing. No tool fits."
        say: "No tool here lists course textbooks."
    - - user: "What do I have to take before LIN340? Also send three transcripts for 771204."
      - think: "Wanted: prerequisites and a transcript order. course_prerequisites and transcript_request do those. Two calls."
        calls:
          - {name: course_prerequisites, arguments: {course: "LIN340"}}
          - {name: transcript_request, arguments: {student_no: 771204, copies: 3}}
- domain: worksheets
  tools:
    make_worksheet:
      description: "Generate a printable practice sheet for pupils."
      parameters:
        topic: {type: string, description: "What to practise."}
        grade: {type: integer, description: "School grade."}
        questions?: {type: integer, description: "Default 10."}
        answer_key?: {type: boolean, description: "Default true."}
  episodes:
    - - user: "My fourth graders need a dozen exercises on apostrophes. Leave the solutions off."
      - think: "Wanted: a practice sheet on apostrophes, without answers. make_worksheet gives that. One call."
        calls:
          - {name: make_worksheet, arguments: {topic: "apostrophes", grade: 4, questions: 12, answer_key: false}}
    - - user: "Mark the 28 grade 6 worksheets on volcanoes that I collected."
      - think: "Wanted: pupils' work marked. make_worksheet creates new sheets, a different thing. No tool fits."
        say: "I can create worksheets, but not mark them."
    - - user: "A sheet on map reading for grade 3. Another for grade 5, with 20 questions."
      - think: "Wanted: map reading sheets for two grades. make_worksheet gives that, one sheet at a time. Two calls."
        calls:
          - {name: make_worksheet, arguments: {topic: "map reading", grade: 3}}
          - {name: make_worksheet, arguments: {topic: "map reading", grade: 5, questions: 20}}
    - - user: "How long do I roast a 2 kg chicken in my air fryer?"
      - think: "Wanted: a cooking time. make_worksheet creates school exercises, which is unrelated. No tool fits."
        say: "No tool here gives cooking times."
- domain: art_auctions
  tools:
    painting_sale_history:
      description: "Past auction prices of a painting."
      parameters:
        title: {type: string, description: "Title of the work."}
        artist?: {type: string, description: "Painter."}
        currency?: {type: string, description: "ISO code. Default USD."}
  episodes:
    - - user: "What technique did Munch use for The Scream?"
      - think: "Wanted: a painting's technique. painting_sale_history gives its auction prices, a different thing. No tool fits."
        say: "I can look up its auction prices, but not its technique."
    - - user: "What has Monet's Meules fetched under the hammer, in Swiss francs?"
      - think: "Wanted: auction prices for Meules. painting_sale_history gives that. One call."
        calls:
          - {name: painting_sale_history, arguments: {title: "Meules", artist: "Monet", currency: "CHF"}}
    - - user: "Sale records in euros for Salvator Mundi and for Lady with a Fan by Klimt."
      - think: "Wanted: sale prices of two paintings. painting_sale_history gives that, for one work at a time. Two calls."
        calls:
          - {name: painting_sale_history, arguments: {title: "Salvator Mundi", currency: "EUR"}}
          - {name: painting_sale_history, arguments: {title: "Lady with a Fan", artist: "Klimt", currency: "EUR"}}
    - - user: "Did Nafea Faa Ipoipo ever go to the highest bidder, and for what?"
      - think: "Wanted: a painting's auction record. painting_sale_history gives that. One call."
        calls:
          - {name: painting_sale_history, arguments: {title: "Nafea Faa Ipoipo"}}
- domain: painters_studio
  tools:
    pigment_lightfastness:
      description: "How well a pigment resists fading."
      parameters:
        pigment: {type: string, description: "Pigment name."}
        medium?: {type: string, enum: [oil, watercolour, acrylic], description: "Default oil."}
    order_canvas:
      description: "Order stretched canvases of one size."
      parameters:
        size: {type: object, properties: {width: {type: number}, height: {type: number}}, required: [width, height], description: "In centimetres."}
        fabric?: {type: string, enum: [cotton, linen], description: "Default cotton."}
        quantity?: {type: integer, description: "Default 1."}
  episodes:
    - - user: "Get me three linen ones, 1.2 m wide and 80 cm high."
      - think: "Wanted: three canvases of one size. order_canvas does that, with a quantity and sizes in centimetres. One call."
        calls:
          - {name: order_canvas, arguments: {size: {width: 120, height: 80}, fabric: "linen", quantity: 3}}
    - - user: "Will my watercolours last in a sunny room? I used opera rose and aureolin."
      - think: "Wanted: fade resistance of two pigments. pigment_lightfastness gives that, for one pigment at a time. Two calls."
        calls:
          - {name: pigment_lightfastness, arguments: {pigment: "opera rose", medium: "watercolour"}}
          - {name: pigment_lightfastness, arguments: {pigment: "aureolin", medium: "watercolour"}}
    - - user: "Is lead white oil paint poisonous?"
      - think: "Wanted: a pigment's toxicity. pigment_lightfastness gives its resistance to fading, a different thing. No tool fits."
        say: "Yes, lead white is toxic if swallowed or inhaled."
    - - user: "Order two cotton canvases."
      - think: "Wanted: two canvases. order_canvas does that, but the size is not given. I must ask."
        say: "What width and height should they be?"
- domain: foundry
  tools:
    casting_metal_weight:
      description: "Metal needed to cast a sculpture from its wax model."
      parameters:
        wax_grams: {type: number, description: "Weight of the wax, in grams."}
        metal: {type: string, enum: [bronze, silver, aluminium], description: "Casting metal."}
  episodes:
    - - user: "My wax hare is 30 cm tall and weighs 1.4 kg. How much bronze should I melt?"
      - think: "Wanted: the bronze for a casting. casting_metal_weight gives that, with the wax in grams. One call."
        calls:
          - {name: casting_metal_weight, arguments: {wax_grams: 1400, metal: "bronze"}}
    - - user: "Two waxes, 85 g and 240 g. Metal required for each, in silver and in bronze?"
      - think: "Wanted: two models in two metals. casting_metal_weight gives that, one pair at a time. Four calls."
        calls:
          - {name: casting_metal_weight, arguments: {wax_grams: 85, metal: "silver"}}
          - {name: casting_metal_weight, arguments: {wax_grams: 85, metal: "bronze"}}
          - {name: casting_metal_weight, arguments: {wax_grams: 240, metal: "silver"}}
          - {name: casting_metal_weight, arguments: {wax_grams: 240, metal: "bronze"}}
    - - user: "How long must a bronze from a 600 g wax cool before I break the mould?"
      - think: "Wanted: a cooling time. casting_metal_weight gives the amount of metal, a different thing. No tool fits."
        say: "No tool here gives cooling times."
    - - user: "Who won last night's hockey game?"
      - think: "Wanted: a hockey result. casting_metal_weight plans castings, which is unrelated. No tool fits."
        say: "No tool here gives sports results."
- domain: public_sculpture
  tools:
    statues_in_city:
      description: "Outdoor sculptures on show in a city."
      parameters:
        city: {type: string, description: "City name."}
        sculptor?: {type: string, description: "Only by this artist."}
        material?: {type: string, description: "Only of this material."}
    walking_route:
      description: "Directions on foot between two landmarks."
      parameters:
        start: {type: string, description: "Starting point."}
        end: {type: string, description: "Destination."}
  episodes:
    - - user: "I have a free afternoon in Barcelona. Anything by Botero out in the streets?"
      - think: "Wanted: Botero's outdoor works in Barcelona. statues_in_city gives that. One call."
        calls:
          - {name: statues_in_city, arguments: {city: "Barcelona", sculptor: "Botero"}}
    - - user: "Granite figures in Oslo, please, and likewise Helsinki."
      - think: "Wanted: granite sculptures in Oslo and Helsinki. statues_in_city gives that, one city at a time. Two calls."
        calls:
          - {name: statues_in_city, arguments: {city: "Oslo", material: "granite"}}
          - {name: statues_in_city, arguments: {city: "Helsinki", material: "granite"}}
    - - user: "Commission a marble bust of my grandfather from someone in Turin."
      - think: "Wanted: a new bust commissioned. statues_in_city lists existing sculptures, a different thing. No tool fits."
        say: "No tool here can commission a sculpture."
    - - user: "How do I stroll over to Trevi Fountain from Piazza Navona?"
      - think: "Wanted: the way on foot from Piazza Navona. walking_route gives that. One call."
        calls:
          - {name: walking_route, arguments: {start: "Piazza Navona", end: "Trevi Fountain"}}
- domain: stairs
  tools:
    design_staircase:
      description: "Number and size of steps for a straight stair."
      parameters:
        total_rise: {type: number, description: "Floor to floor, in metres."}
        max_riser?: {type: integer, description: "In millimetres. Default 190."}
  episodes:
    - - user: "The loft is 275 cm above the landing. Gran wants no step over 17 cm. How many will there be?"
      - think: "Wanted: the steps for a stair. design_staircase gives that, with rise in metres and riser in millimetres. One call."
        calls:
          - {name: design_staircase, arguments: {total_rise: 2.75, max_riser: 170}}
    - - user: "What load can an oak stair with a 3 m rise carry?"
      - think: "Wanted: a stair's load capacity. design_staircase gives step sizes, a different thing. No tool fits."
        say: "No tool here works out structural loads."
    - - user: "Lay out flights for storeys of 2.6, 3.1 and 3.45 m."
      - think: "Wanted: stairs for three storey heights. design_staircase gives that, one flight at a time. Three calls."
        calls:
          - {name: design_staircase, arguments: {total_rise: 2.6}}
          - {name: design_staircase, arguments: {total_rise: 3.1}}
          - {name: design_staircase, arguments: {total_rise: 3.45}}
    - - user: "Who wrote Middlemarch?"
      - think: "Wanted: a novel's author. design_staircase lays out steps, which is unrelated. No tool fits."
        say: "George Eliot wrote it."
- domain: buildings
  tools:
    getBuildingFacts:
      description: "Selected facts about a notable building."
      parameters:
        building: {type: string, description: "Its name."}
        fields: {type: array, items: {type: string, enum: [architect, height, style, completed]}, description: "Facts wanted."}
    listWorksByArchitect:
      description: "Buildings that an architect designed."
      parameters:
        architect: {type: string, description: "Full name."}
        includeUnbuilt?: {type: boolean, description: "Default false."}
  episodes:
    - - user: "Who designed Turning Torso, how tall is it, and when was it finished?"
      - think: "Wanted: three facts about one building. getBuildingFacts gives that, and takes all the fields at once. One call."
        calls:
          - {name: getBuildingFacts, arguments: {building: "Turning Torso", fields: ["architect", "height", "completed"]}}
    - - user: "Which is taller, Taipei 101 or Lotte World Tower?"
      - think: "Wanted: the heights of two towers. getBuildingFacts gives that, for one building at a time. Two calls."
        calls:
          - {name: getBuildingFacts, arguments: {building: "Taipei 101", fields: ["height"]}}
          - {name: getBuildingFacts, arguments: {building: "Lotte World Tower", fields: ["height"]}}
    - - user: "What's the office rent in the Chrysler Building?"
      - think: "Wanted: a building's rent. getBuildingFacts gives only architect, height, style and completion. No tool fits."
        say: "No tool here gives office rents."
    - - user: "Show everything by Zaha Hadid and by Louis Kahn, even projects that stayed on paper."
      - think: "Wanted: two architects' works, unbuilt ones included. listWorksByArchitect gives that, one architect at a time. Two calls."
        calls:
          - {name: listWorksByArchitect, arguments: {architect: "Zaha Hadid", includeUnbuilt: true}}
          - {name: listWorksByArchitect, arguments: {architect: "Louis Kahn", includeUnbuilt: true}}
- domain: lending_library
  system: "Help readers of the county library with their loans."
  tools:
    place_hold:
      description: "Reserve a book for collection."
      parameters:
        title: {type: string, description: "Book title."}
        branch: {type: string, description: "Pickup branch."}
        format?: {type: string, enum: [print, large_print, audio], description: "Default print."}
    renew_loans:
      description: "Extend borrowed items."
      parameters:
        barcodes: {type: array, items: {type: string}, description: "Item barcodes."}
  episodes:
    - - user: "I need longer with B00417, B09233 and B11580."
      - think: "Wanted: three loans extended. renew_loans does that, and takes the whole list. One call."
        calls:
          - {name: renew_loans, arguments: {barcodes: ["B00417", "B09233", "B11580"]}}
    - - user: "Set aside Piranesi and Wolf Hall at Eastgate, both as audiobooks."
      - think: "Wanted: two audiobooks reserved at Eastgate. place_hold does that, for one title at a time. Two calls."
        calls:
          - {name: place_hold, arguments: {title: "Piranesi", branch: "Eastgate", format: "audio"}}
          - {name: place_hold, arguments: {title: "Wolf Hall", branch: "Eastgate", format: "audio"}}
    - - user: "Reserve Beloved in large print."
      - think: "Wanted: a book reserved. place_hold does that, but the branch is not given. I must ask."
        say: "At which branch would you like to collect it?"
    - - user: "Keep B07761 out a bit longer, and save me Dracula at Riverside."
      - think: "Wanted: a loan extended and a book reserved. renew_loans and place_hold do those. Two calls."
        calls:
          - {name: renew_loans, arguments: {barcodes: ["B07761"]}}
          - {name: place_hold, arguments: {title: "Dracula", branch: "Riverside"}}
- domain: citations
  tools:
    cite_book:
      description: "Format a bibliography entry from an ISBN."
      parameters:
        isbn: {type: string, description: "Digits only."}
        style?: {type: string, enum: [apa, mla, chicago], description: "Default apa."}
  episodes:
    - - user: "How many pages has ISBN 9780141439518?"
      - think: "Wanted: a book's page count. cite_book gives a bibliography entry, a different thing. No tool fits."
        say: "I can format a citation for it, but not find its page count."
    - - user: "I need 978-0-19-953556-9 for my reference list."
      - think: "Wanted: a reference for a book. cite_book gives that, from the digits only. One call."
        calls:
          - {name: cite_book, arguments: {isbn: "9780199535569"}}
    - - user: "One journal wants MLA, the other Chicago. Do 9780679720201 both ways."
      - think: "Wanted: one book cited in two styles. cite_book gives that, one style at a time. Two calls."
        calls:
          - {name: cite_book, arguments: {isbn: "9780679720201", style: "mla"}}
          - {name: cite_book, arguments: {isbn: "9780679720201", style: "chicago"}}
    - - user: "Dim the bedroom lights."
      - think: "Wanted: lights dimmed. cite_book formats references, which is unrelated. No tool fits."
        say: "No tool here controls lights."
- domain: headlines
  tools:
    news_latest:
      description: "Recent news articles on a subject."
      parameters:
        subject: {type: string, description: "Keywords."}
        days?: {type: integer, description: "How far back. Default 1."}
        outlets?: {type: array, items: {type: string}, description: "Only these publishers."}
  episodes:
    - - user: "What have Reuters and Le Monde been saying about lithium mining this past week?"
      - think: "Wanted: a week's coverage of lithium mining. news_latest gives that, and takes both outlets at once. One call."
        calls:
          - {name: news_latest, arguments: {subject: "lithium mining", days: 7, outlets: ["Reuters", "Le Monde"]}}
    - - user: "Catch me up on two stories from the last 3 days: rail strikes, and coral bleaching."
      - think: "Wanted: news on two separate subjects. news_latest gives that, one subject at a time. Two calls."
        calls:
          - {name: news_latest, arguments: {subject: "rail strikes", days: 3}}
          - {name: news_latest, arguments: {subject: "coral bleaching", days: 3}}
    - - user: "Cancel my subscription to The Guardian."
      - think: "Wanted: a subscription cancelled. news_latest finds articles, a different thing. No tool fits."
        say: "No tool here can cancel a subscription."
    - - user: "How many sides has a hexagon?"
      - think: "Wanted: a geometry fact. news_latest finds articles, which is unrelated. No tool fits."
        say: "A hexagon has six sides."
- domain: newspaper_archive
  tools:
    front_page_scan:
      description: "Image of a newspaper's front page on a past date."
      parameters:
        paper: {type: string, description: "Newspaper title."}
        date: {type: string, description: "DD/MM/YYYY."}
    obituary_search:
      description: "Find published death notices."
      parameters:
        surname: {type: string, description: "Family name."}
        year_from?: {type: integer, description: "First year."}
        year_to?: {type: integer, description: "Last year."}
  episodes:
    - - user: "Dad was born on July 21, 1969. I'd love to frame that day's cover of The Times, and of Le Figaro."
      - think: "Wanted: two papers' front pages for one date. front_page_scan gives that, one paper at a time. Two calls."
        calls:
          - {name: front_page_scan, arguments: {paper: "The Times", date: "21/07/1969"}}
          - {name: front_page_scan, arguments: {paper: "Le Figaro", date: "21/07/1969"}}
    - - user: "An ancestor named Pellow passed away between 1921 and 1926. Was anything printed?"
      - think: "Wanted: a death notice for Pellow. obituary_search gives that. One call."
        calls:
          - {name: obituary_search, arguments: {surname: "Pellow", year_from: 1921, year_to: 1926}}
    - - user: "Find wedding announcements for Haldane from 1950 to 1955."
      - think: "Wanted: wedding announcements. obituary_search finds death notices, another kind of notice. No tool fits."
        say: "I can search death notices, but not wedding announcements."
    - - user: "Get me a taxi to the station."
      - think: "Wanted: a taxi. The tools search old newspapers, which is unrelated. No tool fits."
        say: "No tool here can book a taxi."
- domain: old_money
  tools:
    historic_purchasing_power:
      description: "What a past sum of money is worth in a later year."
      parameters:
        amount: {type: number, description: "The original sum."}
        currency: {type: string, description: "ISO currency code."}
        year: {type: integer, description: "Original year."}
        to_year?: {type: integer, description: "Default is the present."}
  episodes:
    - - user: "Mr Darcy had £10,000 a year in 1813. How rich is that now?"
      - think: "Wanted: the present worth of an 1813 sum. historic_purchasing_power gives that. One call."
        calls:
          - {name: historic_purchasing_power, arguments: {amount: 10000, currency: "GBP", year: 1813}}
    - - user: "Express $5 from 1914 and 75 cents from 1950 in 2000 dollars."
      - think: "Wanted: two old sums in the money of 2000. historic_purchasing_power gives that, one sum at a time. Two calls."
        calls:
          - {name: historic_purchasing_power, arguments: {amount: 5, currency: "USD", year: 1914, to_year: 2000}}
          - {name: historic_purchasing_power, arguments: {amount: 0.75, currency: "USD", year: 1950, to_year: 2000}}
    - - user: "How many yen did 100 dollars buy in 1985?"
      - think: "Wanted: a past exchange rate. historic_purchasing_power compares years within one currency, a different thing. No tool fits."
        say: "No tool here gives exchange rates between currencies."
    - - user: "Why is my basil wilting?"
      - think: "Wanted: a plant diagnosis. historic_purchasing_power revalues old money, which is unrelated. No tool fits."
        say: "No tool here can diagnose a plant."
- domain: diplomacy
  system: "You support researchers in international relations. Prefer sources to memory."
  tools:
    treaty_parties:
      description: "States that have ratified a treaty."
      parameters:
        treaty: {type: string, description: "Treaty name."}
    constitution_article:
      description: "Text of one article of a national constitution."
      parameters:
        country: {type: string, description: "Country name."}
        article: {type: integer, description: "Article number."}
  episodes:
    - - user: "Is Brazil bound by the Ottawa Convention?"
      - think: "Wanted: whether Brazil ratified the Ottawa Convention. treaty_parties gives the states that did. One call."
        calls:
          - {name: treaty_parties, arguments: {treaty: "Ottawa Convention"}}
    - - user: "Quote Japan's Article 9, Italy's Article 11 and Costa Rica's Article 12."
      - think: "Wanted: articles from three constitutions. constitution_article gives that, one article at a time. Three calls."
        calls:
          - {name: constitution_article, arguments: {country: "Japan", article: 9}}
          - {name: constitution_article, arguments: {country: "Italy", article: 11}}
          - {name: constitution_article, arguments: {country: "Costa Rica", article: 12}}
    - - user: "Give me the wording of Article 4 of the Antarctic Treaty."
      - think: "Wanted: a treaty's text. treaty_parties lists states and constitution_article covers only constitutions. No tool fits."
        say: "I can quote constitutions, but not treaties."
    - - user: "Suggest running shoes for flat feet."
      - think: "Wanted: advice on shoes. The tools cover treaties and constitutions, which is unrelated. No tool fits."
        say: "No tool here can recommend shoes."
- domain: poetry
  tools:
    scan_metre:
      description: "Mark the stresses of a line of verse and name its metre."
      parameters:
        line: {type: string, description: "One line of verse."}
  episodes:
    - - user: "Is 'The curfew tolls the knell of parting day' iambic?"
      - think: "Wanted: the metre of a line. scan_metre gives that. One call."
        calls:
          - {name: scan_metre, arguments: {line: "The curfew tolls the knell of parting day"}}
    - - user: "Who wrote 'Shall I compare thee to a summer's day'?"
      - think: "Wanted: a line's author. scan_metre gives its rhythm, a different thing. No tool fits."
        say: "William Shakespeare wrote it."
    - - user: "Where do the beats fall in 'Half a league onward'? And in 'Tyger Tyger, burning bright'?"
      - think: "Wanted: the stresses of two lines. scan_metre gives that, for one line at a time. Two calls."
        calls:
          - {name: scan_metre, arguments: {line: "Half a league onward"}}
          - {name: scan_metre, arguments: {line: "Tyger Tyger, burning bright"}}
    - - user: "What's the chemical symbol for tin?"
      - think: "Wanted: a chemistry fact. scan_metre analyses verse, which is unrelated. No tool fits."
        say: "The symbol for tin is Sn."
- domain: census
  tools:
    census_language_speakers:
      description: "How many residents of a region speak a language."
      parameters:
        language: {type: string, description: "Language name."}
        region: {type: string, description: "Region name."}
        year?: {type: integer, description: "Census year. Default latest."}
  episodes:
    - - user: "Did Welsh grow in Gwynedd between the 2011 and 2021 counts?"
      - think: "Wanted: Welsh speakers in Gwynedd in two years. census_language_speakers gives that, one year at a time. Two calls."
        calls:
          - {name: census_language_speakers, arguments: {language: "Welsh", region: "Gwynedd", year: 2011}}
          - {name: census_language_speakers, arguments: {language: "Welsh", region: "Gwynedd", year: 2021}}
    - - user: "Find me a Basque teacher in Navarre."
      - think: "Wanted: a language teacher. census_language_speakers counts speakers, a different thing. No tool fits."
        say: "No tool here can find a teacher."
    - - user: "We're printing 5,000 leaflets for Manitoba. How big is the Tagalog-speaking audience there?"
      - think: "Wanted: the number of Tagalog speakers in Manitoba. census_language_speakers gives that. One call."
        calls:
          - {name: census_language_speakers, arguments: {language: "Tagalog", region: "Manitoba"}}
    - - user: "Speaker numbers for Quechua in Cusco and Aymara in Puno."
      - think: "Wanted: counts for two languages, each in its region. census_language_speakers gives that, one pair at a time. Two calls."
        calls:
          - {name: census_language_speakers, arguments: {language: "Quechua", region: "Cusco"}}
          - {name: census_language_speakers, arguments: {language: "Aymara", region: "Puno"}}
