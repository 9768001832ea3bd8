#include <algorithm>
#include <fstream>
#include <iostream>
using namespace std;

int main() {
    int gap;
    cin >> gap;
    ifstream file("marks.txt");
    int a[5], count = 0, total = 0;
    while (file >> a[0] >> a[1] >> a[2] >> a[3] >> a[4]) {
        sort(a, a + 5);
        if (adjacent_find(a, a + 5) == a + 5 && a[4] - a[0] > gap) {
            count++;
            total += a[1] + a[2] + a[3];
        }
    }
    cout << count << " " << total << endl;
}
