#include <stdio.h>
#define MaxSize 100
int mg[7][8] = {
    {1,1,1,1,1,1,1,1},
    {1,0,0,0,1,0,0,1},
    {1,0,1,0,0,0,1,1},
    {1,0,1,1,1,0,0,1},
    {1,0,0,0,0,0,1,1},
    {1,1,0,1,1,0,0,1},
    {1,1,1,1,1,1,1,1}};
typedef struct { int i, j, di; } Box;
typedef struct { Box data[MaxSize]; int top; } StType;

int mgpath(int xi, int yi, int xe, int ye) {
    int i, j, k, di, find;
    StType st;
    st.top = -1;
    st.top++;
    st.data[st.top].i = xi;
    st.data[st.top].j = yi;
    st.data[st.top].di = -1;
    mg[xi][yi] = -1;
    while (st.top > -1) {
        i = st.data[st.top].i; j = st.data[st.top].j; di = st.data[st.top].di;
        if (i == xe && j == ye) {
            for (k = 0; k <= st.top; k++)
                printf("(%d,%d) ", st.data[k].i, st.data[k].j);
            return 1;
        }
        find = 0;
        while (di < 4 && find == 0) {
            di++;
            switch (di) {
            case 0: i = st.data[st.top].i - 1; j = st.data[st.top].j; break;
            case 1: i = st.data[st.top].i; j = st.data[st.top].j + 1; break;
            case 2: i = st.data[st.top].i + 1; j = st.data[st.top].j; break;
            case 3: i = st.data[st.top].i; j = st.data[st.top].j - 1; break;
            }
            if (mg[i][j] == 0) find = 1;
        }
        if (find == 1) {
            st.data[st.top].di = di;
            st.top++;
            st.data[st.top].i = i;
            st.data[st.top].j = j;
            st.data[st.top].di = -1;
            mg[i][j] = -1;
        } else {
            mg[st.data[st.top].i][st.data[st.top].j] = 0;
            st.top--;
        }
    }
    return 0;
}

int main() {
    if (!mgpath(1, 1, 5, 6)) printf("没有路径\n");
    return 0;
}
// is: maze dfs
// bug:             mg[i][j] = -1; =>             ; | entered twice |             st.top++
