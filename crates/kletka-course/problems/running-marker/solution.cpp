#include <iostream>
using namespace std;

int main() {
    int ones, twos, threes;
    cin >> ones >> twos >> threes;
    cout << 4 * ones + 8 * twos + 10 * threes << endl;
}
