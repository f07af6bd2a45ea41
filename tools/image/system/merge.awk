# Prints the card's settings, then those that the game's menus changed and the card does not name.
# It reads three files in this order, each with its `role`: the card's, the card's as it was when
# the game's was made from it, and the game's.

role == "card" { print }

/^[ \t]*\[/ { heading = $0 }

/^[ \t]*[A-Za-z][A-Za-z0-9_ -]*[ \t]*[=:]/ {
    key = tolower($0)
    gsub(/[ \t_-]|[=:].*/, "", key)
    if (role == "card")
        named[key] = 1
    else if (role == "old")
        was_on_card[$0] = 1
    else if (!(key in named) && !($0 in was_on_card))
        print heading "\n" $0
}
