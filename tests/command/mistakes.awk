# Solves the `puzzle`, rightly unless it is told which `mistake` to make.

puzzle == "rook" { gsub(/ /, "") }
puzzle != "rook" && NR == 1 { R = $1; C = $2; N = $3; next }
{ for (c = 1; c <= length($0); c++) cell[row + 1, c] = substr($0, c, 1); row++ }

END {
    split("-1 1 0 0", down); split("0 0 -1 1", right)
    if (mistake == "swaps-r-and-c") { c = C; C = R; R = c }
    if (puzzle == "rook") print rook(); else if (puzzle == "wolves") wolves(); else bomberman()
}

function rook(  r, c, d, step, rooks, in_line, attacked, seen) {
    for (r = 1; r <= 8; r++) for (c = 1; c <= 8; c++) {
        if (cell[r, c] == "1") { king_row = r; king_col = c }
        if (cell[r, c] == "2") { rooks++; rook_row[rooks] = r; rook_col[rooks] = c }
    }
    if (mistake == "rook-in-corner" && rooks == 1) { rooks++; rook_row[2] = rook_col[2] = 1 }
    for (r = 1; r <= rooks; r++) {
        in_line = rook_row[r] == king_row || rook_col[r] == king_col
        if (mistake == "overwrites" && in_line) attacked = 0
        for (d = 1; d <= 4; d++) for (step = 1; step <= (mistake == "six-squares" ? 6 : 7); step++) {
            seen = cell[rook_row[r] + step * down[d], rook_col[r] + step * right[d]]
            if (seen == "1") attacked = 1
            if (seen != "0") break
        }
    }
    return attacked + 0
}

function wolves(  r, c, d) {
    for (r = 1; r <= R; r++) for (c = 1; c <= C; c++) {
        if (cell[r, c] == ".") cell[r, c] = "D"
        if (cell[r, c] == "W") for (d = 1; d <= 4; d++) if (cell[r + down[d], c + right[d]] == "S") { print 0; return }
    }
    print 1
    show()
}

function bomberman(  r, c) {
    if (mistake == "five-is-the-start" && N % 4 == 1) N = 1
    if (N % 2 == 0) for (r = 1; r <= R; r++) for (c = 1; c <= C; c++) cell[r, c] = "O"
    else if (N > 1) { blast(); if (N % 4 == 1) blast() }
    show()
}

function blast(  r, c, d, hit) {
    for (r = 1; r <= R; r++) for (c = 1; c <= C; c++) {
        if (cell[r, c] != "O" || (mistake == "erases-a-due-bomb" && (r, c) in hit)) continue
        hit[r, c]
        for (d = 1; d <= 4; d++) hit[r + down[d], c + right[d]]
    }
    for (r = 1; r <= R; r++) for (c = 1; c <= C; c++) cell[r, c] = (r, c) in hit ? "." : "O"
}

function show(  r, c) {
    for (r = 1; r <= R; r++) { for (c = 1; c <= C; c++) printf "%s", cell[r, c]; print "" }
}
