"""What the television says. Its names, dates and amounts are traps for a careless listener."""

LINES = (
    "Good evening. The city council has voted to close the river bridge for repairs until spring.",
    "Tomorrow starts cloudy, with a high of sixty-four and a thirty percent chance of rain.",
    "And he's through on goal, he shoots, and it's just wide of the far post!",
    "This weekend only, every sofa in the store is three hundred and ninety-nine dollars.",
    "Traffic is backed up for six miles on the interstate after a truck lost its load.",
    "Stocks closed higher on Thursday, with the main index up two hundred and twelve points.",
    "Stay with us. After the break, we meet the dog who learned to ride the bus.",
    "The visitors lead twenty-one to seventeen, with four minutes left in the third quarter.",
    "Call eight hundred, five five five, zero one four two, and ask for your free brochure.",
    "Now fold in the flour, a little at a time, and bake it for about forty minutes.",
    "Yes, that's right, and I think most people in this town would tell you the same.",
    "Scientists say the comet will be at its brightest on the fourteenth of March.",
    "Strong winds are expected along the coast overnight, so bring the garden chairs inside.",
    "Tired of sleepless nights? Try our mattress at home for ninety days.",
    "No, I don't accept that. We were promised a new school, and we are still waiting.",
    "The mayor told reporters that the library will open again on Monday at nine thirty.",
    "She takes the second set, six games to four, and the crowd is on its feet.",
    "Get two large pizzas and a drink for just eighteen dollars and fifty cents.",
    "Tonight's winning numbers are seven, nineteen, twenty-three, thirty-eight and forty-five.",
    "That's all from the newsroom for now. Thank you for watching, and have a good night.",
)
