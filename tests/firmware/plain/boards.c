/* Bitboards, as chess programs do them without tables. */
#include "plain.h"

#define EACH_ROW(byte) (0x0101010101010101u * (byte))

uint64_t plain_step_up_left(uint64_t board) { return board >> 9 & EACH_ROW(0x7F); }

uint64_t plain_board_mirror(uint64_t board) {
    word top = board, bottom = board >> 32;
    return (uint64_t)BYTES_REVERSED(bottom) << 32 | BYTES_REVERSED(top);
}

uint64_t plain_board_transpose(uint64_t board) {
    uint64_t moved = (board ^ board >> 7) & 0x00AA00AA00AA00AA;
    board ^= moved ^ moved << 7, moved = (board ^ board >> 14) & 0x0000CCCC0000CCCC;
    board ^= moved ^ moved << 14, moved = (board ^ board >> 28) & 0x00000000F0F0F0F0;
    return board ^ moved ^ moved << 28;
}

uint64_t plain_king_moves(uint64_t board) {
    uint64_t beside = (board << 1 & EACH_ROW(0xFE)) | (board >> 1 & EACH_ROW(0x7F));
    return beside | (beside | board) << 8 | (beside | board) >> 8;
}

uint64_t plain_knight_moves(uint64_t board) {
    uint64_t one = (board << 1 & EACH_ROW(0xFE)) | (board >> 1 & EACH_ROW(0x7F));
    uint64_t two = (board << 2 & EACH_ROW(0xFC)) | (board >> 2 & EACH_ROW(0x3F));
    return one << 16 | one >> 16 | two << 8 | two >> 8;
}

/* Adds the squares that repeating a move reaches, up to an occupied one or the edge. */
#define RAY(move, columns) \
    for (uint64_t at = piece; (at = at move & EACH_ROW(columns)) && (rays |= at, !(at & occupied));) {}

uint64_t plain_rook_rays(int from, uint64_t occupied) {
    uint64_t piece = (uint64_t)1 << from, rays = 0;
    RAY(<< 8, 0xFF) RAY(>> 8, 0xFF) RAY(<< 1, 0xFE) RAY(>> 1, 0x7F)
    return rays;
}

uint64_t plain_bishop_rays(int from, uint64_t occupied) {
    uint64_t piece = (uint64_t)1 << from, rays = 0;
    RAY(<< 9, 0xFE) RAY(>> 9, 0x7F) RAY(<< 7, 0x7F) RAY(>> 7, 0xFE)
    return rays;
}
