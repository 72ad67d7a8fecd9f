# Places that need no entry in a case. Commas part places; slashes part names for the same one.

# What may hold other places. Being in one is compatible with being in what it may hold.
settings:
  home: home/house/flat/apartment/manor/mansion/cottage/villa/estate/indoors/집/자택/저택/아파트/오피스텔/별장/자취방
  ship: ship/board/aboard/boat/ferry/yacht/liner/배/유람선/여객선/선내
  train: train/subway/tube/기차/열차/지하철
  work: office/work/firm/company/headquarters/회사/사무실/직장/본사
  hospital: hospital/clinic/surgery/infirmary/병원/의원/요양원
  school: school/campus/college/university/학교/캠퍼스/대학
  theatre: theatre/theater/playhouse/opera/backstage/극장/공연장
  hotel: hotel/motel/resort/호텔/모텔/펜션/리조트/여관
  farm: farm/ranch/농장/목장
  factory: factory/plant/mill/공장/방앗간

# Each key lists the settings that may hold its places.
inside:
  home ship train hotel school hospital farm theatre work: >
    bed/bedroom/room/cabin/stateroom/compartment/berth/bunk/suite/dorm/dormitory/quarters/방/침실/침대/안방/선실/객실/기숙사,
    kitchen/galley/부엌/주방/조리실, bathroom/bath/shower/toilet/lavatory/restroom/욕실/화장실, corridor/hallway/hall/landing/복도,
    lobby/foyer/reception/로비/현관, cellar/basement/지하실, roof/rooftop/옥상, storeroom/stockroom/창고, laundry, library/도서관,
    lounge/saloon/라운지, car park/parking lot/주차장, garage/차고, garden/grounds/lawn/정원/마당, courtyard/yard/quad/안뜰,
    terrace/balcony/veranda/porch/patio/테라스/베란다/발코니, workshop/studio/작업실, chapel, pantry, desk,
    stairs/staircase/stairwell/계단, lift/elevator/엘리베이터
  home hotel farm: >
    study/서재, living room/sitting room/drawing room/parlour/거실/응접실, attic/loft/다락/다락방, conservatory/greenhouse/온실,
    ballroom, nursery, scullery, stables/stable/마구간, barn/헛간, shed, boathouse, summerhouse, annex/별채, tower, orchard/과수원
  ship: bridge/wheelhouse/조타실/선교, deck/갑판, hold/화물칸, stern, bow, mess
  train: dining car/식당칸
  theatre: stage/무대, wings, stalls/auditorium/객석, box office/매표소, lighting box, wardrobe
  hospital: ward/병동, pharmacy/dispensary/약국, intensive care, nurses' station, morgue/mortuary
  school hospital work factory: lab/laboratory/실험실, canteen/cafeteria/구내식당, archive/archives, warehouse
  farm: field/fields/pasture/meadow/paddock/밭/논
  ship hotel school theatre: >
    bar/pub/inn/tavern/술집/호프집/포장마차/포차/바, restaurant/diner/식당/고깃집/레스토랑, cafe/café/coffee shop/카페/다방,
    gym/헬스장/체육관, pool/수영장, casino/카지노, cinema/movies/영화관, spa/sauna/사우나/찜질방/목욕탕
  nothing: >
    church/cathedral/교회/성당, temple/절, shop/store/bakery/chemist's/grocer's/가게/상점, supermarket/마트, market/시장/장, bank/은행,
    post office/우체국, station/역, airport/공항, park/공원, beach/해변/바닷가, harbour/harbor/docks/dock/pier/quay/marina/부두/항구/선착장,
    club/nightclub/클럽, museum/gallery/박물관/미술관, golf course/골프장, racecourse/races/경마장, stadium/경기장, dentist/dentist's/치과,
    woods/forest/숲, river/riverbank/강가/둔치, lake/reservoir/호수/저수지, alley/골목, cemetery/graveyard/churchyard/묘지, mall/백화점,
    village hall, town hall, depot, observatory, lighthouse/등대, vicarage/rectory, allotment, quarry, hairdresser's/barber's/salon,
    편의점, 노래방, 피시방/pc방, 마을회관, 미용실/이발소, 학원, 약수터, 기원, 방송국, 공사장, 낚시터, 주유소, 경찰서, 계곡, 터미널, 산

# A name that ends in one of these is a place of its own: the gun room is not the card room.
endings:
  any: room/deck/hall/ward/bay/실
  nothing: shop/station/road/street/lane/square/club/장/점/관/집

cities: >
  london, manchester, leeds, liverpool, birmingham, bristol, york, oxford, cambridge, brighton, edinburgh, glasgow, dublin,
  paris, berlin, rome, madrid, lisbon, vienna, new york, boston, chicago, los angeles, tokyo/도쿄, seoul/서울, busan/부산,
  daegu/대구, daejeon/대전, incheon/인천, gwangju/광주, jeju/제주/제주도, 울산, 목포, 전주, 강릉, 춘천, 수원, 여수, 포항, 경주
