# Entries as people write them, from which the generated lists are made. They are model-written.
# The reader is tuned on the first half. Once a failure in the second half has been studied, write new entries for it.
tuning:
  titles: |
    Jaws
    Alien
    The Silence of the Lambs
    The Lord of the Rings
    Stop, Thief
    Go West, Young Man
    Eat, Pray, Love
    Run, Lola, Run
    Tinker, Tailor, Soldier, Spy
    Planes, Trains and Automobiles
    Mission: Impossible
    Alien: Covenant
    Ben Hur
    Casablanca
    Tora, Tora
    I, Robot
    Hello, Dolly!
    Monsters, Inc.
    Star Wars: A New Hope
    Kill Bill: Volume One
    The Good, the Bad and the Ugly
    The Lion, the Witch and the Wardrobe
    One Flew Over the Cuckoo's Nest
    Close Encounters of the Third Kind
    Blade Runner - The Final Cut
    Apocalypse Now - Redux
    Singin' in the Rain
    It's a Wonderful Life
    Spider-Man
    Wall-E
    Who Framed Roger Rabbit?
    O Brother, Where Art Thou?
    Goodbye, Mr. Chips
    Dr. No
    Famous Last Words
    Words and Music
    Clue
    The Answer
    Raiders of the Lost Ark
    Gone with the Wind
    Up
    Heat
    Girl, Interrupted
    Crazy, Stupid, Love
    Thor: Ragnarok
    Tron: Legacy
    Birdman (or Ignorance)
    Everything I Do (I Do It for You)
    Face/Off
    Frost/Nixon
    The Wind in the Willows
    A Tale of Two Cities
    Matilda
    Frankenstein; or, The Modern Prometheus
    Moby-Dick; or, The Whale
    Emma
    Love, Simon
    Good Morning, Vietnam
    The Hobbit
    Black Beauty
    To Kill a Mockingbird
    Charlie and the Chocolate Factory
    Leon – The Professional
    Borat – The Movie
    Schindler's List
    Twelve Angry Men
    Vertigo
    Psycho
    The Sound of Music
    West Side Story
    Rocky
    Amadeus
    Gladiator
    Frozen
    Paddington
    Middlemarch
    The Cat in the Hat
    The Catcher in the Rye
    Around the World in Eighty Days
    Alice's Adventures in Wonderland
    Sense and Sensibility
    Some Like It Hot
    Oh, Mr Porter!
    Cry, the Beloved Country
    Absalom, Absalom!
    Three Colours: Blue
    Captain America: Civil War
    Pirates of the Caribbean: Dead Man's Chest
    Me, Myself and Irene
    Sex, Lies, and Videotape
    Bye Bye, Birdie
    Mamma Mia! Here We Go Again
    Top Gun - Maverick
    The Meaning of Life
    Three Little Words
    The Question
    Victor/Victoria
    (I Can't Get No) Satisfaction
    Twelfth Night; or, What You Will
    X-Men
    What's Up, Doc?
    North by Northwest
  sayings: |
    Easy come, easy go
    Waste not, want not
    A stitch in time saves nine
    Too many cooks spoil the broth
    First come, first served
    No pain, no gain
    Look before you leap.
    Time is money.
    once bitten, twice shy
    out of sight, out of mind
    Veni, vidi, vici
    Ready, steady, go
    Man proposes; God disposes
    To err is human; to forgive, divine
    Rule one: never panic
    Remember: less is more
    break a leg
    spill the beans
    The early bird catches the worm.
    Every cloud has a silver lining.
    Like father, like son
    Finders keepers, losers weepers
    Keep calm - and carry on
    Haste makes waste - so slow down
    better late than never
    let sleeping dogs lie
    When in Rome, do as the Romans do
    If the cap fits, wear it
    Practice makes perfect
    Honesty is the best policy
    Hook, line and sinker
    Lock, stock and barrel
    Where there's a will, there's a way
    Nothing ventured, nothing gained
    piece of cake
    under the weather
    All that glitters is not gold
    Birds of a feather flock together
    Look, no hands
    Hello, stranger
    Still waters run deep.
    Actions speak louder than words.
    the last straw
    a blessing in disguise
    Two heads are better than one
    You can't judge a book by its cover
    Live and learn
    Forgive and forget
    Here today, gone tomorrow
    More haste, less speed
    barking up the wrong tree
    it never rains but it pours
    Fortune favours the brave
    Good things come to those who wait
    A friend in need is a friend indeed.
    Many hands make light work.
    cold feet
    last word
    Seeing is believing
    Love is blind
    Red sky at night, shepherd's delight
    Out of the frying pan, into the fire
    Marry in haste, repent at leisure
    easy does it
    Garbage in, garbage out
    Spare the rod, spoil the child
    United we stand; divided we fall
    Warning: wet paint
    Stop, look and listen
    hit the nail on the head
    Rome wasn't built in a day.
    Beggars can't be choosers.
    A rolling stone gathers no moss
    Don't count your chickens before they hatch
    once in a blue moon
    call it a day
    Let bygones be bygones
    Finders, keepers
    Cheer up - it may never happen
    In for a penny, in for a pound
    Blood, sweat and tears
    The more, the merrier
    no news is good news
    Charity begins at home
    Better safe than sorry.
    a word to the wise
    Great minds think alike
    Curiosity killed the cat
    if at first you don't succeed, try again
    Silence is golden
    An apple a day keeps the doctor away
    Home, sweet home
  places: |
    Paris, Texas
    London, Ontario
    New York
    San Marino
    Rome
    Oslo
    Athens, Georgia
    Perth, Scotland
    Washington, D.C.
    St. Louis, Missouri
    Stratford-upon-Avon
    Stoke-on-Trent
    São Paulo
    Zürich
    Rio de Janeiro
    Isle of Man
    Portland, Oregon
    Salem, Massachusetts
    Congo (Brazzaville)
    Frankfurt (Oder)
    Cairo
    Lima
    The Hague
    The Gambia
    Cape Town, South Africa
    Santa Fe, New Mexico
    Trinidad and Tobago
    Antigua and Barbuda
    Mount Everest
    Lake Victoria
    Nairobi
    Kyoto
    Cork, Ireland
    Nice, France
    Land's End
    Martha's Vineyard
    Great Barrier Reef
    Gulf of Mexico
    Victoria
    Florence
    Buenos Aires
    Hong Kong
    Kingston, Jamaica
    Moscow, Idaho
    Sahara
    Andes
    Papua New Guinea
    Sri Lanka
    Dublin
    Vienna
    Valley of the Kings
    Statue of Liberty
    Reykjavik
    Lisbon
    Baden-Baden
    Bora Bora
    Hyde Park, London
    Times Square, New York
    Fiji
    Malta
    Dallas, Texas
    Lyon, France
    Sydney, Australia
    Newcastle upon Tyne
    Los Angeles
    Cambridge, Massachusetts
    Oxford
    Madrid
    Bogotá
    Kraków
    New Delhi
    St. Petersburg
    Aix-en-Provence
    Sierra Leone
    Costa Rica
    The Bahamas
    Bosnia and Herzegovina
    Georgia (country)
    Niagara Falls
    Bay of Bengal
    Tower of London
    Salt Lake City, Utah
    Tokyo
    Peru
    King's Cross
    Auckland, New Zealand
    Timbuktu
    Cape of Good Hope
    Kuala Lumpur
    Iceland
    Venice, Italy
    Loch Ness
  # A word, and its hint as a dictionary would begin it. Several of the words are also headings.
  words: |
    answer = a reply
    word = a unit of language
    term = part of the school year
    phrase = a few words that go together
    English = the language of England
    French = the language of France
    title = a name
    clue = something that helps you to guess
    category = a class, group or kind
    puzzle = a game that tests the mind
    subject = what a lesson is about
    question = what you ask
    hint = a small, helpful sign
    definition = what a word means
    place = somewhere
    thing = an object
    because = for the reason that
    people = men, women and children
    said = spoke
    where = in which place
    friend = someone you like
    school = where children learn
    beautiful = very pretty
    Wednesday = the day after Tuesday
    February = the second month
    eight = one more than seven
    weight = how heavy something is
    island = land with water all round it
    knight = a soldier in armour
    rhythm = a regular beat
    big = large, huge, vast
    small = little, tiny, minute
    owl = night bird
    yak = hairy ox
    ice cream = a cold, sweet food
    sea lion = an animal with flippers
    x-ray = a picture of your bones
    yo-yo = a toy that goes up and down
    don't = do not
    o'clock = said after the hour
    café = a place that sells coffee
    naïve = too ready to trust
    separate = apart; not joined
    necessary = needed; essential
    believe = to think that it is true
    receive = to get
    calendar = a chart of days, weeks and months
    library = a room full of books
    although = even though
    enough = as much as is needed
    give up = to stop trying
    look after = to take care of
    number = a figure such as one or two
    name = what you are called
    theme = the main idea
    topic = what you talk about
    guard = to keep safe
    heart = it pumps your blood
    quarter = one of four equal parts
    century = a hundred years
    list = things written one below another
    spelling = the order of the letters
    volcano = a mountain that erupts
    glacier = a slow river of ice
    answer = what you say to a question
    meaning = what is meant
    Spanish = the language of Spain
    example = one that shows the rule
    note = a short letter
    level = flat and even
    code = a secret way of writing
    person = a man, woman or child
    accident = something that happens by chance
    address = where you live
    bicycle = it has two wheels
    breath = air that you take in
    busy = having a lot to do
    caught = did catch
    circle = a round shape
    different = not the same
    early = before the usual time
    famous = well known
    grammar = the rules of a language
    July = the month after June
    knowledge = what you know
    medicine = it makes you well
    naughty = badly behaved
    ordinary = plain, usual, normal
    perhaps = maybe
    promise = to give your word
    straight = not bent; direct
    thank you = said when you are grateful
    twenty-one = one more than twenty
    won't = will not
    piñata = a toy full of sweets
    weird = odd
  vocabulary: |
    Hund = dog
    Katze = cat
    der Tisch = the table
    die Lampe = the lamp
    laufen = to run
    essen = to eat
    Taxi = taxi
    Hotel = hotel
    die Gabel, -n = fork
    das Jahr, -e = year
    gato = cat
    perro = dog
    el año = the year
    la niña = the girl
    buenos días = good morning
    por favor = please
    grande = big, large
    rápido = quick, fast
    palabra = word
    respuesta = answer
    maison = house
    école = school
    s'il vous plaît = please
    au revoir = goodbye
    pomme de terre = potato
    arc-en-ciel = rainbow
    Montag = Monday
    enero = January
    tasso = badger
    gatto = tomcat
    Apfel = apple
    Brot = bread
    hablar = to speak
    vivir = to live
    rouge = red
    vert = green
    Wasser = water
    Feuer = fire
    la mesa = the desk
    el libro = the book
    chien = hound
    oiseau = bird
    schnell = fast
    langsam = slow
    Schule = college
    Freund = friend
    amigo = pal
    ciudad = city
    merci = thank you
    bonjour = hello
    Baum = tree
    Blume = flower
    leche = milk
    queso = cheese
    soleil = sun
    lune = moon
    Fenster = window
    Tür = door
    noche = night
    tarde = afternoon, evening
    Haus = house
    das Buch = the book
    der Stuhl, -e = chair
    trinken = to drink
    Guten Morgen = good morning
    klein = small, little
    Kind = child
    Sonntag = Sunday
    Radio = radio
    casa = home
    el coche = the car
    la cocina = the kitchen
    comer = to dine
    hasta luego = see you later
    feliz = happy, glad
    pregunta = question
    verde = green
    mañana = tomorrow
    pain = bread
    le chat = the cat
    l'eau = water
    aujourd'hui = today
    tout de suite = at once
    mot = word
    grand-mère = grandmother
    dormir = to sleep
    cane = dog
    libro = book
    grazie = thanks
    buona notte = good night
    mare = sea
    notte = night
  russian: |
    дом = house
    кот = cat
    сад = garden
    слово = word
    ответ = answer
    книга = book
    вода = water
    хлеб = bread
    школа = school
    друг = friend
    окно = window
    доброе утро = good morning
    спасибо = thank you
    читать = to read
    писать = to write
    большой = big, large
    Москва = Moscow
    ёж = hedgehog
    река = river
    гора = mountain
    солнце = sun
    зима = winter
    лето = summer
    молоко = milk
    яблоко = apple
    стол = table
    город = city
    ночь = night
    птица = bird
    рыба = fish
    тема = topic
    синий = dark blue
  greek: |
    σπίτι = house
    γάτα = cat
    σκύλος = dog
    λέξη = word
    νερό = water
    ψωμί = bread
    ήλιος = sun
    θάλασσα = sea
    βιβλίο = book
    φίλος = friend
    καλημέρα = good morning
    τρώω = to eat
    μεγάλος = big, large
    Αθήνα = Athens
    δέντρο = tree
    βουνό = mountain
    νύχτα = night
    μήλο = apple
    γάλα = milk
    πόλη = city
    ψάρι = fish
    πουλί = bird
    σχολείο = school
    πόρτα = door
    δρόμος = road
    χέρι = hand
    μάτι = eye
    αέρας = air
    φωτιά = fire
    παιδί = child
held-out:
  titles: |
    Grease
    Shrek
    Titanic
    Ivanhoe
    Persuasion
    Moonlight
    The Wizard of Oz
    The Hound of the Baskervilles
    Twenty Thousand Leagues Under the Sea
    Gulliver's Travels
    Pride and Prejudice
    Back to the Future
    Kiss Me, Kate
    Farewell, My Lovely
    New York, New York
    Terminator: Dark Fate
    Avengers: Endgame
    Master and Commander: The Far Side of the World
    Bell, Book and Candle
    Shake, Rattle, and Roll
    Happy Birthday, Wanda June
    Are You There God? It's Me, Margaret
    Tintin - The Blue Lotus
    Terms of Endearment
    A Thousand Words
    The Name of the Rose
    Either/Or
    (Sittin' On) The Dock of the Bay
    Candide; or, Optimism
    Ant-Man
    Where's Wally?
    Breakfast at Tiffany's
  sayings: |
    Give an inch, take a mile
    Nothing hurt, nothing learnt
    Another day, another dollar
    bite the bullet
    New year, new start
    Monkey see, monkey do
    You win some; you lose some
    Caution: mind the step
    Reduce, reuse and recycle
    add insult to injury
    Walls have ears.
    Old habits die hard.
    The pen is mightier than the sword
    Don't put all your eggs in one basket
    the best of both worlds
    hit the road
    Mind your own business
    Sorry, not sorry
    Slow down - you move too fast
    Feed a cold, starve a fever
    Signed, sealed, delivered
    The sooner, the better
    it takes two to tango
    Laughter is the best medicine
    Look on the bright side.
    in other words
    Two wrongs don't make a right
    Variety is the spice of life
    where there's smoke, there's fire
    Knowledge is power
    People who live in glass houses shouldn't throw stones
    Well, well, well
  places: |
    Austin, Texas
    Porto, Portugal
    Lagos, Nigeria
    Kingston upon Hull
    San Francisco
    Birmingham, Alabama
    Edinburgh
    Berlin
    Medellín
    Malmö
    Abu Dhabi
    St. Lucia
    Weston-super-Mare
    Burkina Faso
    El Salvador
    The Netherlands
    Saint Kitts and Nevis
    Luxembourg (city)
    Grand Canyon
    Strait of Gibraltar
    Palace of Westminster
    Las Vegas, Nevada
    Seoul
    Chile
    Hadrian's Wall
    Halifax, Nova Scotia
    Zanzibar
    Sea of Galilee
    Addis Ababa
    Norway
    Naples, Florida
    Ben Nevis
  words: |
    description = words that say what something is like
    term = a word with a special meaning
    German = the language of Germany
    type = a sort
    rank = a place in an order
    index = a list at the back of a book
    expression = the look on a face
    length = how long something is
    actual = real
    arrive = to get there
    castle = it has thick walls
    certain = sure
    decide = to make up your mind
    favourite = liked the most
    fruit = apples, pears and plums
    height = how tall you are
    imagine = to picture in your mind
    interest = wanting to know more
    minute = sixty seconds
    August = the month before September
    opposite = facing; completely different
    potatoes = they grow under the ground
    strange = odd, unusual, new
    surprise = something you did not expect
    though = however
    woman = a grown-up girl
    high school = where teenagers learn
    good-looking = handsome
    merry-go-round = a ride at a fair
    can't = is not able to
    fiancé = the man you will marry
    weary = tired
  vocabulary: |
    Garten = garden
    die Stadt = the town
    der Löffel, -s = spoon
    schlafen = to sleep
    Gute Nacht = good night
    schön = lovely, fine
    Vogel = bird
    Freitag = Friday
    Museum = museum
    agua = water
    el río = the river
    la playa = the beach
    escribir = to write
    de nada = you're welcome
    triste = sad, unhappy
    frase = sentence
    azul = blue
    ayer = yesterday
    lait = milk
    la fleur = the flower
    l'hiver = winter
    d'accord = all right
    à bientôt = see you soon
    nom = name
    belle-sœur = sister-in-law
    chanter = to sing
    gatta = she-cat
    pane = bread
    prego = please
    buon giorno = good day
    cielo = sky
    neve = snow
  russian: |
    улица = street
    собака = dog
    вопрос = question
    небо = sky
    снег = snow
    дождь = rain
    чай = tea
    сыр = cheese
    брат = brother
    сестра = sister
    до свидания = goodbye
    играть = to play
    спать = to sleep
    маленький = small, little
    Волга = the Volga
    лес = forest
    море = sea
    луна = moon
    весна = spring
    осень = autumn
    рука = hand, arm
    нога = foot, leg
    дверь = door
    стул = chair
    утро = morning
    вечер = evening
    лошадь = horse
    цветок = flower
    фраза = phrase
    зелёный = green
  greek: |
    ουρανός = sky
    βροχή = rain
    χιόνι = snow
    τυρί = cheese
    αδελφός = brother
    μητέρα = mother
    καληνύχτα = good night
    παίζω = to play
    μικρός = small, little
    Κρήτη = Crete
    δάσος = forest
    φεγγάρι = moon
    άνοιξη = spring
    πόδι = foot
    καρέκλα = chair
    τραπέζι = table
    άλογο = horse
    λουλούδι = flower
    πράσινος = green
    ποτάμι = river
    νησί = island
    αστέρι = star
    καρδιά = heart
    αυγό = egg
    λάδι = oil
    μέλι = honey
    ώρα = hour
    μέρα = day
    θέμα = topic
    απάντηση = answer
