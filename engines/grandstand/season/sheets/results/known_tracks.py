"""The type and the length in miles of well-known tracks, each as it was for most of its life."""

from engines.grandstand.components import TrackType

_FACTS: dict[TrackType, str] = {
    "superspeedway": "daytona 2.5, talladega 2.66, alabama international 2.66",
    "speedway": """
        atlanta 1.54, hampton 1.54, charlotte 1.5, concord 1.5, lowe's 1.5, chicagoland 1.5,
        chicago 1.5, joliet 1.5, darlington 1.366, dover 1, fontana 2, california 2, auto club 2,
        gateway 1.25, world wide technology 1.25, madison 1.25, homestead 1.5, indianapolis 2.5,
        kansas 1.5, kentucky 1.5, sparta 1.5, las vegas 1.5, loudon 1.058, new hampshire 1.058,
        michigan 2, brooklyn 2, milwaukee 1.032, nashville superspeedway 1.33, nazareth 1,
        ontario 2.5, phoenix 1, avondale 1, ism raceway 1, pikes peak 1, pocono 2.5, long pond 2.5,
        rockingham 1.017, north carolina 1.017, texas 1.5, fort worth 1.5, texas world 2,
        college station 2, trenton 1.5, langhorne 1, motegi 1.549, walt disney world 1""",
    "short": """
        bristol 0.533, martinsville 0.526, richmond 0.75, wilkesboro 0.625, nashville 0.596,
        iowa 0.875, newton 0.875, hickory 0.363, south boston 0.4, bowman gray 0.25,
        winston salem 0.25, greenville 0.5, columbia 0.5, myrtle beach 0.538, memphis 0.75,
        indianapolis raceway park 0.686, lucas oil 0.686, irp 0.686, eldora 0.5, knoxville 0.5,
        mansfield 0.5, mesa marin 0.5, evergreen 0.646, coliseum 0.25, asheville 0.5,
        weaverville 0.5, spartanburg 0.5, hillsboro 0.9, beltsville 0.5, islip 0.2""",
    "road": """
        sonoma 1.99, sears point 1.99, infineon 1.99, watkins glen 2.45, riverside 2.62,
        road america 4.048, elkhart lake 4.048, road atlanta 2.54, mid ohio 2.258,
        circuit of the americas 3.426, cota 3.426, austin 3.426, portland 1.967, laguna seca 2.238,
        long beach 1.968, petersburg 1.8, barber 2.3, belle isle 2.35, detroit 2.35, toronto 1.786,
        mosport 2.459, canadian tire 2.459, cleveland 2.106, surfers paradise 2.795,
        vancouver 1.781, lime rock 1.53, sebring 3.741, bridgehampton 2.85, montreal 2.71,
        villeneuve 2.71, mexico 2.674, rodriguez 2.674, monaco 2.074, monte carlo 2.074, monza 3.6,
        silverstone 3.661, spa 4.352, suzuka 3.608, interlagos 2.677, hungaroring 2.722,
        imola 3.05, zandvoort 2.646, hockenheim 2.842, hockenheimring 2.842, nurburgring 3.199,
        catalunya 2.894, barcelona 2.894, albert park 3.28, melbourne 3.28, bahrain 3.363,
        sakhir 3.363, sepang 3.444, shanghai 3.387, marina bay 3.07, singapore 3.07,
        yas marina 3.281, baku 3.73, jeddah 3.836, red bull ring 2.683, spielberg 2.683,
        magny cours 2.741, paul ricard 3.63, estoril 2.6, brands hatch 2.433, kyalami 2.55,
        adelaide 2.349, bathurst 3.861, mount panorama 3.861""",
}

KNOWN_TRACKS: dict[str, tuple[TrackType, float]] = {
    name: (kind, float(miles))
    for kind, facts in _FACTS.items()
    for name, _, miles in (fact.strip().rpartition(" ") for fact in facts.split(","))
}
"""By words that the track's name or town has in it."""
