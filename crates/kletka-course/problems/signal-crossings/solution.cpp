#include <fstream>
#include <iostream>
using namespace std;

int main() {
    int k;
    cin >> k;
    ifstream file("signal.txt");
    int previous, x, count = 0, greatest = -1000000;
    file >> previous;
    while (file >> x) {
        if ((previous < 0) != (x < 0) && (previous + x) % k == 0) {
            count++;
            greatest = max(greatest, previous + x);
        }
        previous = x;
    }
    cout << count << " " << greatest << endl;
}
