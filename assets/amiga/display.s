; The copper list, and what changes in it from frame to frame. In order, it holds:
;
;   the palette                 colour cycling moves its values about
;   the plane pointers          with the fine scroll
;   a wait and moves a line     the blitter copies their colours from the gradients' table, from the camera's line on

PLANES_LINE     equ     20              ; by this raster line the palette is loaded, and the pointers are written
BORDER_LINE     equ     26              ; the first that a monitor shows
WAIT_MASK       equ     $FFFE
WAIT_LINE_START equ     $07
WAIT_LINE_256   equ     $FFDF           ; the end of line 255; the copper's line count has only 8 bits
PLAYFIELD_2_AT_8 equ    $0C00           ; in BPLCON3: where AGA finds the second playfield's colours
AGA_BANK_EXTRA  equ     4+4+128         ; bytes in a bank of the palette besides its 32 high moves
AGA_LOW_NIBBLES equ     4+128           ; bytes from a colour's high nibbles to its low ones

; d0.l = the most bytes that the list can take.
measure_copper_list:
        move.w  LV_MOVES_SIZE(a5),d0
        addq.w  #4,d0
        mulu    #SCREEN_HEIGHT,d0
        add.w   LV_PALETTE_SIZE(a5),d0
        add.w   #80,d0                  ; 8 pointers, and 4 other instructions
        rts

build_copper_list:
        lea     level(pc),a0
        add.l   LV_PALETTE(a5),a0
        move.l  COPPER(a5),a1
        move.w  LV_PALETTE_SIZE(a5),d0
        bsr     copy_bytes
        move.w  #BPLCON3,(a1)+
        move.w  #PLAYFIELD_2_AT_8,(a1)+
        move.w  #(PLANES_LINE<<8)+WAIT_LINE_START,(a1)+
        move.w  #WAIT_MASK,(a1)+
        move.l  a1,COPPER_PLANES(a5)
        bsr     point_planes
        tst.w   LV_MOVES_SIZE(a5)
        beq     end_copper_list

        lea     4(a1),a0
        move.l  a0,COPPER_MOVES(a5)
        move.l  CHIP_HUNK(a5),a2
        add.l   LV_MOVES(a5),a2
        move.w  #(BORDER_LINE<<8)+WAIT_LINE_START,d0 ; the first line's colours fill the border above it too
        move.w  #(TOP_LINE<<8)+WAIT_LINE_START,d1
        move.w  #SCREEN_HEIGHT-1,d7
add_line:
        move.w  d0,(a1)+
        move.w  #WAIT_MASK,(a1)+
        bsr     copy_moves
        move.w  #WAIT_LINE_256,d0
        add.w   #$100,d1
        bcs     line_added
        move.w  d1,d0
line_added:
        dbra    d7,add_line
end_copper_list:
        move.l  #$FFFFFFFE,(a1)
        rts

start_display:
        bsr     copy_gradients
        bsr     wait_for_blitter
        bsr     wait_for_frame
        move.w  #0,FMODE(a6)
        move.w  #$0011,BPLCON4(a6)
        move.w  LV_BPLCON0(a5),BPLCON0(a6)
        move.w  LV_BPLCON2(a5),BPLCON2(a6)
        move.w  #$2C81,DIWSTRT(a6)
        move.w  #$2CC1,DIWSTOP(a6)
        move.w  #$0030,DDFSTRT(a6)
        move.w  #$00D0,DDFSTOP(a6)
        lea     BPL1MOD(a6),a0
        lea     set_modulo(pc),a2
        bsr     each_playfield
        move.w  d0,BPL2MOD(a6)
        move.l  COPPER(a5),COP1LC(a6)
        move.w  d0,COPJMP1(a6)
        move.w  #SET_BITS+DMA_DISPLAY,DMACON(a6)
        rts

set_modulo:
        move.w  PF_LINE(a4),d0
        sub.w   #FETCH_BYTES,d0
        move.w  d0,(a0)+
        rts

; Writes the pointers and the fine scroll into the list, and leaves a1 after them.
point_planes:
        move.l  COPPER_PLANES(a5),a1
        move.w  #BPL1PT,d6
        lea     point_playfield(pc),a2
        bsr     each_playfield
        move.w  PLAYFIELDS+PF_X+AX_VIEW+2(a5),d0
        neg.w   d0
        and.w   #$0F,d0                 ; the odd planes' delay
        move.w  PF_X+AX_VIEW+2(a4),d1
        neg.w   d1
        lsl.b   #4,d1                   ; the even planes', from the last playfield
        or.b    d1,d0
        move.w  #BPLCON1,(a1)+
        move.w  d0,(a1)+
        rts

; d6 is the register of its first plane. Two playfields take the planes alternately.
point_playfield:
        move.w  PF_Y+AX_SHIFT(a4),d0
        move.w  PF_Y+AX_WINDOW(a4),d1
        lsl.w   d0,d1
        move.l  PF_Y+AX_VIEW(a4),d0
        divu    d1,d0
        swap    d0
        mulu    PF_LINE(a4),d0
        moveq   #15,d1
        add.l   PF_X+AX_VIEW(a4),d1
        lsr.l   #4,d1
        add.l   d1,d0
        add.l   d1,d0
        add.l   PF_BUFFER(a4),d0
        move.l  d0,a0

        move.w  d6,d1
        addq.w  #4,d6
        move.w  LV_PLAYFIELDS(a5),d2
        lsl.w   #2,d2
        subq.w  #2,d2
        move.w  PF_DEPTH(a4),d7
        subq.w  #1,d7
point_plane:
        move.l  a0,d0
        swap    d0
        move.w  d1,(a1)+
        move.w  d0,(a1)+
        addq.w  #2,d1
        move.w  d1,(a1)+
        move.w  a0,(a1)+
        add.w   d2,d1
        add.w   PF_ROW(a4),a0
        dbra    d7,point_plane
        rts

; Only the colours differ from line to line, so each takes a blit one word wide. They end above the screen, but not
; above the border, so the CPU sees to the first line.
copy_gradients:
        move.w  LV_MOVES_SIZE(a5),d2
        beq     gradients_copied
        move.l  LV_CAMERA_Y(a5),d0
        move.l  LV_MOVES_LAST(a5),d1
        bsr     clamp
        move.w  d2,d1
        bsr     multiply
        move.l  CHIP_HUNK(a5),a2
        add.l   LV_MOVES(a5),a2
        add.l   d0,a2
        move.l  COPPER_MOVES(a5),a1
        bsr     copy_moves

        move.l  COPPER_MOVES(a5),a1
        subq.w  #2,d1
        bsr     wait_for_blitter
        move.l  #BLIT_COPY,BLTCON0(a6)
        move.l  #-1,BLTAFWM(a6)
        move.w  d1,BLTAMOD(a6)
        addq.w  #4,d1                   ; over each line's wait
        move.w  d1,BLTDMOD(a6)
copy_column:
        addq.l  #2,a1
        cmp.w   #BPLCON3,(a2)+
        beq     next_column
        bsr     wait_for_blitter
        move.l  a2,BLTAPT(a6)
        move.l  a1,BLTDPT(a6)
        move.w  #(SCREEN_HEIGHT<<6)+1,BLTSIZE(a6)
next_column:
        addq.l  #2,a1
        addq.l  #2,a2
        subq.w  #4,d2
        bne     copy_column
gradients_copied:
        rts

; Copies one line's moves from a2 to (a1)+. Changes only d0 and a0.
copy_moves:
        move.l  a2,a0
        move.w  LV_MOVES_SIZE(a5),d0
copy_move:
        move.l  (a0)+,(a1)+
        subq.w  #4,d0
        bne     copy_move
        rts

; The table is a count, then for each range its first and last colours and its steps a frame in 65536ths, negative
; to go down the registers.
cycle_colours:
        bsr     beam_line               ; not while the copper is reading the palette
        cmp.w   #PLANES_LINE,d0
        bcs     cycle_colours
        lea     level(pc),a2
        add.l   LV_CYCLES(a5),a2
        move.w  (a2)+,d7
        bra     next_range
cycle_range:
        move.w  (a2)+,d3
        move.w  (a2)+,d4
        moveq   #1,d5
        move.l  (a2)+,d6
        bpl     count_steps
        exg     d3,d4
        moveq   #-1,d5
        neg.l   d6
count_steps:
        move.w  FRAME(a5),d0
        mulu    d6,d0
        and.l   #$FFFF,d0               ; the part of a step left over from the frames so far
        add.l   d0,d6
        swap    d6
        bra     next_step
cycle_step:
        bsr     rotate_range
next_step:
        dbra    d6,cycle_step
next_range:
        dbra    d7,cycle_range
        rts

; Moves each colour from d3 to d4 on by d5, and the one at d4 round to d3. Keeps d3-d7 and a2.
rotate_range:
        move.w  d4,d2
        bsr     find_colour
        move.w  (a0),d1
        swap    d1
        move.w  (a1),d1
        move.w  d3,d2
        sub.w   d5,d2
pass_colour:
        add.w   d5,d2
        bsr     find_colour
        move.w  (a0),d0
        swap    d0
        move.w  (a1),d0
        move.w  d1,(a1)
        swap    d1
        move.w  d1,(a0)
        move.l  d0,d1
        cmp.w   d4,d2
        bne     pass_colour
        rts

; Points a0 and a1 at the high and low nibbles of colour d2 in the list; on OCS they are one word. Changes only d0.
find_colour:
        move.l  COPPER(a5),a0
        move.w  d2,d0
        lsl.w   #2,d0
        lea     2(a0,d0.w),a0
        move.l  a0,a1
        tst.w   LV_AGA(a5)
        beq     colour_found
        lsr.w   #7,d0
        mulu    #AGA_BANK_EXTRA,d0
        lea     4(a0,d0.w),a0
        lea     AGA_LOW_NIBBLES(a0),a1
colour_found:
        rts
