; The custom chips' registers, as offsets from CUSTOM, and the system calls that the viewer makes.

CUSTOM          equ     $DFF000
DMACONR         equ     $002
VPOSR           equ     $004
VHPOSR          equ     $006
JOY1DAT         equ     $00C
INTENAR         equ     $01C
INTREQR         equ     $01E
BLTCON0         equ     $040
BLTAFWM         equ     $044
BLTCPT          equ     $048
BLTAPT          equ     $050
BLTDPT          equ     $054
BLTSIZE         equ     $058
BLTCMOD         equ     $060
BLTAMOD         equ     $064
BLTDMOD         equ     $066
BLTBDAT         equ     $072
COP1LC          equ     $080
COPJMP1         equ     $088
DIWSTRT         equ     $08E
DIWSTOP         equ     $090
DDFSTRT         equ     $092
DDFSTOP         equ     $094
DMACON          equ     $096
INTENA          equ     $09A
INTREQ          equ     $09C
BPL1PT          equ     $0E0
BPLCON0         equ     $100
BPLCON1         equ     $102
BPLCON2         equ     $104
BPLCON3         equ     $106
BPL1MOD         equ     $108
BPL2MOD         equ     $10A
BPLCON4         equ     $10C
SPR0CTL         equ     $142
COLOR00         equ     $180
FMODE           equ     $1FC

SET_BITS        equ     $8000           ; in DMACON and INTENA: set the other bits, not clear them
ALL_BITS        equ     $7FFF
DMA_BLITTER     equ     $0640           ; with the master switch, and priority over the CPU
DMA_DISPLAY     equ     $0180           ; bitplanes and copper
VERTB_BIT       equ     5               ; in INTREQ: a frame has begun
BUSY_BIT        equ     6               ; in the high byte of DMACONR

CIAA_PRA        equ     $BFE001         ; bit 6 is the left mouse button and bit 7 fire; 0 is held
CIAA_SDR        equ     $BFEC01
CIAA_ICR        equ     $BFED01
CIAA_CRA        equ     $BFEE01

SCREEN_WIDTH    equ     320
SCREEN_HEIGHT   equ     256
FETCH_BYTES     equ     42              ; a word more than is shown, for fine scrolling
TOP_LINE        equ     $2C             ; the raster line of the screen's first
FRAME_LINES     equ     313

; exec.library
EXEC_BASE       equ     4
LIB_VERSION     equ     20
MEM_CHIP        equ     2
MEM_CLEAR       equ     $10000
Forbid          equ     -132
Permit          equ     -138
AllocMem        equ     -198
FreeMem         equ     -210
OldOpenLibrary  equ     -408
CloseLibrary    equ     -414
DoIO            equ     -456
CacheClearU     equ     -636            ; from version 37

; graphics.library
GFX_VIEW        equ     34
GFX_COPPER      equ     38
LoadView        equ     -222
WaitBlit        equ     -228
WaitTOF         equ     -270
OwnBlitter      equ     -456
DisownBlitter   equ     -462

; dos.library
Write           equ     -48
Output          equ     -60
