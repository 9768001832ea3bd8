#include <fstream>
#include <iostream>
using namespace std;

int main() {
    ifstream file("orchard.txt");
    int most[16][16] = {}, least[16][16];
    for (int i = 0; i <= 15; i++)
        least[i][0] = least[0][i] = 1000000;
    least[0][1] = 0;
    for (int i = 1; i <= 15; i++)
        for (int j = 1; j <= 15; j++) {
            int x;
            file >> x;
            most[i][j] = x + max(most[i - 1][j], most[i][j - 1]);
            least[i][j] = x + min(least[i - 1][j], least[i][j - 1]);
        }
    cout << most[15][15] << endl << least[15][15] << endl;
}
