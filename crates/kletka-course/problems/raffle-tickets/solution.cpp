#include <fstream>
#include <iostream>
using namespace std;

int main() {
    int k, digit;
    cin >> k >> digit;
    ifstream file("tickets.txt");
    int x, count = 0, greatest = 0;
    while (file >> x)
        if (x % k == 0 && x % 10 != digit) {
            count++;
            greatest = max(greatest, x);
        }
    cout << count << " " << greatest << endl;
}
