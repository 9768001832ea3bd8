#include <fstream>
#include <iostream>
using namespace std;

int main() {
    int k;
    cin >> k;
    ifstream file("marsh.txt");
    int paths[16][16] = {}, best[16][16] = {};
    paths[0][1] = 1;
    for (int i = 1; i <= 15; i++)
        for (int j = 1; j <= 15; j++) {
            int x;
            file >> x;
            if (x % k != 0)
                paths[i][j] = paths[i - 1][j] + paths[i][j - 1];
            if (paths[i][j] > 0)
                best[i][j] = x + max(best[i - 1][j], best[i][j - 1]);
        }
    if (paths[15][15] > 0)
        cout << paths[15][15] << endl << best[15][15] << endl;
}
