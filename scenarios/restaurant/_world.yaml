# One week at the restaurant, shared by every scenario. Today is a Tuesday.
domain: restaurant
today: 2026-03-10

world:
  guests:
    - {id: g_alex, name: Alex Rivera, phone: "4125550114"}
    - {id: g_dana, name: Dana Foster, phone: "4125550127"}
    - {id: g_sam, name: Sam Patel, phone: "4125550139"}
    - {id: g_robin, name: Robin Carter, phone: "4125550152"}
    - {id: g_jamie, name: Jamie Nelson, phone: "4125550168"}
    - {id: g_morgan, name: Morgan Hill, phone: "4125550173"}
    - {id: g_kelly, name: Kelly Baker, phone: "4125550186"}
    - {id: g_drew, name: Drew Collins, phone: "4125550195"}
  cards:
    - {id: c_alex, guest_id: g_alex, brand: Visa, last4: "4286"}
    - {id: c_dana_visa, guest_id: g_dana, brand: Visa, last4: "8319"}
    - {id: c_dana_mastercard, guest_id: g_dana, brand: Mastercard, last4: "5567"}
    - {id: c_sam_visa, guest_id: g_sam, brand: Visa, last4: "9061", declines: true}
    - {id: c_sam_discover, guest_id: g_sam, brand: Discover, last4: "3376"}
    - {id: c_robin, guest_id: g_robin, brand: Visa, last4: "7754"}
    - {id: c_jamie, guest_id: g_jamie, brand: Mastercard, last4: "6148"}
    - {id: c_morgan, guest_id: g_morgan, brand: Visa, last4: "2893"}
    - {id: c_drew, guest_id: g_drew, brand: Visa, last4: "4471"}
  dining_tables:
    - {id: t_window, seats: 2, seating: indoors}
    - {id: t_corner, seats: 4, seating: indoors}
    - {id: t_booth, seats: 4, seating: indoors}
    - {id: t_long, seats: 8, seating: indoors}
    - {id: t_garden, seats: 4, seating: patio}
  sittings:
    - {time: "17:00", minutes: 0}
    - {time: "17:30", minutes: 30}
    - {time: "18:00", minutes: 60}
    - {time: "18:30", minutes: 90}
    - {time: "19:00", minutes: 120}
    - {time: "19:30", minutes: 150}
    - {time: "20:00", minutes: 180}
    - {time: "20:30", minutes: 210}
    - {time: "21:00", minutes: 240}
  closures:
    - {date: 2026-03-16, reason: as on every Monday}
    - {date: 2026-03-23, reason: as on every Monday}
  reservations:
    - {id: r_drew_14, guest_id: g_drew, table_id: t_long, date: 2026-03-14, time: "19:00", party_size: 7}
    - {id: r_morgan, guest_id: g_morgan, table_id: t_booth, date: 2026-03-10, time: "19:30", party_size: 3}
    - {id: r_robin, guest_id: g_robin, table_id: t_window, date: 2026-03-13, time: "19:00", party_size: 2}
    - {id: r_jamie_14, guest_id: g_jamie, table_id: t_booth, date: 2026-03-14, time: "18:00", party_size: 4}
    - {id: r_jamie_21, guest_id: g_jamie, table_id: t_window, date: 2026-03-21, time: "20:00", party_size: 2}
  charges:
    - {reservation_id: r_drew_14, card_id: c_drew, cents: 10500}
    - {reservation_id: r_morgan, card_id: c_morgan, cents: 4500}
    - {reservation_id: r_robin, card_id: c_robin, cents: 3000}
    - {reservation_id: r_jamie_14, card_id: c_jamie, cents: 6000}
    - {reservation_id: r_jamie_21, card_id: c_jamie, cents: 3000}
